// The public calls for one trajectory or a pair. Each checks its input, and sets the arithmetic.
#include <carom/curved.hpp>

#include "curved/hits.hpp"
#include "exact/environment.hpp"
#include "exact/rounding.hpp"
#include "exact/vector.hpp"
#include "input/checks.hpp"
#include "pair/answers.hpp"

namespace carom {
namespace {

void check_curved_pair(const Trajectory& a, const Trajectory& b, double until, HitOptions options) {
  input::check_trajectory(a, "a");
  input::check_trajectory(b, "b");
  input::check_until(until);
  input::check(options);
}

}  // namespace

std::optional<Hit> first_curved_hit(const Trajectory& a, const Trajectory& b, double until,
                                    HitOptions options) {
  check_curved_pair(a, b, until, options);
  return exact::with_ieee_arithmetic([&] {
    return curved::first_hit({a, b, options.tolerance}, until, options.start);
  });
}

std::optional<Hit> first_curved_wall_hit(const Trajectory& circle, const Wall& wall, double until,
                                         HitOptions options) {
  input::check_trajectory(circle, "circle");
  input::check(wall, "wall");
  input::check_until(until);
  input::check(options);
  return exact::with_ieee_arithmetic([&] {
    return curved::is_straight(circle)
               ? pair::first_wall_hit(curved::start_of(circle), wall, until, options)
               : curved::first_hit(curved::Pairing::with(circle, wall, options.tolerance), until,
                                   options.start);
  });
}

std::vector<Interval> curved_contacts(const Trajectory& a, const Trajectory& b, double until,
                                      PairOptions options) {
  check_curved_pair(a, b, until, {options.tolerance});
  return exact::with_ieee_arithmetic([&] {
    const curved::Pairing pairing{a, b, options.tolerance};
    const bool in_contact = curved::starts_in_contact(pairing);
    const curved::Transitions times =
        transitions_of(pairing, {.starts_in_contact = in_contact, .until = until});
    std::vector<Interval> contacts;
    if (in_contact) contacts.push_back({0, times[0]});
    for (int k = in_contact ? 1 : 0; times[k] != forever && times[k] <= until; k += 2)
      contacts.push_back({times[k], times[k + 1]});
    return contacts;
  });
}

Approach closest_curved_approach(const Trajectory& a, const Trajectory& b, double until,
                                 PairOptions options) {
  check_curved_pair(a, b, until, {options.tolerance});
  return exact::with_ieee_arithmetic([&] {
    if (a.growth != 0 || b.growth != 0) {
      throw InvalidInput(a.growth != 0
                             ? "a.growth is not 0: the closest approach needs fixed radii"
                             : "b.growth is not 0: the closest approach needs fixed radii");
    }
    return curved::is_straight(a) && curved::is_straight(b)
               ? pair::closest_approach(curved::start_of(a), curved::start_of(b), until,
                                        options.tolerance)
               : curved::closest_approach(a, b, until, options.tolerance);
  });
}

Trajectory brake(const MovingCircle& circle, double deceleration) {
  input::check(circle, "circle");
  input::check_closely(deceleration, "deceleration", false);
  return exact::with_ieee_arithmetic([&] {
    using exact::Wide;
    Trajectory path = curved::trajectory_of(circle);
    const Wide speed = length(exact::Vector<Wide>{circle.vx, circle.vy});
    if (deceleration == 0 || speed.fraction() == 0) return path;
    path.ax = exact::figure(Wide(circle.vx) / speed * Wide(-deceleration));
    path.ay = exact::figure(Wide(circle.vy) / speed * Wide(-deceleration));
    path.stop = exact::figure(speed / Wide(deceleration));
    return path;
  });
}

std::optional<Intercept> intercept(const Circle& shot, double speed, const Trajectory& target,
                                   double until) {
  input::check(shot, "shot");
  input::check_closely(speed, "speed", false);
  input::check_trajectory(target, "target");
  input::check_until(until);
  return exact::with_ieee_arithmetic([&]() -> std::optional<Intercept> {
    const Trajectory front{.x = shot.x, .y = shot.y, .r = shot.r, .growth = speed};
    const std::optional<Hit> hit = curved::first_hit({front, target}, until, Start::report);
    if (!hit) return std::nullopt;
    return Intercept{hit->time, {speed * hit->normal.x + 0.0, speed * hit->normal.y + 0.0}};
  });
}

}  // namespace carom
