// The tools that the families of walls are made with.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include "oracle/random.hpp"
#include "oracle/wall_families.hpp"

namespace carom::oracle::wall_draft {

using Limits = std::numeric_limits<double>;

inline std::array<double*, 10> numbers(HardWall& hard) {
  MovingCircle& c = hard.circle;
  Wall& w = hard.wall;
  return {&c.x, &c.y, &c.r, &w.x1, &w.y1, &w.x2, &w.y2, &w.r, &c.vx, &c.vy};
}

/// A whole number from `low` to `high`, inclusive.
inline double whole(double low, double high, Random& random) {
  return static_cast<double>(
      random.between(static_cast<std::int64_t>(low), static_cast<std::int64_t>(high)));
}

/// A power of two from 2 to 2^bits.
inline double some_limit(int bits, Random& random) {
  return std::ldexp(1, random.between(1, bits));
}

/// Axes along (x, y) and to its left, in steps of that vector's length.
struct Frame {
  double x, y, length;

  Vec2 at(double along, double aside) const {
    return {along * x - aside * y, along * y + aside * x};
  }

  /// A wall from the origin to `end` steps along, with neither radius set.
  HardWall place(double end, const Vec2& centre, const Vec2& velocity) const {
    const Vec2 p = at(centre.x, centre.y);
    const Vec2 v = at(velocity.x, velocity.y);
    return {{p.x, p.y, 0, v.x, v.y}, {0, 0, end * x, end * y}};
  }
};

/// Whole numbers below 2^(2·bits + 1), with an exact length.
inline Frame pythagorean(int bits, Random& random) {
  if (random.one_in(4)) return {1, 0, 1};
  const double limit = some_limit(bits, random);
  const double m = whole(1, limit - 1, random);
  const double n = whole(0, limit - 1, random);
  return {m * m - n * n, 2 * m * n, m * m + n * n};
}

/// Whole numbers, with a rounded length.
inline Frame generic(int bits, Random& random) {
  const double limit = some_limit(bits, random);
  const double x = whole(1, limit, random);
  const double y = whole(1, limit, random);
  return {x, y, std::sqrt(x * x + y * y)};
}

inline Frame any_frame(Random& random) {
  return random.one_in(3) ? generic(17, random) : pythagorean(8, random);
}

/// Makes both radii and the tolerance add up to exactly `reach`. Each is often 0.
inline void share_reach(HardWall& hard, double reach, Random& random) {
  hard.tolerance = random.one_in(3) ? whole(0, reach, random) : 0;
  const double radii = reach - hard.tolerance;
  hard.circle.r = random.one_in(2) ? whole(0, radii, random) : 0;
  hard.wall.r = radii - hard.circle.r;
  if (random.one_in(2)) std::swap(hard.circle.r, hard.wall.r);
}

inline HardWall shifted(HardWall hard, const Vec2& by) {
  for (double* x : {&hard.circle.x, &hard.wall.x1, &hard.wall.x2}) *x += by.x;
  for (double* y : {&hard.circle.y, &hard.wall.y1, &hard.wall.y2}) *y += by.y;
  return hard;
}

/// Multiplies lengths by 2^length and speeds by 2^speed. That is exact, short of the range's ends.
inline HardWall scaled(HardWall hard, int length, int speed) {
  for (double* x : numbers(hard)) {
    *x = std::ldexp(*x, x == &hard.circle.vx || x == &hard.circle.vy ? speed : length);
  }
  hard.tolerance = std::ldexp(hard.tolerance, length);
  hard.until = std::ldexp(hard.until, length - speed);
  return hard;
}

/// Moves and scales whole numbers exactly. Most stay in the range where a fast stage can work.
inline HardWall disguised(const HardWall& hard, Random& random) {
  const double size = random.one_in(3) ? 0 : some_limit(48, random);
  const Vec2 by{whole(-size, size, random), whole(-size, size, random)};
  const bool far = random.one_in(6);
  const int length = far ? random.between(-1074, 960) : random.between(-60, 10);
  const int speed = far ? random.between(-1074, 960) : random.between(-60, 10);
  return scaled(shifted(hard, by), length, speed);
}

/// Moves one to three numbers by a few ulps. A zero becomes a subnormal.
inline HardWall nudged(HardWall hard, Random& random) {
  for (int count = random.between(1, 3); count > 0; --count) {
    const bool tolerance = hard.tolerance != 0 && random.one_in(4);
    double& x = tolerance ? hard.tolerance : *numbers(hard)[random.between(0, 9)];
    const double towards = random.either_sign(forever);
    for (int steps = random.between(1, 3); steps > 0; --steps) x = std::nextafter(x, towards);
  }
  return hard;
}

/// Mirrors the case and exchanges its axes and its ends, so that none hides in one quadrant.
inline void shuffle(HardWall& hard, Random& random) {
  MovingCircle& c = hard.circle;
  Wall& w = hard.wall;
  const double x = random.either_sign(1);
  const double y = random.either_sign(1);
  c = {c.x * x, c.y * y, c.r, c.vx * x, c.vy * y};
  w = {w.x1 * x, w.y1 * y, w.x2 * x, w.y2 * y, w.r};
  if (random.one_in(2)) {
    c = {c.y, c.x, c.r, c.vy, c.vx};
    w = {w.y1, w.x1, w.y2, w.x2, w.r};
  }
  if (random.one_in(2)) w = {w.x2, w.y2, w.x1, w.y1, w.r};
}

/// Undoes what overflowed or was nudged below zero. It keeps −0, which is valid everywhere.
inline void make_valid(HardWall& hard) {
  for (double* x : {&hard.circle.r, &hard.wall.r, &hard.tolerance, &hard.until}) {
    if (*x < 0) *x = -*x;
  }
  for (double* x : numbers(hard)) *x = std::clamp(*x, -Limits::max(), Limits::max());
  hard.tolerance = std::min(hard.tolerance, Limits::max());
}

}  // namespace carom::oracle::wall_draft
