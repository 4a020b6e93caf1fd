// Bounces of smooth hard discs: an impulse along the contact normal, with a coefficient of
// restitution. Also the wrap at a periodic boundary, and the start of every new flight.
//
// Inelastic collapse is prevented by a variant of the TC model (Luding and McNamara, 1998), in
// which a bounce that closely follows others is elastic.
#include "world/response/response.hpp"

#include <algorithm>

#include "support/math.hpp"
#include "world/prediction/time_of_impact.hpp"
#include "world/prediction/wall_sweep.hpp"
#include "world/response/sensors.hpp"

namespace carom::world {
namespace {

/// A disc's bounces are elastic once this many of its flights in a row were shorter than the
/// collapse time. The TC model has 1 here, but then a rack of touching balls loses far too little
/// energy when it is struck. The value is a judgement, which `Billiards.TheCollapseRuleSparesARack`
/// checks. To change it changes results.
constexpr std::uint32_t short_flights_in_a_collapse = 24;

/// Two discs do not bounce if they approach at less than this fraction of their speeds. An approach
/// that is mere rounding could change one velocity and not the other, and a disc between that other
/// and a wall would then rattle for ever. The value is a judgement: 2^5 times the rounding of a
/// velocity. To change it changes results.
constexpr double least_approach = 0x1p-48;

/// Adding 0 turns -0 into +0.
Vec2 to_public(Vector vector) { return {vector.x + 0.0, vector.y + 0.0}; }

/// Every change to a disc's motion ends here. `partner` is what it bounced off, if anything. The
/// last two parameters are those of `carry_pair_states`.
inline void start_flight(WorldState& state, std::uint32_t disc, Vector position, Vector velocity,
                         Partner partner, PeriodicImage wrapped_by, bool teleported = false) {
  Flight& flight = state.flights[disc];
  const auto start = [&] {
    flight.start = position;
    flight.velocity = velocity;
    flight.start_time = state.now;
    flight.last_partner = partner;
    state.bodies[disc].last_change = state.change_count;
  };
  if (!flight.may_have_pair_state) [[likely]] {
    return start();
  }
  const Flight old = flight;
  start();
  carry_pair_states(state, disc, old, wrapped_by, teleported);
}

/// Whether an immovable disc is moving. Only that can crush a disc without end, because any other
/// squeeze runs out of energy.
bool has_moving_piston(const WorldState& state) {
  return std::any_of(state.flights.begin(), state.flights.end(), [](const Flight& flight) {
    return flight.role == Role::immovable && l1_norm(flight.velocity) != 0;
  });
}

/// One disc's side of a bounce, with its counts for collapse and for jams.
class BouncingDisc {
 public:
  BouncingDisc(WorldState& state, std::uint32_t disc)
      : state_(state),
        disc_(disc),
        flight_(state.flights[disc]),
        body_(state.bodies[disc]),
        flight_time_(state.now - flight_.start_time),
        short_flights_(flight_time_ < state.options.collapse_time
                           ? math::min(body_.short_flights + 1, short_flights_in_a_collapse)
                           : 0),
        position(state.position(flight_)) {}

  [[nodiscard]] bool is_collapsing() const {
    return short_flights_ == short_flights_in_a_collapse && flight_.role == Role::movable;
  }

  /// Starts a new flight with `change` added to the velocity, unless that rounds to no change.
  Outcome deflect(Vector change, Partner partner) {
    const Vector old = flight_.velocity;
    const Vector velocity = old + change;
    if (velocity.x == old.x && velocity.y == old.y) return Outcome::nothing;
    body_.short_flights = short_flights_;
    const bool jammed = body_.jam.count_bounce(
        l1_norm(old) * flight_time_, l1_norm(position) + flight_.r, state_.options.jam_bounces,
        [&] { return has_moving_piston(state_); });
    start_flight(state_, disc_, position, velocity, partner, {});
    return jammed ? Outcome::jammed : Outcome::happened;
  }

  /// Bounces off a wall or a side. The normal points away from the disc.
  Outcome rebound(Vector normal, Partner partner, Event& event) {
    const double restitution = is_collapsing() ? 1 : body_.restitution;
    const double speed_change = (1 + restitution) * math::max(0.0, dot(flight_.velocity, normal));
    event.point = to_public(position + normal * flight_.r);
    event.normal = to_public(normal);
    event.impulse = speed_change * body_.mass;
    return deflect(normal * -speed_change, partner);
  }

 private:
  WorldState& state_;
  std::uint32_t disc_;
  const Flight& flight_;
  Body& body_;
  double flight_time_;
  std::uint32_t short_flights_;

