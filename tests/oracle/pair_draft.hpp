// What the families of hard pairs are made with.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "oracle/families.hpp"
#include "oracle/random.hpp"
#include "support/ldexp.hpp"

namespace carom::oracle::pair_draft {

using Limits = std::numeric_limits<double>;
using Whole = std::int64_t;

constexpr Whole two_to(int power) { return Whole{1} << power; }

inline double real(Whole n) { return static_cast<double>(n); }

inline double norm(double x, double y) { return std::sqrt(x * x + y * y); }

inline std::array<double*, 10> numbers(HardPair& pair) {
  MovingCircle& a = pair.a;
  MovingCircle& b = pair.b;
  return {&a.x, &a.y, &a.r, &a.vx, &a.vy, &b.x, &b.y, &b.r, &b.vx, &b.vy};
}

// Changes to a pair.

/// Multiplies lengths by 2^length and speeds by 2^speed. That is exact, short of the range's ends.
inline HardPair scaled(HardPair pair, int length, int speed) {
  for (MovingCircle* circle : {&pair.a, &pair.b}) {
    *circle = {math::ldexp(circle->x, length), math::ldexp(circle->y, length),
               math::ldexp(circle->r, length), math::ldexp(circle->vx, speed),
               math::ldexp(circle->vy, speed)};
  }
  pair.tolerance = math::ldexp(pair.tolerance, length);
  pair.until = math::ldexp(pair.until, length - speed);
  return pair;
}

/// Exact for integers below 2^63. Most stay in the range where a fast stage can work.
inline HardPair rescaled(const HardPair& pair, Random& random) {
  const bool far = random.one_in(6);
  const int length = far ? random.between(-1074, 960) : random.between(-60, 10);
  const int speed = far ? random.between(-1074, 960) : random.between(-60, 10);
  return scaled(pair, length, speed);
}

/// Moves `x` by up to `ulps` either way. A zero becomes a subnormal.
inline double nudged(double x, int ulps, Random& random) {
  const double towards = random.either_sign(forever);
  for (int steps = random.between(1, ulps); steps > 0; --steps) x = std::nextafter(x, towards);
  return x;
}

inline HardPair nudged(HardPair pair, Random& random) {
  for (int count = random.between(1, 3); count > 0; --count) {
    const bool tolerance = pair.tolerance != 0 && random.one_in(4);
    double& number = tolerance ? pair.tolerance : *numbers(pair)[random.between(0, 9)];
    number = nudged(number, 3, random);
  }
  return pair;
}

/// Mirrors the pair and exchanges its axes and its circles, so that no case hides in one quadrant.
inline void shuffle(HardPair& pair, Random& random) {
  const double flip_x = random.either_sign(1);
  const double flip_y = random.either_sign(1);
  const bool transpose = random.one_in(2);
  for (MovingCircle* c : {&pair.a, &pair.b}) {
    *c = {c->x * flip_x, c->y * flip_y, c->r, c->vx * flip_x, c->vy * flip_y};
    if (transpose) *c = {c->y, c->x, c->r, c->vy, c->vx};
  }
  if (random.one_in(2)) std::swap(pair.a, pair.b);
}

/// Undoes what overflowed or was nudged below zero. It keeps −0, which is valid everywhere.
inline void make_valid(HardPair& pair) {
  for (double* x : numbers(pair)) *x = std::clamp(*x, -Limits::max(), Limits::max());
  pair.tolerance = std::min(pair.tolerance, Limits::max());
  for (double* x : {&pair.a.r, &pair.b.r, &pair.tolerance, &pair.until}) {
    if (*x < 0) *x = -*x;
  }
}

// Pairs made of integers, whose ties are exact.

/// x² + y² = length², all below 2^(2·bits + 1).
struct Triple {
  Whole x, y, length;
};

inline Triple pythagorean(int bits, Random& random) {
  const Whole limit = two_to(random.between(1, bits));
  const auto m = random.between<Whole>(1, limit - 1);
  const auto n = random.between<Whole>(0, limit - 1);
  return {m * m - n * n, 2 * m * n, m * m + n * n};
}

/// Sets a.r + b.r to `radii`. Points and equal circles are frequent.
inline void share_radii(HardPair& pair, Whole radii, Random& random) {
  const std::array<Whole, 4> shares{0, radii / 2, random.between<Whole>(0, radii),
                                    random.between<Whole>(0, radii)};
  const Whole share = shares[random.between(0, 3)];
  pair.a.r = real(share);
  pair.b.r = real(radii - share);
}

inline Whole some_tolerance(Whole limit, Random& random) {
  if (!random.one_in(3)) return 0;
  return random.between<Whole>(0, random.one_in(2) ? limit : std::min<Whole>(limit, 3));
}

/// Sets R + tolerance to `reach`.
inline void share_reach(HardPair& pair, Whole reach, Random& random) {
  const Whole tolerance = some_tolerance(reach, random);
  pair.tolerance = real(tolerance);
  share_radii(pair, reach - tolerance, random);
}

/// Sets `from` and `to` so that to − from is exactly `difference`, which may be too long for a
/// double.
inline void spread(Whole difference, double& from, double& to, Random& random) {
  const Whole size = random.one_in(3) ? 0 : two_to(random.between(0, 50));
  to = real(difference + random.between(-size, size));
  from = real(static_cast<Whole>(to) - difference);
}

/// b is at (dx, dy) from a, and moves at (vx, vy) from it.
inline HardPair relative(Whole dx, Whole dy, Whole vx, Whole vy, Random& random) {
  HardPair pair;
  spread(dx, pair.a.x, pair.b.x, random);
  spread(dy, pair.a.y, pair.b.y, random);
  spread(vx, pair.a.vx, pair.b.vx, random);
  spread(vy, pair.a.vy, pair.b.vy, random);
  return pair;
}

}  // namespace carom::oracle::pair_draft
