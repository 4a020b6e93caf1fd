// Bounces of smooth hard discs: an impulse along the contact normal, with a coefficient of
// restitution. Also the wrap at a periodic boundary, and the start of every new flight.
//
// This is for a world without forces. forces/contact.cpp does the same for the others.
#include "world/response/response.hpp"

#include "support/math.hpp"
#include "world/prediction/time_of_impact.hpp"
#include "world/prediction/wall_sweep.hpp"
#include "world/response/collapse.hpp"
#include "world/response/sensors.hpp"

namespace carom::world {
namespace {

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
    flight.in_burst = false;
    state.bodies[disc].last_change = state.change_count;
  };
  if (!flight.may_have_pair_state) [[likely]] {
    return start();
  }
  const Flight old = flight;
  start();
  carry_pair_states(state, disc, old, wrapped_by, teleported);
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
        short_flights_(short_flights_after(state, body_, flight_time_)),
        position(state.position(flight_)) {}

  /// Whether the TC model makes this bounce elastic.
  [[nodiscard]] bool turns_elastic() const {
    return short_flights_ == bounces_in_a_collapse && flight_.role == Role::movable &&
           uses_tc_model(state_.options);
  }

  [[nodiscard]] bool may_burst(double restitution, double approach) const {
    return Collapse::may_apply(flight_, flight_time_, restitution, approach);
  }

  /// Starts a new flight with this velocity, unless it is the old one.
  Outcome deflect(Vector velocity, Partner partner, bool is_decaying = false) {
    const Vector old = flight_.velocity;
    if (velocity.x == old.x && velocity.y == old.y) return Outcome::nothing;
    body_.short_flights = short_flights_;
    const bool jammed = body_.jam.count_bounce(
        l1_norm(old) * flight_time_, l1_norm(position) + flight_.r, state_.options.jam_bounces,
        is_decaying, [&] { return can_crush(state_); });
    start_flight(state_, disc_, position, velocity, partner, {});
    return jammed ? Outcome::jammed : Outcome::happened;
  }

  Outcome deflect(Vector velocity, Partner partner, const Collapse& collapse) {
    const Outcome outcome = deflect(velocity, partner, collapse.is_decaying());
    if (outcome != Outcome::nothing) collapse.record(state_, disc_);
    return outcome;
  }

  /// Bounces off a wall or a side. The normal points away from the disc.
  Outcome rebound(Vector normal, Partner partner, Event& event) {
    const double approach = math::max(0.0, dot(flight_.velocity, normal));
    const double restitution = turns_elastic() ? 1 : body_.restitution;
    const Collapse collapse = may_burst(restitution, approach)
                                  ? Collapse(state_, disc_, disc_, restitution, approach)
                                  : Collapse(restitution);
    const double speed_change = (1 + collapse.restitution()) * approach;
    event.point = to_public(position + normal * flight_.r);
    event.normal = to_public(normal);
    event.impulse = speed_change * body_.mass;
    const Vector velocity = flight_.velocity + normal * -speed_change;
    const Outcome outcome =
        deflect(collapse.stops(velocity, {}) ? Vector{} : velocity, partner, collapse);
    if (outcome != Outcome::nothing) {
      ++state_.totals.bounces;
      state_.totals.slow_bounces += restitution > body_.restitution ? 1 : 0;
      state_.totals.wall_impulse += event.impulse;
    }
    return outcome;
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
  // `collapse` is null for nearly every bounce, and this is then compiled without it.
  const auto bounce = [&](double restitution, const Collapse* collapse) {
    const double speed_change = (1 + restitution) * approach;
    const double change_of_a = speed_change * mass_share(body_a.mass, body_b.mass);
    const double change_of_b = speed_change * mass_share(body_b.mass, body_a.mass);
    event.point = to_public(first.position + normal * flight_a.r);
    event.normal = to_public(normal);
    // The lighter disc gives the impulse, since the heavier may have infinite mass.
    event.impulse =
        body_a.mass < body_b.mass ? change_of_a * body_a.mass : change_of_b * body_b.mass;
    Vector velocity_a = flight_a.velocity + normal * -change_of_a;
    Vector velocity_b = flight_b.velocity + normal * change_of_b;
    const Partner back = is_shifted ? partner.back_to(a) : Partner::disc(a);
    // A jam outranks a bounce, which outranks nothing.
    if (collapse == nullptr) {
      const Outcome outcome_a = first.deflect(velocity_a, partner);
      return math::max(outcome_a, second.deflect(velocity_b, back));
    }
    if (collapse->stops(velocity_a, velocity_b)) velocity_a = velocity_b = {};
    const Outcome outcome_a = first.deflect(velocity_a, partner, *collapse);
    return math::max(outcome_a, second.deflect(velocity_b, back, *collapse));
  };
  const double given = math::min(body_a.restitution, body_b.restitution);
  double restitution = first.turns_elastic() || second.turns_elastic() ? 1 : given;
  Outcome outcome{};
  if (first.may_burst(restitution, approach) || second.may_burst(restitution, approach))
      [[unlikely]] {
    const Collapse collapse(state, a, b, restitution, approach);
    restitution = collapse.restitution();
    outcome = bounce(restitution, &collapse);
  } else {
    outcome = bounce(restitution, nullptr);
  }
  if (outcome == Outcome::nothing) return outcome;
  ++state.totals.bounces;
  state.totals.slow_bounces += restitution > given ? 1 : 0;
  state.totals.virial += event.impulse * (flight_a.r + flight_b.r);
  return outcome;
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
  state.winding(disc).*axis += normal.*axis;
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

void apply_edit(WorldState& state, std::uint32_t disc, const Snapshot& edited) {
  ++state.change_count;
  const auto [position, velocity, r] = edited;
  Flight& flight = state.flights[disc];
  const Vector from = state.position(flight);
  const bool teleported = position.x != from.x || position.y != from.y || r != flight.r;
  // An edit resets the counts, unless it only sets the velocity at the disc's own bounce. A caller
  // who adjusts each bounce as it happens must not hide a collapse or a jam.
  const bool resets = teleported || flight.start_time < state.now;
  const bool in_burst = flight.in_burst && !resets;
  if (resets) {
    state.bodies[disc].short_flights = 0;
    state.bodies[disc].jam = {};
  }
  flight.r = r;
  start_flight(state, disc, position, velocity, {}, {}, teleported);
  flight.in_burst = in_burst;
}

bool can_crush(const WorldState& state) {
  for (std::uint32_t disc = 0; disc < state.flights.size(); ++disc) {
    const Flight& flight = state.flights[disc];
    if (flight.role == Role::immovable && !is_zero(flight.velocity)) return true;
    if (flight.role > Role::sensor && state.forces && state.forces->curves[disc].growth > 0)
      return true;
  }
  return false;
}

}  // namespace carom::world
