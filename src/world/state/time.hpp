// The simulation's time, as a double-double. One double alone has steps of 1e-7 at t = 1e9, and
// discs would overlap by their speed times that.
#pragma once

#include <carom/shapes.hpp>
#include <cmath>

#include "exact/bits.hpp"
#include "exact/scalar.hpp"

namespace carom::world {

using namespace exact::scalar;

/// The greatest magnitude that a world accepts, and the reciprocal of the least size and mass. The
/// conservation of energy then bounds speeds near 1e100 and positions near 1e150, so nothing that
/// is stored overflows.
inline constexpr double world_limit = 1e50;

#include "world/state/time-generic.hpp"

/// It is never negative.
using Time = DoubleDouble<double>;

inline constexpr Time never{forever, 0};

inline bool operator<(const Time& a, const Time& b) {
  return (a.high < b.high) | ((a.high <= b.high) & (a.low < b.low));
}

/// The delay must not be negative.
inline Time operator+(const Time& from, double delay) {
  if (!is_reachable(delay)) return never;
  return add_delay(from, delay);
}

/// The time whose low part is one ulp greater.
inline Time just_after(const Time& time) {
  const auto sum = two_sum(time.high, std::nextafter(time.low, forever));
  return {sum.head, sum.tail};
}

inline double rounded_up(const Time& time) {
  // Times are not negative, so the next double has the next bit pattern.
  return exact::from_bits(exact::bits_of(time.high) + static_cast<std::uint64_t>(time.low > 0));
}

}  // namespace carom::world
