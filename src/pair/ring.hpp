// A circle against a ring. From outside, a ring is the disc that it bounds. Inside, the circle is
// clear of it while the centre stays in the *hole*: a disc whose radius is the ring's less the
// circle's. The input must be valid, and the arithmetic IEEE.
#pragma once

#include <carom/solids.hpp>

#include "pair/relative.hpp"

namespace carom::pair {

inline Circle disc_of(const Ring& ring) { return {ring.x, ring.y, ring.r}; }

/// The circle's centre as the ring's centre sees it. The reach is the radius of the hole, less the
/// tolerance, and is negative if the circle is too large for the ring.
template <class Stage, class Shape>
Motion<typename Stage::Number> motion_in_hole(Stage& stage, const Shape& circle, const Ring& ring,
                                              double tolerance) {
  return {{centre(stage, circle) - centre(stage, ring),
           stage.lift(ring.r) - stage.lift(circle.r) - stage.lift(tolerance)},
          velocity(stage, circle)};
}

bool collides_with_ring(const Circle& circle, const Ring& ring, double tolerance);
/// The distance from the centre to the ring, less the circle's radius. Its sign is exact.
double ring_gap(const Circle& circle, const Ring& ring);

/// The time of impact, or `forever`. A contact at time 0 that `start` passes over does not hide the
/// next one, at the far side of the hole.
double first_ring_hit_time(const MovingCircle& circle, const Ring& ring, double until,
                           HitOptions options);
/// The whole of a hit whose rounded `time` is known already.
Hit ring_hit_at(const MovingCircle& circle, const Ring& ring, double tolerance, double time);

}  // namespace carom::pair
