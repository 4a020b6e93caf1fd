// Which of Highway's targets an x86 processor and its operating system can run.
#pragma once

#include <cstdint>

namespace carom::x86 {

/// What the instructions CPUID and XGETBV report. The bits are those of Intel's Software
/// Developer's Manual, which AMD follows.
struct Features {
  std::uint32_t leaf_1_ecx = 0;
  std::uint32_t leaf_7_ebx = 0;
  /// The registers that the operating system saves when it switches threads.
  std::uint32_t xcr0 = 0;
};

/// This processor's. On another architecture it has none.
Features features();

/// Those of HWY_SSE4, HWY_AVX2 and HWY_AVX3 that `has` allows, as a mask.
std::int64_t targets(const Features& has);

}  // namespace carom::x86
