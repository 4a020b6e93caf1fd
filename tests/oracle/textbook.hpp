// What people write by hand, to show that the hard families are hard. It is the careful version:
// in doubles, in relative coordinates, and with a case for no relative motion.
#pragma once

#include <carom/pair.hpp>
#include <cmath>

#include "oracle/families.hpp"
#include "oracle/oracle.hpp"

namespace carom::oracle {

struct TextbookAnswer {
  bool collides = false;
  /// `forever` where there is no hit.
  double time = forever;
};

inline TextbookAnswer textbook(const HardPair& pair) {
  const double dx = pair.b.x - pair.a.x;
  const double dy = pair.b.y - pair.a.y;
  const double vx = pair.b.vx - pair.a.vx;
  const double vy = pair.b.vy - pair.a.vy;
  const double reach = pair.a.r + pair.b.r + pair.tolerance;
  const double a = vx * vx + vy * vy;
  const double b = dx * vx + dy * vy;
  const double c = dx * dx + dy * dy - reach * reach;
  if (c <= 0) return {true, 0};
  const double discriminant = b * b - a * c;
  if (a == 0 || b >= 0 || discriminant < 0) return {};
  const double time = (-b - std::sqrt(discriminant)) / a;
  return time <= pair.until ? TextbookAnswer{false, time} : TextbookAnswer{};
}

enum class Mistake {
  none,
  verdict,  ///< About whether they collide now, or whether they hit.
  time,     ///< A hit, rightly, but not at the nearest double.
};

inline Mistake textbook_mistake(const HardPair& pair, const Truth& truth) {
  const TextbookAnswer got = textbook(pair);
  const double time = truth.first_hit_time(pair.until);
  if (got.collides != truth.collides() || (got.time == forever) != (time == forever)) {
    return Mistake::verdict;
  }
  return got.time == time ? Mistake::none : Mistake::time;
}

}  // namespace carom::oracle
