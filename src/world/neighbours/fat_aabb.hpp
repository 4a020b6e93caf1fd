// A fat AABB: a square around a disc, enlarged by a skin so that it stays valid while the disc
// moves. Most stand still. That of a disc which travels with its neighbours drifts along with it.
#pragma once

#include "support/math.hpp"
#include "world/neighbours/aabb.hpp"

namespace carom::world {

/// How a fat AABB moves. One that drifts expires, so that its path has an end. A drift may have no
/// velocity, for a disc that would otherwise be in the path of a whole crowd.
struct Drift {
  Vector velocity{};
  /// When the AABB was at its `centre`.
  Time since;
  double lifetime = world_limit;

  [[nodiscard]] Time expiry() const { return since + lifetime; }
  [[nodiscard]] Vector offset_at(const Time& time) const { return velocity * (time - since); }
  /// It is rounded up: the difference is off by under 2^-51 of the lifetime.
  [[nodiscard]] double life_left(const Time& now) const {
    return math::max(0.0, lifetime * (1 + 0x1p-48) - (now - since));
  }
};

/// The disc's centre stays within `skin` of `centre` along each axis.
struct FatAabb {
  Vector centre{};
  double skin = 0;
  /// The disc's radius, plus a margin for rounding.
  double r = 0;

  [[nodiscard]] Aabb bounds() const { return Aabb::around(centre, skin + r); }
};

/// Whether two discs could touch, if the centres of their AABBs are this far apart along each axis.
/// This is tighter than an overlap of the squares, because it leaves out their corners, which no
/// disc reaches.
inline bool could_touch(const FatAabb& a, const FatAabb& b, Vector distance) {
  const double slack = a.skin + b.skin;
  const double reach = a.r + b.r;
  const auto gap = [&](double apart) {
    return math::abs(apart - slack) + (apart - slack);  // 2·max(apart - slack, 0), with no branch.
  };
  const Vector gaps{gap(distance.x), gap(distance.y)};
  return dot(gaps, gaps) <= 4 * reach * reach;
}

inline Vector magnitudes(Vector vector) { return {math::abs(vector.x), math::abs(vector.y)}; }

}  // namespace carom::world
