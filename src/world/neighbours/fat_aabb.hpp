// A fat AABB: a square around a disc, enlarged by a skin so that it stays valid while the disc
// moves.
#pragma once

#include "support/math.hpp"
#include "world/state/world_state.hpp"

namespace carom::world {

/// The disc's centre stays within `skin` of `centre` along each axis.
struct FatAabb {
  Vector centre{};
  double skin = 0;
  /// The disc's radius, plus a margin for rounding.
  double r = 0;

  [[nodiscard]] double half_width() const { return skin + r; }

  /// Whether the two discs could touch. This is tighter than an overlap of the squares, because it
  /// leaves out their corners, which no disc reaches.
  [[nodiscard]] bool overlaps(const FatAabb& other) const {
    const auto gap = [&](double offset) {
      const double beyond = math::abs(offset) - (skin + other.skin);
      return (math::abs(beyond) + beyond) / 2;  // max(beyond, 0), without a branch.
    };
    const Vector gaps{gap(other.centre.x - centre.x), gap(other.centre.y - centre.y)};
    return dot(gaps, gaps) <= exact::square(r + other.r);
  }
};

}  // namespace carom::world
