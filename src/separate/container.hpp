// The exact side of a container, in the caller's units: whether a circle is inside, and the nearest
// place where it is.
#pragma once

#include <carom/separate.hpp>
#include <cmath>

#include "exact/stages.hpp"
#include "exact/vector.hpp"
#include "pair/answers.hpp"
#include "support/math.hpp"

namespace carom::separation {

/// Whether low + length ≤ high, without rounding.
inline bool spans(double low, double high, double length) {
  return exact::solve([&](auto& stage) {
    return stage.sign(stage.lift(high) - stage.lift(low) - stage.lift(length)) >= 0;
  });
}

inline bool is_inside(const Circle& circle, const SeparateOptions& options) {
  if (const auto& box = options.inside) {
    if (!spans(box->x0, circle.x, circle.r) || !spans(circle.x, box->x1, circle.r) ||
        !spans(box->y0, circle.y, circle.r) || !spans(circle.y, box->y1, circle.r)) {
      return false;
    }
  }
  return !options.inside_circle || pair::contains(*options.inside_circle, circle, 0);
}

/// The nearest double to `at` that is `r` or more inside both ends, or else their middle.
inline double clamp_between(double at, double r, double low, double high) {
  if (r > high / 2 - low / 2) return low / 2 + high / 2;
  at = math::clamp(at, low + r, high - r);
  if (!spans(low, at, r)) return std::nextafter(at, high);
  return spans(at, high, r) ? at : std::nextafter(at, low);
}

/// Moves a circle straight towards the container's centre, until it is inside or has arrived.
inline Circle clamp_within(const Circle& circle, const Circle& container) {
  if (pair::contains(container, circle, 0)) return circle;
  const Vec2 outward = pair::contact(container, circle, 0).normal;
  const double room = math::max(container.r - circle.r, 0.0);
  for (int bits = 53; bits > 0; --bits) {
    const double distance = room - room / static_cast<double>(std::uint64_t{1} << bits);
    const Circle moved{container.x + outward.x * distance, container.y + outward.y * distance,
                       circle.r};
    if (math::is_finite(moved.x) && math::is_finite(moved.y) &&
        pair::contains(container, moved, 0)) {
      return moved;
    }
  }
  return {container.x, container.y, circle.r};
}

/// With two containers, the second may move the circle out of the first.
inline Circle clamp_inside(Circle circle, const SeparateOptions& options) {
  if (is_inside(circle, options)) return circle;
  if (const auto& box = options.inside) {
    circle.x = clamp_between(circle.x, circle.r, box->x0, box->x1);
    circle.y = clamp_between(circle.y, circle.r, box->y0, box->y1);
  }
  return options.inside_circle ? clamp_within(circle, *options.inside_circle) : circle;
}

}  // namespace carom::separation
