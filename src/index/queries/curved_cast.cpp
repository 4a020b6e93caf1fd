// The casts of a trajectory. A straight proxy sweeps the BVH for each window of time, in order. A
// window whose proxy is fat, and meets many shapes, is halved first.
#include "curved/enclosure.hpp"
#include "curved/hits.hpp"
#include "exact/environment.hpp"
#include "index/queries/cast.hpp"
#include "index/solids/curved_tests.hpp"
#include "support/sort.hpp"

namespace carom {
namespace index {
namespace {

/// The BVH must not be empty.
KineticAabb bounds_of(const Bvh& bvh) {
  KineticAabb bounds = Node::Child().aabb;
  for (std::size_t lane = 0; lane < Node::width; ++lane)
    bounds.include(bvh.nodes()[0].at(lane).aabb);
  return bounds;
}

class CurvedCast {
 public:
  /// It calls `take` for the first hit on each target, and perhaps for later ones too. `take` may
  /// lower `until`.
  CurvedCast(const Contents& contents, const Trajectory& shot, const double& until,
             const QueryOptions& options, const QueryFilter& filter,
             FunctionRef<void(CastHit)> take)
      : contents_(contents),
        shot_(shot),
        until_(until),
        options_(options),
        filter_(filter),
        take_(take) {}

  /// `wants_all` says that `take` will not lower `until`.
  void run(bool wants_all) {
    wants_all_ = wants_all;
    if (options_.wall_start == Start::report) report_solids_at_start();
    sweep(Kind::wall);
    sweep(Kind::circle);
  }

 private:
  /// A judgement: so many exact tests cost about as much as two more traversals.
  static constexpr int few = 8;

  void report(Target target, double time) const {
    if (time != forever) take_({target, time});
  }

  void report_solids_at_start() const {
    const Circle start = curved::start_of(shot_);
    const auto try_solid = [&](const SolidView& solid) {
      each_collision(solid, start, options_.tolerance, [&](Target target) { report(target, 0); });
    };
    traverse_overlaps(contents_.level.bvhs(), start, options_.tolerance, options_.mask,
                      filter_.visitor(
                          contents_, [](Target /*wall*/, const auto& /*shape*/) {}, try_solid));
  }

  [[nodiscard]] const Bvh& bvh_of(Kind kind) const { return contents_.bvhs().of(kind); }

  [[nodiscard]] bool moves(Kind kind) const {
    return bvh_of(kind).is_moving() && !options_.hold_still;
  }

  /// The windows double in length, from about the time that the shot takes to cross the level.
  void sweep(Kind kind) {
    const Bvh& bvh = bvh_of(kind);
    if (bvh.nodes().empty()) return;
    splits_left_ = 256;
    const double size = math::min(bvh.core().reach, bounds_of(bvh).half_perimeter());
    const double extent = math::clamp(size + shot_.r, 0x1p-60, 0x1p60);
    const double speed = curved::rough_length(shot_.vx, shot_.vy) + math::abs(shot_.growth) +
                         std::sqrt(extent * curved::rough_length(shot_.ax, shot_.ay));
    const double stop = curved::stop_of(shot_);
    double from = 0;
    for (int windows = 0; from < stop; ++windows) {
      if (from > until_ || (from > 0 && has_left(kind, from))) return;
      const bool covers_most = windows == 64 || shot_.growth * from > extent / 2;
      const double longest = covers_most ? forever : math::max(extent / speed, 2 * from);
      const double to = math::min(math::min(longest, until_), stop);
      sweep_window(kind, from, to);
      if (to >= until_) return;
      from = to;
    }
    // Now that it rests, only circles that move can begin a contact.
    const MovingCircle resting = Circle(curved::enclose(shot_, stop, stop, stop).proxy);
    if (moves(kind) || stop == 0) test_candidates(kind, resting, forever, 0);
  }

