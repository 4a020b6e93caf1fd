// Carom's detection of the processor, against the compiler's.
#include "support/x86_features.hpp"

#include "support/highway.hpp"
// After the settings.
#include <gtest/gtest.h>
#include <hwy/detect_targets.h>

#if HWY_ARCH_X86 && defined(__GNUC__)
#include <cpuid.h>

namespace carom::x86 {
namespace {

TEST(X86Features, ThisProcessorHasTheTargetsThatTheCompilerFinds) {
  const std::int64_t found = targets(features());
  EXPECT_EQ((found & HWY_SSE4) != 0, __builtin_cpu_supports("sse4.2") != 0);
  EXPECT_EQ((found & HWY_AVX2) != 0,
            __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));
  EXPECT_EQ((found & HWY_AVX3) != 0,
            __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw"));
}

constexpr std::uint32_t for_sse4 = bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT;
constexpr Features for_avx2{for_sse4 | bit_AVX | bit_FMA | bit_F16C, bit_AVX2 | bit_BMI | bit_BMI2,
                            0x06};
constexpr Features for_avx3{
    for_avx2.leaf_1_ecx,
    for_avx2.leaf_7_ebx | bit_AVX512F | bit_AVX512DQ | bit_AVX512CD | bit_AVX512BW | bit_AVX512VL,
    0xE6};

void expect_to_need_exactly(std::int64_t target, const Features& needs) {
  EXPECT_NE(targets(needs) & target, 0);
  for (const auto word : {&Features::leaf_1_ecx, &Features::leaf_7_ebx, &Features::xcr0}) {
    for (std::uint32_t bit = 1; bit != 0; bit <<= 1) {
      Features has{~0U, ~0U, ~0U};
      has.*word &= ~bit;
      EXPECT_EQ((targets(has) & target) == 0, (needs.*word & bit) != 0) << "without " << bit;
    }
  }
}

TEST(X86Features, ATargetIsRefusedIfAnyFeatureThatItUsesIsMissing) {
  expect_to_need_exactly(HWY_SSE4, {for_sse4, 0, 0});
  expect_to_need_exactly(HWY_AVX2, for_avx2);
  expect_to_need_exactly(HWY_AVX3, for_avx3);
}

}  // namespace
}  // namespace carom::x86
#endif
