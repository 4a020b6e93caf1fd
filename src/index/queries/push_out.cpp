// `Index::push_out`. It looks within a distance that doubles, takes the places there where the
// circle would touch one or two obstacles, and keeps the nearest that the exact tests accept.
#include <algorithm>
#include <vector>

#include "exact/environment.hpp"
#include "index/queries/offset_curves.hpp"
#include "pair/answers.hpp"
#include "pair/orientation.hpp"
#include "pair/ring.hpp"
#include "support/ldexp.hpp"
#include "support/sort.hpp"

namespace carom {
namespace index {
namespace {

double distance_between(Point a, Point b) {
  const double size = size_of(b - a);
  return size > 0 && size < forever ? size * length((b - a) / size) : size;
}

/// It rises from 0 to 4 as the angle of the direction does from 0 to a full turn.
double pseudo_angle(Point direction) {
  const Point scaled = direction / size_of(direction);
  const double cosine = scaled.x / (math::abs(scaled.x) + math::abs(scaled.y));
  return scaled.y >= 0 ? 1 - cosine : 3 + cosine;
}

/// If the obstacles shut the point in on every side, this is a distance beyond which it can reach
/// nothing. Else it is `forever`. It only spares the search the rest of a level.
double enclosure_radius(Point point, std::span<const Primitive> obstacles) {
  std::vector<Interval> hidden;
  double farthest = 0;
  double least = forever;
  for (const auto& [wall, form, id] : obstacles) {
    Point first{wall.x1, wall.y1};
    Point second{wall.x2, wall.y2};
    if (form == Primitive::Form::ring && distance_between(point, first) < wall.r)
      least = math::min(least, 2 * wall.r);
    const int side = pair::orientation(to_vec2(first), to_vec2(second), to_vec2(point));
    if (side == 0 || (side > 0 && form == Primitive::Form::edge)) continue;
    if (side < 0) std::swap(first, second);
    const Interval angles{pseudo_angle(first - point), pseudo_angle(second - point)};
    if (angles.enter <= angles.exit) hidden.push_back(angles);
    if (angles.enter > angles.exit + 1) {
      hidden.push_back({angles.enter, 4});
      hidden.push_back({0, angles.exit});
    }
    farthest = math::max(
        farthest, math::max(distance_between(point, first), distance_between(point, second)));
  }
  compact_sort(hidden.begin(), hidden.end(),
               [](Interval a, Interval b) { return a.enter < b.enter; });
  double covered = 0;
  for (const auto [from, to] : hidden) covered = from <= covered ? math::max(covered, to) : covered;
  return covered == 4 ? math::min(least, farthest) : least;
}

class FreePlaceSearch {
 public:
  FreePlaceSearch(const Contents& contents, const Circle& circle, const QueryFilter& filter)
      : contents_(contents), filter_(filter), circle_(circle), centre_{circle.x, circle.y} {}

  [[nodiscard]] std::optional<Point> run(double within) const {
    if (is_free(centre_)) return centre_;
    if (const std::optional<Point> found = nearest(within, true)) return found;
    // A crate may be one of a stack, so a centre that is inside a solid may pass through other
    // solids.
    return is_buried() ? nearest(within, false) : std::nullopt;
  }

 private:
  [[nodiscard]] std::optional<Point> nearest(double within, bool solids_block) const {
    // A point has no size to start from. Doubling soon makes up for a small one.
    const double start =
        circle_.r > 0 ? circle_.r : math::max(0x1p-40 * size_of(centre_), math::least_normal);
    for (int doublings = 0;; ++doublings) {
      const double unit = math::ldexp(ulp_of(start, 1), doublings);
      if (unit == forever) break;
      std::vector<Primitive> obstacles = obstacles_within(math::min(unit, within));
      std::optional<Point> best;
      double least = math::min(unit, within);
      double nearest_hidden = forever;
      const auto try_place = [&](Point place) {
        const double distance = distance_between(centre_, place);
        if (!is_finite(place) || !(best ? distance < least : distance <= least)) return;
        if (!is_free(place)) return;
        if (crosses_wall(place, solids_block)) {
          nearest_hidden = math::min(nearest_hidden, distance);
        } else {
          best = place;
          least = distance;
        }
      };
      const double extent = each_touching_place(circle_, obstacles, unit, try_place);
      if (nearest_hidden < least) each_place_by_a_shadow(circle_, obstacles, unit, try_place);
      if (best) return best;
      const auto is_edge = [](const Primitive& it) { return it.form == Primitive::Form::edge; };
      if (!solids_block)
        obstacles.erase(std::remove_if(obstacles.begin(), obstacles.end(), is_edge),
                        obstacles.end());
      within = math::min(within, enclosure_radius(centre_, obstacles));
      // If open ground lies all around what has been tried, nothing farther out is in the way.
      const Point beyond = centre_ + Point{0.75 * unit, 0};
      if (unit >= within || (extent < 0.5 && is_finite(beyond) && is_free(beyond))) break;
    }
    return std::nullopt;
  }

