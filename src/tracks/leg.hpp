// A leg of a track, and rough distances in plain doubles, with their error bound. They settle most
// questions, and the exact tests get the rest.
#pragma once

#include "exact/vector.hpp"
#include "support/math.hpp"
#include "tracks/track_set.hpp"

namespace carom::tracks {

using Place = exact::Vector<double>;

inline Place place_of(const Waypoint& waypoint) { return {waypoint.x, waypoint.y}; }
inline double taxicab_length(Place a) { return math::abs(a.x) + math::abs(a.y); }

/// How far a time is through a window that holds it, from 0 to 1, within 3u. It is 0 if the window
/// is one instant.
inline double share_of(Window window, double time) {
  const double length = window.to - window.from;
  if (length == forever) return (time / 2 - window.from / 2) / (window.to / 2 - window.from / 2);
  return length > 0 ? (time - window.from) / length : 0;
}

/// The straight way from one waypoint to the next. A track of one waypoint has it at both ends.
struct Leg {
  const Waypoint* from;
  const Waypoint* to;

  [[nodiscard]] bool stands() const { return from->x == to->x && from->y == to->y; }
  [[nodiscard]] double magnitude() const {
    return taxicab_length(place_of(*from)) + taxicab_length(place_of(*to));
  }

  /// The place at a time on the leg, times `scale`, which is a power of two. It is within 6u of
  /// the scaled `magnitude`, unless it overflows.
  [[nodiscard]] Place place_at(double time, double scale = 1) const {
    if (time == to->t) return place_of(*to) * scale;
    const Place start = place_of(*from) * scale;
    return start + (place_of(*to) * scale - start) * share_of({from->t, to->t}, time);
  }
};

/// The distance from the origin to a segment.
inline double distance_to_segment(Place start, Place end) {
  const Place way = end - start;
  const double ahead = -dot(start, way);
  if (!(ahead > 0)) return length(start);
  const double whole = dot(way, way);
  return length(ahead < whole ? start + way * (ahead / whole) : end);
}

/// A quick test that the distance to a segment is above a limit. The nearest point is at most half
/// of the segment from an end, at right angles. The factors leave 1% for rounding.
inline bool stays_beyond(Place start, Place end, double limit) {
  const Place way = end - start;
  return 0.99 * math::min(dot(start, start), dot(end, end)) - 0.25 * dot(way, way) > limit * limit;
}

/// Bounds the error of a rough gap, given the sum of the magnitudes of all the coordinates and
/// radii that it comes from. An offset between two `place_at`s is within 7u of that sum, and the
/// distance and the radii add less than 13u. The bound is 64u. Squares below 2^-1022 lose digits,
/// which the constant covers, and where one could overflow, nothing is known.
inline double rough_error(double magnitude) {
  return magnitude < 0x1p500 ? 0x1p-47 * magnitude + 0x1p-490 : forever;
}

/// The true number is within `error` of `value`. Both tests are false if it is NaN.
struct Estimate {
  double value = 0;
  double error = 0;

  [[nodiscard]] bool is_above(double other) const { return value - error > other; }
  [[nodiscard]] bool is_below(double other) const { return value + error < other; }
};

}  // namespace carom::tracks
