// Correct rounding: from a number that is known only through exact comparisons to the nearest
// double. A "figure" is any other result, such as a gap or a point, which has an error bound
// instead.
#pragma once

#include <cstdint>

#include "exact/stages.hpp"
#include "support/math.hpp"

namespace carom::exact {

/// A figure as it is returned: zero is +0.
template <class Real>
double figure(const Real& value) {
  return to_double(value) + 0.0;
}

/// A figure that keeps its exact `sign`, even if it is too small for a double.
template <class Real>
double signed_figure(const Real& value, int sign) {
  const double rounded = figure(value);
  return rounded == 0 ? sign * math::least_subnormal : rounded;
}

/// The doubles from minus to plus infinity, numbered in order. The two zeros share a number, and a
/// double is even if its number is.
inline std::uint64_t ordinal_of(double value) {
  const std::uint64_t magnitude = math::min(magnitude_bits(value), infinity_bits);
  return is_negative(value) ? infinity_bits - magnitude : infinity_bits + magnitude;
}

inline double from_ordinal(std::uint64_t ordinal) {
  return ordinal < infinity_bits ? -from_bits(infinity_bits - ordinal)
                                 : from_bits(ordinal - infinity_bits);
}

/// Halfway between two neighbouring doubles, where infinity stands for 2^1024.
template <class Stage>
auto midpoint(Stage& stage, double low, double high) {
  const auto half = stage.lift(0.5);
  if (math::is_infinite(low)) return stage.lift(high) - stage.lift(0x1p971) * half;
  return stage.lift(low) + stage.lift(math::is_infinite(high) ? 0x1p971 : high - low) * half;
}

/// The double nearest a number that is known through `compare(m)`, the sign of that number less m.
/// Ties go to even. It is an exponential search from `guess` and then a bisection, so a right guess
/// costs two comparisons, and one that is n ulps off about 2·log2(n).
template <class Stage, class Compare>
double round_correctly(Stage& stage, typename Stage::Real guess, const Compare& compare) {
  if constexpr (!Stage::is_exact) {
    stage.doubt_unless(false);  // Half an ulp is always within the filter's error.
    return 0;
  } else {
    // The answer's ordinal is from `low` to `high`. Each probe asks whether it is at most `probe`.
    std::uint64_t low = 0;
    std::uint64_t high = 2 * infinity_bits;
    std::uint64_t probe = math::min(ordinal_of(to_double(guess)), high - 1);
    for (std::uint64_t reach = 0; low < high && !stage.in_doubt();) {
      const int side = compare(midpoint(stage, from_ordinal(probe), from_ordinal(probe + 1)));
      const bool at_most = side < 0 || (side == 0 && probe % 2 == 0);
      (at_most ? high : low) = at_most ? probe : probe + 1;
      // The steps into what remains are 0, 0, 1, 3, 7 and so on, but stop at its middle.
      const std::uint64_t step = math::min(reach / 2, (high - low) / 2);
      probe = at_most ? high - 1 - step : low + step;
      reach = math::min(2 * reach + 1, infinity_bits);
    }
    return from_ordinal(low);
  }
}

}  // namespace carom::exact
