#include "rounding.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom::godot {
namespace {

/// The floats on either side of x, with the nearer first.
std::array<double, 2> floats_around(double x) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const auto nearest = static_cast<float>(x);
  if (nearest == x) return {x, x};
  return {nearest, std::nextafter(nearest, nearest < x ? infinity : -infinity)};
}

}  // namespace

double float_spacing(const Circle& circle, Vec2 move) {
  const double reach =
      std::max(std::abs(circle.x), std::abs(circle.y)) + std::abs(move.x) + std::abs(move.y);
  return reach * std::numeric_limits<float>::epsilon();
}

std::optional<Vec2> round_clear(const Index& index, const Circle& circle, QueryOptions options) {
  options.hold_still = true;
  options.start = options.wall_start = Start::if_approaching;
  for (const double x : floats_around(circle.x)) {
    for (const double y : floats_around(circle.y)) {
      if (std::isinf(x) || std::isinf(y)) continue;
      // The difference of two numbers this close is exact, so the cast ends at (x, y).
      const MovingCircle shift{circle.x, circle.y, circle.r, x - circle.x, y - circle.y};
      if ((shift.vx == 0 && shift.vy == 0) || !index.any_hit(shift, 1, options)) return Vec2{x, y};
    }
  }
  return std::nullopt;
}

}  // namespace carom::godot
