// Chooses among the periodic images of a circle as it was written. Doubles, with a margin, list the
// images that could matter, and big integers decide among those.
#pragma once

#include "decimal/pair.hpp"

namespace carom::decimal {

/// Whether the calls below can take this circle. On each axis that wraps, it must stay within a
/// million periods of the origin until that time, and its radius and the tolerance must add up to
/// at most ten periods. No period or other number may be above 1e100, nor a period below 1e-100.
bool suits_period(const MovingCircle& circle, Vec2 period, double tolerance, double until);

// These need `parameters.period`.

/// False only if a can collide with no image of b but b itself, up to this time. The circles are
/// the nearest doubles.
bool may_meet_across(const MovingCircle& a, const MovingCircle& b, const Parameters& parameters,
                     double until);

/// Of two images that are equally near a, it is the one on the positive side.
Circle nearest_image(const Circle& a, const Circle& b, const Parameters& parameters);

struct ImageHit {
  Circle image;
  /// `forever` if no image is hit.
  double time = forever;
};

/// The image of b that a hits first. Of two with the same rounded time, it is the nearer if that
/// time is 0, and otherwise the one on the positive side.
ImageHit earliest_image(const Circle& a, const Circle& b, const Parameters& parameters);

}  // namespace carom::decimal
