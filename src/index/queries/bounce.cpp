// `Index::bounce`: a shot flies in straight legs, and is reflected at the end of each.
//
// A shot that is moved to its time of impact lands on either side of the wall, by rounding. So, as
// in a slide, each place is only proposed, and is taken once the exact sweep test finds the way
// there free. A point never comes to rest on a wall, so it always has a side.
#include <vector>

#include "exact/environment.hpp"
#include "index/queries/cast.hpp"
#include "index/queries/point.hpp"
#include "index/solids/primitives.hpp"
#include "pair/answers.hpp"
#include "pair/ring.hpp"
#include "support/ldexp.hpp"

namespace carom {
namespace index {
namespace {

/// A shot that closes with a wall at less than this share of its speed only meets it by rounding.
/// It is moved off the wall, and that is no ricochet. The share is above the error of a normal.
constexpr double least_closing = 0x1p-38;
/// Inside a ring, ever shorter chords would use up all the ricochets. So a shot leaves the ring at
/// no less than this angle, in radians. That is 400 ricochets for each time around.
constexpr double least_ring_angle = 0x1p-7;
/// Each such move is twice as far as the last. After this many in a row the shot is wedged.
constexpr int most_nudges = 24;

class Ricochet {
 public:
  Ricochet(const Contents& contents, const MovingCircle& shot, double until,
           const BounceOptions& options)
      : contents_(contents),
        options_(options),
        filter_{{options.layer, options.mask, options.group}, options.ignore},
        until_(until),
        radius_(shot.r),
        at_{shot.x, shot.y},
        velocity_{shot.vx, shot.vy} {}

  Bounce run() {
    if (const std::optional<Target> solid = solid_around(contents_, filter_, to_vec2(at_))) {
      const SolidView view{contents_.level, contents_.level.part_of(*solid).solid.index, filter_};
      stop_at(*solid, solid_hit_at(view, *solid, shot(), 0, 0).value().normal);
    }
    while (!result_.stopped && fly_one_leg()) {
    }
    result_.circle = {at_.x + 0.0, at_.y + 0.0, radius_ + 0.0, velocity_.x + 0.0,
                      velocity_.y + 0.0};
    result_.time = time_ + 0.0;
    return std::move(result_);
  }

 private:
  struct WallImpact {
    Primitive primitive;
    pair::SweepHit hit;
  };

  [[nodiscard]] MovingCircle shot() const {
    return {at_.x, at_.y, radius_, velocity_.x, velocity_.y};
  }
  [[nodiscard]] pair::Path path_to(Point end) const {
    return {{at_.x, at_.y, radius_}, {end.x, end.y}};
  }

  /// Returns false if the leg lasts until the end.
  bool fly_one_leg() {
    const double left = until_ - time_;
    const Point end = at_ + velocity_ * left;
    if (!is_finite(end))
      throw InvalidInput("until is too large: the shot passes the largest double");
    const std::optional<WallImpact> wall = first_impact(end);
    const double flight = wall ? time_of(*wall, left) : left;
    if (stops_at_circle(flight)) return true;
    if (!wall) {
      at_ = end;
      time_ = until_;
      return false;
    }

    const Point normal{wall->hit.normal.x, wall->hit.normal.y};
    const double closing = dot(velocity_, normal);
    const bool grazes = closing <= least_closing * size_of(velocity_);
    nudges_ = grazes ? nudges_ + 1 : 0;
    advance(flight, normal, &wall->primitive);
    if (grazes && nudges_ < most_nudges) return true;

    const Target target = target_at(contents_.level, wall->primitive, to_vec2(at_));
    const std::uint32_t layer =
        contents_.level.items()[wall->primitive.id.owner.index].filter.layer;
    if (grazes || (layer & options_.stop_mask) != 0 || result_.met.size() == options_.max_bounces) {
      stop_at(target, wall->hit.normal);
    } else {
      note(target, wall->hit.normal);
      velocity_ = velocity_ - normal * closing - normal * (closing * options_.restitution);
      const Point middle{wall->primitive.wall.x1, wall->primitive.wall.y1};
      if (wall->primitive.form == Primitive::Form::ring && dot(at_ - middle, normal) > 0)
        turn_off_ring(normal);
    }
    return true;
  }

