// The rules of sleep.hpp.
#include "world/forces/sleep.hpp"

namespace carom::world {
namespace {

/// In units of v/g. A hop takes 2. A disc can fall asleep on a slope of up to 4 over its square.
constexpr double time_to_sleep = 20;
/// Friction can wedge a disc so that the clock all but stops. It then sleeps after this many.
constexpr std::uint32_t bounces_to_sleep = 1000;
/// A disc is on top of another if the sine of its elevation from there is more than this.
constexpr double on_top = 0.5;

/// A contact holds a disc up if the sine of its depression from there is more than this.
constexpr double least_hold = 0x1p-20;

// These are gaps, in units of a sleeper's `rest_distance`.

/// A sleeper may lie against any disc that is this near.
constexpr double supporting_gap = 2;
/// By the time that such a disc has used up its leeway, it can be 2√2 farther.
constexpr double waking_gap = 5;

double rest_distance(const WorldState& state, std::uint32_t disc) {
  const double gravity = gravity_of(state);
  const double speed = rest_speed(state, rest_size(state, disc), gravity);
  return math::min(2 * speed * speed / gravity, world_limit);
}

/// Whether the other disc is within so many of the sleeper's rest distances, and is not on top.
bool could_support(const WorldState& state, std::uint32_t sleeper, Partner other, double within) {
  const Flight& flight = state.flights[sleeper];
  const Snapshot now = state.present(other.index());
  const Vector offset = now.position - flight.start + state.shift_of(other.image());
  const double distance = length(offset);
  const Vector down = direction_of(from_public(state.options.gravity));
  return state.flights[other.index()].role != Role::sensor &&
         distance - (flight.r + now.r) <= within * rest_distance(state, sleeper) &&
         -dot(offset, down) <= on_top * distance + within * rest_distance(state, sleeper);
}

/// Whether anything is near enough to hold the disc up, with this much friction.
bool is_supported(const Change& change, std::uint32_t disc, double friction, bool must_be_still) {
  const WorldState& state = change.state;
  const Snapshot now = state.present(disc);
  const Vector down = direction_of(from_public(state.options.gravity));
  const double widest = supporting_gap * rest_distance(state, disc);
  bool is_held = false;
  const auto consider = [&](Vector offset, double gap) {
    const double hold = dot(offset, down) + friction * math::abs(cross(offset, down));
    is_held |= gap <= widest && hold > least_hold * l1_norm(offset);
  };
  if (state.options.boundary == Boundary::reflect) {
    consider({-1, 0}, now.position.x - now.r);
    consider({0, -1}, now.position.y - now.r);
    consider({1, 0}, state.options.width - now.position.x - now.r);
    consider({0, 1}, state.options.height - now.position.y - now.r);
  }
  for (const Surface& surface : change.surfaces_of(disc)) {
    const Nearest nearest = nearest_on(state, now, surface);
    consider(nearest.offset, nearest.gap);
  }
  change.each_neighbour(disc, [&](Partner other) {
    if (state.flights[other.index()].role == Role::sensor ||
        (must_be_still && !state.is_still(other.index())))
      return;
    const Snapshot its = state.present(other.index());
    const Vector offset = its.position - now.position + state.shift_of(other.image());
    consider(offset, length(offset) - (now.r + its.r));
  });
  return is_held;
}

void fall_asleep(Change& change, std::uint32_t disc) {
  const WorldState& state = change.state;
  bool is_disturbed = false;
  change.each_neighbour(disc, [&](Partner other) {
    is_disturbed |= change.forces.curves[other.index()].growth != 0 &&
                    could_support(state, disc, other, supporting_gap);
  });
  if (is_disturbed) return;
  change.forces.rests[disc].is_asleep = true;
  change.restart(disc, {state.flights[disc].start, {}, state.flights[disc].r});
  const double leeway = rest_distance(state, disc);
  change.each_neighbour(disc, [&](Partner other) {
    Rest& rest = change.forces.rests[other.index()];
    if ((rest.leeway > 0 && rest.leeway <= leeway) ||
        !could_support(state, disc, other, supporting_gap))
      return;
    // Where its flight has been so far must not count against its leeway.
    change.restart(other.index());
    if (rest.leeway == 0) rest.support = state.flights[other.index()].start;
    rest.leeway = leeway;
  });
}

}  // namespace

double support_range(const WorldState& state, std::uint32_t disc) {
  return has_gravity(state) ? waking_gap * rest_distance(state, disc) : 0;
}

void count_towards_sleep(Change& change, std::uint32_t disc, const Landing& landing) {
  const WorldState& state = change.state;
  if (!has_gravity(state) || change.forces.curves[disc].growth != 0) return;
  const Flight& flight = state.flights[disc];
  Rest& rest = change.forces.rests[disc];
  const double gravity = gravity_of(state);
  const double speed = rest_speed(state, rest_size(state, disc), gravity);
  // A flight of more than 4v/g strays by more than 2v²/g, even if it ends where it began.
  if (max_norm(flight.start - rest.anchor) * gravity > 2 * speed * speed ||
      landing.flight_time * gravity > 4 * speed) {
    rest.anchor = flight.start;
    rest.since = state.now;
    rest.bounces = 0;
    return;
  }
  rest.bounces = math::min(rest.bounces + 1, bounces_to_sleep);
  const bool is_wedged = rest.bounces == bounces_to_sleep;
  const bool has_waited = (state.now - rest.since) * gravity >= time_to_sleep * speed;
  if (!is_wedged && !has_waited) return;
  // A fast disc that is driven into a narrow wedge would stop in the end, unless that is falling
  // too.
  const bool is_fast = length(flight.velocity) >= waking_speed * speed;
  if (is_fast && (!is_wedged || landing.is_elastic)) return;
  if (is_supported(change, disc, is_wedged ? state.options.friction : 0, is_fast)) {
    fall_asleep(change, disc);
  } else if (is_wedged && !landing.is_elastic && landing.is_off_fixed &&
             dot(flight.velocity, from_public(state.options.gravity)) < 0) {
    // It was driven upwards into the wedge, so it stops and falls out.
    rest.bounces = 0;
    change.restart(disc, {flight.start, {}, flight.r});
  }
}

void wake(Change& change, std::uint32_t disc) {
  Rest& rest = change.forces.rests[disc];
  rest.is_asleep = false;
  rest.since = change.state.now;
  rest.bounces = 0;
}

void stop_supporting(Change& change, std::uint32_t disc) {
  if (change.forces.rests[disc].leeway == 0) return;
  change.forces.rests[disc].leeway = 0;
  change.note(disc);
  change.each_neighbour(disc, [&](Partner other) {
    const std::uint32_t sleeper = other.index();
    if (!change.forces.rests[sleeper].is_asleep ||
        !could_support(change.state, sleeper, other.back_to(disc), waking_gap))
      return;
    wake(change, sleeper);
    change.restart(sleeper);
  });
}

}  // namespace carom::world
