// Scaling by a power of two, with the same bits on every platform.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>

#include "support/inlining.hpp"

namespace carom::math {

/// 2^exponent, for an exponent from -1022 to 1023.
inline double normal_power_of_two(int exponent) {
  const std::uint64_t bits = static_cast<std::uint64_t>(exponent + 1023) << 52;
  double power = 0;
  std::memcpy(&power, &bits, sizeof power);
  return power;
}

/// value × 2^exponent, correctly rounded. Windows' `std::ldexp` truncates a subnormal result.
CAROM_NOINLINE inline double ldexp(double value, int exponent) {
  if (exponent >= -1022 && exponent <= 1023) return value * normal_power_of_two(exponent);
  // The fraction is from 1/2 to 1, so its product with 2^half is normal and exact, and only the
  // second product rounds. Beyond 2^±2000 the result is already infinite or zero.
  int own = 0;
  const double fraction = std::frexp(value, &own);
  const std::int64_t sum = std::int64_t{own} + exponent;
  const int total = sum < -2000 ? -2000 : sum > 2000 ? 2000 : static_cast<int>(sum);
  const int half = total / 2;
  return fraction * normal_power_of_two(half) * normal_power_of_two(total - half);
}

}  // namespace carom::math
