// The public calls for one pair, or a circle and a wall: check the input, set the arithmetic,
// answer.
#include <carom/pair.hpp>
#include <carom/periodic.hpp>

#include "exact/environment.hpp"
#include "input/checks.hpp"
#include "input/period.hpp"
#include "pair/answers.hpp"
#include "pair/filter_bounds.hpp"
#include "pair/periodic_pair.hpp"
#include "support/math.hpp"

namespace carom {
namespace {

template <class Options, class Answer>
auto checked(const MovingCircle& a, const MovingCircle& b, Options options, const Answer& answer) {
  input::check(a, "a");
  input::check(b, "b");
  input::check(options);
  return exact::with_ieee_arithmetic(answer);
}

template <class Options, class Answer>
auto checked_with_wall(const MovingCircle& circle, const Wall& wall, Options options,
                       const Answer& answer) {
  input::check(circle, "circle");
  input::check(wall, "wall");
  input::check(options);
  return exact::with_ieee_arithmetic(answer);
}

}  // namespace

bool collides(const Circle& a, const Circle& b, PairOptions options) {
  // The filter needs no checks before it. Its bound covers flushed subnormals, and a NaN or an
  // infinity fails the comparison.
  const double dx = b.x - a.x;
  const double dy = b.y - a.y;
  const double reach = a.r + b.r + options.tolerance;
  const double distance2 = dx * dx + dy * dy;
  const double reach2 = reach * reach;
  const double error = (distance2 + reach2) * pair::clearance_error + pair::underflow_error;
  const auto signs = exact::bits_of(a.r) | exact::bits_of(b.r) | exact::bits_of(options.tolerance);
  if (math::abs(distance2 - reach2) > error && signs < exact::sign_bit) [[likely]] {
    return distance2 < reach2;
  }
  return relation(a, b, options) != Relation::separate;
}

Relation relation(const Circle& a, const Circle& b, PairOptions options) {
  return checked(a, b, options, [&] { return pair::relation(a, b, options.tolerance); });
}

Contact contact(const Circle& a, const Circle& b, PairOptions options) {
  return checked(a, b, options, [&] { return pair::contact(a, b, options.tolerance); });
}

bool contains(const Circle& outer, const Circle& inner, PairOptions options) {
  input::check(outer, "outer");
  input::check(inner, "inner");
  input::check(options);
  return exact::with_ieee_arithmetic(
      [&] { return pair::contains(outer, inner, options.tolerance); });
}

Crossings crossings(const Circle& a, const Circle& b, PairOptions options) {
  return checked(a, b, options, [&] { return pair::crossings(a, b, options.tolerance); });
}

std::optional<Interval> contact_times(const MovingCircle& a, const MovingCircle& b,
                                      PairOptions options) {
  return checked(a, b, options, [&] { return pair::contact_times(a, b, options.tolerance); });
}

std::optional<Hit> first_hit(const MovingCircle& a, const MovingCircle& b, double until,
                             HitOptions options) {
  input::check_until(until);
  return checked(a, b, options, [&] { return pair::first_hit(a, b, until, options); });
}

Approach closest_approach(const MovingCircle& a, const MovingCircle& b, double until,
                          PairOptions options) {
  input::check_until(until);
  return checked(a, b, options,
                 [&] { return pair::closest_approach(a, b, until, options.tolerance); });
}

Contact periodic::contact(const Circle& a, const Circle& b, Vec2 period, PairOptions options) {
  input::check_period(period);
  return checked(a, b, options,
                 [&] { return pair::PeriodicPair(a, b, period, options.tolerance).contact(); });
}

std::optional<Hit> periodic::first_hit(const MovingCircle& a, const MovingCircle& b, Vec2 period,
                                       double until, HitOptions options) {
  input::check_period(period, until);
  if (!input::wraps(period)) return carom::first_hit(a, b, until, options);
  return checked(a, b, options, [&] {
    input::check_images(a, "a", period, until, options);
    input::check_images(b, "b", period, until, options);
    return pair::PeriodicPair(a, b, period, options.tolerance).first_hit(until, options.start);
  });
}

Contact wall_contact(const Circle& circle, const Wall& wall, PairOptions options) {
  return checked_with_wall(circle, wall, options,
                           [&] { return pair::wall_contact(circle, wall, options.tolerance); });
}

std::optional<Hit> first_wall_hit(const MovingCircle& circle, const Wall& wall, double until,
                                  HitOptions options) {
  input::check_until(until);
  return checked_with_wall(circle, wall, options,
                           [&] { return pair::first_wall_hit(circle, wall, until, options); });
}

}  // namespace carom
