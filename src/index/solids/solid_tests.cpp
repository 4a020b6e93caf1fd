// Picks the test for each type of solid. For a circle at rest, a tile is a box. A cast meets only
// the sides that belong to the map's outline.
#include "index/solids/solid_tests.hpp"

#include "index/solids/tile_traversal.hpp"
#include "pair/answers.hpp"
#include "pair/ring.hpp"

namespace carom::index {
namespace {

/// A contact at time 0 is judged against the whole edge that a side belongs to. So a shot that runs
/// along a wall, touching it, does not hit the next tile.
double tile_hit_time(const TileView& view, Tile tile, const MovingCircle& shot, double until,
                     HitOptions options) {
  const Box box = view.map.box_of(tile);
  if (options.start == Start::report && collides_with_box(shot, box, options.tolerance)) return 0;
  const std::array<Wall, 4> sides = edges_of(box);
  double first = forever;
  for (std::size_t k = 0; k < sides.size(); ++k) {
    const TileSide side = tile_sides[k];
    if (!faces(sides[k], shot) || !view.is_exposed(tile, side)) continue;
    if (options.start != Start::report &&
        is_passed_over(view.edge_of(tile, side, view.run_through(tile, side)), shot, options)) {
      continue;
    }
    first = math::min(first, pair::first_wall_hit_time(shot, sides[k], math::min(until, first),
                                                       {options.tolerance}));
  }
  return first;
}

/// For any solid but a map.
bool collides_with_solid(const SolidView& solid, const Circle& circle, double tolerance) {
  if (solid.type() == SolidType::ring)
    return pair::collides_with_ring(circle, solid.ring(), tolerance);
  return solid.type() == SolidType::box
             ? collides_with_box(circle, solid.box(), tolerance)
             : solid.level.polygon(solid.slot).outline().collides_with(circle, tolerance);
}

}  // namespace

void each_collision(const SolidView& solid, const Circle& circle, double tolerance,
                    FunctionRef<void(Target)> take) {
  if (solid.type() == SolidType::tiles) {
    const TileView view = solid.tiles();
    traverse_tiles(view, circle, tolerance, 0, [&](const TileCandidate& near) {
      if (collides_with_box(circle, view.map.box_of(near.tile), tolerance))
        take(view.map.target_of(near.tile));
    });
  } else if (collides_with_solid(solid, circle, tolerance)) {
    take(solid.target());
  }
}

void each_neighbour(const SolidView& solid, const Circle& circle, const double& limit,
                    FunctionRef<void(Neighbour)> take) {
  if (solid.type() == SolidType::tiles) {
    const TileView view = solid.tiles();
    traverse_nearest_tiles(view, circle, limit, [&](Tile tile) {
      take({view.map.target_of(tile), box_gap(circle, view.map.box_of(tile))});
    });
  } else if (solid.type() == SolidType::polygon) {
    take({solid.target(), solid.level.polygon(solid.slot).outline().gap_to(circle)});
  } else {
    take({solid.target(), solid.type() == SolidType::box ? box_gap(circle, solid.box())
                                                         : pair::ring_gap(circle, solid.ring())});
  }
}

void each_hit(const SolidView& solid, const MovingCircle& shot, const double& until,
              HitOptions options, FunctionRef<void(CastHit)> take) {
  const auto report = [&](Target target, double time) {
    if (time != forever) take({target, time});
  };
  if (solid.type() == SolidType::tiles) {
    const TileView view = solid.tiles();
    traverse_tiles(view, shot, options.tolerance, until, [&](const TileCandidate& near) {
      report(view.map.target_of(near.tile), tile_hit_time(view, near.tile, shot, until, options));
    });
  } else if (solid.type() == SolidType::ring) {
    report(solid.target(), pair::first_ring_hit_time(shot, solid.ring(), until, options));
  } else if (options.start == Start::report &&
             collides_with_solid(solid, shot, options.tolerance)) {
    report(solid.target(), 0);
  } else {
    std::array<Wall, 4> storage;
    report(solid.target(), solid.outline(storage).first_edge_time(shot, until, options));
  }
}

std::optional<Target> target_around(const SolidView& solid, Vec2 point) {
  if (solid.type() == SolidType::ring) return std::nullopt;
  if (solid.type() == SolidType::tiles) {
    const TileView view = solid.tiles();
    if (!view.surrounds(point)) return std::nullopt;
    return view.map.target_of({view.map.range_of(0, point.x, point.x).first,
                               view.map.range_of(1, point.y, point.y).first});
  }
  std::array<Wall, 4> storage;
  if (solid.outline(storage).locate(point) != Location::inside) return std::nullopt;
  return solid.target();
}

}  // namespace carom::index
