// Breaks a solid into the primitives that are near a shot.
#include "index/solids/primitives.hpp"

#include "exact/vector.hpp"
#include "index/solids/tile_traversal.hpp"
#include "pair/answers.hpp"
#include "pair/ring.hpp"

namespace carom::index {
namespace {

/// An edge is offered at the first of its tiles that the traversal comes to. Its id is made of the
/// target of its lowest tile, and the number of the side.
void each_merged_edge_near(const SolidView& solid, const MovingCircle& shot, const double& until,
                           FunctionRef<void(const Primitive&)> take) {
  const TileView view = solid.tiles();
  traverse_tiles(view, shot, 0, until, [&](const TileCandidate& near) {
    for (std::size_t k = 0; k < tile_sides.size(); ++k) {
      const TileSide side = tile_sides[k];
      if (!view.is_exposed(near.tile, side)) continue;
      Tile other = near.tile;
      other[side.axis] += near.back[side.axis];
      if (near.back[side.axis] != 0 && view.is_solid(other) && view.is_exposed(other, side))
        continue;
      const TileRange run = view.run_through(near.tile, side);
      other[side.axis] = run.first;
      const std::uint64_t part =
          tile_sides.size() * std::uint64_t{view.map.target_of(other).index} + k;
      take({view.edge_of(near.tile, side, run), Primitive::Form::edge, {solid.target(), part}});
    }
  });
}

/// Whether the shot surely stays inside the ring, and clear of it. The margin is far above the
/// rounding, and the comparison fails after an overflow.
bool stays_in_hole(const MovingCircle& shot, double until, const Ring& ring) {
  using Offset = exact::Vector<double>;
  const Offset start = Offset{shot.x - ring.x, shot.y - ring.y} / ring.r;
  const Offset end = start + Offset{shot.vx * until, shot.vy * until} / ring.r;
  const double room = 1 - shot.r / ring.r - 0x1p-30;
  return ring.r > 0x1p-900 && room > 0 && dot(start, start) < room * room &&
         dot(end, end) < room * room;
}

}  // namespace

void each_primitive_near(const SolidView& solid, const MovingCircle& shot, const double& until,
                         FunctionRef<void(const Primitive&)> take) {
  const Wall& shape = solid.level.items()[solid.slot].shape;
  if (solid.type() == SolidType::wall) {
    take(primitive_of(solid.target(), shape));
  } else if (solid.type() == SolidType::tiles) {
    each_merged_edge_near(solid, shot, until, take);
  } else if (solid.type() == SolidType::ring) {
    if (!stays_in_hole(shot, until, solid.ring()))
      take({shape, Primitive::Form::ring, {solid.target()}});
  } else {
    std::array<Wall, 4> storage;
    const Outline outline = solid.outline(storage);
    outline.each_edge_near(shot, 0, until, [&](const Wall& edge) {
      const auto part = static_cast<std::uint64_t>(&edge - outline.edges.data());
      take({edge, Primitive::Form::edge, {solid.target(), part}});
    });
  }
}

Target target_at(const Level& level, const Primitive& primitive, Vec2 point) {
  const auto [owner, part] = primitive.id;
  if (primitive.form != Primitive::Form::edge ||
      level.items()[owner.index].type != SolidType::tiles) {
    return owner;
  }
  const TileMap& map = level.map(owner.index);
  const std::size_t axis = tile_sides[part % tile_sides.size()].axis;
  const Wall& edge = primitive.wall;
  const double place = axis == 0 ? math::min(point.x, math::max(edge.x1, edge.x2))
                                 : math::min(point.y, math::max(edge.y1, edge.y2));
  Tile tile =
      map.tile_of({Kind::wall, static_cast<std::uint32_t>(part / tile_sides.size())}).value();
  tile[axis] = math::max(tile[axis], map.range_of(axis, place, place).first);
  return map.target_of(tile);
}

std::optional<Target> solid_around(const Contents& contents, const QueryFilter& filter,
                                   Vec2 point) {
  std::optional<Target> least;
  const auto try_solid = [&](const SolidView& solid) {
    const std::optional<Target> around = target_around(solid, point);
    if (around && (!least || *around < *least)) least = around;
  };
  traverse_overlaps(contents.level.bvhs(), {point.x, point.y}, 0, filter.own.mask,
                    filter.visitor(
                        contents, [](Target /*wall*/, const auto& /*shape*/) {}, try_solid));
  return least;
}

bool overlaps(const Circle& circle, const Primitive& primitive) {
  const Wall& wall = primitive.wall;
  if (primitive.form == Primitive::Form::ring) return pair::ring_gap(circle, ring_of(wall)) < 0;
  const Relation relation = primitive.form == Primitive::Form::circle
                                ? pair::relation(circle, {wall.x1, wall.y1, wall.r}, 0)
                                : pair::wall_relation(circle, wall, 0);
  return relation == Relation::overlapping;
}

}  // namespace carom::index
