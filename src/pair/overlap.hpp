// Overlap tests for two circles at one instant: their relation, gap, contact point and containment.
// Each is written once, as a function of a stage of exact/stages.hpp.
#pragma once

#include <carom/pair.hpp>

#include "pair/relative.hpp"
#include "support/math.hpp"

namespace carom::pair {

/// The sign of √(numerator / denominator) - length.
template <class Stage>
int compare_distance(Stage& stage, const auto& numerator, const auto& denominator,
                     const auto& length) {
  return stage.sign(length) < 0 ? 1 : stage.sign(numerator - square(length) * denominator);
}

/// The sign of |offset| - length.
template <class Stage, class Number>
int compare_distance(Stage& stage, const Vector<Number>& offset, const Number& length) {
  return stage.sign(length) < 0 ? 1 : stage.sign(clearance(Relative<Number>{offset, length}));
}

/// `compare(length)` is the sign of the distance between the centres less that length.
template <class Stage, class Number, class Compare>
Relation classify(Stage& stage, const Number& reach, const typename Stage::Number& tolerance,
                  const Compare& compare) {
  const int outer = compare(reach + tolerance);
  if (outer > 0) return Relation::separate;
  const int inner = stage.sign(tolerance) == 0 ? outer : compare(reach - tolerance);
  return inner < 0 ? Relation::overlapping : Relation::touching;
}

template <class Stage, class Number>
Relation relation_of(Stage& stage, const Relative<Number>& pair,
                     const typename Stage::Number& tolerance) {
  return classify(stage, pair.reach, tolerance, [&](const Number& length) {
    return compare_distance(stage, pair.offset, length);
  });
}

/// |d| - R, as (|d|² - R²) / (|d| + R), where only the exact numerator cancels.
template <class Stage, class Number>
typename Stage::Real gap_of(Stage& stage, const Relative<Number>& pair) {
  const auto excess = clearance(pair);
  if (stage.sign(excess) == 0) return 0;
  return stage.real(excess) / (length(reals(stage, pair.offset)) + stage.real(pair.reach));
}

/// The unit vector along `offset`, or (1, 0) if it has no length.
template <class Stage, class Number>
Vector<typename Stage::Real> direction(Stage& stage, const Vector<Number>& offset) {
  if (stage.sign(offset.x) == 0 && stage.sign(offset.y) == 0) return {1, 0};
  const auto approximate = reals(stage, offset);
  return approximate / length(approximate);
}

template <class Stage, class Shape>
bool is_smaller_or_equal(Stage& stage, const Shape& a, const Shape& b) {
  return stage.sign(stage.lift(a.r) - stage.lift(b.r)) <= 0;
}

template <class Stage, class Shape, class Scalar>
Relation relation(Stage& stage, const Shape& a, const Shape& b, const Scalar& tolerance) {
  return relation_of(stage, relative(stage, a, b), stage.lift(tolerance));
}

template <class Stage, class Shape, class Scalar>
Contact contact(Stage& stage, const Shape& a, const Shape& b, const Scalar& tolerance) {
  using Real = typename Stage::Real;
  const auto pair = relative(stage, a, b);
  const Real gap = gap_of(stage, pair);
  const Vector<Real> normal = direction(stage, pair.offset);

  // Measuring from the smaller circle keeps the point of a pebble on a planet as fine as the
  // pebble.
  const bool from_a = is_smaller_or_equal(stage, a, b);
  const Shape& smaller = from_a ? a : b;
  const Real depth = math::max(Real(0), stage.real(stage.lift(smaller.r)) + gap * Real(0.5));
  const auto point = reals(stage, centre(stage, smaller)) + normal * (from_a ? depth : -depth);

  return {relation_of(stage, pair, stage.lift(tolerance)),
          exact::signed_figure(gap, stage.sign(clearance(pair))), figures(point), figures(normal)};
}

template <class Stage, class Shape, class Scalar>
bool contains(Stage& stage, const Shape& outer, const Shape& inner, const Scalar& tolerance) {
  const auto room = stage.lift(outer.r) - stage.lift(inner.r) + stage.lift(tolerance);
  return compare_distance(stage, centre(stage, inner) - centre(stage, outer), room) <= 0;
}

}  // namespace carom::pair