  /// Whether `test` holds for any primitive near the shot.
  bool any_near(Bvhs bvhs, const MovingCircle& shot, double until,
                FunctionRef<bool(const Primitive&)> test) const {
    const auto try_primitive = [&](const Primitive& primitive) {
      if (until >= 0 && test(primitive)) until = -forever;
    };
    traverse_sweep(bvhs, {shot, 0, filter_.own.mask, true}, until,
                   primitive_visitor(contents_, filter_, shot, until, try_primitive));
    return until < 0;
  }

  /// They are chosen by an exact test and then sorted, so the BVHs do not affect the result.
  [[nodiscard]] std::vector<Primitive> obstacles_within(double distance) const {
    std::vector<Primitive> found;
    const Circle around{circle_.x, circle_.y, math::min(circle_.r + distance, math::largest)};
    any_near(contents_.bvhs(), around, 0, [&](const Primitive& primitive) {
      const bool collides =
          primitive.form == Primitive::Form::ring
              ? pair::collides_with_ring(around, ring_of(primitive.wall), 0)
              : pair::wall_relation(around, primitive.wall, 0) != Relation::separate;
      if (collides) found.push_back(primitive);
      return false;
    });
    compact_sort(found.begin(), found.end(),
                 [](const Primitive& a, const Primitive& b) { return a.id < b.id; });
    return found;
  }

  [[nodiscard]] bool is_free(Point place) const {
    const Circle moved{place.x, place.y, circle_.r};
    // The places come in runs along one curve, so the same obstacle often covers the next.
    if (last_overlapped_ && overlaps(moved, *last_overlapped_)) return false;
    const auto is_overlapped = [&](const Primitive& primitive) {
      if (!overlaps(moved, primitive)) return false;
      last_overlapped_ = primitive;
      return true;
    };
    return !any_near(contents_.bvhs(), moved, 0, is_overlapped) &&
           !solid_around(contents_, filter_, {place.x, place.y});
  }

  /// Whether the centre would cross a wall's segment or a ring, or enter a solid if those block.
  [[nodiscard]] bool crosses_wall(Point place, bool solids_block) const {
    const pair::Path path({circle_.x, circle_.y}, {place.x, place.y});
    return any_near(contents_.level.bvhs(), shot_along(path), 2, [&](Primitive primitive) {
      Wall& wall = primitive.wall;
      if (primitive.form == Primitive::Form::capsule) wall.r = 0;
      if (primitive.form != Primitive::Form::edge)
        return strict_sweep_test(path, primitive).has_value();
      if (!solids_block || !strict_sweep_test(path, primitive)) return false;
      // From a corner, one edge cannot tell which ways lead in. A point a little way along can.
      const bool is_on_corner =
          (path.x == wall.x1 && path.y == wall.y1) || (path.x == wall.x2 && path.y == wall.y2);
      if (!is_on_corner) return true;
      const Point near = centre_ + (place - centre_) * 0x1p-16;
      bool leads_in = false;
      each_collision({contents_.level, primitive.id.owner.index, filter_}, {near.x, near.y}, 0,
                     [&](Target /*any*/) { leads_in = true; });
      return leads_in;
    });
  }

  /// Whether the centre is inside a solid, or on a seam between solids.
  [[nodiscard]] bool is_buried() const {
    const double step = 64 * ulp_of(math::max(size_of(centre_), circle_.r), 53);
    const auto is_in_solid = [&](Point way) {
      const Point place = centre_ + way * step;
      return is_finite(place) && solid_around(contents_, filter_, to_vec2(place));
    };
    return is_in_solid({0, 0}) || (is_in_solid({7, 3}) && is_in_solid({-3, 7}) &&
                                   is_in_solid({-7, -3}) && is_in_solid({3, -7}));
  }

  const Contents& contents_;
  const QueryFilter& filter_;
  Circle circle_;
  Point centre_;
  mutable std::optional<Primitive> last_overlapped_;
};

}  // namespace
}  // namespace index

std::optional<Vec2> Index::push_out(const Circle& circle, double within,
                                    const QueryOptions& options) const {
  input::check(circle, "circle");
  input::check_closely(within, "within", true);
  const index::QueryFilter filter = index::checked_filter(options);
  if (exact::magnitude_bits(options.tolerance) != 0)
    throw InvalidInput("tolerance is not 0: to keep a margin, push out a larger circle");
  return exact::with_ieee_arithmetic([&]() -> std::optional<Vec2> {
    const std::optional<index::Point> place =
        index::FreePlaceSearch(state(), circle, filter).run(within);
    if (!place) return std::nullopt;
    return index::to_vec2(*place);
  });
}

}  // namespace carom
