#include "support/x86_features.hpp"

#include "support/highway.hpp"
// After the settings.
#include <hwy/detect_targets.h>

#include <array>
#include <initializer_list>

#if HWY_ARCH_X86 && HWY_COMPILER_MSVC
#include <intrin.h>
#endif

namespace carom::x86 {
namespace {

// The bits of leaf 1's ECX.
constexpr int sse3 = 0;
constexpr int ssse3 = 9;
constexpr int fma = 12;
constexpr int sse4_1 = 19;
constexpr int sse4_2 = 20;
constexpr int popcnt = 23;
[[maybe_unused]] constexpr int osxsave = 27;
constexpr int avx = 28;
constexpr int f16c = 29;

// The bits of leaf 7's EBX.
constexpr int bmi1 = 3;
constexpr int avx2 = 5;
constexpr int bmi2 = 8;
constexpr int avx512f = 16;
constexpr int avx512dq = 17;
constexpr int avx512cd = 28;
constexpr int avx512bw = 30;
constexpr int avx512vl = 31;

// The bits of XCR0.
constexpr int xmm = 1;
constexpr int ymm = 2;
constexpr int opmask = 5;
constexpr int zmm_upper_halves = 6;
constexpr int zmm_16_to_31 = 7;

bool has_bits(std::uint32_t word, std::initializer_list<int> bits) {
  std::uint32_t mask = 0;
  for (const int bit : bits) mask |= 1U << bit;
  return (word & mask) == mask;
}

#if HWY_ARCH_X86
/// EAX, EBX, ECX and EDX.
std::array<std::uint32_t, 4> cpuid(int leaf) {
  std::array<std::uint32_t, 4> out{};
#if HWY_COMPILER_MSVC
  __cpuidex(reinterpret_cast<int*>(out.data()), leaf, 0);
#else
  __asm__("cpuid" : "=a"(out[0]), "=b"(out[1]), "=c"(out[2]), "=d"(out[3]) : "a"(leaf), "c"(0));
#endif
  return out;
}

/// This faults unless `osxsave` is set. `volatile` keeps it from moving above that test.
std::uint32_t read_xcr0() {
#if HWY_COMPILER_MSVC
  return static_cast<std::uint32_t>(_xgetbv(0));
#else
  std::uint32_t low = 0;
  __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
  return low;
#endif
}
#endif

}  // namespace

Features features() {
  Features has;
#if HWY_ARCH_X86
  const std::uint32_t last_leaf = cpuid(0)[0];
  has.leaf_1_ecx = cpuid(1)[2];
  if (last_leaf >= 7) has.leaf_7_ebx = cpuid(7)[1];
  if (has_bits(has.leaf_1_ecx, {osxsave})) has.xcr0 = read_xcr0();
#endif
  return has;
}

// Each target needs what HWY_TARGET_STR lets the compiler use, and all that the one before needs.
std::int64_t targets(const Features& has) {
  if (!has_bits(has.leaf_1_ecx, {sse3, ssse3, sse4_1, sse4_2, popcnt})) return 0;
  if (!has_bits(has.leaf_1_ecx, {avx, fma, f16c}) ||
      !has_bits(has.leaf_7_ebx, {avx2, bmi1, bmi2}) || !has_bits(has.xcr0, {xmm, ymm})) {
    return HWY_SSE4;
  }
  if (!has_bits(has.leaf_7_ebx, {avx512f, avx512dq, avx512cd, avx512bw, avx512vl}) ||
      !has_bits(has.xcr0, {opmask, zmm_upper_halves, zmm_16_to_31})) {
    return HWY_SSE4 | HWY_AVX2;
  }
  return HWY_SSE4 | HWY_AVX2 | HWY_AVX3;
}

}  // namespace carom::x86
