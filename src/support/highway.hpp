// Include this before any Highway header.
#pragma once

// Vectors of a length unknown at compile time cannot be members of structs. NEON serves on those
// processors. SSSE3 is left out for the build time: every processor without SSE4 runs the baseline.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#endif

#ifdef __wasm_simd128__
#include "support/wasm_lanes.hpp"
#endif
