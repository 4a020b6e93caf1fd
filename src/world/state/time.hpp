// Time as the sum of two doubles. One alone is 1e-7 coarse at t = 1e9, and discs would overlap by
// their speed times that.
#pragma once

#include <carom/shapes.hpp>
#include <cmath>

#include "exact/bits.hpp"

namespace carom::world {

/// `high` is the sum, rounded to nearest, so moments order as their two parts do.
struct Moment {
  double high = 0;
  double low = 0;

  friend bool operator==(const Moment&, const Moment&) = default;
  friend bool operator<(const Moment& a, const Moment& b) {
    return a.high < b.high || (a.high == b.high && a.low < b.low);
  }
};

inline constexpr Moment never{forever, 0};

/// The greatest magnitude that a world is given, and the reciprocal of the least size. Energy then
/// bounds speeds near 1e100 and places near 1e150, so nothing that is stored overflows.
inline constexpr double world_limit = 1e50;

inline Moment exact_sum(double a, double b) {
  const double high = a + b;
  const double from_b = high - a;
  return {high, (a - (high - from_b)) + (b - from_b)};
}

/// For a delay that is not negative.
inline Moment operator+(const Moment& from, double delay) {
  if (!(delay <= world_limit)) return never;
  const Moment sum = exact_sum(from.high, delay);
  const double low = sum.low + from.low;
  const double high = sum.high + low;
  return {high, low - (high - sum.high)};
}

inline double operator-(const Moment& a, const Moment& b) {
  return (a.high - b.high) + (a.low - b.low);
}

inline Moment just_after(const Moment& moment) {
  return exact_sum(moment.high, std::nextafter(moment.low, forever));
}

inline double rounded_up(const Moment& moment) {
  // Times are not negative, so the next double has the next bits.
  return exact::from_bits(exact::bits_of(moment.high) + static_cast<std::uint64_t>(moment.low > 0));
}

}  // namespace carom::world
