// What the benchmarks run on.
#pragma once

#include <string>

namespace carom::bench {

/// The processor, the compiler and the instruction set that Carom chose.
std::string describe_machine();

bool has_avx2();

/// Holds Carom to AVX2 for as long as it lives. Requires `has_avx2()`. Making and ending one are
/// slow, so keep both out of a timing.
class ForcedAvx2 {
 public:
  ForcedAvx2();
  ForcedAvx2(const ForcedAvx2&) = delete;
  ForcedAvx2& operator=(const ForcedAvx2&) = delete;
  ~ForcedAvx2();
};

}  // namespace carom::bench
