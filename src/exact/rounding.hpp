// From exact values to the doubles that are returned.
#pragma once

#include <algorithm>
#include <cmath>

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

/// Halfway from `value` to its neighbour `next`, where infinity stands for 2^1024.
template <class Stage>
auto midpoint(Stage& stage, double value, double next) {
  const double step = math::is_infinite(next) ? std::copysign(0x1p971, next) : next - value;
  return stage.lift(value) + stage.lift(step) * stage.lift(0.5);
}

/// The double nearest a number that is known through `compare(m)`, the sign of that number less m.
/// Ties go to even. It walks from `guess`, which should be within a few ulps.
template <class Stage, class Compare>
double round_correctly(Stage& stage, typename Stage::Real guess, const Compare& compare) {
  if constexpr (std::is_same_v<Stage, FilterStage>) {
    stage.doubt_unless(false);  // Half an ulp is always within the filter's error.
    return 0;
  } else {
    const double start = math::clamp(to_double(guess), -math::largest, math::largest);
    double value = start;
    for (const int direction : {1, -1}) {
      while (math::is_finite(value) && !stage.in_doubt()) {
        const double next = std::nextafter(value, direction * HUGE_VAL);
        const int beyond = direction * compare(midpoint(stage, value, next));
        if (beyond < 0 || (beyond == 0 && bits_of(value) % 2 == 0)) break;
        value = next;
      }
      if (value != start) break;
    }
    return value + 0.0;
  }
}

}  // namespace carom::exact