  /// It keeps the speed.
  void turn_off_ring(Point normal) {
    const double along = cross(normal, velocity_);
    const double inward = -dot(normal, velocity_);
    if (!(inward < least_ring_angle * math::abs(along))) return;
    const double onward = along * std::sqrt((1 + exact::square(inward / along)) /
                                            (1 + exact::square(least_ring_angle)));
    velocity_ = perpendicular(normal) * onward - normal * (least_ring_angle * math::abs(onward));
  }

  /// Offers the walls, edges and rings that block the way to a place, and among them the first.
  void each_impact(Point end, FunctionRef<void(const WallImpact&)> take) const {
    if (end.x == at_.x && end.y == at_.y) return;
    const pair::Path path = path_to(end);
    const MovingCircle mover = shot_along(path);
    double limit = 2;
    const auto try_primitive = [&](const Primitive& primitive) {
      const std::optional<pair::SweepHit> hit = strict_sweep_test(path, primitive);
      if (!hit) return;
      take({primitive, *hit});
      // The times of sweep tests are approximate, so this leaves room for any that could be less.
      limit = math::min(limit, 2 * hit->time * (1 + 0x1p-30) + math::least_normal);
    };
    traverse_sweep(contents_.level.bvhs(), {mover, 0, options_.mask}, limit,
                   primitive_visitor(contents_, filter_, mover, limit, try_primitive));
  }

  [[nodiscard]] std::optional<WallImpact> first_impact(Point end) const {
    std::optional<WallImpact> first;
    double second_time = forever;
    each_impact(end, [&](const WallImpact& impact) {
      const double time = impact.hit.time;
      if (first) second_time = math::min(second_time, math::max(time, first->hit.time));
      if (!first || (time != first->hit.time ? time < first->hit.time
                                             : impact.primitive.id < first->primitive.id))
        first = impact;
    });
    if (!first || radius_ > 0) return first;
    const double latest = first->hit.time * (1 + 0x1p-36);
    return second_time <= latest ? flat_face_among_ties(end, latest).value_or(*first) : first;
  }

  /// Where two solids join in one flat face, a ray meets both halves of that face, and a buried
  /// side too. This finds the first edge that shares its normal with another.
  [[nodiscard]] std::optional<WallImpact> flat_face_among_ties(Point end, double latest) const {
    std::vector<WallImpact> ties;
    each_impact(end, [&](const WallImpact& impact) {
      if (impact.hit.time <= latest) ties.push_back(impact);
    });
    std::optional<WallImpact> face;
    for (const WallImpact& a : ties) {
      for (const WallImpact& b : ties) {
        const Point turn{a.hit.normal.x - b.hit.normal.x, a.hit.normal.y - b.hit.normal.y};
        if (&a != &b && size_of(turn) < least_closing &&
            (!face || a.primitive.id < face->primitive.id))
          face = a;
      }
    }
    return face;
  }

  /// The correctly rounded time of impact, if it is the contact that the sweep test found. The two
  /// can differ for a graze, since the end of the path is rounded.
  [[nodiscard]] double time_of(const WallImpact& impact, double left) const {
    const Wall& wall = impact.primitive.wall;
    const double rough = math::min(impact.hit.time, 1.0) * left;
    const double rounded =
        impact.primitive.form == Primitive::Form::ring
            ? pair::first_ring_hit_time(shot(), ring_of(wall), left, {0, Start::if_approaching})
            : pair::first_wall_hit_time(shot(), wall, left, {});
    return math::abs(rounded - rough) <= 0x1p-20 * rough ? rounded : rough;
  }

