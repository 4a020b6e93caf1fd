// The point, the normal and the exit of a hit on a solid. They are those of the edge that was hit,
// so the work is to find that edge again.
#include "index/solids/solid_tests.hpp"
#include "pair/answers.hpp"
#include "pair/orientation.hpp"
#include "pair/ring.hpp"

namespace carom::index {
namespace {

/// When the shot last leaves an edge. It must collide with the solid at some time.
double last_exit(const Outline& outline, const MovingCircle& shot, double tolerance) {
  double last = -forever;
  outline.each_edge_near(shot, tolerance, forever, [&](const Wall& edge) {
    if (pair::hits_wall(shot, edge, forever, {tolerance}))
      last = math::max(last, pair::wall_exit(shot, edge, tolerance));
  });
  return last < 0 ? forever : last;
}

/// The hit on the edge that the shot meets at this time. If it meets two, a face goes before an
/// end, since at a convex corner the face is met first and the times only round alike.
std::optional<Hit> hit_on_edges(const Outline& outline, const MovingCircle& shot, double tolerance,
                                double time) {
  const Wall* met = nullptr;
  bool met_face = false;
  outline.each_edge_near(shot, tolerance, time, [&](const Wall& edge) {
    if (!faces(edge, shot) || pair::first_wall_hit_time(shot, edge, time, {tolerance}) != time)
      return;
    const bool is_face = pair::meets_face(shot, edge, tolerance);
    if (met != nullptr && (is_face == met_face ? &edge > met : met_face)) return;
    met = &edge;
    met_face = is_face;
  });
  if (met == nullptr) return std::nullopt;
  return pair::wall_hit_at(shot, *met, tolerance, time);
}

/// For a shot that starts in contact. Its edge is the nearest of those that it touches and
/// approaches, so that a ricochet leaves them, or else the nearest of all.
Hit hit_at_start(const Outline& outline, const MovingCircle& shot, double tolerance,
                 bool is_inside) {
  const Circle centre{shot.x, shot.y};
  const Wall* met = nullptr;
  double least = forever;
  outline.each_edge_near(shot, tolerance, 0, [&](const Wall& edge) {
    if (pair::wall_relation(shot, edge, tolerance) == Relation::separate) return;
    if (!faces(edge, shot) || is_passed_over(edge, shot, {tolerance, Start::if_approaching}))
      return;
    const double distance = pair::wall_contact(centre, edge, 0).gap;
    if (met != nullptr && (distance == least ? &edge > met : distance > least)) return;
    met = &edge;
    least = distance;
  });
  const Wall& edge = met != nullptr && !is_inside ? *met : outline.nearest_edge(centre);
  const Contact contact = pair::wall_contact(shot, edge, tolerance);
  Hit hit{0, 0, contact.point, contact.normal, true, met != nullptr};
  if (pair::wall_relation(centre, edge, 0) != Relation::separate) {
    hit.normal = pair::left_normal(edge);
  } else if (is_inside) {
    hit.point = {shot.x + 0.0, shot.y + 0.0};
    hit.normal = {0 - contact.normal.x, 0 - contact.normal.y};
  }
  return hit;
}

std::optional<Hit> hit_on_outline(const Outline& outline, const MovingCircle& shot,
                                  double tolerance, double time) {
  if (time > 0 || !outline.collides_with(shot, tolerance))
    return hit_on_edges(outline, shot, tolerance, time);
  return hit_at_start(outline, shot, tolerance,
                      outline.locate({shot.x, shot.y}) == Location::inside);
}

/// The hit on the whole edges that the tile's sides belong to, which has no normal of a seam. There
/// is none if the shot meets those edges at another time, or starts too deep inside to touch them.
std::optional<Hit> hit_on_merged_edges(const TileView& view, Tile tile, const MovingCircle& shot,
                                       double tolerance, double time) {
  std::array<Wall, 4> edges;
  std::size_t count = 0;
  bool touches = false;
  for (const TileSide side : tile_sides) {
    if (!view.is_exposed(tile, side)) continue;
    const Wall& edge = edges[count++] = view.edge_of(tile, side, view.run_through(tile, side));
    touches |= pair::wall_relation(shot, edge, tolerance) != Relation::separate;
  }
  const Outline merged{std::span(edges).first(count), {}};
  if (time > 0 || !touches) return hit_on_edges(merged, shot, tolerance, time);
  return hit_at_start(merged, shot, tolerance, view.surrounds({shot.x, shot.y}));
}

}  // namespace

std::optional<Hit> solid_hit_at(const SolidView& solid, Target target, const MovingCircle& shot,
                                double tolerance, double time) {
  if (solid.type() == SolidType::ring) {
    for (const Start start : {Start::report, Start::skip}) {
      if (pair::first_ring_hit_time(shot, solid.ring(), forever, {tolerance, start}) == time)
        return pair::ring_hit_at(shot, solid.ring(), tolerance, time);
    }
    return std::nullopt;
  }
  std::array<Wall, 4> storage;
  Outline outline;
  std::optional<Tile> tile;
  if (solid.type() == SolidType::tiles) {
    const TileView view = solid.tiles();
    tile = view.map.tile_of(target);
    if (!tile || !view.is_solid(*tile)) return std::nullopt;
    storage = edges_of(view.map.box_of(*tile));
    outline = {storage, view.map.box_of(*tile)};
  } else {
    outline = solid.outline(storage);
  }
  std::optional<Hit> hit = hit_on_outline(outline, shot, tolerance, time);
  if (!hit) return hit;
  if (tile) hit = hit_on_merged_edges(solid.tiles(), *tile, shot, tolerance, time).value_or(*hit);
  hit->exit = last_exit(outline, shot, tolerance);
  return hit;
}

}  // namespace carom::index
