// Random numbers that are the same bits on every platform, which std's distributions are not.
//
// C++ leaves the order of operands and arguments open. So draw twice in one expression only within
// braces, or on either side of `?`, `&&` or `||`.
#pragma once

#include <cmath>
#include <cstdint>

#include "support/ldexp.hpp"

namespace carom::oracle {

/// SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t z = state_;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31U);
  }

  /// From `low` to `high`, inclusive.
  template <class Int>
  Int between(Int low, Int high) {
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    return static_cast<Int>(static_cast<std::uint64_t>(low) + bits() % (span + 1));
  }

  bool one_in(int n) { return between(1, n) == 1; }

  double uniform(double low, double high) {
    return low + (high - low) * math::ldexp(static_cast<double>(bits() >> 11U), -53);
  }

  /// A full mantissa times 2^e, for an e from `low` to `high`.
  double magnitude(int low, int high) {
    const auto mantissa = static_cast<double>(bits() >> 12U | std::uint64_t{1} << 52U);
    return math::ldexp(mantissa, between(low, high) - 52);
  }

  double either_sign(double x) { return one_in(2) ? x : -x; }

 private:
  std::uint64_t state_;
};

}  // namespace carom::oracle