  /// Whether the shot is beyond one side of the BVH's bounds from this time on. Should it stop, it
  /// may still be overtaken.
  [[nodiscard]] bool has_left(Kind kind, double time) const {
    if (shot_.stop != forever && moves(kind)) return false;
    const Bvh& bvh = bvh_of(kind);
    const KineticAabb bounds = bounds_of(bvh);
    const MovingCircle now = curved::enclose(shot_, time, time, time).proxy;
    const std::array place{now.x - bvh.core().origin.x, now.y - bvh.core().origin.y};
    const std::array velocity{now.vx, now.vy};
    const std::array pull{shot_.ax, shot_.ay};
    const double speed_error =
        0x1p-46 * (math::abs(shot_.vx) + math::abs(shot_.vy) + math::abs(now.vx) +
                   math::abs(now.vy) + math::abs(shot_.growth));
    for (std::size_t k = 0; k < 4; ++k) {
      const double sign = k % 2 == 0 ? 1 : -1;
      const double rate = moves(kind) ? bounds.rate[k] : 0;
      const double reach = now.r + options_.tolerance;
      const double error = 0x1p-46 * (math::abs(bounds.side[k]) + math::abs(rate * time) +
                                      math::abs(place[k / 2]) + reach);
      if (sign * place[k / 2] + reach + error < bounds.side[k] + rate * time &&
          sign * velocity[k / 2] + shot_.growth + speed_error <= rate && sign * pull[k / 2] <= 0) {
        return true;
      }
    }
    return false;
  }

  // NOLINTNEXTLINE(misc-no-recursion): it splits at most `splits_left_` times
  void sweep_window(Kind kind, double from, double to) {
    if (from > until_) return;
    to = math::min(to, until_);
    // The BVH has moving circles as they are at time 0, so the proxy must start then too.
    const double epoch = moves(kind) ? 0 : from;
    const auto [proxy, slack] = curved::enclose(shot_, from, to, epoch);
    const double span = (to - epoch) * (1 + 0x1p-50);
    const double chord = curved::rough_length(proxy.vx, proxy.vy) * (to - from);
    const double middle = from + (to - from) / 2;
    // To halve a blast's window only helps to find its first hit sooner.
    const double waste = wants_all_ ? slack - math::abs(shot_.growth) * (to - from) : slack;
    const bool is_fat = waste > chord / 64 && waste > (proxy.r + options_.tolerance) / 8;
    if (is_fat && from < middle && middle < to && splits_left_ > 0 &&
        meets_many(kind, proxy, span)) {
      --splits_left_;
      sweep_window(kind, from, middle);
      sweep_window(kind, middle, to);
    } else {
      test_candidates(kind, proxy, span, epoch);
    }
  }

  /// Calls `take(target, shape)` with each circle, wall, ring or edge that the proxy may touch.
  template <class Take>
  void each_candidate(Kind kind, MovingCircle proxy, const double& span, const Take& take) const {
    proxy.r = (proxy.r + options_.tolerance) * (1 + 0x1p-50);
    const auto take_solid = [&](const SolidView& solid) {
      if (solid.type() == SolidType::ring) return take(solid.target(), solid.ring());
      each_edge_near(solid, proxy, span, [&](const SolidEdge& edge) { take(edge.target, edge); });
    };
    const auto visit = filter_.visitor(contents_, take, take_solid);
    if (math::is_finite(proxy.r)) {
      const Bvhs one =
          kind == Kind::wall ? contents_.level.bvhs() : Bvhs{bvh_of(kind), Bvh::none()};
      return traverse_sweep(one, {proxy, 0, options_.mask, options_.hold_still}, span, visit);
    }
    proxy = {0, 0, forever};
    const std::size_t slots =
        kind == Kind::wall ? contents_.level.items().size() : contents_.circles.items().size();
    for (std::uint32_t slot = 0; slot < slots; ++slot) visit({kind, slot});
  }

  [[nodiscard]] bool meets_many(Kind kind, const MovingCircle& proxy, double span) const {
    int count = 0;
    each_candidate(kind, proxy, span, [&](Target /*target*/, const auto& /*shape*/) {
      if (++count > few) span = -forever;
    });
    return count > few;
  }

  /// The proxy is where it would be at `epoch`, and flies for `span` from then.
  void test_candidates(Kind kind, const MovingCircle& proxy, double span, double epoch) const {
    each_candidate(kind, proxy, span, [&](Target target, const auto& shape) {
      report(target, time_to(shape));
      span = math::min(span, until_ * (1 + 0x1p-50) - epoch);
    });
  }

