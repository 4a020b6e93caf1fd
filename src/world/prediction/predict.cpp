// Computes the time of each event that a disc could have, and keeps the earliest. The usual case,
// a disc among other solid discs, goes to predict_simd.cpp.
#include "world/prediction/predict.hpp"

#include <array>

#include "support/math.hpp"
#include "world/prediction/predict_simd.hpp"
#include "world/prediction/time_of_impact.hpp"
#include "world/prediction/wall_sweep.hpp"

namespace carom::world {
namespace {

/// Along one axis, how long until `position` reaches the end of [low, high] that it is heading for.
double delay_to_edge(double position, double speed, double low, double high) {
  if (speed == 0) return forever;
  const std::array<double, 2> ends{low, high};
  return math::max(0.0, (ends[static_cast<std::size_t>(speed > 0)] - position) / speed);
}

/// Holds the earliest of the events that it has considered for one disc.
class Predictor {
 public:
  Predictor(const WorldState& state, std::uint32_t disc)
      : state_(state), disc_(disc), flight_(state.flights[disc]) {}

  [[nodiscard]] ScheduledEvent earliest() const { return {earliest_, state_.change_count}; }

  /// Call this first, since it overwrites the earliest time.
  void start_with_rebuild(const VerletLists::Neighbourhood& neighbourhood) {
    const Vector from = flight_.start - neighbourhood.centre;
    const double skin = neighbourhood.skin;
    earliest_.time =
        flight_.start_time + math::min(delay_to_edge(from.x, flight_.velocity.x, -skin, skin),
                                       delay_to_edge(from.y, flight_.velocity.y, -skin, skin));
    // The clock must advance even if it is too coarse to resolve the disc's crossing of its skin.
    if (!(state_.now < earliest_.time)) earliest_.time = just_after(state_.now);
  }

  void consider_sides() {
    const double r = state_.wraps() ? 0 : flight_.r;
    const auto [x, y] = flight_.start;
    const auto [vx, vy] = flight_.velocity;
    consider(flight_.start_time + delay_to_edge(x, vx, r, state_.options.width - r),
             Parties::at_side(disc_, vx > 0 ? 1 : 0));
    consider(flight_.start_time + delay_to_edge(y, vy, r, state_.options.height - r),
             Parties::at_side(disc_, vy > 0 ? 3 : 2));
  }

  void consider_neighbours(std::span<const Partner> neighbours) {
    EarliestBounce bounce;
    if (neighbours.empty()) return;
    if (!flight_.may_have_pair_state &&
        find_earliest_bounce(flight_, state_.flights.data(), neighbours, bounce) &&
        !(has_just_bounced(bounce.partner) && bounce.time.high < forever)) [[likely]] {
      consider(bounce.time, Parties::of(disc_, bounce.partner));
      return;
    }
    for (const Partner partner : neighbours) {
      if (partner.is_wall()) {
        consider_wall(partner);
      } else if (state_.flights[partner.index()].role == Role::sensor) {
        consider_sensor(partner);
      } else {
        consider_disc(partner);
      }
    }
  }

  /// The disc's entry into the sensor or, if it is inside, its exit.
  void consider_sensor(Partner partner) {
    const Flight& other = state_.flights[partner.index()];
    const auto pair_state = pair_state_with(partner);
    if (pair_state == PairState::finished) return;
    const RelativeMotion<double> motion = motion_of(other, partner);
    // A disc that was stopped as it entered stays inside, however its position was rounded.
    if (pair_state == PairState::entered && l1_norm(motion.velocity) == 0) return;
    const auto contact = pair::contact_times(at_origin(flight_), in_motion(motion, other), 0);
    const bool collides_later = contact && contact->exit >= 0;
    // A disc that counts as inside but is not, as after `set_position`, leaves at once.
    double delay = 0;
    if (!pair_state) {
      if (!collides_later) return;
      delay = math::max(0.0, contact->enter);
    } else if (collides_later && (pair_state == PairState::entered || contact->enter <= 0)) {
      delay = contact->exit;
    }
    consider(later_start(flight_, other) + delay, Parties::of(disc_, partner));
  }

