// The time of impact and the contact normal of one pair of discs: in plain doubles where that is
// safe, and else by the exact calls of src/pair. The formula is in time_of_impact-generic.hpp. The
// answers depend on the two flights alone, and not on when they are asked for.
#pragma once

#include <array>
#include <utility>

#include "pair/answers.hpp"
#include "support/math.hpp"
#include "world/state/world_state.hpp"

namespace carom::world {

#include "world/prediction/time_of_impact-generic.hpp"

/// The time from which the relative motion and the delays of a pair are measured.
inline Time later_start(const Flight& a, const Flight& b) {
  // The processor cannot predict which is later, so this indexes in place of branching.
  const std::array<const Time*, 2> both{&a.start_time, &b.start_time};
  return *both[static_cast<std::size_t>(a.start_time < b.start_time)];
}

/// `shift` is that of b's periodic image.
inline RelativeMotion<double> relative_motion(const Flight& a, const Flight& b, Vector shift) {
  return relative_motion_from(b.start - a.start + shift, a, b);
}

// The two discs in a's rest frame, as the exact calls take them.

inline MovingCircle at_origin(const Flight& a) { return {0, 0, a.r, 0, 0}; }

inline MovingCircle in_motion(const RelativeMotion<double>& motion, const Flight& b) {
  return {motion.offset.x, motion.offset.y, b.r, motion.velocity.x, motion.velocity.y};
}

/// How long after the later start the discs bounce, or `forever`. Rule out `surely_misses` first.
inline double time_of_impact(const RelativeMotion<double>& motion, const Flight& a,
                             const Flight& b) {
  const ImpactEstimate<double> estimate = estimate_impact(motion, a.r + b.r);
  if (estimate.is_reliable) [[likely]] {
    return delay_of(estimate.terms);
  }
  return pair::first_hit_time(at_origin(a), in_motion(motion, b), forever,
                              {.start = Start::if_approaching});
}

/// The unit vector from a to b, `delay` after the later start.
inline Vector contact_normal(double delay, const RelativeMotion<double>& motion, const Flight& a,
                             const Flight& b) {
  const Vector offset = motion.offset + motion.velocity * delay;
  const double distance = length(offset);
  // Above 2^-400, the square of the distance is far from underflow.
  if (is_near(motion, a.r + b.r) && distance > 0x1p-400) [[likely]] {
    return offset / distance;
  }
  const auto hit = pair::first_hit(at_origin(a), in_motion(motion, b), forever, {});
  const Vec2 normal =
      hit ? hit->normal : pair::contact(at_origin(a), {offset.x, offset.y, b.r}, 0).normal;
  return {normal.x, normal.y};
}

}  // namespace carom::world
