// The ring queries. What concerns the ring's outside is left to the queries for two circles.
#include "pair/ring.hpp"

#include "pair/answers.hpp"
#include "pair/orientation.hpp"
#include "pair/time_of_impact.hpp"
#include "support/math.hpp"

namespace carom::pair {
namespace {

/// Whether the circle is inside the ring, and more than the tolerance away from it.
bool is_in_hole(const MovingCircle& circle, const Ring& ring, double tolerance) {
  return exact::solve([&](auto& stage) {
    const auto pair = motion_in_hole(stage, circle, ring, tolerance);
    return compare_distance(stage, pair.offset, pair.reach) < 0;
  });
}

/// When the centre leaves the hole, if it is in the hole now or will be. Else it is `forever`.
template <class Stage, class Number>
double hole_exit_time(Stage& stage, const Motion<Number>& pair, double until) {
  const auto f = clearance_in_time(pair);
  if (stage.sign(pair.reach) <= 0 || stage.sign(f.discriminant) <= 0) return forever;
  if (stage.sign(f.c) >= 0 && stage.sign(f.b) >= 0) return forever;
  // Most shots in an arena are far from its ring, and need no rounded root to show it.
  const double roughly = exact::figure(approximate_root(stage, f, Root::upper));
  if (roughly > until * (1 + 0x1p-30) + math::least_normal) return forever;
  const double time = rounded_root(stage, f, Root::upper);
  return time <= until ? time : forever;
}

/// Inside, motion along the tangent takes the centre nearer to the ring too.
bool is_approaching_ring(const MovingCircle& circle, const Ring& ring) {
  const Relation centre_is = relation({circle.x, circle.y}, disc_of(ring), 0);
  if (centre_is == Relation::touching || (circle.vx == 0 && circle.vy == 0)) return false;
  const int outward = dot_sign({ring.x, ring.y}, {circle.x, circle.y}, {}, {circle.vx, circle.vy});
  return (outward >= 0) == (centre_is == Relation::overlapping);
}

/// For a circle that leaves the hole at the rounded `time`.
template <class Stage>
Impact impact_from_hole(Stage& stage, const MovingCircle& circle, const Ring& ring,
                        double tolerance, double time) {
  using Real = typename Stage::Real;
  const auto pair = motion_in_hole(stage, circle, ring, tolerance);
  // It leaves where it would enter if it ran backwards.
  auto backwards = pair;
  backwards.velocity = {-pair.velocity.x, -pair.velocity.y};
  const auto normal = entry_normal(stage, backwards);
  const Real when = time < math::least_normal
                        ? approximate_root(stage, clearance_in_time(pair), Root::upper)
                        : stage.real(stage.lift(time));
  const Real arm = stage.real(stage.lift(circle.r)) + stage.real(stage.lift(tolerance)) * Real(0.5);
  return {figures(reals(stage, centre(stage, circle)) + reals(stage, pair.velocity) * when +
                  normal * arm),
          figures(normal)};
}

}  // namespace

bool collides_with_ring(const Circle& circle, const Ring& ring, double tolerance) {
  return !is_in_hole(circle, ring, tolerance) &&
         relation(circle, disc_of(ring), tolerance) != Relation::separate;
}

double ring_gap(const Circle& circle, const Ring& ring) {
  if (relation({circle.x, circle.y}, disc_of(ring), 0) != Relation::overlapping)
    return contact(circle, disc_of(ring), 0).gap;
  return exact::solve([&](auto& stage) {
    const auto pair = motion_in_hole(stage, MovingCircle(circle), ring, 0);
    const auto gap = stage.sign(pair.reach) < 0
                         ? stage.real(pair.reach) - length(reals(stage, pair.offset))
                         : -gap_of(stage, pair);
    return exact::signed_figure(gap, -compare_distance(stage, pair.offset, pair.reach));
  });
}

double first_ring_hit_time(const MovingCircle& circle, const Ring& ring, double until,
                           HitOptions options) {
  if (!is_in_hole(circle, ring, options.tolerance)) {
    if (relation(circle, disc_of(ring), options.tolerance) == Relation::separate)
      return first_hit_time(circle, disc_of(ring), until, options);
    if (options.start == Start::report) return 0;
    if (options.start == Start::if_approaching && is_approaching_ring(circle, ring)) return 0;
  }
  return exact::solve([&](auto& stage) {
    return hole_exit_time(stage, motion_in_hole(stage, circle, ring, options.tolerance), until);
  });
}

Hit ring_hit_at(const MovingCircle& circle, const Ring& ring, double tolerance, double time) {
  const Circle disc = disc_of(ring);
  if (relation(circle, disc, tolerance) == Relation::separate)
    return hit_at(circle, disc, tolerance, time, math::nan);
  const double exit = contact_times(circle, disc, tolerance).value().exit;
  if (time > 0 || is_in_hole(circle, ring, tolerance)) {
    const Impact at = exact::solve(
        [&](auto& stage) { return impact_from_hole(stage, circle, ring, tolerance, time); });
    return {time, exit, at.point, at.normal, false, true};
  }
  const Circle middle{circle.x, circle.y};
  const Contact inward = contact(middle, disc, 0);
  const Vec2 normal = inward.gap < 0 ? contact(disc, middle, 0).normal : inward.normal;
  const double depth =
      math::clamp(circle.r + ring_gap(circle, ring) / 2, 0.0, math::abs(inward.gap));
  const Vec2 point{circle.x + normal.x * depth + 0.0, circle.y + normal.y * depth + 0.0};
  return {0, exit, point, normal, true, is_approaching_ring(circle, ring)};
}

}  // namespace carom::pair