 public:
  /// Where the new flight will start.
  Vector position;
};

/// The fraction of a change in relative velocity that the disc of mass `mass` takes.
double mass_share(double mass, double other) {
  return other == forever ? 1 : other / (mass + other);
}

Outcome bounce_discs(WorldState& state, std::uint32_t a, Partner partner, Event& event) {
  const std::uint32_t b = partner.index();
  const Flight& flight_a = state.flights[a];
  const Flight& flight_b = state.flights[b];
  const Body& body_a = state.bodies[a];
  const Body& body_b = state.bodies[b];
  const bool is_shifted = partner.is_shifted();
  const RelativeMotion<double> motion =
      relative_motion(flight_a, flight_b, is_shifted ? state.shift_of(partner.image()) : Vector{});
  const Vector normal =
      contact_normal(state.now - later_start(flight_a, flight_b), motion, flight_a, flight_b);

  const double approach = -dot(motion.velocity, normal);
  if (approach <= least_approach * (l1_norm(flight_a.velocity) + l1_norm(flight_b.velocity))) {
    return Outcome::nothing;
  }

  BouncingDisc first(state, a);
  BouncingDisc second(state, b);
  const double restitution = first.is_collapsing() || second.is_collapsing()
                                 ? 1
                                 : math::min(body_a.restitution, body_b.restitution);
  const double speed_change = (1 + restitution) * approach;
  const double change_of_a = speed_change * mass_share(body_a.mass, body_b.mass);
  const double change_of_b = speed_change * mass_share(body_b.mass, body_a.mass);
  event.point = to_public(first.position + normal * flight_a.r);
  event.normal = to_public(normal);
  // The lighter disc gives the impulse, since the heavier may have infinite mass.
  event.impulse = body_a.mass < body_b.mass ? change_of_a * body_a.mass : change_of_b * body_b.mass;
  const Outcome outcome_a = first.deflect(normal * -change_of_a, partner);
  // A jam outranks a bounce, which outranks nothing.
  return math::max(outcome_a, second.deflect(normal * change_of_b,
                                             is_shifted ? partner.back_to(a) : Partner::disc(a)));
}

Outcome bounce_off_wall(WorldState& state, std::uint32_t disc, Partner partner, Event& event) {
  const auto hit = pair::first_wall_hit(sweep_against_wall(state, state.flights[disc], partner),
                                        state.walls[partner.index()], forever, {});
  const Vec2 normal = hit.value().normal;
  return BouncingDisc(state, disc).rebound({normal.x, normal.y}, partner, event);
}

/// Bounces off a side of a reflecting box, or wraps to the opposite side of a periodic one.
Outcome reach_side(WorldState& state, std::uint32_t disc, std::uint32_t side, Event& event) {
  const Flight& flight = state.flights[disc];
  const auto axis = side < 2 ? &Vector::x : &Vector::y;
  const double length = side < 2 ? state.options.width : state.options.height;
  const bool far = side % 2 == 1;
  Vector normal{};
  normal.*axis = far ? 1 : -1;
  if (!state.wraps()) {
    BouncingDisc bouncing(state, disc);
    // A disc that has flown here is put exactly in touch, so no error builds up across the box.
    if (flight.start_time < state.now) bouncing.position.*axis = far ? length - flight.r : flight.r;
    return bouncing.rebound(normal, {}, event);
  }
  Vector position = state.position(flight);
  position.*axis = far ? length : 0;
  event.type = EventType::wrap;
  event.point = to_public(position);
  event.normal = to_public(normal);
  position.*axis = far ? 0 : length;
  start_flight(state, disc, position, flight.velocity, {},
               {-static_cast<int>(normal.x), -static_cast<int>(normal.y)});
  return Outcome::happened;
}

}  // namespace

Outcome resolve_event(WorldState& state, Parties parties, Event& event) {
  const std::uint32_t a = parties.a();
  const Partner partner = parties.b();
  ++state.change_count;
  event.type = EventType::bounce;
  event.party = parties.party();
  event.time = rounded_up(state.now);
  event.a = state.handle(a);
  event.impulse = 0;
  Outcome outcome{};
  if (event.party == Party::side) {
    event.b = {parties.side(), 0};
    return reach_side(state, a, parties.side(), event);
  } else if (event.party == Party::wall) {
    event.b = {partner.index(), 0};
    outcome = bounce_off_wall(state, a, partner, event);
  } else {
    event.b = state.handle(partner.index());
    const bool has_sensor = state.flights[a].role == Role::sensor ||
                            state.flights[partner.index()].role == Role::sensor;
    if (has_sensor) {
      event.point = to_public(cross_sensor(state, a, partner, event));
      return Outcome::happened;
    }
    outcome = bounce_discs(state, a, partner, event);
  }
  // Without this, the same bounce would be predicted again at once.
  if (outcome == Outcome::nothing) state.set_pair_state(a, partner, PairState::finished);
  return outcome;
}

void apply_edit(WorldState& state, std::uint32_t disc, Vector position, Vector velocity) {
  ++state.change_count;
  const Flight& flight = state.flights[disc];
  const Vector from = state.position(flight);
  const bool teleported = position.x != from.x || position.y != from.y;
  // An edit resets the counts, unless it only sets the velocity at the disc's own bounce. A caller
  // who adjusts each bounce as it happens must not hide a collapse or a jam.
  if (teleported || flight.start_time < state.now) {
    state.bodies[disc].short_flights = 0;
    state.bodies[disc].jam = {};
  }
  start_flight(state, disc, position, velocity, {}, {}, teleported);
}

}  // namespace carom::world