  /// Ends the flight at the first circle that the shot hits in the next stretch of time, if any.
  bool stops_at_circle(double flight) {
    const Bvh& bvh = contents_.circles.bvh();
    if (bvh.nodes().empty()) return false;
    // The BVH has the circles at time 0, so it is searched with the leg drawn back to then. The
    // tolerance covers the rounding of that, and of moving a circle on to now.
    const double age = options_.hold_still || !bvh.is_moving() ? 0 : time_;
    const Point origin = at_ - velocity_ * age;
    const double tolerance = 0x1p-48 * (size_of(at_) + size_of(velocity_) * (age + flight));
    const MovingCircle drawn_back{origin.x, origin.y, radius_, velocity_.x, velocity_.y};

    std::optional<CastHit> first;
    MovingCircle victim;
    const auto try_circle = [&](Target target) {
      const auto& [circle, its_filter] = contents_.circles.items()[target.index];
      if (!filter_.passes(target, its_filter)) return;
      MovingCircle now = options_.hold_still ? MovingCircle(Circle(circle)) : circle;
      now.x += now.vx * time_;
      now.y += now.vy * time_;
      if (!is_finite({now.x, now.y})) return;
      const CastHit hit{target, pair::first_hit_time(shot(), now, flight, {})};
      if (hit.time == forever || (first && !is_earlier(hit, *first))) return;
      first = hit;
      victim = now;
    };
    traverse_sweep({bvh, Bvh::none()}, {drawn_back, tolerance, options_.mask, options_.hold_still},
                   (age + flight) * (1 + 0x1p-50), try_circle);
    if (!first) return false;
    const Vec2 normal = pair::hit_at(shot(), victim, 0, first->time, forever).normal;
    nudges_ = 0;
    advance(first->time, {}, nullptr);
    stop_at(first->target, normal);
    return true;
  }

  /// Flies on for a time. If the way to that place is not free, it goes to one that is a few ulps
  /// off what it met, or back along the leg. At worst it stays where it is.
  void advance(double flight, Point normal, const Primitive* met) {
    const Point aim = at_ + velocity_ * flight;
    const Point back = size_of(velocity_) > 0 ? velocity_ / size_of(velocity_) : Point{};
    const double length = size_of(aim - at_);
    const double ulp = ulp_of(math::max(size_of(at_), size_of(aim)), 53);
    const auto goes_to = [&](Point place) {
      if (!is_finite(place) || (met != nullptr && strict_sweep_test(path_to(place), *met)))
        return false;
      if (first_impact(place)) return false;
      at_ = place;
      return true;
    };
    time_ = math::min(time_ + flight, until_);
    if (nudges_ == 0 && goes_to(aim)) return;
    for (int tries = 0;; ++tries) {
      const double margin = math::ldexp(ulp, nudges_ + 2 * tries);
      if (tries >= 3 && !(margin < length)) return;
      if (tries < 8 && goes_to(aim - normal * margin)) return;
      if (margin < length && goes_to(aim - back * margin)) return;
    }
  }

  void note(Target target, Vec2 normal) {
    result_.met.push_back({target, time_ + 0.0, to_vec2(at_), normal});
  }

  void stop_at(Target target, Vec2 normal) {
    note(target, normal);
    result_.stopped = true;
  }

  const Contents& contents_;
  const BounceOptions& options_;
  QueryFilter filter_;
  double until_;
  double radius_;
  Point at_;
  Point velocity_;
  double time_ = 0;
  int nudges_ = 0;
  Bounce result_;
};

}  // namespace
}  // namespace index

Bounce Index::bounce(const MovingCircle& shot, double until, const BounceOptions& options) const {
  input::check(shot, "shot");
  input::check_closely(until, "until", false);
  input::check_closely(options.restitution, "restitution", false);
  if (options.restitution > 1) throw InvalidInput("restitution is more than 1");
  return exact::with_ieee_arithmetic(
      [&] { return index::Ricochet(state(), shot, until, options).run(); });
}

}  // namespace carom
