// Overlap queries and casts on a World. They test every disc, since the engine's tree may be out of
// date between an edit and the next step, and a const call must not rebuild it.
#include <algorithm>
#include <array>

#include "curved/hits.hpp"
#include "input/checks.hpp"
#include "pair/answers.hpp"
#include "support/sort.hpp"
#include "world/forces/level_bounds.hpp"
#include "world/guards.hpp"

namespace carom {
namespace world {
namespace {

/// A query in a wrapping box may span at most this many periodic images along each axis.
constexpr double most_images = 64;

/// The bounds of a path up to a time, which must be finite unless the path stops.
Aabb bounds_of_path(const Trajectory& path, double until) {
  const double t = math::min(until, curved::stop_of(path));
  const auto ends = [t](double start, double speed, double acceleration, double& low,
                        double& high) {
    const double straight = speed == 0 ? 0 : speed * t;
    const double bent = acceleration == 0 ? 0 : acceleration * t * t / 2;
    low = start + math::min(straight, 0.0) + math::min(bent, 0.0);
    high = start + math::max(straight, 0.0) + math::max(bent, 0.0);
  };
  Aabb bounds;
  ends(path.x, path.vx, path.ax, bounds.low.x, bounds.high.x);
  ends(path.y, path.vy, path.ay, bounds.low.y, bounds.high.y);
  const double r = path.r + (path.growth > 0 ? path.growth * t : 0);
  return {bounds.low - Vector{r, r}, bounds.high + Vector{r, r}};
}

/// Offers one query the targets that pass its filters, in each periodic image that could matter.
class Scan {
 public:
  Scan(const WorldState& state, const Trajectory& shot, double until,
       const WorldQueryOptions& options)
      : state_(state),
        until_(until),
        options_(options),
        filter_{options.layer, options.mask, options.group},
        bounds_(bounds_of_path(shot, until)) {}

  /// Calls `take(target, trajectory)`.
  void each_disc(bool hold_still, FunctionRef<void(WorldTarget, const Trajectory&)> take) const {
    for (std::uint32_t disc = 0; disc < state_.flights.size(); ++disc) {
      const Role role = state_.flights[disc].role;
      const Handle handle = state_.handle(disc);
      if (role == Role::vacant || (role == Role::sensor && !options_.sensors) ||
          !may_meet(filter_, state_.bodies[disc].filter) ||
          std::find(options_.ignore.begin(), options_.ignore.end(), handle) !=
              options_.ignore.end())
        continue;
      const Trajectory path = path_of(disc, hold_still);
      each_shift(bounds_of_path(path, until_), [&](Vector shift) {
        Trajectory image = path;
        image.x += shift.x;
        image.y += shift.y;
        take({Party::disc, handle}, image);
      });
    }
  }

  /// Calls `take(target, wall)` for the sides of a reflecting box, and the walls that are in no
  /// level.
  void each_wall(FunctionRef<void(WorldTarget, const Wall&)> take) const {
    for (std::uint32_t i = 0; i < state_.walls.size(); ++i) {
      if (!may_meet(filter_, state_.wall_filters[i])) continue;
      const Wall& wall = state_.walls[i];
      each_shift(bounds_of_solid(wall), [&](Vector by) {
        take({Party::wall, {i, 0}},
             {wall.x1 + by.x, wall.y1 + by.y, wall.x2 + by.x, wall.y2 + by.y, wall.r});
      });
    }
    if (state_.options.boundary != Boundary::reflect) return;
    const double x = state_.options.width;
    const double y = state_.options.height;
    const std::array<Wall, 4> sides{{{0, 0, 0, y}, {x, 0, x, y}, {0, 0, x, 0}, {0, y, x, y}}};
    for (std::uint32_t side = 0; side < 4; ++side) take({Party::side, {side, 0}}, sides[side]);
  }

  /// Calls `take(level, options, shift)` for each image of the level.
  void each_level(FunctionRef<void(const Index&, const QueryOptions&, Vector)> take) const {
    if (!state_.forces) return;
    const Index& level = *state_.forces->level;
    const QueryOptions options{.layer = options_.layer,
                               .mask = options_.mask,
                               .group = options_.group,
                               .wall_start = options_.start};
    const Aabb bounds = state_.wraps() ? bounds_of_level(level) : Aabb::around({}, 0);
    if (bounds.low.x != forever) each_shift(bounds, [&](Vector by) { take(level, options, by); });
  }

 private:
  /// Its present flight, which ends where it first stops or stops growing.
  [[nodiscard]] Trajectory path_of(std::uint32_t disc, bool hold_still) const {
    const auto [position, velocity, r] = state_.present(disc);
    if (hold_still) return {position.x, position.y, r};
    Trajectory path{position.x, position.y, r, velocity.x, velocity.y};
    if (!state_.forces) return path;
    const Curve& curve = state_.forces->curves[disc];
    path.ax = curve.acceleration.x;
    path.ay = curve.acceleration.y;
    path.growth = curve.growth;
    if (curve.deceleration > 0 && !is_zero(velocity))
      path.stop = length(velocity) / curve.deceleration;
    // The factor keeps rounding from taking the radius below 0.
    if (curve.growth < 0) path.stop = math::min(path.stop, r / -curve.growth * (1 - 0x1p-50));
    return path;
  }