  [[nodiscard]] double time_to(const MovingCircle& circle) const {
    const Trajectory path =
        curved::trajectory_of(options_.hold_still ? MovingCircle(Circle(circle)) : circle);
    return curved::first_hit_time({shot_, path, options_.tolerance}, until_, options_.start);
  }
  [[nodiscard]] double time_to(const Wall& wall) const {
    return curved::first_hit_time(curved::Pairing::with(shot_, wall, options_.tolerance), until_,
                                  options_.wall_start);
  }
  template <class EdgeOrRing>
  [[nodiscard]] double time_to(const EdgeOrRing& shape) const {
    return curved_hit_time(shot_, shape, until_, {options_.tolerance, options_.wall_start});
  }

  const Contents& contents_;
  const Trajectory& shot_;
  const double& until_;
  const QueryOptions& options_;
  const QueryFilter& filter_;
  FunctionRef<void(CastHit)> take_;
  bool wants_all_ = false;
  int splits_left_ = 0;
};

QueryFilter checked_curved_cast(const Trajectory& shot, double until, const QueryOptions& options) {
  input::check_trajectory(shot, "shot");
  input::check_until(until);
  return checked_filter(options);
}

std::optional<Hit> whole_curved_hit(const Contents& contents, const Trajectory& shot, Target target,
                                    const QueryOptions& options, const QueryFilter& filter) {
  if (target.kind != Kind::wall) {
    MovingCircle circle = contents.circles.live_shape(target.index);
    if (options.hold_still) circle = Circle(circle);
    return curved::first_hit({shot, curved::trajectory_of(circle), options.tolerance}, forever,
                             options.start);
  }
  const std::uint32_t slot = contents.level.part_of(target).solid.index;
  const Level::Item& item = contents.level.items()[slot];
  if (item.type == SolidType::wall)
    return curved::first_hit(curved::Pairing::with(shot, item.shape, options.tolerance), forever,
                             options.wall_start);
  return curved_solid_hit({contents.level, slot, filter}, target, shot,
                          {options.tolerance, options.wall_start});
}

}  // namespace
}  // namespace index

std::optional<CastHit> Index::first_curved_hit(const Trajectory& shot, double until,
                                               const QueryOptions& options) const {
  const index::QueryFilter filter = index::checked_curved_cast(shot, until, options);
  return exact::with_ieee_arithmetic([&] {
    if (curved::is_straight(shot)) return first_hit(curved::start_of(shot), until, options);
    CastHit first = index::no_hit_by(until);
    const auto keep = [&](CastHit hit) {
      if (index::is_earlier(hit, first)) first = hit;
    };
    index::CurvedCast(state(), shot, first.time, options, filter, keep).run(/*wants_all=*/false);
    return index::if_any(first);
  });
}

void Index::all_curved_hits(const Trajectory& shot, double until, std::vector<CastHit>& out,
                            const QueryOptions& options) const {
  const index::QueryFilter filter = index::checked_curved_cast(shot, until, options);
  exact::with_ieee_arithmetic([&] {
    if (curved::is_straight(shot)) return all_hits(curved::start_of(shot), until, out, options);
    out.clear();
    const auto add = [&](CastHit hit) { out.push_back(hit); };
    index::CurvedCast(state(), shot, until, options, filter, add).run(/*wants_all=*/true);
    compact_sort(out.begin(), out.end(), [](const CastHit& a, const CastHit& b) {
      return a.target != b.target ? a.target < b.target : a.time < b.time;
    });
    const auto share_target = [](const CastHit& a, const CastHit& b) {
      return a.target == b.target;
    };
    out.erase(std::unique(out.begin(), out.end(), share_target), out.end());
    compact_sort(out.begin(), out.end(), index::is_earlier);
  });
}

Hit Index::describe_curved_cast(const Trajectory& shot, const CastHit& hit,
                                const QueryOptions& options) const {
  const index::QueryFilter filter = index::checked_curved_cast(shot, forever, options);
  return exact::with_ieee_arithmetic([&] {
    if (curved::is_straight(shot)) return describe_cast(curved::start_of(shot), hit, options);
    const std::optional<Hit> found =
        index::whole_curved_hit(state(), shot, hit.target, options, filter);
    if (!found || found->time != hit.time)
      throw InvalidInput("hit is not one of this shot, with these options, in this index");
    return *found;
  });
}

}  // namespace carom
