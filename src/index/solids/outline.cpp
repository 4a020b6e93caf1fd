// A circle collides with a solid if it collides with an edge, or if its centre is inside. The edges
// are walls, so the only new test is that of a point in a polygon.
#include "index/solids/outline.hpp"

#include "pair/answers.hpp"
#include "pair/orientation.hpp"
#include "support/math.hpp"

namespace carom::index {
namespace {

/// It has no rounding error.
Circle nearest_point_in(const Box& box, const Circle& circle) {
  return {math::clamp(circle.x, box.x0, box.x1), math::clamp(circle.y, box.y0, box.y1)};
}

/// The range that a shot covers on one axis, padded by 32 times its few rounding errors. After an
/// overflow an end may be NaN, and then excludes nothing.
struct SweptRange {
  SweptRange(double start, double velocity, double until, double reach) {
    // The time of a hit may have been rounded down to `until`, even to 0.
    const double travel = velocity == 0 ? 0 : velocity * (until + math::least_normal);
    const double padded =
        reach + (0x1p-46 * (math::abs(start) + math::abs(travel) + reach) + math::least_normal);
    low = start + math::min(travel, 0.0) - padded;
    high = start + math::max(travel, 0.0) + padded;
  }

  [[nodiscard]] bool misses(double a, double b) const {
    return math::max(a, b) < low || math::min(a, b) > high;
  }

  double low, high;
};

}  // namespace

bool collides_with_box(const Circle& circle, const Box& box, double tolerance) {
  return collides(circle, nearest_point_in(box, circle), {tolerance});
}

double box_gap(const Circle& circle, const Box& box) {
  const double depth = math::min(math::min(circle.x - box.x0, box.x1 - circle.x),
                                 math::min(circle.y - box.y0, box.y1 - circle.y));
  return depth > 0 ? -depth - circle.r
                   : pair::contact(circle, nearest_point_in(box, circle), 0).gap;
}

bool faces(const Wall& edge, const MovingCircle& shot) {
  if (edge.y1 == edge.y2) return edge.x1 < edge.x2 ? shot.vy > 0 : shot.vy < 0;
  if (edge.x1 == edge.x2) return edge.y1 < edge.y2 ? shot.vx < 0 : shot.vx > 0;
  return pair::cross_sign({edge.x1, edge.y1}, {edge.x2, edge.y2}, {}, {shot.vx, shot.vy}) > 0;
}

bool is_passed_over(const Wall& edge, const MovingCircle& shot, HitOptions options) {
  if (options.start == Start::report) return false;
  if (pair::wall_relation(shot, edge, options.tolerance) == Relation::separate) return false;
  if (options.start == Start::skip) return true;
  // A centre that is on the edge is about to enter the solid, which counts as approaching.
  return !pair::is_approaching_wall(shot, edge) &&
         pair::wall_relation({shot.x, shot.y}, edge, 0) == Relation::separate;
}

void Outline::each_edge_near(const MovingCircle& shot, double tolerance, const double& until,
                             VisitEdge visit) const {
  if (bvh != nullptr) {
    traverse_sweep({Bvh::none(), *bvh}, {shot, tolerance, 1}, until,
                   [&](Target edge) { visit(edges[edge.index]); });
    return;
  }
  const SweptRange x(shot.x, shot.vx, until, shot.r + tolerance);
  const SweptRange y(shot.y, shot.vy, until, shot.r + tolerance);
  for (const Wall& edge : edges) {
    if (until >= 0 && !x.misses(edge.x1, edge.x2) && !y.misses(edge.y1, edge.y2)) visit(edge);
  }
}

const Wall& Outline::nearest_edge(const Circle& circle) const {
  const Wall* nearest = edges.data();
  double least = forever;
  double limit = forever;
  const auto try_edge = [&](const Wall& edge) {
    const double gap = pair::wall_contact(circle, edge, 0).gap;
    if (gap > least || (gap == least && &edge > nearest)) return;
    nearest = &edge;
    least = gap;
    if (math::is_finite(gap)) limit = gap;
  };
  if (bvh != nullptr) {
    traverse_nearest({Bvh::none(), *bvh}, circle, 1, limit,
                     [&](Target edge) { try_edge(edges[edge.index]); });
  } else {
    for (const Wall& edge : edges) try_edge(edge);
  }
  return *nearest;
}

// It counts the edges that a ray crosses on the shortest way out of the bounds, which in a long
// landscape leads up or down. The plane is mirrored so that the ray runs along x, and a corner on
// the ray then counts as below it.
Location Outline::locate(Vec2 place) const {
  const std::array ways_out{bounds.x1 - place.x, place.x - bounds.x0, bounds.y1 - place.y,
                            place.y - bounds.y0};
  std::size_t way = 0;
  for (std::size_t k = 1; k < ways_out.size(); ++k) way = ways_out[k] < ways_out[way] ? k : way;
  if (ways_out[way] < 0) return Location::outside;
  const double sign = way % 2 == 0 ? 1 : -1;
  const auto mirrored = [&](double x, double y) {
    return way < 2 ? Vec2{sign * x, y} : Vec2{sign * y, x};
  };
  const Vec2 point = mirrored(place.x, place.y);
  bool is_inside = false;
  bool is_on_outline = false;
  const auto count = [&](const Wall& edge) {
    const Vec2 a = mirrored(edge.x1, edge.y1);
    const Vec2 b = mirrored(edge.x2, edge.y2);
    if (point.y < math::min(a.y, b.y) || point.y > math::max(a.y, b.y)) return;
    if (point.x > math::max(a.x, b.x)) return;
    const int side = pair::orientation(a, b, point);
    is_on_outline |= side == 0 && point.x >= math::min(a.x, b.x);
    const bool spans_ray = (a.y > point.y) != (b.y > point.y);
    is_inside ^= spans_ray && (side > 0) == (b.y > a.y);
  };
  if (bvh != nullptr) {
    each_edge_near({place.x, place.y, 0, way < 2 ? sign : 0, way < 2 ? 0 : sign}, 0, forever,
                   count);
  } else {
    for (const Wall& edge : edges) count(edge);
  }
  return is_on_outline ? Location::on_outline : is_inside ? Location::inside : Location::outside;
}

bool Outline::collides_with(const Circle& circle, double tolerance) const {
  if (!collides_with_box(circle, bounds, tolerance)) return false;
  double limit = 0;
  each_edge_near(circle, tolerance, limit, [&](const Wall& edge) {
    if (pair::wall_relation(circle, edge, tolerance) != Relation::separate) limit = -forever;
  });
  return limit < 0 || locate({circle.x, circle.y}) == Location::inside;
}

double Outline::gap_to(const Circle& circle) const {
  if (locate({circle.x, circle.y}) != Location::inside)
    return pair::wall_contact(circle, nearest_edge(circle), 0).gap;
  const Circle centre{circle.x, circle.y};
  return -pair::wall_contact(centre, nearest_edge(centre), 0).gap - circle.r;
}

double Outline::first_edge_time(const MovingCircle& shot, double until, HitOptions options) const {
  double first = forever;
  each_edge_near(shot, options.tolerance, until, [&](const Wall& edge) {
    if (!faces(edge, shot) || is_passed_over(edge, shot, options)) return;
    first = math::min(first, pair::first_wall_hit_time(shot, edge, until, {options.tolerance}));
    until = math::min(until, first);
  });
  return first;
}

}  // namespace carom::index
