// Finds the event of an arc. A pair that starts clearly apart gets the exact, correctly rounded
// time of the curved calls. Those treat a contact as one interval, however it rises and falls, and
// are slow for a pair that touches to within rounding, as after every bounce. There the quartic is
// split at its turning points, in plain doubles.
#include "world/forces/arc.hpp"

#include <array>

#include "curved/hits.hpp"
#include "world/prediction/time_of_impact.hpp"

namespace carom::world {
namespace {

/// The square of a length above this is far from underflow.
constexpr double least_distance = 0x1p-400;

/// A function's value at one time, its derivative, and half its second derivative.
struct Taylor {
  double value, slope, bend;
};

/// An arc's clearance, its squared offset less its squared reach, times a sign. It is evaluated
/// from the offset, since the expanded quartic cancels badly on a long flight.
class Clearance {
 public:
  Clearance(const Arc& arc, double sign) : arc_(arc), sign_(sign) {}

  [[nodiscard]] Taylor at(double t) const {
    const Vector offset = arc_.offset_at(t);
    const Vector velocity = velocity_at(t);
    const double reach = arc_.reach + arc_.growth * t;
    return {
        sign_ * (dot(offset, offset) - reach * reach),
        2 * sign_ * (dot(offset, velocity) - reach * arc_.growth),
        sign_ * (dot(velocity, velocity) - arc_.growth * arc_.growth + 2 * dot(offset, arc_.bend))};
  }

  [[nodiscard]] Taylor slope_at(double t) const {
    const Taylor clearance = at(t);
    return {clearance.slope, 2 * clearance.bend, 6 * sign_ * dot(velocity_at(t), arc_.bend)};
  }

  [[nodiscard]] double first_fall_after(double after) const {
    const std::array<double, 3> knots = inflections_and_end();
    bool falls = at(0).slope < 0;
    // The clearance has been monotonic since `from`, and its slope is so from `low` to `high`.
    double from = 0;
    double low = 0;
    for (const double high : knots) {
      if (!(high > low)) continue;
      const Taylor end = at(high);
      const bool turns = falls != (end.slope < 0);
      if (falls && from > after && at(from).value <= 0) return from;
      const double until = turns ? root(low, high, falls ? -1 : 1, &Clearance::slope_at) : high;
      if (falls) {
        const double time = crossing(low, until);
        if (time > after && time != forever) return time;
      }
      if (turns && !falls) {
        from = until;
        const double time = at(from).value <= 0 ? from : crossing(from, high);
        if (time > after && time != forever) return time;
      }
      falls = falls != turns;
      low = high;
    }
    return forever;
  }

 private:
  [[nodiscard]] Vector velocity_at(double t) const { return arc_.velocity + arc_.bend * (2 * t); }

  /// The roots of the second derivative, in order, and then a time after which the bend has carried
  /// the pair out of reach for good.
  [[nodiscard]] std::array<double, 3> inflections_and_end() const {
    const double bend = max_norm(arc_.bend);
    const double speed = l1_norm(arc_.velocity) + math::abs(arc_.growth);
    const double place = l1_norm(arc_.offset) + math::abs(arc_.reach);
    const double end =
        math::min((speed + std::sqrt(speed * speed + 4 * bend * place)) / bend, world_limit);
    const double c0 = sign_ * at(0).bend;
    const double c1 = 6 * dot(arc_.velocity, arc_.bend);
    const double c2 = 6 * dot(arc_.bend, arc_.bend);
    const double discriminant = c1 * c1 - 4 * c0 * c2;
    if (!(discriminant > 0)) return {0, 0, end};
    const double half_sum = -(c1 + std::copysign(std::sqrt(discriminant), c1)) / 2;
    const double first = math::min(c0 / half_sum, end);
    const double second = math::min(half_sum / c2, end);
    return {math::min(first, second), math::max(first, second), end};
  }

  /// Where the clearance passes 0, if it does so while it falls from `low` to `high`.
  [[nodiscard]] double crossing(double low, double high) const {
    if (!(at(low).value > 0 && at(high).value < 0)) return forever;
    return root(low, high, 1, &Clearance::at);
  }

  /// The root of a function that, times `sign`, falls through 0 between these times. Each step goes
  /// to the root of the Taylor quadratic, or bisects if that is outside the bracket. A step's error
  /// is of the order of its cube, so one that is small is the last.
  [[nodiscard]] double root(double low, double high, double sign,
                            Taylor (Clearance::*function)(double) const) const {
    constexpr int most_steps = 200;
    const double place = l1_norm(arc_.offset) + math::abs(arc_.reach);
    double t = low;
    for (int steps = 0; steps < most_steps; ++steps) {
      const Taylor here = (this->*function)(t);
      const double value = sign * here.value;
      if (value == 0) return t;
      (value > 0 ? low : high) = t;
      const double discriminant = here.slope * here.slope - 4 * here.value * here.bend;
      const double step = 2 * value / (std::sqrt(discriminant) - sign * here.slope);
      const double size = math::abs(step);
      const double speed = l1_norm(velocity_at(t)) + math::abs(arc_.growth);
      if (size <= 0x1p-30 * t || (speed + l1_norm(arc_.bend) * size) * size <= 0x1p-44 * place)
        return math::clamp(t + step, low, high);
      if (t + step > low && t + step < high && (steps < 8 || steps % 2 == 0)) {
        t += step;
      } else {
        t = low == 0 ? high / 16 : high > 4 * low ? std::sqrt(low * high) : low + (high - low) / 2;
        if (!(t > low && t < high)) break;
      }
    }
    return high;
  }

