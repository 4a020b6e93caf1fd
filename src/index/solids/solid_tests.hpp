// The narrow phase for a solid: a box, a polygon, a tile map or a ring. A map has a target for each
// tile, so each test reports its targets through a callback. The input must be valid, and the
// arithmetic IEEE.
#pragma once

#include "index/level.hpp"

namespace carom::index {

/// A slot of the level, and the query that sees it.
struct SolidView {
  const Level& level;
  std::uint32_t slot;
  const QueryFilter& filter;

  [[nodiscard]] SolidType type() const { return level.items()[slot].type; }
  [[nodiscard]] Target target() const { return {Kind::wall, slot}; }
  /// Each of these is for one type.
  [[nodiscard]] Box box() const { return box_of(level.items()[slot].shape); }
  [[nodiscard]] Ring ring() const { return ring_of(level.items()[slot].shape); }
  [[nodiscard]] TileView tiles() const { return {level.map(slot), filter}; }

  /// For a box or a polygon. A box's edges are written to `storage`.
  [[nodiscard]] Outline outline(std::array<Wall, 4>& storage) const {
    if (type() == SolidType::polygon) return level.polygon(slot).outline();
    storage = edges_of(box());
    return {storage, box()};
  }
};

void each_collision(const SolidView& solid, const Circle& circle, double tolerance,
                    FunctionRef<void(Target)> take);

/// It may pass over those whose gap exceeds `limit`. `take` may lower that.
void each_neighbour(const SolidView& solid, const Circle& circle, const double& limit,
                    FunctionRef<void(Neighbour)> take);

/// `take` may lower `until`, and ends the search by setting it to -forever.
void each_hit(const SolidView& solid, const MovingCircle& shot, const double& until,
              HitOptions options, FunctionRef<void(CastHit)> take);

/// The target that has this point inside it, if the point is not on the solid's outline.
std::optional<Target> target_around(const SolidView& solid, Vec2 point);

/// The whole of a hit at the rounded `time`, or none if no cast of this shot has such a hit.
std::optional<Hit> solid_hit_at(const SolidView& solid, Target target, const MovingCircle& shot,
                                double tolerance, double time);

}  // namespace carom::index
