// The plain values that go into every call.
#pragma once

#include <limits>

namespace carom {

/// A window of time with no end.
inline constexpr double forever = std::numeric_limits<double>::infinity();

struct Vec2 {
  double x = 0;
  double y = 0;
};

struct MovingCircle;

/// A solid disc. With radius 0 it is a point.
struct Circle {
  double x = 0;
  double y = 0;
  double r = 0;

  constexpr operator MovingCircle() const noexcept;
};

/// A circle whose centre is at (x + vx*t, y + vy*t) at time t.
struct MovingCircle {
  double x = 0;
  double y = 0;
  double r = 0;
  double vx = 0;
  double vy = 0;

  /// The circle at time 0.
  constexpr operator Circle() const noexcept { return {x, y, r}; }
};

/// The circle at rest.
constexpr Circle::operator MovingCircle() const noexcept { return {x, y, r, 0, 0}; }

}  // namespace carom
