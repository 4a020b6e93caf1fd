// The intersection points of two circles' outlines, which are the ends of their common chord.
#pragma once

#include <utility>

#include "pair/overlap.hpp"

namespace carom::pair {

enum class Meeting { nowhere, everywhere, tangent_outside, tangent_inside, twice };

template <class Stage, class Shape>
Meeting meeting(Stage& stage, const Shape& smaller, const Shape& larger, double tolerance) {
  const auto pair = relative(stage, smaller, larger);
  const auto slack = stage.lift(tolerance);
  const auto difference = stage.lift(larger.r) - stage.lift(smaller.r);
  const Relation outside = relation_of(stage, pair, slack);
  if (outside == Relation::separate) return Meeting::nowhere;
  // The outlines are tangent inside where circles whose radii add up to the difference would touch.
  const Relation inside = relation_of(stage, decltype(pair){pair.offset, difference}, slack);
  if (inside == Relation::overlapping) return Meeting::nowhere;
  if (stage.sign(pair.reach) > 0 && compare_distance(stage, pair.offset, slack - difference) <= 0) {
    return Meeting::everywhere;
  }
  if (outside == Relation::touching) return Meeting::tangent_outside;
  return inside == Relation::touching ? Meeting::tangent_inside : Meeting::twice;
}

template <class Stage, class Shape>
Vec2 inner_tangent_point(Stage& stage, const Shape& smaller, const Shape& larger) {
  const auto inward = direction(stage, relative(stage, smaller, larger).offset);
  return figures(reals(stage, centre(stage, smaller)) - inward * stage.real(stage.lift(smaller.r)));
}

/// The ends of the common chord. Both are measured from the smaller circle, in units of the offset.
template <class Stage, class Shape>
std::array<Vec2, 2> chord(Stage& stage, const Shape& smaller, const Shape& larger) {
  using Real = typename Stage::Real;
  using std::sqrt;
  const auto pair = relative(stage, smaller, larger);
  const auto squared = dot(pair.offset, pair.offset);
  const auto difference = stage.lift(larger.r) - stage.lift(smaller.r);
  const Real scale = Real(2) * stage.real(squared);
  const Real along = stage.real(squared - difference * pair.reach) / scale;
  // Heron's formula for the triangle of the two centres and a crossing.
  const Real across =
      sqrt(stage.real(-clearance(pair)) * stage.real(squared - square(difference))) / scale;

  const auto offset = reals(stage, pair.offset);
  const auto origin = reals(stage, centre(stage, smaller));
  return {figures(origin + (offset * along + perpendicular(offset) * across)),
          figures(origin + (offset * along - perpendicular(offset) * across))};
}

template <class Stage, class Shape>
Crossings crossings(Stage& stage, const Shape& a, const Shape& b, double tolerance) {
  const bool from_a = is_smaller_or_equal(stage, a, b);
  const Shape& smaller = from_a ? a : b;
  const Shape& larger = from_a ? b : a;
  switch (meeting(stage, smaller, larger, tolerance)) {
    case Meeting::nowhere:
      return {};
    case Meeting::everywhere:
      return {.everywhere = true};
    case Meeting::tangent_outside:
      // Solved by itself, so that the point is that of `contact` to the bit.
      return {.count = 1, .points = {exact::solve([&](auto& inner) {
                                       return contact(inner, a, b, tolerance);
                                     }).point}};
    case Meeting::tangent_inside:
      return {.count = 1, .points = {inner_tangent_point(stage, smaller, larger)}};
    case Meeting::twice:
      break;
  }
  auto points = chord(stage, smaller, larger);
  if (!from_a) std::swap(points[0], points[1]);
  return {.count = 2, .points = points};
}

}  // namespace carom::pair
