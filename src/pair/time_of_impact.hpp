// Continuous collision detection for two circles in straight motion: the time of impact is the
// lower root of a quadratic. Each question is written once, as a function of a stage of
// exact/stages.hpp.
#pragma once

#include <carom/pair.hpp>

#include "pair/overlap.hpp"
#include "support/math.hpp"

namespace carom::pair {

using exact::Root;

template <class Stage, class Number>
std::optional<Interval> contact_times(Stage& stage, const Motion<Number>& pair) {
  const auto f = clearance_in_time(pair);
  if (stage.sign(f.a) == 0) {
    if (stage.sign(f.c) > 0) return std::nullopt;
    return Interval{-forever, forever};
  }
  if (stage.sign(f.discriminant) < 0) return std::nullopt;
  return Interval{rounded_root(stage, f, Root::lower), rounded_root(stage, f, Root::upper)};
}

template <class Stage, class Number>
bool is_approaching(Stage& stage, const Motion<Number>& pair) {
  return stage.sign(dot(pair.offset, pair.velocity)) < 0;
}

/// The time of the first hit, or `forever` for none.
template <class Stage, class Number>
double hit_time(Stage& stage, const Motion<Number>& pair, double until, Start start) {
  if (stage.sign(clearance(pair)) <= 0) {
    const bool counts =
        start == Start::report || (start == Start::if_approaching && is_approaching(stage, pair));
    return counts ? 0 : forever;
  }
  if (!is_approaching(stage, pair)) return forever;
  const auto f = clearance_in_time(pair);
  if (stage.sign(f.discriminant) < 0) return forever;
  const double time = rounded_root(stage, f, Root::lower);
  return time <= until ? time : forever;
}

/// When a pair that hits parts again.
template <class Stage, class Number>
double exit_time(Stage& stage, const Motion<Number>& pair) {
  const auto f = clearance_in_time(pair);
  return stage.sign(f.a) == 0 ? forever : rounded_root(stage, f, Root::upper);
}

/// The normal at the true time of entry. The offset then is (-√Δ·v - (d×v)·v⊥) / a, which needs no
/// time, so the rounding of the time does not reach it.
template <class Stage, class Number>
Vector<typename Stage::Real> entry_normal(Stage& stage, const Motion<Number>& pair) {
  using Real = typename Stage::Real;
  using std::sqrt;
  const auto v = reals(stage, pair.velocity);
  if (stage.sign(pair.reach) == 0) return v / -length(v);
  const Real ahead = sqrt(stage.real(discriminant(pair)));
  const Real aside = stage.real(cross(pair.offset, pair.velocity), ahead);
  const auto offset = v * -ahead - perpendicular(v) * aside;
  // Dividing by the largest coordinate keeps the squares in range.
  using math::abs;
  const auto scaled = offset / math::max(abs(offset.x), abs(offset.y));
  return scaled / length(scaled);
}

struct Impact {
  Vec2 point;
  Vec2 normal;
};

/// For a pair that starts apart and hits at the rounded `time`.
template <class Stage, class Shape, class Scalar>
Impact impact(Stage& stage, const Shape& a, const Shape& b, const Scalar& tolerance, double time) {
  using Real = typename Stage::Real;
  using math::abs;
  const auto pair = motion(stage, a, b, tolerance);
  const Vector<Real> normal = entry_normal(stage, pair);
  // A subnormal time has lost digits that a great speed would make matter.
  const Real when = time < math::least_normal
                        ? approximate_root(stage, clearance_in_time(pair), Root::lower)
                        : stage.real(stage.lift(time));

  // Errors grow with a circle's radius and travel, so measure from the one that has less of them.
  const auto travel_a = reals(stage, velocity(stage, a)) * when;
  const auto travel_b = reals(stage, velocity(stage, b)) * when;
  const Real margin = stage.real(stage.lift(tolerance)) * Real(0.5);
  const Real arm_a = stage.real(stage.lift(a.r)) + margin;
  const Real arm_b = stage.real(stage.lift(b.r)) + margin;
  const bool from_b =
      arm_b + abs(travel_b.x) + abs(travel_b.y) < arm_a + abs(travel_a.x) + abs(travel_a.y);
  const auto point = from_b ? reals(stage, centre(stage, b)) + travel_b - normal * arm_b
                            : reals(stage, centre(stage, a)) + travel_a + normal * arm_a;
  return {figures(point), figures(normal)};
}

/// The whole of a hit at the rounded `time`. `solve(question)` answers a question of a stage.
template <class Solve, class Shape, class Scalar>
Hit describe_hit(const Solve& solve, const Shape& a, const Shape& b, const Scalar& tolerance,
                 double time, double exit) {
  // A time can also round to 0 from above.
  if (time == 0) {
    const Contact now = solve([&](auto& stage) { return contact(stage, a, b, tolerance); });
    if (now.relation != Relation::separate) {
      const bool approaching =
          solve([&](auto& stage) { return is_approaching(stage, motion(stage, a, b, tolerance)); });
      return {0, exit, now.point, now.normal, true, approaching};
    }
  }
  const Impact at = solve([&](auto& stage) { return impact(stage, a, b, tolerance, time); });
  return {time, exit, at.point, at.normal, false, true};
}

template <class Stage, class Number>
Approach approach_at(Stage& stage, const Relative<Number>& pair,
                     const typename Stage::Number& tolerance, double time) {
  return {time, exact::signed_figure(gap_of(stage, pair), stage.sign(clearance(pair))),
          relation_of(stage, pair, tolerance)};
}

template <class Stage, class Shape, class Scalar>
Approach closest_approach(Stage& stage, const Shape& a, const Shape& b, double until,
                          const Scalar& tolerance) {
  using Number = typename Stage::Number;
  using math::abs;
  using std::sqrt;
  const auto pair = motion(stage, a, b, 0.0);
  const Number slack = stage.lift(tolerance);
  if (!is_approaching(stage, pair)) return approach_at(stage, pair, slack, 0);

  const auto f = clearance_in_time(pair);
  if (until != forever && stage.sign(f.a * stage.lift(until) + f.b) <= 0) {
    return approach_at(stage, at_time(pair, stage.lift(until)), slack, until + 0.0);
  }

  // The centres pass at the distance |d×v| / √a, where the clearance is -Δ / a.
  const auto aside = cross(pair.offset, pair.velocity);
  const int gap_sign = -stage.sign(f.discriminant);
  const auto speed_squared = stage.real(f.a);
  const auto distance = abs(stage.real(aside)) / sqrt(speed_squared);
  const double gap = gap_sign == 0
                         ? 0
                         : exact::signed_figure(-stage.real(f.discriminant) / speed_squared /
                                                    (distance + stage.real(pair.reach)),
                                                gap_sign);
  return {rounded_quotient(stage, -f.b, f.a), gap,
          classify(stage, pair.reach, slack, [&](const Number& length) {
            return compare_distance(stage, square(aside), f.a, length);
          })};
}

}  // namespace carom::pair
