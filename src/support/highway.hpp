// Include this before any Highway header.
#pragma once

#include "support/math.hpp"

// Vectors of a length unknown at compile time cannot be members of structs. NEON serves on those
// processors. SSSE3 is left out for the build time: every processor without SSE4 runs the baseline.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#endif

// The rest keeps Highway from inline functions that a caller may also emit: see support/math.hpp.
// Its emulated vectors call several of the standard library's, so its scalar target is the
// baseline.
#ifndef HWY_BROKEN_EMU128
#define HWY_BROKEN_EMU128 1
#endif

namespace hwy {

/// The scalar `Min` and `Max` of Highway 1.0.3 call an unqualified `isnan`, and find this one
/// first.
template <class T>
static bool isnan(T value) {
  return carom::math::is_nan(value);
}

}  // namespace hwy

// A caller may use Highway too, so the namespaces of its targets get names of our own.
#define N_SCALAR N_SCALAR_CAROM
#define N_SSE4 N_SSE4_CAROM
#define N_AVX2 N_AVX2_CAROM
#define N_AVX3 N_AVX3_CAROM
#define N_NEON N_NEON_CAROM

#ifdef __wasm_simd128__
#include "support/wasm_lanes.hpp"
#endif
