// Shapes in floats, measured from the tree's origin and rounded outward. ε is 2^-24.
#pragma once

#include <array>
#include <carom/wall.hpp>
#include <cmath>
#include <limits>

#include "support/math.hpp"

namespace carom::index {

/// A shape with a number beyond this is taken to be everywhere, so that no float overflows.
inline constexpr double largest_size = 0x1p60;
inline constexpr float unbounded = std::numeric_limits<float>::infinity();
/// Added to every padding, to cover underflow.
inline constexpr double least_padding = 0x1p-60;

/// A number of an outline is rounded once, and then added, and divided by a rounded sum or
/// multiplied by a rounded inverse: at most 5ε in all.
inline constexpr double outline_padding = 0x1p-21;

/// Let S add up the magnitudes in a strip and a probe. At a true contact the probe is within 1.5S
/// of the origin, and has gone at most 2.5S. So its height in the strip is off by 1.5εS for the
/// normal, 5εS for its start and 7.5εS for its travel. The limits and the times at which it crosses
/// them add 8εS: 22εS in all.
inline constexpr double strip_padding = 0x1p-19;

/// Lower bounds of x, -x, y and -y over a shape, at time t: side[k] + rate[k]·t. So two outlines
/// overlap while each of the four sums with the other's opposite side is at most 0.
struct Outline {
  std::array<float, 4> side;
  std::array<float, 4> rate;

  void include(const Outline& other) {
    for (std::size_t k = 0; k < 4; ++k) {
      side[k] = math::min(side[k], other.side[k]);
      rate[k] = math::min(rate[k], other.rate[k]);
    }
  }
};

inline Outline outline_of(Vec2 low, Vec2 high, double radius, Vec2 velocity) {
  const double size = math::max(-low.x, high.x) + math::max(-low.y, high.y) + radius;
  const double speed = math::abs(velocity.x) + math::abs(velocity.y);
  if (!(size + speed < largest_size)) [[unlikely]] {
    return {{-unbounded, -unbounded, -unbounded, -unbounded}, {}};
  }
  const double reach = radius + (size * outline_padding + least_padding);
  const double slack = speed != 0 ? speed * outline_padding + least_padding : 0;
  // No rate is -0, which would turn the sign of a quotient.
  const auto lower = [](double value, double by) { return static_cast<float>(value - by + 0.0); };
  return {{lower(low.x, reach), lower(-high.x, reach), lower(low.y, reach), lower(-high.y, reach)},
          {lower(velocity.x, slack), lower(-velocity.x, slack), lower(velocity.y, slack),
           lower(-velocity.y, slack)}};
}

inline Outline outline_of(const MovingCircle& circle, Vec2 origin, double tolerance = 0) {
  const Vec2 centre{circle.x - origin.x, circle.y - origin.y};
  return outline_of(centre, centre, circle.r + tolerance, {circle.vx, circle.vy});
}

inline Outline outline_of(const Wall& wall, Vec2 origin) {
  return outline_of(
      {math::min(wall.x1, wall.x2) - origin.x, math::min(wall.y1, wall.y2) - origin.y},
      {math::max(wall.x1, wall.x2) - origin.x, math::max(wall.y1, wall.y2) - origin.y}, wall.r, {});
}

/// The points p with |normal·p - height| <= reach. It cuts away most of a slanted wall's box.
struct Strip {
  float normal_x, normal_y, height, reach;
};

inline Strip strip_of(const Wall& wall, Vec2 origin) {
  const Vec2 first{wall.x1 - origin.x, wall.y1 - origin.y};
  const Vec2 along{wall.x2 - wall.x1, wall.y2 - wall.y1};
  const double size = math::max(math::abs(first.x), math::abs(wall.x2 - origin.x)) +
                      math::max(math::abs(first.y), math::abs(wall.y2 - origin.y)) + wall.r;
  const double length = std::sqrt(along.x * along.x + along.y * along.y);
  if (size >= largest_size || length <= least_padding) return {0, 0, 0, unbounded};
  const Vec2 normal{-along.y / length, along.x / length};
  return {static_cast<float>(normal.x), static_cast<float>(normal.y),
          static_cast<float>(normal.x * first.x + normal.y * first.y),
          static_cast<float>(wall.r + (size * strip_padding + least_padding))};
}

/// A query's circle at time 0, padded for strips, and so for outlines too.
struct Probe {
  float x, y, reach;
};

inline Probe probe_of(const Circle& circle, Vec2 origin, double tolerance) {
  const Vec2 centre{circle.x - origin.x, circle.y - origin.y};
  const double radius = circle.r + tolerance;
  const double size = math::abs(centre.x) + math::abs(centre.y) + radius;
  if (!(size < largest_size)) [[unlikely]] {
    return {0, 0, unbounded};
  }
  return {static_cast<float>(centre.x), static_cast<float>(centre.y),
          static_cast<float>(radius + (size * strip_padding + least_padding))};
}

}  // namespace carom::index
