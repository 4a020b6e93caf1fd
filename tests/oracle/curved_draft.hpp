// What the families of curved pairs and walls are made with.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>

#include "oracle/curved_families.hpp"
#include "oracle/pair_draft.hpp"

namespace carom::oracle::curved_draft {

using pair_draft::Limits;
using pair_draft::norm;
using pair_draft::pythagorean;
using pair_draft::real;
using pair_draft::Triple;
using pair_draft::two_to;
using pair_draft::Whole;

/// Two trajectories, or a trajectory and a wall that runs from b's centre to `end`.
struct Draft {
  Trajectory a{};
  Trajectory b{};
  double tolerance = 0;
  double until = forever;
  Vec2 end{};
};

struct Recipe {
  std::string_view name;
  Draft (*make)(Random&);
};

inline double whole(Whole low, Whole high, Random& random) {
  return real(random.between(low, high));
}

/// All but `stop`.
inline std::array<double*, 8> numbers(Trajectory& c) {
  return {&c.x, &c.y, &c.r, &c.vx, &c.vy, &c.ax, &c.ay, &c.growth};
}

inline void print(std::ostream& text, const Trajectory& c) {
  text << '{' << c.x << ", " << c.y << ", " << c.r << ", " << c.vx << ", " << c.vy << ", " << c.ax
       << ", " << c.ay << ", " << c.growth << ", " << c.stop << "}, ";
}

/// Rounded, unless the numbers are small integers.
inline Vec2 centre_at(const Trajectory& c, double time) {
  const double t = std::min(time, c.stop);
  return {c.x + (c.vx + c.ax * t / 2) * t, c.y + (c.vy + c.ay * t / 2) * t};
}

inline Vec2 direction(Random& random) {
  const Vec2 v{random.uniform(-1, 1), random.uniform(-1, 1)};
  return {v.x / norm(v.x, v.y), v.y / norm(v.x, v.y)};
}

// Changes to a draft.

/// Multiplies lengths by 2^length and times by 2^time. That is exact, short of the range's ends.
inline Draft scaled(Draft draft, int length, int time) {
  for (Trajectory* c : {&draft.a, &draft.b}) {
    for (double* x : {&c->x, &c->y, &c->r}) *x = math::ldexp(*x, length);
    for (double* x : {&c->vx, &c->vy, &c->growth}) *x = math::ldexp(*x, length - time);
    for (double* x : {&c->ax, &c->ay}) *x = math::ldexp(*x, length - 2 * time);
    c->stop = math::ldexp(c->stop, time);
  }
  for (double* x : {&draft.tolerance, &draft.end.x, &draft.end.y}) *x = math::ldexp(*x, length);
  draft.until = math::ldexp(draft.until, time);
  return draft;
}

/// Exact for integers below 2^63. Most stay in the range where a fast stage can work.
inline Draft rescaled(const Draft& draft, Random& random) {
  if (!random.one_in(16)) {
    const int length = random.between(-40, 10);
    return scaled(draft, length, random.between(-10, 10));
  }
  const int length = random.between(-1070, 950);
  return scaled(draft, length, (length - random.between(-1068, 948)) / 2);
}

/// Moves a few numbers by a few ulps. A zero is mostly spared, since it becomes a subnormal.
inline Draft nudged(Draft draft, Random& random) {
  for (int count = random.between(1, 3), tries = 0; count > 0 && tries < 20; ++tries) {
    Trajectory& c = random.one_in(2) ? draft.a : draft.b;
    const int field = random.between(0, 8);
    double& number = field == 8 ? c.stop : *numbers(c)[field];
    if (number == forever || (number == 0 && !random.one_in(60))) continue;
    number = pair_draft::nudged(number, 3, random);
    --count;
  }
  return draft;
}

/// Turns everything about the origin by the angle of (x, y), and enlarges it by `length`.
inline Draft turned(Draft draft, double x, double y, double length) {
  const auto turn = [&](double& u, double& v) {
    const Vec2 result{x * u - y * v, y * u + x * v};
    u = result.x;
    v = result.y;
  };
  for (Trajectory* c : {&draft.a, &draft.b}) {
    turn(c->x, c->y);
    turn(c->vx, c->vy);
    turn(c->ax, c->ay);
    c->r *= length;
    c->growth *= length;
  }
  turn(draft.end.x, draft.end.y);
  draft.tolerance *= length;
  return draft;
}

inline Draft shifted(Draft draft, Vec2 by) {
  for (double* x : {&draft.a.x, &draft.b.x, &draft.end.x}) *x += by.x;
  for (double* y : {&draft.a.y, &draft.b.y, &draft.end.y}) *y += by.y;
  return draft;
}

/// Turns and shifts a draft of integers without rounding.
inline Draft placed(const Draft& draft, Random& random) {
  const Triple way = pythagorean(4, random);
  const Whole size = random.one_in(3) ? 0 : two_to(random.between(0, 40));
  return shifted(turned(draft, real(way.x), real(way.y), real(way.length)),
                 {whole(-size, size, random), whole(-size, size, random)});
}

/// Turns and shifts a draft by amounts that round, and so leave each tie off by a few ulps.
inline Draft roughly_placed(const Draft& draft, Random& random) {
  const Vec2 way = direction(random);
  const double size = random.uniform(0.5, 1);
  return shifted(turned(draft, way.x * size, way.y * size, size),
                 {random.uniform(-8, 8), random.uniform(-8, 8)});
}

/// Makes time run `factor` times as fast, so that whole times become fractions that no double
/// holds.
inline Draft hastened(Draft draft, double factor) {
  for (Trajectory* c : {&draft.a, &draft.b}) {
    for (double* x : {&c->vx, &c->vy, &c->growth}) *x *= factor;
    for (double* x : {&c->ax, &c->ay}) *x *= factor * factor;
    c->stop /= factor;
  }
  draft.until /= factor;
  return draft;
}

/// A time by which a shrinking circle's radius is not yet below 0. It is the very moment at which
/// the radius is 0, where that is easy to prove.
inline double latest_stop(const Trajectory& c) {
  const auto is_short = [](double x) {
    int power = 0;
    const double digits = math::ldexp(std::frexp(x, &power), 26);
    return digits == std::floor(digits);
  };
  const double stop = c.r / -c.growth;
  const bool exact = c.r > 0x1p-960 && stop < forever && is_short(stop) && is_short(c.growth) &&
                     stop * -c.growth == c.r;
  return exact ? stop : std::nextafter(stop, 0.0);
}

/// Mirrors the draft and exchanges its axes, so that no case hides in one quadrant. Then undoes
/// what overflowed or fell below zero.
inline Draft finished(Draft draft, Random& random) {
  const double flip_x = random.either_sign(1);
  const double flip_y = random.either_sign(1);
  const bool transpose = random.one_in(2);
  const auto limit = [](double x) { return std::clamp(x, -Limits::max(), Limits::max()); };
  const auto mirror = [&](double& x, double& y) {
    x = limit(x * flip_x);
    y = limit(y * flip_y);
    if (transpose) std::swap(x, y);
  };
  mirror(draft.end.x, draft.end.y);
  for (double* x :
       {&draft.a.r, &draft.b.r, &draft.a.stop, &draft.b.stop, &draft.tolerance, &draft.until}) {
    if (*x < 0) *x = -*x;
  }
  draft.tolerance = limit(draft.tolerance);
  for (Trajectory* c : {&draft.a, &draft.b}) {
    mirror(c->x, c->y);
    mirror(c->vx, c->vy);
    mirror(c->ax, c->ay);
    c->r = limit(c->r);
    c->growth = limit(c->growth);
    if (c->growth < 0) c->stop = std::min(c->stop, latest_stop(*c));
  }
  return draft;
}

// Drafts in which a meets a circle that rests at the origin.

/// `then` holds a's numbers at `time`, with the whole reach as its radius. Points and tolerances
/// are frequent.
inline Draft meeting(const Trajectory& then, double time, Random& random) {
  Draft draft{then};
  const Vec2 start = centre_at(then, -time);
  draft.a = {start.x,
             start.y,
             then.r - then.growth * time,
             then.vx - then.ax * time,
             then.vy - then.ay * time,
             then.ax,
             then.ay,
             then.growth};
  const auto take = [&] {
    const double spare = std::max(std::min(draft.a.r, then.r), 0.0);
    const double share = random.one_in(4) ? spare : std::floor(spare * random.uniform(0, 1));
    draft.a.r -= share;
    return share;
  };
  if (then.growth >= 0 && random.one_in(4)) draft.tolerance = take();
  if (then.growth >= 0 && !random.one_in(4)) draft.b.r = take();
  if (random.one_in(6)) draft.until = time;
  return draft;
}

/// The clearance has a root of at least this order at `time`, when a is straight above the origin.
///
/// With s = t − time, let a be at (u·s + p·s²/2, R + (g + k)·s + w·s²/2), and let the reach be
/// R + g·s. If k is 0, the clearance is (u² + w·R)·s² + (u·p + w·g)·s³ + (p² + w²)·s⁴/4.
inline Draft root_of_order(int order, double time, Random& random) {
  const Whole limit = two_to(random.between(1, 6));
  const double i = whole(1, limit, random);
  const double j = whole(1, limit, random);
  const double c = whole(1, limit, random);
  double h = random.one_in(4) ? whole(-3, 3, random) : 0;
  if (h * time > j * c) h = 0;
  Trajectory then{0, j * j * c, j * j * c, i * j * c, j * h, i * h, -i * i * c, j * h};
  if (order < 4) then.ax += random.either_sign(whole(1, limit, random));
  if (order < 3) then.ay = whole(-2 * limit, 2 * limit, random);
  if (order < 3 && random.one_in(2)) then.ay *= i * c;
  if (order < 3 && random.one_in(6)) then.vx = 0;
  if (order < 2) then.vy += random.either_sign(whole(1, limit * limit, random));
  return meeting(then, time, random);
}

inline double some_time(Random& random) { return whole(1, two_to(random.between(0, 8)), random); }

/// a starts in touch, straight above the origin, and is pulled down. Most hop up and land again.
inline Draft hop(Random& random) {
  const double reach = random.one_in(8) ? 0 : whole(1, 999, random);
  const double drift = random.one_in(3) ? 0 : whole(-9, 9, random);
  Draft draft =
      meeting({0, reach, reach, drift, whole(-9, 30, random), 0, -whole(1, 9, random)}, 0, random);
  // A ball that has all but stopped bouncing lands again almost at once.
  if (random.one_in(4)) draft.a.vy = math::ldexp(draft.a.vy, -random.between(10, 60));
  return draft;
}

/// a starts in touch, straight above the origin.
inline Draft start_in_touch(Random& random) {
  return random.one_in(2) ? hop(random) : root_of_order(random.between(1, 4), 0, random);
}

/// a brakes to rest straight above the origin, in touch. It may come from any side.
inline Draft rest_in_touch(Random& random) {
  const double time = some_time(random);
  const double reach = random.one_in(8) ? 0 : whole(1, 999, random);
  const Vec2 slowing{random.one_in(3) ? 0 : whole(-9, 9, random), whole(-3, 9, random)};
  Draft draft = meeting({0, reach, reach, 0, 0, slowing.x, slowing.y}, time, random);
  draft.a.stop = time;
  return draft;
}

/// A point passes exactly through the origin, or turns back there.
inline Draft ray_through_origin(Random& random) {
  const auto draw = [&] { return random.one_in(4) ? 0 : whole(-20, 20, random); };
  Trajectory then{0, 0, 0, draw(), draw(), draw(), draw()};
  if (random.one_in(4)) then.vx = then.vy = 0;
  const double time = some_time(random);
  Draft draft = meeting(then, time, random);
  if (random.one_in(6)) draft.a.stop = time;
  return draft;
}

inline Trajectory small_integer_circle(Random& random) {
  const auto draw = [&](Whole size) { return whole(-size, size, random); };
  Trajectory c{draw(4), draw(4), whole(0, 3, random), draw(3), draw(3), draw(2), draw(2)};
  if (random.one_in(4)) c.growth = draw(2);
  if (random.one_in(3)) c.stop = whole(0, 4, random);
  return c;
}

/// Every number comes from `draw`. Growth, stops, the tolerance and `until` are there at times.
template <class Draw>
Draft drawn(const Draw& draw, Random& random) {
  Draft draft;
  for (Trajectory* c : {&draft.a, &draft.b}) {
    for (double* number : numbers(*c)) *number = draw();
    if (!random.one_in(4)) c->growth = 0;
    if (random.one_in(4)) c->stop = draw();
  }
  if (random.one_in(3)) draft.tolerance = draw();
  if (random.one_in(3)) draft.until = draw();
  draft.end = {draw(), draw()};
  return draft;
}

inline Draft own_exponents(Random& random) {
  constexpr std::array<int, 8> ranges{10, 20, 20, 50, 50, 100, 400, 1074};
  const int range = ranges[random.between(0, 7)];
  return drawn([&] { return random.either_sign(random.magnitude(-range, std::min(range, 1023))); },
               random);
}

inline Draft zeros_and_limits(Random& random) {
  constexpr std::array<double, 6> values{
      1, 1, 2, Limits::denorm_min(), Limits::min(), Limits::max()};
  const int last = random.one_in(4) ? 5 : 2;
  return drawn(
      [&] { return random.either_sign(random.one_in(2) ? 0 : values[random.between(0, last)]); },
      random);
}

/// Squares overflow, and so do some differences and times.
inline Draft made_huge(const Draft& draft, Random& random) {
  const int length = random.one_in(3) ? random.between(1015, 1021) : random.between(120, 1021);
  return scaled(draft, length, random.one_in(2) ? 0 : random.between(0, length / 2 + 530));
}

/// Squares underflow, and so do some numbers and times.
inline Draft made_tiny(const Draft& draft, Random& random) {
  const int length = random.one_in(3) ? random.between(-1076, -1015) : random.between(-1015, -120);
  return scaled(draft, length, random.one_in(2) ? 0 : random.between(length / 2 - 510, 0));
}

}  // namespace carom::oracle::curved_draft
