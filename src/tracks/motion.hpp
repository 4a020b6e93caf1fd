// The exact distance between things that move along legs, for any stage. Every denominator is
// multiplied out, so nothing is rounded: not a velocity, and not a place between two waypoints.
#pragma once

#include "exact/surd.hpp"
#include "tracks/leg.hpp"

namespace carom::tracks {

using exact::Fraction;
using exact::Surd;
using exact::Vector;

/// At time t the squared distance is |offset + velocity·t|² / scale.
template <class Number>
struct Motion {
  Vector<Number> offset;
  Vector<Number> velocity;
  Number scale;
};

template <class Stage>
Vector<typename Stage::Number> lift_place(Stage& stage, double x, double y) {
  return {stage.lift(x), stage.lift(y)};
}

/// The motion of b as seen from a, on a clock that reads 0 at the time `origin`.
template <class Stage, class Number = typename Stage::Number>
Motion<Number> relative_motion(Stage& stage, Leg a, Leg b, double origin) {
  const auto place = [&](const Waypoint* at) { return lift_place(stage, at->x, at->y); };
  const auto since = [&](Leg leg, double time) {
    return stage.lift(time) - stage.lift(leg.from->t);
  };
  const auto duration = [&](Leg leg) {
    return leg.stands() ? stage.lift(1) : since(leg, leg.to->t);
  };
  Vector<Number> way_a = place(a.to) - place(a.from);
  Vector<Number> way_b = place(b.to) - place(b.from);
  Number scale = duration(a.stands() ? b : a);
  // One denominator serves both legs if either stands, or if they keep the same times.
  if (!a.stands() && !b.stands() && (a.from->t != b.from->t || a.to->t != b.to->t)) {
    way_a = way_a * duration(b);
    way_b = way_b * scale;
    scale = scale * duration(b);
  }
  const Vector<Number> flown = way_b * since(b, origin) - way_a * since(a, origin);
  return {(place(b.from) - place(a.from)) * scale + flown, way_b - way_a, scale * scale};
}

template <class Number>
Fraction<Number> squared_distance_at(const Motion<Number>& motion, const Fraction<Number>& time) {
  const Vector<Number> offset = motion.offset * time.denominator + motion.velocity * time.numerator;
  return {dot(offset, offset), motion.scale * time.denominator * time.denominator};
}

/// The sign of the distance less the reach.
template <class Stage, class Number>
int compare_distance(Stage& stage, const Fraction<Number>& squared, const Number& reach) {
  return stage.sign(squared.numerator - reach * reach * squared.denominator);
}

template <class Number>
struct LeastDistance {
  Fraction<Number> time;
  Fraction<Number> squared;
  /// Whether `time` is the start of the window.
  bool is_at_start;
};

/// The least distance in a window, at its earliest time.
template <class Stage, class Number>
LeastDistance<Number> least_distance(Stage& stage, const Motion<Number>& motion,
                                     const Fraction<Number>& from, const Fraction<Number>& to) {
  const Fraction<Number> vertex{-dot(motion.offset, motion.velocity),
                                dot(motion.velocity, motion.velocity)};
  // Without relative motion the vertex is 0/0, which compares equal to everything.
  if (compare(stage, vertex, from) <= 0) return {from, squared_distance_at(motion, from), true};
  if (compare(stage, vertex, to) >= 0) return {to, squared_distance_at(motion, to), false};
  const Number miss = cross(motion.offset, motion.velocity);
  return {vertex, {miss * miss, vertex.denominator * motion.scale}, false};
}

/// The earlier (side -1) or later (side 1) time at which the distance equals the reach. There is
/// none if the radicand is negative, or if the denominator is 0 for lack of relative motion.
template <class Number>
Surd<Number> time_at_distance(const Motion<Number>& motion, const Number& reach, int side) {
  const Number speed_squared = dot(motion.velocity, motion.velocity);
  const Number miss = cross(motion.offset, motion.velocity);
  return {-dot(motion.offset, motion.velocity), side,
          speed_squared * (reach * reach * motion.scale) - miss * miss, speed_squared};
}

/// A least gap as it is reported.
template <class Stage, class Number>
Approach approach_of(Stage& stage, double time, const Surd<Number>& gap, double tolerance) {
  const double value = rounded_with_sign(stage, gap);
  // Rounding keeps the order, so only a gap that rounds to the tolerance needs a closer look.
  const bool is_touching = math::abs(value) < tolerance ||
                           (math::abs(value) == tolerance &&
                            compare(stage, gap, stage.lift(value)) * exact::sign_of(value) <= 0);
  return {time, value,
          is_touching ? Relation::touching
          : value < 0 ? Relation::overlapping
                      : Relation::separate};
}

}  // namespace carom::tracks
