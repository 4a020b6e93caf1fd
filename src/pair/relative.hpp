// One circle as another sees it, and the polynomials that every pair question is made of.
#pragma once

#include <carom/shapes.hpp>

#include "exact/quadratic.hpp"
#include "exact/vector.hpp"

namespace carom::pair {

using exact::square;
using exact::Vector;

template <class Stage, class Shape>
Vector<typename Stage::Number> centre(Stage& stage, const Shape& circle) {
  return {stage.lift(circle.x), stage.lift(circle.y)};
}

template <class Stage, class Shape>
Vector<typename Stage::Number> velocity(Stage& stage, const Shape& circle) {
  return {stage.lift(circle.vx), stage.lift(circle.vy)};
}

template <class Number>
struct Relative {
  /// From the first centre to the second.
  Vector<Number> offset;
  /// The distance at which they touch.
  Number reach;
};

template <class Stage, class Shape>
Relative<typename Stage::Number> relative(Stage& stage, const Shape& a, const Shape& b) {
  return {centre(stage, b) - centre(stage, a), stage.lift(a.r) + stage.lift(b.r)};
}

/// Positive where the circles are apart, zero where they touch.
template <class Number>
auto clearance(const Relative<Number>& pair) {
  return dot(pair.offset, pair.offset) - square(pair.reach);
}

template <class Number>
struct Motion : Relative<Number> {
  Vector<Number> velocity;
};

/// The reach includes the tolerance.
template <class Stage, class Shape, class Scalar>
Motion<typename Stage::Number> motion(Stage& stage, const Shape& a, const Shape& b,
                                      const Scalar& tolerance) {
  const auto now = relative(stage, a, b);
  return {{now.offset, now.reach + stage.lift(tolerance)}, velocity(stage, b) - velocity(stage, a)};
}

/// Positive if the paths come closer than the reach, zero for a graze. This form of b² - ac does
/// not cancel as the circles get farther apart.
template <class Number>
auto discriminant(const Motion<Number>& pair) {
  return square(pair.reach) * dot(pair.velocity, pair.velocity) -
         square(cross(pair.offset, pair.velocity));
}

/// The clearance as a function of time.
template <class Number>
auto clearance_in_time(const Motion<Number>& pair) {
  return exact::Quadratic<decltype(clearance(pair))>{dot(pair.velocity, pair.velocity),
                                                     dot(pair.offset, pair.velocity),
                                                     clearance(pair), discriminant(pair)};
}

/// The pair as it will be at that time.
template <class Number, class Time>
auto at_time(const Motion<Number>& pair, const Time& time) {
  const auto offset = pair.offset + pair.velocity * time;
  return Relative<decltype(offset.x)>{offset, pair.reach};
}

template <class Real>
Vec2 figures(const Vector<Real>& a) {
  return {exact::figure(a.x), exact::figure(a.y)};
}

}  // namespace carom::pair
