// The bounding volumes of a BVH: kinetic AABBs for all shapes, and slabs for walls. They are
// floats, measured from the BVH's origin, and padded so that rounding never loses a contact. ε is
// 2^-24.
#pragma once

#include <array>
#include <carom/wall.hpp>
#include <cmath>
#include <limits>

#include "support/inlining.hpp"
#include "support/math.hpp"

namespace carom::index {

/// A side of an AABB that lies beyond this is moved outward, to here or to infinity. The square of
/// 2^60 still fits a float.
inline constexpr double largest_size = 0x1p60;
inline constexpr float unbounded = std::numeric_limits<float>::infinity();
/// Added to every padding, to cover underflow.
inline constexpr double least_padding = 0x1p-60;

/// Relative to the size of an AABB's numbers on one axis. Each is rounded once, then added, then
/// divided by a rounded sum or multiplied by a rounded inverse: at most 5ε in all, and this is 8ε.
/// The axes are padded apart, so that a very long floor stays thin.
inline constexpr double aabb_padding = 0x1p-21;

/// Let S add up the magnitudes in a slab and a query circle. At a true contact the circle is
/// within 1.5S of the origin, and has gone at most 2.5S. So its height in the slab is off by 1.5εS
/// for the normal, 5εS for its start and 7.5εS for its travel. The limits and the times at which it
/// crosses them add 8εS: 22εS in all, and this is 32ε.
inline constexpr double slab_padding = 0x1p-19;

/// An axis-aligned bounding box whose sides move. At time t, side[k] + rate[k]·t is a lower bound
/// of x, -x, y and -y over the shape, for k = 0 to 3. Storing minus the upper sides lets one loop
/// serve all four: two boxes overlap while each side k, added to the other's opposite side k ^ 1,
/// is at most 0.
struct KineticAabb {
  std::array<float, 4> side;
  std::array<float, 4> rate;

  void include(const KineticAabb& other) {
    for (std::size_t k = 0; k < 4; ++k) {
      side[k] = math::min(side[k], other.side[k]);
      rate[k] = math::min(rate[k], other.rate[k]);
    }
  }

  /// Its width plus its height, at time 0.
  [[nodiscard]] float half_perimeter() const { return -(side[0] + side[1]) - (side[2] + side[3]); }

  /// Twice its centre on an axis at time 0. It is finite, even if the box is not.
  [[nodiscard]] float twice_centre(std::size_t axis) const {
    constexpr auto least = static_cast<float>(-largest_size);
    return math::max(side[2 * axis], least) - math::max(side[2 * axis + 1], least);
  }
};

// Returned from a call, the floats go through memory in a way that stalls the next load.
CAROM_ALWAYS_INLINE KineticAabb aabb_of(Vec2 low, Vec2 high, double radius, Vec2 velocity) {
  const Vec2 extent{math::max(-low.x, high.x) + radius, math::max(-low.y, high.y) + radius};
  const Vec2 reach{radius + (extent.x * aabb_padding + least_padding),
                   radius + (extent.y * aabb_padding + least_padding)};
  const double speed = math::abs(velocity.x) + math::abs(velocity.y);
  const double slack = speed != 0 ? speed * aabb_padding + least_padding : 0;
  // No rate is -0, which would turn the sign of a quotient.
  const auto rate = [slack](double value) { return static_cast<float>(value - slack + 0.0); };
  const auto with_sides = [&](const auto& side) {
    return KineticAabb{{side(low.x - reach.x), side(-high.x - reach.x), side(low.y - reach.y),
                        side(-high.y - reach.y)},
                       {rate(velocity.x), rate(-velocity.x), rate(velocity.y), rate(-velocity.y)}};
  };
  if (extent.x + extent.y + speed < largest_size) [[likely]] {
    return with_sides([](double value) { return static_cast<float>(value); });
  }
  if (!(speed < largest_size)) return {{-unbounded, -unbounded, -unbounded, -unbounded}, {}};
  // An overflow may have made a side NaN.
  return with_sides([](double value) {
    return value > -largest_size ? static_cast<float>(math::min(value, largest_size)) : -unbounded;
  });
}

CAROM_ALWAYS_INLINE KineticAabb aabb_of(const MovingCircle& circle, Vec2 origin,
                                        double tolerance = 0) {
  const Vec2 centre{circle.x - origin.x, circle.y - origin.y};
  return aabb_of(centre, centre, circle.r + tolerance, {circle.vx, circle.vy});
}

inline KineticAabb aabb_of(const Wall& wall, Vec2 origin) {
  return aabb_of({math::min(wall.x1, wall.x2) - origin.x, math::min(wall.y1, wall.y2) - origin.y},
                 {math::max(wall.x1, wall.x2) - origin.x, math::max(wall.y1, wall.y2) - origin.y},
                 wall.r, {});
}

/// The points p with |normal·p - height| <= reach. It cuts away most of a slanted wall's box.
struct Slab {
  float normal_x, normal_y, height, reach;
};

inline Slab slab_of(const Wall& wall, Vec2 origin) {
  const Vec2 first{wall.x1 - origin.x, wall.y1 - origin.y};
  const Vec2 along{wall.x2 - wall.x1, wall.y2 - wall.y1};
  const double size = math::max(math::abs(first.x), math::abs(wall.x2 - origin.x)) +
                      math::max(math::abs(first.y), math::abs(wall.y2 - origin.y)) + wall.r;
  const double length = std::sqrt(along.x * along.x + along.y * along.y);
  if (size >= largest_size || length <= least_padding) return {0, 0, 0, unbounded};
  const Vec2 normal{-along.y / length, along.x / length};
  return {static_cast<float>(normal.x), static_cast<float>(normal.y),
          static_cast<float>(normal.x * first.x + normal.y * first.y),
          static_cast<float>(wall.r + (size * slab_padding + least_padding))};
}

/// The circle of a query at time 0. Its `reach` is the radius and the tolerance, padded enough for
/// slabs and so for AABBs too.
struct QueryCircle {
  float x, y, reach;
};

inline QueryCircle query_circle_of(const Circle& circle, Vec2 origin, double tolerance) {
  const Vec2 centre{circle.x - origin.x, circle.y - origin.y};
  const double radius = circle.r + tolerance;
  const double size = math::abs(centre.x) + math::abs(centre.y) + radius;
  if (!(size < largest_size)) [[unlikely]] {
    return {0, 0, unbounded};
  }
  return {static_cast<float>(centre.x), static_cast<float>(centre.y),
          static_cast<float>(radius + (size * slab_padding + least_padding))};
}

}  // namespace carom::index
