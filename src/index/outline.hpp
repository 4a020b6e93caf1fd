// Moving boxes in floats, rounded outward.
#pragma once

#include <algorithm>
#include <array>
#include <carom/wall.hpp>
#include <cmath>
#include <limits>

namespace carom::indexing {

/// Lower bounds of x, -x, y and -y over a shape, at time t: side[k] + rate[k]·t. So two outlines
/// overlap while each of the four sums with the other's opposite side is at most 0.
struct Outline {
  std::array<float, 4> side;
  std::array<float, 4> rate;

  void include(const Outline& other) {
    for (std::size_t k = 0; k < 4; ++k) {
      side[k] = std::min(side[k], other.side[k]);
      rate[k] = std::min(rate[k], other.rate[k]);
    }
  }
};

/// `low` and `high` are from the tree's origin.
inline Outline outline_of(Vec2 low, Vec2 high, double radius, Vec2 velocity) {
  // A number is rounded once here, and then added, inverted and multiplied in floats: four errors
  // of 2^-24, of which this is twice. `least` covers underflow, and keeps an inverse finite.
  constexpr double padding = 0x1p-21;
  constexpr double least = 0x1p-60;
  const std::array sides{low.x, -high.x, low.y, -high.y};
  const std::array rates{velocity.x, -velocity.x, velocity.y, -velocity.y};

  const double size =
      std::abs(low.x) + std::abs(high.x) + std::abs(low.y) + std::abs(high.y) + radius;
  if (!(size + std::abs(velocity.x) + std::abs(velocity.y) < 0x1p60)) [[unlikely]] {
    constexpr float everywhere = -std::numeric_limits<float>::infinity();
    return {{everywhere, everywhere, everywhere, everywhere}, {}};
  }
  Outline outline{};
  for (std::size_t k = 0; k < 4; ++k) {
    outline.side[k] =
        static_cast<float>(sides[k] - radius - ((std::abs(sides[k]) + radius) * padding + least));
    const double slack = std::abs(rates[k]) * padding + (rates[k] != 0 ? least : 0);
    outline.rate[k] = static_cast<float>(rates[k] - slack + 0.0);
  }
  return outline;
}

inline Outline outline_of(const MovingCircle& circle, Vec2 origin, double tolerance = 0) {
  const Vec2 centre{circle.x - origin.x, circle.y - origin.y};
  return outline_of(centre, centre, circle.r + tolerance, {circle.vx, circle.vy});
}

inline Outline outline_of(const Wall& wall, Vec2 origin) {
  return outline_of({std::min(wall.x1, wall.x2) - origin.x, std::min(wall.y1, wall.y2) - origin.y},
                    {std::max(wall.x1, wall.x2) - origin.x, std::max(wall.y1, wall.y2) - origin.y},
                    wall.r, {});
}

}  // namespace carom::indexing
