// The impulse of a bounce in a world with forces. The constants are judgements. To change one
// changes results.
#include "world/forces/contact.hpp"

#include "world/forces/arc.hpp"
#include "world/forces/sleep.hpp"
#include "world/response/collapse.hpp"

namespace carom::world {
namespace {

/// An elastic bounce is raised to the least parting speed only from below this fraction of it, so
/// that a gas keeps its energy.
constexpr double elastic_threshold = 0x1p-10;
/// Slowing discs that push each other stop below this fraction of the rest speed.
constexpr double spent_speed = 0x1p-12;
/// Inside a ring, ever shorter chords would stop the clock. So a disc leaves the ring at no less
/// than this angle, in radians. That is 400 bounces for each time around.
constexpr double least_hole_angle = 0x1p-7;

/// An immovable disc's `load` counts its pushes, each by its approach over the disc's own speed.
/// From the first of these its pushes have no restitution, so that it pumps no energy into what it
/// has trapped. At the second it stops.
constexpr double damping_load = 3;
constexpr double stopping_load = 64;

/// A growing disc is jammed once its free paths are below this many times the usual limit, which
/// is about 1e-9 of its radius, in blocks of at most so many bounces.
constexpr double growing_extent = 0x1p10;
constexpr std::uint32_t growing_block = 1000;

/// One side of a bounce. The default is a wall.
struct Side {
  std::uint32_t disc = 0;
  bool is_disc = false;
  /// Whether the bounce deflects it.
  bool moves = false;
  Snapshot now{};
  double mass = forever;
  double growth = 0;
  double flight_time = 0;
};

Side side_of(const WorldState& state, std::uint32_t disc, const Snapshot& now) {
  const Flight& flight = state.flights[disc];
  const bool moves = flight.role == Role::movable && !state.forces->rests[disc].is_asleep;
  return {disc,
          true,
          moves,
          now,
          moves ? state.bodies[disc].mass : forever,
          state.forces->curves[disc].growth,
          state.now - flight.start_time};
}

/// The first side moves, and the normal points from it to the second.
class Impact {
 public:
  Impact(Change& change, const Side& a, const Side& b, Vector normal)
      : change_(change),
        state_(change.state),
        a_(a),
        b_(b),
        normal_(normal),
        growth_(a.growth + b.growth),
        closing_(dot(a.now.velocity - b.now.velocity, normal)) {}

  Outcome resolve(double given, const FixedContact& contact, Partner partner, Event& event) {
    const double restitution = given < 1 && (turns_elastic(a_) || turns_elastic(b_)) ? 1 : given;
    const double approach = closing_ + growth_;
    const Collapse collapse =
        may_burst(a_, restitution, approach) || may_burst(b_, restitution, approach)
            ? Collapse(state_, a_.disc, b_.is_disc ? b_.disc : a_.disc, restitution, approach)
            : Collapse(restitution);
    // Growth does no more work than it takes to part the surfaces as fast as they grow. Otherwise
    // it would heat a packing so much that it took ever more bounces to grow any further.
    double parting = approach > 0 ? collapse.restitution() * closing_ : -closing_;
    if (growth_ > 0 && approach > 0) parting = math::max(parting, 2 * growth_);
    if (contact.uses_margin)
      parting = math::max(parting, growth_ + 4 * least_approach * l1_norm(a_.now.velocity));
    part_at(parting, 0);

    const Hop hop = least_hop(collapse.is_collapsing(), given >= 1);
    const bool hops = parting - growth_ < hop.speed * (given >= 1 ? elastic_threshold : 1);
    if (hops) part_at(growth_ + hop.speed, hop.slip);
    if (contact.is_concave) turn_off_ring();
    if (growth_ == 0 && (b_.moves || is_zero(velocity_b_)) &&
        (hop.is_spent || (!hops && collapse.stops(velocity_a_, velocity_b_))))
      velocity_a_ = velocity_b_ = {};

    event.impulse = speed_change_ * (mass_share(a_.mass, b_.mass) * a_.mass);
    const bool has_impulse = speed_change_ > 0;
    if (has_impulse) count(event.impulse, hops || collapse.is_eased() || restitution > given);
    bool is_jammed = deflect(a_, velocity_a_, partner, collapse);
    if (b_.moves) is_jammed |= deflect(b_, velocity_b_, partner.back_to(a_.disc), collapse);
    count_towards_sleep(change_, a_.disc,
                        {a_.flight_time, given >= 1, !b_.moves && is_zero(velocity_b_)});
    if (b_.moves) count_towards_sleep(change_, b_.disc, {b_.flight_time, given >= 1, false});
    return is_jammed ? Outcome::jammed : has_impulse ? Outcome::happened : Outcome::nothing;
  }

 private:
  /// The least speed at which the surfaces part, and the slip with which the hop ends where it
  /// began. With that slip, friction can hold a disc on a slope.
  struct Hop {
    double speed = 0;
    double slip = 0;
    /// Whether one disc has pushed another, which is slowing, until both have all but stopped.
    bool is_spent = false;
  };

