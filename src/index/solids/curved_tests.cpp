// An edge is a wall of no thickness, met only from outside. A ring is touched while the shot is
// both within reach of its disc and out of its hole.
#include "index/solids/curved_tests.hpp"

#include "curved/hits.hpp"
#include "curved/pieces.hpp"
#include "index/solids/tile_traversal.hpp"
#include "pair/answers.hpp"
#include "pair/orientation.hpp"

namespace carom::index {
namespace {

using curved::Pairing;

/// A pairing's transition `k`, at `time`. A `k` of -1 is the contact at time 0.
struct Entry {
  Pairing pairing;
  bool started_in_contact = false;
  int k = -1;
  double time = forever;
};

/// For a shot that touches the edge at time 0.
bool presses_on(const Pairing& pairing) {
  const Trajectory& shot = pairing.a;
  const Wall edge = pairing.wall();
  const auto leftward = [&](Vec2 rate) {
    return pair::cross_sign({edge.x1, edge.y1}, {edge.x2, edge.y2}, {}, rate);
  };
  const int moving = leftward({shot.vx, shot.vy});
  const bool heads_in = shot.stop > 0 && (moving != 0 ? moving : leftward({shot.ax, shot.ay})) > 0;
  if (heads_in && pair::wall_relation({shot.x, shot.y}, edge, 0) != Relation::separate) return true;
  return (heads_in || shot.growth > 0) && curved::is_approaching(pairing);
}

Entry first_entry(const Trajectory& shot, const SolidEdge& edge, double until, HitOptions options) {
  const Pairing pairing = Pairing::with(shot, edge.edge, options.tolerance);
  const Pairing whole = Pairing::with(shot, edge.whole, options.tolerance);
  const bool in_contact = curved::starts_in_contact(pairing);
  double earliest = 0;
  if (options.start != Start::report && curved::starts_in_contact(whole) &&
      (options.start == Start::skip || !presses_on(whole))) {
    earliest = transitions_of(whole, {true, 1, 2, until})[1];
  } else if (in_contact) {
    return {pairing, true, -1, 0};
  }
  for (int k = in_contact ? 1 : 0; earliest != forever && earliest <= until; k += 2) {
    const double time = transitions_of(pairing, {in_contact, k, k + 1, until})[k];
    if (time == forever || time > until) break;
    if (time >= earliest && (shot.growth > 0 || !heads_right_at(pairing, in_contact, k, time)))
      return {pairing, in_contact, k, time};
  }
  return {};
}

std::array<Pairing, 2> sides_of(const Trajectory& shot, const Ring& ring, double tolerance) {
  const Trajectory disc{ring.x, ring.y, ring.r};
  return {{{shot, disc, tolerance}, {shot, disc, tolerance, Pairing::Form::hole}}};
}

Entry first_entry(const Trajectory& shot, const Ring& ring, double until, HitOptions options) {
  const auto sides = sides_of(shot, ring, options.tolerance);
  const std::array in_contact{curved::starts_in_contact(sides[0]),
                              curved::starts_in_contact(sides[1])};
  if (in_contact[0] && in_contact[1] && options.start != Start::skip) {
    const Relation centre = pair::relation({shot.x, shot.y}, {ring.x, ring.y, ring.r}, 0);
    const Pairing& near = sides[centre == Relation::overlapping ? 1 : 0];
    if (options.start == Start::report ||
        (centre != Relation::touching && curved::is_approaching(near)))
      return {near, true, -1, 0};
  }
  Entry first;
  for (std::size_t side = 0; side < 2; ++side) {
    const int k = in_contact[side] ? 1 : 0;
    const double time = transitions_of(sides[side], {in_contact[side], k, k + 1, until})[k];
    if (time <= until && time < first.time) first = {sides[side], in_contact[side], k, time};
  }
  return first;
}

/// When a pairing's last contact ends: `forever` if it does not, and -forever if there is none.
double last_curved_exit(const Pairing& pairing) {
  const curved::Wanted all{curved::starts_in_contact(pairing)};
  const curved::Transitions times = transitions_of(pairing, all);
  if (!all.is_entry(times.count())) return forever;
  return times.count() > 0 ? times[times.count() - 1] : -forever;
}

/// The shot is off the ring while it is beyond either side. If it ends so, that began last.
double last_ring_exit(const Trajectory& shot, const Ring& ring, double tolerance) {
  const auto sides = sides_of(shot, ring, tolerance);
  return math::min(last_curved_exit(sides[0]), last_curved_exit(sides[1]));
}

/// For a shot that ends clear of the edges. It counts those that a ray along x crosses.
bool comes_to_rest_inside(const Trajectory& shot, std::span<const SolidEdge> edges) {
  const curved::Curve centre = curved::centre_after(shot, math::min(shot.stop, math::largest));
  if (centre.x.degree() > 0 || centre.y.degree() > 0) return false;
  bool is_inside = false;
  for (const SolidEdge& each : edges) {
    const auto from_centre = [&](double x, double y) {
      return exact::Vector<exact::Big>{exact::Big(x) - centre.x[0], exact::Big(y) - centre.y[0]};
    };
    const auto tail = from_centre(each.edge.x1, each.edge.y1);
    const auto head = from_centre(each.edge.x2, each.edge.y2);
    const bool rises = head.y.sign() > 0;
    is_inside ^= (tail.y.sign() > 0) != rises && (cross(tail, head).sign() > 0) == rises;
  }
  return is_inside;
}

SolidEdge side_of_tile(const TileView& view, Tile tile, TileSide side) {
  const std::int64_t along = tile[side.axis];
  const Wall edge = view.edge_of(tile, side, {along, along});
  return {
      view.map.target_of(tile), edge,
      view.is_exposed(tile, side) ? view.edge_of(tile, side, view.run_through(tile, side)) : edge};
}

}  // namespace

void each_edge_near(const SolidView& solid, const MovingCircle& shot, const double& until,
                    FunctionRef<void(const SolidEdge&)> take) {
  if (solid.type() != SolidType::tiles) {
    std::array<Wall, 4> storage;
    solid.outline(storage).each_edge_near(shot, 0, until, [&](const Wall& edge) {
      take({solid.target(), edge, edge});
    });
    return;
  }
  const TileView view = solid.tiles();
  traverse_tiles(view, shot, 0, until, [&](const TileCandidate& near) {
    for (const TileSide side : tile_sides) {
      if (view.is_exposed(near.tile, side)) take(side_of_tile(view, near.tile, side));
    }
  });
}

double curved_hit_time(const Trajectory& shot, const SolidEdge& edge, double until,
                       HitOptions options) {
  return first_entry(shot, edge, until, options).time;
}

double curved_hit_time(const Trajectory& shot, const Ring& ring, double until, HitOptions options) {
  return first_entry(shot, ring, until, options).time;
}

std::optional<Hit> curved_solid_hit(const SolidView& solid, Target target, const Trajectory& shot,
                                    HitOptions options) {
  const double tolerance = options.tolerance;
  const MovingCircle start = curved::start_of(shot);
  Entry first;
  double exit = -forever;
  bool starts_inside = false;
  bool approaches = false;
  if (solid.type() == SolidType::ring) {
    first = first_entry(shot, solid.ring(), forever, options);
    exit = last_ring_exit(shot, solid.ring(), tolerance);
    approaches = first_entry(shot, solid.ring(), 0, {tolerance, Start::if_approaching}).time == 0;
  } else {
    // Buried sides count for the exit, as they do for a straight shot.
    std::vector<SolidEdge> edges;
    std::array<Wall, 4> storage;
    const auto tile =
        solid.type() == SolidType::tiles ? solid.tiles().map.tile_of(target) : std::nullopt;
    if (solid.type() == SolidType::tiles) {
      if (!tile || !solid.tiles().is_solid(*tile)) return std::nullopt;
      for (const TileSide side : tile_sides)
        edges.push_back(side_of_tile(solid.tiles(), *tile, side));
      starts_inside = collides_with_box(start, solid.tiles().map.box_of(*tile), tolerance);
    } else {
      const Outline outline = solid.outline(storage);
      for (const Wall& edge : outline.edges) edges.push_back({target, edge, edge});
      starts_inside = outline.collides_with(start, tolerance);
    }
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const double last = last_curved_exit(Pairing::with(shot, edges[i].edge, tolerance));
      exit = math::max(exit, last);
      if (last < 0 || (tile && !solid.tiles().is_exposed(*tile, tile_sides.at(i)))) continue;
      const Entry entry = first_entry(shot, edges[i], first.time, options);
      if (entry.time < first.time) first = entry;
      approaches |= entry.k < 0 && entry.time == 0 &&
                    presses_on(Pairing::with(shot, edges[i].whole, tolerance));
    }
    if (exit != forever && comes_to_rest_inside(shot, edges)) exit = forever;
  }

  std::optional<Hit> hit;
  if ((starts_inside && options.start == Start::report) || (first.time == 0 && first.k < 0)) {
    // A shot that starts from rest heads where it is pulled.
    const bool is_still = start.vx == 0 && start.vy == 0;
    hit = solid_hit_at(solid, target,
                       is_still ? MovingCircle{start.x, start.y, start.r, shot.ax, shot.ay} : start,
                       tolerance, 0);
    if (hit) hit->approaching = approaches;
  } else if (first.time != forever) {
    hit = hit_at_entry(first.pairing, first.started_in_contact, first.k, first.time);
  }
  if (hit) hit->exit = exit;
  return hit;
}

}  // namespace carom::index