  const Arc& arc_;
  double sign_;
};

/// For a pair that is in contact and approaches: whether its curvature will part it before it has
/// sunk in by more than rounding. Without this, a disc could not pass a gap that it exactly fits.
bool only_grazes(const Arc& arc) {
  const double curvature = dot(arc.velocity, arc.velocity) + 2 * dot(arc.offset, arc.bend);
  return arc.growth == 0 && curvature > dot(arc.velocity, arc.velocity) / 2 &&
         exact::square(dot(arc.offset, arc.velocity)) <=
             0x1p-48 * (arc.reach + arc.extent) * arc.reach * curvature;
}

/// For an arc with no bend, whose clearance is a quadratic.
double first_straight_fall(const Arc& arc, double sign) {
  const double c0 = sign * (dot(arc.offset, arc.offset) - arc.reach * arc.reach);
  const double half_c1 = sign * (dot(arc.offset, arc.velocity) - arc.reach * arc.growth);
  const double c2 = sign * (dot(arc.velocity, arc.velocity) - arc.growth * arc.growth);
  if (half_c1 < 0 && c0 <= 0) return 0;
  if (half_c1 >= 0 && c2 >= 0) return forever;
  // The second form does not cancel on a long flight. Near contact only the first agrees with c0.
  const Vector head_on = arc.velocity * arc.reach - arc.offset * arc.growth;
  const double discriminant =
      sign * c0 < arc.reach * arc.reach
          ? half_c1 * half_c1 - c0 * c2
          : dot(head_on, head_on) - exact::square(cross(arc.offset, arc.velocity));
  if (half_c1 < 0) return discriminant < 0 ? forever : c0 / (std::sqrt(discriminant) - half_c1);
  return (half_c1 + std::sqrt(math::max(discriminant, 0.0))) / -c2;
}

}  // namespace

double first_exact_hit(const Arc& arc, double horizon) {
  const auto [x, y] = arc.offset;
  const auto [vx, vy] = arc.velocity;
  return curved::first_hit_time(
      {{.r = arc.reach, .growth = arc.growth}, {x, y, 0, vx, vy, 2 * arc.bend.x, 2 * arc.bend.y}},
      math::min(horizon, world_limit), Start::report);
}

Vector normal_of(Vector offset, Vector velocity) {
  const double distance = length(offset);
  if (distance > least_distance) [[likely]] {
    return offset / distance;
  }
  return is_zero(velocity) ? Vector{1, 0} : direction_of(velocity);
}

double first_curved_contact(const Arc& given, Crossing crossing, double horizon, double after) {
  const auto sign = static_cast<double>(crossing);
  const bool is_straight = is_zero(given.bend);
  const double squared = dot(given.offset, given.offset);
  const double clearance = sign * (squared - given.reach * given.reach);
  Arc arc = given;
  const double distance = std::sqrt(squared);
  if (clearance <= 0) {
    const Vector normal = normal_of(arc.offset, arc.velocity);
    const double rate = sign * (dot(normal, arc.velocity) - arc.growth);
    if (crossing == Crossing::inward && rate < 0 && only_grazes(arc)) {
      after = math::max(after, 0.0);
    } else if (rate < -arc.least_approach) {
      if (after < 0) return 0;
    } else if (rate < arc.least_approach) {
      arc.velocity = arc.velocity + normal * (2 * sign * arc.least_approach);
    }
    if (!(distance > least_distance)) arc.offset = normal * (0x1p-30 * arc.reach);
    // In an overlap, growth could make the clearance fall while the gap rises.
    if (arc.growth != 0) arc.reach = length(arc.offset);
  } else if (crossing == Crossing::inward && !is_straight) {
    // The offset along any fixed axis is a quadratic, and is at most the distance.
    const Vector axis = arc.offset / distance;
    const double size = distance + arc.reach;
    if (stays_open(distance - arc.reach, dot(axis, arc.velocity) - arc.growth, dot(axis, arc.bend),
                   horizon, size, l1_norm(arc.velocity) + math::abs(arc.growth), l1_norm(arc.bend)))
      return forever;
    if (distance - arc.reach > 0x1p-24 * size && arc.growth >= 0) {
      const double time = first_exact_hit(arc, horizon);
      if (time > after) return time;
    }
  }
  if (!is_straight) return Clearance(arc, sign).first_fall_after(after);
  const double time = first_straight_fall(arc, sign);
  return time > after ? time : forever;
}

}  // namespace carom::world