  [[nodiscard]] bool turns_elastic(const Side& side) const {
    return side.moves && uses_tc_model(state_.options) &&
           short_flights_after(state_, state_.bodies[side.disc], side.flight_time) ==
               bounces_in_a_collapse;
  }

  [[nodiscard]] bool may_burst(const Side& side, double restitution, double approach) const {
    return side.moves &&
           Collapse::may_apply(state_.flights[side.disc], side.flight_time, restitution, approach);
  }

  /// Sets the new velocities. The centres part at `parting`, and friction brings their relative
  /// velocity along the surface as near to `slip` as it can.
  void part_at(double parting, double slip) {
    speed_change_ = parting + closing_;
    Vector change = normal_ * speed_change_;
    if (const double most = state_.options.friction * speed_change_; most > 0) {
      const Vector tangent = perpendicular(normal_);
      const double before = dot(b_.now.velocity - a_.now.velocity, tangent);
      change = change + tangent * math::clamp(slip - before, -most, most);
    }
    velocity_a_ = a_.now.velocity - change * mass_share(a_.mass, b_.mass);
    velocity_b_ = b_.now.velocity + change * (b_.moves ? mass_share(b_.mass, a_.mass) : 0);
  }

  [[nodiscard]] Hop least_hop(bool is_collapsing, bool is_elastic) const {
    const std::vector<Curve>& curves = change_.forces.curves;
    const double gravity = gravity_of(state_);
    const double force = math::max(math::max(gravity, curves[a_.disc].deceleration),
                                   b_.is_disc ? curves[b_.disc].deceleration : 0);
    if (force == 0) return {};
    const double size =
        math::min(rest_size(state_, a_.disc), b_.is_disc ? rest_size(state_, b_.disc) : forever);
    const double speed = rest_speed(state_, size, force);
    // Two falling discs are not pressed together, but in a pile each soon pushes the other back.
    // Only a level row that exactly fills its box would rattle for ever at that speed.
    if (gravity > 0 && b_.moves) {
      const double slope = math::abs(dot(from_public(state_.options.gravity), normal_)) / gravity;
      return {is_elastic ? 0 : is_collapsing ? speed * math::min(16 * slope, 1.0) : speed};
    }
    const Vector pull = (b_.is_disc ? acceleration_of(state_, b_.disc, velocity_b_) : Vector{}) -
                        acceleration_of(state_, a_.disc, velocity_a_);
    const double pressing = -dot(pull, normal_) / force;
    if (!(pressing > 0)) return {};
    if (gravity > 0) return {speed * pressing, -speed * dot(pull, perpendicular(normal_)) / force};
    // Discs that are slowing to rest must not be kept going, unless one of them is driven.
    const bool is_driven = !b_.moves && !is_zero(velocity_b_);
    const double slowest = math::min(length(velocity_a_), length(velocity_b_));
    return {math::min(speed * pressing, is_driven ? forever : slowest / 16), 0,
            l1_norm(velocity_a_) + l1_norm(velocity_b_) < spent_speed * speed};
  }

  /// It keeps the speed, unless that is below the rest speed.
  void turn_off_ring() {
    const double speed = length(velocity_a_);
    // A disc at rest on the upright part is not pressed to the ring, but would fall into it.
    const double least = has_gravity(state_)
                             ? rest_speed(state_, rest_size(state_, a_.disc), gravity_of(state_))
                             : 0;
    const double inward = least_hole_angle * math::max(speed, least) + math::max(growth_, 0.0);
    if (!(-dot(velocity_a_, normal_) < inward)) return;
    const double along = std::copysign(speed * std::sqrt(1 - exact::square(least_hole_angle)),
                                       cross(normal_, velocity_a_));
    velocity_a_ = perpendicular(normal_) * along - normal_ * inward;
    speed_change_ = closing_ + inward;
  }

  void count(double impulse, bool is_slow) {
    WorldTotals& totals = state_.totals;
    ++totals.bounces;
    totals.slow_bounces += is_slow ? 1 : 0;
    if (b_.is_disc) {
      totals.virial += impulse * (a_.now.r + b_.now.r);
    } else {
      totals.wall_impulse += impulse;
    }
  }

  /// Returns whether the disc is jammed.
  bool deflect(const Side& side, Vector velocity, Partner partner, const Collapse& collapse) {
    Body& body = state_.bodies[side.disc];
    body.short_flights = short_flights_after(state_, body, side.flight_time);
    const bool grows = side.growth > 0;
    const std::uint32_t block = state_.options.jam_bounces;
    const double path = (l1_norm(state_.flights[side.disc].velocity) + l1_norm(side.now.velocity)) /
                        2 * side.flight_time;
    const bool is_jammed = body.jam.count_bounce(
        path, l1_norm(side.now.position) + side.now.r * (grows ? growing_extent : 1),
        grows ? math::min(block, growing_block) : block, !grows && collapse.is_decaying(),
        [&] { return !grows && can_crush(state_); });
    change_.restart(side.disc, {side.now.position, velocity, side.now.r});
    state_.flights[side.disc].last_partner = b_.is_disc ? partner : Partner{};
    collapse.record(state_, side.disc);
    return is_jammed;
  }

