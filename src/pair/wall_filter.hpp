// Floating-point filters for a circle and a wall, with error bounds worked out in advance. They
// decide all but near ties, several times faster than the stages. u is 2^-53.
#pragma once

#include <algorithm>
#include <cmath>

#include "pair/wall_capsule.hpp"
#include "support/math.hpp"

namespace carom::pair {

/// Within this range no product of four sizes overflows, and underflow is far below the bounds.
inline bool is_ordinary(double least_size, double greatest_size) {
  return least_size > 0x1p-200 && greatest_size < 0x1p200;
}

inline double taxicab(Vector<double> a) { return math::abs(a.x) + math::abs(a.y); }

/// max(value, 0) with no branch.
inline double positive_part(double value) { return 0.5 * (value + math::abs(value)); }

/// The relation, if it is clearly overlapping or separate. Touching is left to the stages.
///
/// Let E be the size of the wall, and Q add up those of the offset, the wall and the reach. `apart`
/// is the way from the segment to the centre, along and across the wall, times the wall's length.
/// Its parts are off by 7uEQ and 4uEQ, so the distance is off by 12uQ. The squares and the reaches
/// add 8uQ, and the margin takes 64uQ.
inline std::optional<Relation> filter_relation(const Circle& circle, const Wall& wall,
                                               double tolerance) {
  const Vector<double> along{wall.x2 - wall.x1, wall.y2 - wall.y1};
  const Vector<double> offset{circle.x - wall.x1, circle.y - wall.y1};
  const double reach = circle.r + wall.r;
  const double size = taxicab(offset) + taxicab(along) + reach + tolerance;
  if (!is_ordinary(taxicab(along), size)) return std::nullopt;

  const double length_squared = dot(along, along);
  const double middle = 0.5 * length_squared;
  const Vector<double> apart{positive_part(math::abs(dot(offset, along) - middle) - middle),
                             cross(along, offset)};
  const double margin = tolerance + 0x1p-47 * size;
  const double outer = reach + margin;
  const double inner = positive_part(reach - margin);
  if (dot(apart, apart) < inner * inner * length_squared) return Relation::overlapping;
  if (dot(apart, apart) > outer * outer * length_squared) return Relation::separate;
  return std::nullopt;
}

struct FilteredCast {
  /// As `first_feature` gives it, but with no feature if the wall is surely out of reach by
  /// `until`.
  FirstFeature first;
  /// It starts clear of the face, and surely meets it by `until`.
  bool meets_face_in_time = false;
};

/// With E and V the sizes of the wall and the velocity, and Q as above: `clear` and `place` are off
/// by 11uEQ, and `closing` and `onward` by 3uEV. The bounds take 32u. Where the circle comes
/// within reach of the wall's line is then off by 40uE²QV, and its bound takes 128u.
inline std::optional<FilteredCast> filter_cast(const MovingCircle& circle, const Wall& wall,
                                               double until, double tolerance) {
  const Vector<double> along{wall.x2 - wall.x1, wall.y2 - wall.y1};
  const Vector<double> offset{circle.x - wall.x1, circle.y - wall.y1};
  const Vector<double> v{circle.vx, circle.vy};
  const double reach = circle.r + wall.r + tolerance;
  const double extent = taxicab(along);
  const double size = taxicab(offset) + extent + reach;
  const double speed = taxicab(v);
  if (!is_ordinary(math::min(extent, speed), size + speed)) return std::nullopt;
  const double error = 0x1p-48 * extent * size;
  const double rate_error = 0x1p-48 * extent * speed;

  // Lengths are times that of the wall.
  const double length_squared = dot(along, along);
  const double height = cross(along, offset);
  const double clear = math::abs(height) - reach * std::sqrt(length_squared);
  const double place = dot(along, offset);
  const auto feature_at = [](double from_first, double past_second,
                             double bound) -> std::optional<Feature> {
    if (math::min(math::abs(from_first), math::abs(past_second)) <= bound) return std::nullopt;
    if (from_first < 0) return Feature::first_end;
    return past_second > 0 ? Feature::second_end : Feature::face;
  };
  if (clear <= error) {
    const std::optional<Feature> nearest = feature_at(place, place - length_squared, error);
    if (clear >= -error || !nearest) return std::nullopt;
    return FilteredCast{{nearest, nearest == Feature::face}};
  }

  const double closing = cross(v, along) * std::copysign(1.0, height);
  if (closing < -rate_error || clear - error > (closing + rate_error) * until)
    return FilteredCast{};
  const double onward = dot(along, v);
  const double crossing = place * closing + onward * clear;
  const std::optional<Feature> met =
      feature_at(crossing, crossing - length_squared * closing, 4 * error * extent * speed);
  if (closing <= rate_error || !met) return std::nullopt;
  return FilteredCast{{met},
                      met == Feature::face && clear + error < (closing - rate_error) * until};
}

}  // namespace carom::pair