  void each_shift(const Aabb& target, FunctionRef<void(Vector)> take) const {
    if (!state_.wraps()) return take({});
    const Vector box{state_.options.width, state_.options.height};
    const Vector low = bounds_.low - target.high;
    const Vector high = bounds_.high - target.low;
    const Vector first{std::ceil(low.x / box.x - 0x1p-20), std::ceil(low.y / box.y - 0x1p-20)};
    const Vector count =
        Vector{std::floor(high.x / box.x + 0x1p-20), std::floor(high.y / box.y + 0x1p-20)} - first;
    if (!(count.x < most_images && count.y < most_images)) {
      throw InvalidInput(
          "the query spans more than 64 images of the wrapping box: give it an earlier until");
    }
    for (int y = 0; y <= count.y; ++y) {
      for (int x = 0; x <= count.x; ++x) take({(first.x + x) * box.x, (first.y + y) * box.y});
    }
  }

  const WorldState& state_;
  double until_;
  const WorldQueryOptions& options_;
  input::CollisionFilter filter_;
  Aabb bounds_;
};

/// Every hit, in no order, and perhaps several on one target. If `first_only`, it leaves out some
/// that are not the first.
std::vector<WorldHit> cast(const WorldState& state, const Trajectory& shot, double until,
                           const WorldQueryOptions& options, bool first_only) {
  input::check_trajectory(shot, "shot");
  input::check_until(until);
  input::check(HitOptions{0, options.start});
  std::vector<WorldHit> hits;
  const auto keep = [&](WorldTarget target, const Hit& hit, Vector shift) {
    hits.push_back({target, hit.time, to_public(from_public(hit.point) + shift), hit.normal});
    if (first_only) until = math::min(until, std::nextafter(hit.time, forever));
  };
  const auto try_pairing = [&](WorldTarget target, const curved::Pairing& pairing) {
    if (curved::first_hit_time(pairing, until, options.start) == forever) return;
    keep(target, curved::first_hit(pairing, until, options.start).value(), {});
  };
  const Scan scan(state, shot, until, options);
  std::vector<CastHit> found;
  scan.each_level([&](const Index& level, const QueryOptions& query, Vector shift) {
    Trajectory shifted = shot;
    shifted.x -= shift.x;
    shifted.y -= shift.y;
    found.clear();
    if (!first_only) {
      level.all_curved_hits(shifted, until, found, query);
    } else if (const std::optional<CastHit> first = level.first_curved_hit(shifted, until, query)) {
      found.push_back(*first);
    }
    for (const CastHit& hit : found) {
      keep({Party::wall, {hit.target.index, 0}}, level.describe_curved_cast(shifted, hit, query),
           shift);
    }
  });
  scan.each_wall([&](WorldTarget target, const Wall& wall) {
    try_pairing(target, curved::Pairing::with(shot, wall, 0));
  });
  scan.each_disc(options.hold_still, [&](WorldTarget target, const Trajectory& path) {
    try_pairing(target, {shot, path});
  });
  return hits;
}

bool is_earlier_hit(const WorldHit& a, const WorldHit& b) {
  return a.time != b.time ? a.time < b.time : a.target < b.target;
}

}  // namespace
}  // namespace world

std::vector<WorldTarget> World::collisions(const Circle& circle,
                                           const WorldQueryOptions& options) const {
  const world::WorldState& state = world::usable(state_).state();
  input::check(MovingCircle(circle), "circle");
  std::vector<WorldTarget> targets;
  exact::with_ieee_arithmetic([&] {
    const world::Scan scan(state, {circle.x, circle.y, circle.r}, 0, options);
    scan.each_disc(true, [&](WorldTarget target, const Trajectory& disc) {
      if (collides(circle, {disc.x, disc.y, disc.r})) targets.push_back(target);
    });
    scan.each_wall([&](WorldTarget target, const Wall& wall) {
      if (pair::wall_relation(circle, wall, 0) != Relation::separate) targets.push_back(target);
    });
    std::vector<Target> found;
    scan.each_level([&](const Index& level, const QueryOptions& query, world::Vector shift) {
      level.collisions({circle.x - shift.x, circle.y - shift.y, circle.r}, found, query);
      for (const Target target : found) targets.push_back({Party::wall, {target.index, 0}});
    });
  });
  compact_sort(targets.begin(), targets.end(), std::less<>());
  targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
  return targets;
}

std::vector<WorldHit> World::all_hits(const Trajectory& shot, double until,
                                      const WorldQueryOptions& options) const {
  const world::WorldState& state = world::usable(state_).state();
  return exact::with_ieee_arithmetic([&] {
    std::vector<WorldHit> hits = world::cast(state, shot, until, options, false);
    // Each target keeps its first hit. Two at one time are in different images, at different
    // points.
    compact_sort(hits.begin(), hits.end(), [](const WorldHit& a, const WorldHit& b) {
      if (a.target != b.target) return a.target < b.target;
      if (a.time != b.time) return a.time < b.time;
      return a.point.x != b.point.x ? a.point.x < b.point.x : a.point.y < b.point.y;
    });
    const auto same_target = [](const WorldHit& a, const WorldHit& b) {
      return a.target == b.target;
    };
    hits.erase(std::unique(hits.begin(), hits.end(), same_target), hits.end());
    compact_sort(hits.begin(), hits.end(), world::is_earlier_hit);
    return hits;
  });
}

std::optional<WorldHit> World::first_hit(const Trajectory& shot, double until,
                                         const WorldQueryOptions& options) const {
  const world::WorldState& state = world::usable(state_).state();
  return exact::with_ieee_arithmetic([&]() -> std::optional<WorldHit> {
    const std::vector<WorldHit> hits = world::cast(state, shot, until, options, true);
    if (hits.empty()) return std::nullopt;
    return *std::min_element(hits.begin(), hits.end(), world::is_earlier_hit);
  });
}

}  // namespace carom