  Change& change_;
  WorldState& state_;
  const Side& a_;
  const Side& b_;
  Vector normal_;
  double growth_;
  /// The speed at which the centres approach.
  double closing_;

  double speed_change_ = 0;
  Vector velocity_a_{};
  Vector velocity_b_{};
};

/// Rule 3 of sleep.hpp. The normal points from the other disc to this one.
void wake_if_struck(Change& change, Side& side, const Side& other, Vector normal) {
  const WorldState& state = change.state;
  if (!change.forces.rests[side.disc].is_asleep) return;
  const double size = math::min(rest_size(state, side.disc), rest_size(state, other.disc));
  const double speed = rest_speed(state, size, gravity_of(state));
  if (other.moves && other.growth == 0 && dot(other.now.velocity, normal) < waking_speed * speed)
    return;
  wake(change, side.disc);
  side.moves = true;
  side.mass = state.bodies[side.disc].mass;
  side.flight_time = 0;
}

/// For `stop_pushers`. It may stop the pusher, and returns whether the bounce is damped. The normal
/// points from the disc to the pusher.
bool add_load(Change& change, Side& pusher, const Side& disc, Vector normal) {
  const WorldState& state = change.state;
  Rest& rest = change.forces.rests[pusher.disc];
  const double speed = length(pusher.now.velocity);
  const double approach = dot(disc.now.velocity - pusher.now.velocity, normal);
  const bool pushes = dot(pusher.now.velocity, normal) < 0;
  // A disc that has met nothing else since its last push is not trapped.
  if (!(approach > 0) || state.flights[disc.disc].last_partner.index() == pusher.disc ||
      (!pushes && rest.load < damping_load))
    return false;
  const double size = rest_size(state, disc.disc);
  const double travel = (pushes ? speed : approach) * (state.now - rest.last_push);
  const double load = rest.load + (pushes ? math::min(approach / speed, 1.0) : 0);
  rest.load = travel <= 0x1p-20 * size ? load
              : travel <= size / 4     ? math::min(load, damping_load)
                                       : 0;
  rest.last_push = state.now;
  if (pushes && rest.load >= stopping_load) {
    pusher.now.velocity = {};
    change.restart(pusher.disc, pusher.now);
    // The squeeze has ended, so it must not add to the next one to make a jam.
    for (Body& body : change.state.bodies) body.jam = {};
  }
  return rest.load >= damping_load;
}

}  // namespace

Outcome bounce_pair(Change& change, std::uint32_t a, Partner b, Event& event) {
  const WorldState& state = change.state;
  Side first = side_of(state, a, state.present(a));
  Side second = side_of(state, b.index(), state.present(b.index()));
  const Vector normal =
      normal_of(second.now.position - first.now.position + state.shift_of(b.image()),
                second.now.velocity - first.now.velocity);
  event.point = to_public(first.now.position + normal * first.now.r);
  event.normal = to_public(normal);
  wake_if_struck(change, first, second, normal * -1.0);
  wake_if_struck(change, second, first, normal);

  const bool is_swapped = !first.moves;
  const Side& mover = is_swapped ? second : first;
  Side& other = is_swapped ? first : second;
  const Partner partner = is_swapped ? b.back_to(a) : b;
  Vector outward = is_swapped ? normal * -1.0 : normal;
  double restitution = math::min(state.bodies[a].restitution, state.bodies[b.index()].restitution);
  if (const Flight& flight = state.flights[other.disc]; flight.role == Role::immovable) {
    // It keeps its flight, so prediction will round the offset in this way.
    const Vector flown =
        change.forces.curves[other.disc].displacement(flight.velocity, other.flight_time);
    outward = normal_of(flight.start - mover.now.position + state.shift_of(partner.image()) + flown,
                        other.now.velocity - mover.now.velocity);
    if (state.options.stop_pushers && add_load(change, other, mover, outward)) restitution = 0;
  }
  return Impact(change, mover, other, outward).resolve(restitution, {outward}, partner, event);
}

Outcome bounce_off_fixed(Change& change, std::uint32_t disc, const Snapshot& now,
                         const FixedContact& contact, Event& event) {
  const WorldState& state = change.state;
  event.point = to_public(now.position + contact.normal * now.r);
  event.normal = to_public(contact.normal);
  const double restitution = contact.restitution.value_or(state.bodies[disc].restitution);
  // Between bumpers the speed can grow without bound in a finite time. That is reported while the
  // clock can still resolve the disc's flights.
  const double speed = l1_norm(now.velocity) * restitution;
  const bool runs_away =
      restitution > 1 &&
      (speed > world_limit || speed * state.now.high > 0x1p60 * rest_size(state, disc));
  const Side mover = side_of(state, disc, now);
  const Side wall;
  const Outcome outcome = Impact(change, mover, wall, contact.normal)
                              .resolve(runs_away ? 1 : restitution, contact, {}, event);
  return runs_away ? Outcome::jammed : outcome;
}

void release_load(Rest& rest) { rest.load = math::min(rest.load, damping_load); }

}  // namespace carom::world