 private:
  [[nodiscard]] RelativeMotion<double> motion_of(const Flight& other, Partner partner) const {
    return relative_motion(flight_, other,
                           partner.is_shifted() ? state_.shift_of(partner.image()) : Vector{});
  }

  [[nodiscard]] std::optional<PairState> pair_state_with(Partner partner) const {
    return flight_.may_have_pair_state ? state_.pair_states.find(disc_, partner) : std::nullopt;
  }

  /// Whether the last change to either disc was their bounce off each other. A bounce can round to
  /// so little that the pair still seems to approach, so such a pair is left alone.
  [[nodiscard]] bool has_just_bounced(Partner partner) const {
    const Flight& other = state_.flights[partner.index()];
    // The start times nearly always rule it out, without a branch that is hard to predict.
    const bool began_ours =
        (flight_.last_partner == partner) & (other.start_time.high <= flight_.start_time.high);
    const bool began_theirs =
        (other.last_partner.index() == disc_) & (flight_.start_time.high <= other.start_time.high);
    if (!(began_ours | began_theirs)) [[likely]] {
      return false;
    }
    const auto last_change = [&](std::uint32_t disc) { return state_.bodies[disc].last_change; };
    return (began_ours && last_change(partner.index()) <= last_change(disc_)) ||
           (began_theirs && other.last_partner == partner.back_to(disc_) &&
            last_change(disc_) <= last_change(partner.index()));
  }

  void consider_disc(Partner partner) {
    const Flight& other = state_.flights[partner.index()];
    const RelativeMotion<double> motion = motion_of(other, partner);
    if (surely_misses(motion, flight_.r + other.r) || has_just_bounced(partner) ||
        pair_state_with(partner))
      return;
    consider(later_start(flight_, other) + time_of_impact(motion, flight_, other),
             Parties::of(disc_, partner));
  }

  void consider_wall(Partner partner) {
    if (flight_.last_partner == partner || pair_state_with(partner)) return;
    const double delay = pair::first_wall_hit_time(sweep_against_wall(state_, flight_, partner),
                                                   state_.walls[partner.index()], forever,
                                                   {.start = Start::if_approaching});
    consider(flight_.start_time + delay, Parties::of(disc_, partner));
  }

  void consider(const Time& time, Parties parties) {
    // The processor cannot predict which is earlier, so this indexes in place of branching.
    const std::array<EventKey, 2> both{earliest_, EventKey{time, parties}};
    earliest_ = both[static_cast<std::size_t>(both[1] < both[0])];
  }

  const WorldState& state_;
  std::uint32_t disc_;
  const Flight& flight_;
  EventKey earliest_;
};

}  // namespace

ScheduledEvent predict(const WorldState& state, const VerletLists& lists, std::uint32_t disc) {
  const Flight& flight = state.flights[disc];
  Predictor predictor(state, disc);
  predictor.start_with_rebuild(lists.neighbourhood(disc));
  if (lists.neighbourhood(disc).near_side) predictor.consider_sides();
  if (flight.role == Role::movable) {
    predictor.consider_neighbours(lists.of(disc));
  } else if (flight.role == Role::immovable) {
    for (const Partner partner : lists.of(disc)) {
      if (state.flights[partner.index()].role == Role::sensor) predictor.consider_sensor(partner);
    }
  }
  // After `set_position`, a sensor that the disc has yet to leave may no longer be a neighbour.
  if (flight.may_have_pair_state && flight.role != Role::sensor) {
    state.pair_states.each_of(disc, [&](Partner partner, PairState pair_state) {
      if (pair_state != PairState::finished) predictor.consider_sensor(partner);
    });
  }
  return predictor.earliest();
}

}  // namespace carom::world
