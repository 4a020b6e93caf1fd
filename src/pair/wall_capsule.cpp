// The wall queries. Each tries the plain filter of wall_filter.hpp before the stages.
#include "pair/wall_capsule.hpp"

#include "pair/answers.hpp"
#include "pair/kernels.hpp"
#include "pair/wall_filter.hpp"
#include "support/math.hpp"

namespace carom::pair {
namespace {

using exact::solve;

double face_time(const MovingCircle& circle, const Wall& wall, double tolerance, Root which) {
  const double quick = quick_face_time(circle, wall, tolerance, static_cast<int>(which));
  if (!math::is_nan(quick)) return quick;
  return solve([&](auto& stage) {
    return rounded_root(stage,
                        face_clearance_in_time(relative_to_capsule(stage, circle, wall, tolerance),
                                               velocity(stage, circle)),
                        which);
  });
}

FirstFeature first_feature(const MovingCircle& circle, const Wall& wall, double tolerance) {
  return solve([&](auto& stage) { return pair::first_feature(stage, circle, wall, tolerance); });
}

/// The time of impact, or `forever`. `filtered` is what `filter_cast` could prove, if anything.
double hit_time_given(const std::optional<FilteredCast>& filtered, const MovingCircle& circle,
                      const Wall& wall, double until, HitOptions options) {
  const auto [feature, on_face] =
      filtered ? filtered->first : first_feature(circle, wall, options.tolerance);
  if (!feature) return forever;
  if (feature != Feature::face)
    return first_hit_time(circle, end_of(wall, *feature), until, options);
  if (on_face) {
    const bool counts = options.start == Start::report || (options.start == Start::if_approaching &&
                                                           is_approaching_wall(circle, wall));
    return counts ? 0 : forever;
  }
  const double time = face_time(circle, wall, options.tolerance, Root::lower);
  return time <= until ? time : forever;
}

}  // namespace

double wall_exit(const MovingCircle& circle, const Wall& wall, double tolerance) {
  if (circle.vx == 0 && circle.vy == 0) return forever;
  const Feature exit_feature = solve([&](auto& stage) {
    return feature_crossed(stage, relative_to_capsule(stage, circle, wall, tolerance),
                           velocity(stage, circle), Root::upper);
  });
  return exit_feature == Feature::face
             ? face_time(circle, wall, tolerance, Root::upper)
             : contact_times(circle, end_of(wall, exit_feature), tolerance).value().exit;
}

bool is_approaching_wall(const MovingCircle& circle, const Wall& wall) {
  return solve([&](auto& stage) { return pair::is_approaching_wall(stage, circle, wall); });
}

bool meets_face(const MovingCircle& circle, const Wall& wall, double tolerance) {
  return first_feature(circle, wall, tolerance).feature == Feature::face;
}

Relation wall_relation(const Circle& circle, const Wall& wall, double tolerance) {
  if (const auto filtered = filter_relation(circle, wall, tolerance)) return *filtered;
  return solve([&](auto& stage) { return wall_relation(stage, circle, wall, tolerance); });
}

Contact wall_contact(const Circle& circle, const Wall& wall, double tolerance) {
  return solve([&](auto& stage) { return wall_contact(stage, circle, wall, tolerance); });
}

double first_wall_hit_time(const MovingCircle& circle, const Wall& wall, double until,
                           HitOptions options) {
  return hit_time_given(filter_cast(circle, wall, until, options.tolerance), circle, wall, until,
                        options);
}

bool hits_wall(const MovingCircle& circle, const Wall& wall, double until, HitOptions options) {
  const std::optional<FilteredCast> filtered = filter_cast(circle, wall, until, options.tolerance);
  return (filtered && filtered->meets_face_in_time) ||
         hit_time_given(filtered, circle, wall, until, options) != forever;
}

std::optional<Hit> first_wall_hit(const MovingCircle& circle, const Wall& wall, double until,
                                  HitOptions options) {
  const double time = first_wall_hit_time(circle, wall, until, options);
  if (time == forever) return std::nullopt;
  return wall_hit_at(circle, wall, options.tolerance, time);
}

Hit wall_hit_at(const MovingCircle& circle, const Wall& wall, double tolerance, double time) {
  const double exit = wall_exit(circle, wall, tolerance);
  if (time == 0) {
    const Contact now = wall_contact(circle, wall, tolerance);
    if (now.relation != Relation::separate) {
      return Hit{0, exit, now.point, now.normal, true, is_approaching_wall(circle, wall)};
    }
  }
  const Feature met = first_feature(circle, wall, tolerance).feature.value();
  const Impact at = solve([&](auto& stage) {
    return met == Feature::face
               ? face_impact(stage, circle, wall, tolerance, time)
               : impact(stage, circle, MovingCircle(end_of(wall, met)), tolerance, time);
  });
  return Hit{time, exit, at.point, at.normal, false, true};
}

}  // namespace carom::pair
