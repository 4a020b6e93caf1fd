// The time of impact of one pair. The vector kernels try first, and the stages answer what those
// leave open.
#include "pair/time_of_impact.hpp"

#include "pair/answers.hpp"
#include "pair/kernels.hpp"
#include "support/math.hpp"

namespace carom::pair {

double staged_hit_time(const MovingCircle& a, const MovingCircle& b, double until,
                       HitOptions options) {
  return exact::solve([&](auto& stage) {
    return hit_time(stage, motion(stage, a, b, options.tolerance), until, options.start);
  });
}

double first_hit_time(const MovingCircle& a, const MovingCircle& b, double until,
                      HitOptions options) {
  const double quick = quick_hit(a, b, until, options).enter;
  return math::is_nan(quick) ? staged_hit_time(a, b, until, options) : quick;
}

std::optional<Interval> contact_times(const MovingCircle& a, const MovingCircle& b,
                                      double tolerance) {
  const Interval roots = quick_roots(a, b, tolerance);
  if (!math::is_nan(roots.enter) && !math::is_nan(roots.exit)) return roots;
  return exact::solve(
      [&](auto& stage) { return contact_times(stage, motion(stage, a, b, tolerance)); });
}

std::optional<Hit> first_hit(const MovingCircle& a, const MovingCircle& b, double until,
                             HitOptions options) {
  const Interval quick = quick_hit(a, b, until, options);
  const double time =
      math::is_nan(quick.enter) ? staged_hit_time(a, b, until, options) : quick.enter;
  if (time == forever) return std::nullopt;
  return hit_at(a, b, options.tolerance, time, quick.exit);
}

Hit hit_at(const MovingCircle& a, const MovingCircle& b, double tolerance, double time,
           double exit) {
  if (math::is_nan(exit)) {
    exit =
        exact::solve([&](auto& stage) { return exit_time(stage, motion(stage, a, b, tolerance)); });
  }
  const auto solve = [](const auto& question) { return exact::solve(question); };
  return describe_hit(solve, a, b, tolerance, time, exit);
}

Approach closest_approach(const MovingCircle& a, const MovingCircle& b, double until,
                          double tolerance) {
  return exact::solve([&](auto& stage) { return closest_approach(stage, a, b, until, tolerance); });
}

}  // namespace carom::pair
