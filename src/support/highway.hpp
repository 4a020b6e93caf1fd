// Include this before any Highway header. Carom takes only Highway's headers, and
// support/dispatch.cpp stands in for its library.
#pragma once

#include <hwy/detect_compiler_arch.h>

#include "support/math.hpp"

// A caller may use Highway too, of any version and with any flags. In a namespace of its own, our
// copy shares no symbol with theirs. Names of headers are not macro-expanded, so they are
// unchanged.
#define hwy carom_hwy  // NOLINT(readability-identifier-naming)
#undef HWY_SHARED_DEFINE

// The NEON of 32-bit ARM has no doubles, and flushes subnormal floats to zero.
#if HWY_ARCH_ARM_V7 && !defined(HWY_COMPILE_ONLY_SCALAR)
#undef HWY_COMPILE_ONLY_STATIC
#define HWY_COMPILE_ONLY_SCALAR
#endif

// Only x86 has optional instructions that are worth choosing at run time.
#if !HWY_ARCH_X86 && !defined(HWY_COMPILE_ONLY_SCALAR) && !defined(HWY_COMPILE_ONLY_STATIC)
#define HWY_COMPILE_ONLY_STATIC
#endif

// Each target adds to the build time, so x86-64 gets AVX-512, AVX2 and the compiler's baseline.
// SSE4 would serve only processors without AVX2. It stays where it is the baseline, and on 32-bit
// x86, where Highway has nothing wider. The bits below HWY_AVX3 are extensions of AVX-512.
#if HWY_ARCH_X86_64 && !defined(__SSE4_2__) && !defined(HWY_WANT_SSE4)
#define CAROM_SPARED_TARGETS (HWY_SSSE3 | HWY_SSE4 | (HWY_AVX3 - 1))
#else
#define CAROM_SPARED_TARGETS (HWY_SSSE3 | (HWY_AVX3 - 1))
#endif

// Vectors of a length unknown at compile time cannot be members of structs. NEON serves on those
// processors.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS \
  (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | CAROM_SPARED_TARGETS)
#endif

// Carom has no use for these instructions, so no x86 target needs to wait for them.
#if HWY_ARCH_X86 && !defined(HWY_DISABLE_PCLMUL_AES)
#define HWY_DISABLE_PCLMUL_AES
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

#ifdef __wasm_simd128__
#include "support/wasm_lanes.hpp"
// Unrolled loops would lengthen the download.
#undef HWY_UNROLL
#define HWY_UNROLL(factor)
#endif
