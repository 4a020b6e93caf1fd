// Words the errors of a periodic box, and sets its two limits.
#include "input/period.hpp"

#include <string>

#include "exact/wide.hpp"
#include "input/checks.hpp"
#include "support/math.hpp"

namespace carom::input {
namespace {

/// A pair call tries about one image for each time that a path crosses the box.
constexpr double max_crossings = 1e6;
/// Unless it reports a contact at time 0, it also tries every image that is in contact then.
constexpr double max_periods_in_radius = 100;

/// The field and the cause, or null if the circle is within the limits.
const char* excess_of_images(const MovingCircle& circle, Vec2 period, double until,
                             HitOptions options) {
  if (math::abs(periods_moved(circle.vx, until, period.x)) > max_crossings)
    return ".vx crosses the box more than 1000000 times: give an earlier until";
  if (math::abs(periods_moved(circle.vy, until, period.y)) > max_crossings)
    return ".vy crosses the box more than 1000000 times: give an earlier until";
  if (options.start == Start::report) return nullptr;
  for (const double side : {period.x, period.y}) {
    if (side != 0 && circle.r / side + options.tolerance / side > max_periods_in_radius)
      return ".r with the tolerance is more than 100 periods: start must then be report";
  }
  return nullptr;
}

}  // namespace

void check_period(Vec2 period, double until) {
  check_closely(period.x, "period.x", false);
  check_closely(period.y, "period.y", false);
  check_until(until);
  if (wraps(period) && exact::bits_of(until) == exact::infinity_bits)
    throw InvalidInput("until is infinite: a periodic box needs a finite one");
}

double periods_moved(double velocity, double until, double period) {
  if (period == 0 || velocity == 0) return 0;
  const double distance = velocity * until;
  if (until > 0x1p-1000 && math::abs(distance) > 0x1p-1000 && math::is_finite(distance))
    return distance / period;
  using exact::Wide;
  return to_double(Wide(velocity) * Wide(until + math::least_subnormal) / Wide(period));
}

void check_images(const MovingCircle& circle, const char* name, Vec2 period, double until,
                  HitOptions options) {
  if (const char* excess = excess_of_images(circle, period, until, options))
    throw InvalidInput(std::string(name) + excess);
}

void check_images(const View& view, Vec2 period, double until, HitOptions options) {
  for (std::size_t i = 0; i < view.size; ++i) {
    if (view.layer[i] == 0) continue;
    if (const char* excess = excess_of_images(view[i], period, until, options))
      throw InvalidInput(std::string(view.name) + '[' + std::to_string(i) + ']' + excess);
  }
}

}  // namespace carom::input
