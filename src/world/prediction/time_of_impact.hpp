// When two flights meet. The answer depends on the two flights alone, and not on which is first.
#pragma once

#include <cmath>

#include "pair/answers.hpp"
#include "support/math.hpp"
#include "world/state/world_state.hpp"

namespace carom::world {

/// b as a sees it, when the later of their flights starts.
struct Course {
  Vector offset;
  Vector velocity;
};

inline Moment later_start(const Flight& a, const Flight& b) { return math::max(a.since, b.since); }

/// `shift` is that of b's image. Swapping the discs negates every step exactly.
inline Course course_of(const Flight& a, const Flight& b, Vector shift) {
  const double lead = b.since - a.since;
  const double lead_of_a = (math::abs(lead) + lead) / 2;
  const double lead_of_b = lead_of_a - lead;
  return {(b.start - a.start + shift) + (b.velocity * lead_of_b - a.velocity * lead_of_a),
          b.velocity - a.velocity};
}

/// False only if they are parting, or miss by far more than the rounding of Δ, which is under
/// 2^-50·a·(d² + R²). An overflow or underflow makes it true. It does not branch.
inline bool may_bounce(const Course& course, double reach) {
  const double a = dot(course.velocity, course.velocity);
  const double b = dot(course.offset, course.velocity);
  const double closer = dot(course.offset, course.offset) * (1 - 0x1p-40) - reach * reach;
  return !(b >= 0) & !(b * b + 0x1p-900 < a * closer);
}

/// Within 1,024 reaches, plain doubles give the offset at contact to 2^-40 of a reach.
inline bool is_near(const Course& course, double reach) {
  return dot(course.offset, course.offset) < 0x1p20 * reach * reach;
}

inline MovingCircle at_origin(const Flight& a) { return {0, 0, a.r, 0, 0}; }

inline MovingCircle on_course(const Course& course, const Flight& b) {
  return {course.offset.x, course.offset.y, b.r, course.velocity.x, course.velocity.y};
}

/// How long after the later start they bounce, or `forever`, for a course that `may_bounce`.
/// Grazes, long shots and extreme speeds go to the exact stages.
inline double bounce_delay(const Course& course, const Flight& a, const Flight& b) {
  const double reach = a.r + b.r;
  const double clearance = dot(course.offset, course.offset) - reach * reach;
  const double head_on = reach * reach * dot(course.velocity, course.velocity);
  const double discriminant = head_on - exact::square(cross(course.offset, course.velocity));
  if (is_near(course, reach) && discriminant > 0x1p-30 * head_on + 0x1p-600 && head_on < 0x1p600)
      [[likely]] {
    return math::max(0.0,
                     clearance / (std::sqrt(discriminant) - dot(course.offset, course.velocity)));
  }
  return pair::first_hit_time(at_origin(a), on_course(course, b), forever,
                              {.start = Start::if_approaching});
}

/// The unit vector from a to b, `delay` after the later start.
inline Vector normal_after(double delay, const Course& course, const Flight& a, const Flight& b) {
  const Vector offset = course.offset + course.velocity * delay;
  const double distance = length(offset);
  if (is_near(course, a.r + b.r) && distance > 0x1p-400) [[likely]] {
    return offset / distance;
  }
  const auto hit = pair::first_hit(at_origin(a), on_course(course, b), forever, {});
  const Vec2 normal =
      hit ? hit->normal : pair::contact(at_origin(a), {offset.x, offset.y, b.r}, 0).normal;
  return {normal.x, normal.y};
}

/// A centre stops short of a wall's segment by at least this much of their coordinates, which is
/// far more than a place is rounded by. Else a point could start its next flight on the other side.
inline constexpr double standoff = 0x1p-44;

inline double extent_of(const Wall& wall) {
  return math::max(taxicab({wall.x1, wall.y1}), taxicab({wall.x2, wall.y2}));
}

/// The disc at the start of its flight, as the wall's image sees it. If it will hit, it is at least
/// large enough to keep the standoff.
inline MovingCircle towards_wall(const Record& record, const Flight& flight, Link link) {
  const Wall& wall = record.walls[link.index()];
  const Vector start = flight.start - record.shift_of(link.image());
  MovingCircle disc{start.x, start.y, flight.r, flight.velocity.x, flight.velocity.y};
  const double own =
      taxicab(flight.start) + (record.wraps() ? record.options.width + record.options.height : 0);
  if (disc.r + wall.r >= standoff * (own + extent_of(wall))) [[likely]] {
    return disc;
  }
  const double delay =
      pair::first_wall_hit_time(disc, wall, forever, {.start = Start::if_approaching});
  if (delay == forever) return disc;
  // The far ends of a wall that stands for a whole line must not thicken it here.
  const double nearby = 0x1p10 * (own + taxicab(flight.velocity) * delay);
  disc.r = math::max(disc.r, standoff * (own + math::min(extent_of(wall), nearby)) - wall.r);
  return disc;
}

}  // namespace carom::world
