// Computes the time of each kind of event that a disc could have, one at a time. This is what
// defines a world's events: the neighbour lists only spare it most partners.
#pragma once

#include <array>
#include <span>

#include "support/inlining.hpp"
#include "support/math.hpp"
#include "world/prediction/time_of_impact.hpp"
#include "world/prediction/wall_sweep.hpp"
#include "world/queue/scheduled_event.hpp"
#include "world/response/collapse.hpp"

namespace carom::world {

/// Along one axis, how long until `position` reaches the end of [low, high] that it is heading for.
inline double delay_to_edge(double position, double speed, double low, double high) {
  if (speed == 0) return forever;
  const std::array<double, 2> ends{low, high};
  return math::max(0.0, (ends[static_cast<std::size_t>(speed > 0)] - position) / speed);
}

/// Holds the earliest of the events that it has considered for one disc.
class Predictor {
 public:
  Predictor(const WorldState& state, std::uint32_t disc, EventKey& earliest)
      : state_(state), disc_(disc), flight_(state.flights[disc]), earliest_(earliest) {}

  /// Whether the vector code's answer stands. It knows nothing of what the pair has been through.
  [[nodiscard]] bool accepts(Partner partner, double delay) const {
    return partner != Partner{} && !has_just_bounced(partner) && !pair_state_with(partner) &&
           !may_wait(delay, state_.flights[partner.index()]);
  }

  void consider_rebuild(const Time& time) {
    // The clock must advance even if it is too coarse to resolve the disc's crossing of its skin.
    consider(state_.now < time ? time : just_after(state_.now), {});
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

  /// It passes over the sensors with which the disc has a pair state.
  void consider_neighbours(std::span<const Partner> neighbours) {
    for (const Partner partner : neighbours) {
      if (partner.is_wall()) {
        consider_wall(partner);
      } else if (state_.flights[partner.index()].role == Role::sensor) {
        if (!pair_state_with(partner)) consider_sensor(partner, std::nullopt);
      } else if (flight_.role == Role::movable) {
        consider_disc(partner);
      }
    }
  }

  /// The exits from the sensors that the disc is inside. After `set_position`, those may no longer
  /// be its neighbours.
  void consider_exits() {
    if (!flight_.may_have_pair_state) return;
    state_.pair_states.each_of(disc_, [&](Partner partner, PairState pair_state) {
      if (pair_state != PairState::finished) consider_sensor(partner, pair_state);
    });
  }

 private:
  /// The disc's entry into the sensor or, if it is inside, its exit.
  void consider_sensor(Partner partner, std::optional<PairState> pair_state) {
    const Flight& other = state_.flights[partner.index()];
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

  [[nodiscard]] CAROM_ALWAYS_INLINE RelativeMotion<double> motion_of(const Flight& other,
                                                                     Partner partner) const {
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
    const Time start = later_start(flight_, other);
    double delay = time_of_impact(motion, flight_, other);
    if (may_wait(delay, other)) {
      const double approach = -dot(motion.offset, motion.velocity) / length(motion.offset);
      delay = delay_in_collapse(state_, disc_, partner.index(), start, approach);
    }
    consider(start + delay, Parties::of(disc_, partner));
  }

  /// Whether `delay_in_collapse` could put off this bounce.
  [[nodiscard]] bool may_wait(double delay, const Flight& other) const {
    return delay == 0 && (flight_.in_burst || other.in_burst);
  }

  void consider_wall(Partner partner) {
    if (flight_.last_partner == partner || pair_state_with(partner)) return;
    const double delay = pair::first_wall_hit_time(sweep_against_wall(state_, flight_, partner),
                                                   state_.walls[partner.index()], forever,
                                                   {.start = Start::if_approaching});
    consider(flight_.start_time + delay, Parties::of(disc_, partner));
  }

  void consider(const Time& time, Parties parties) {
    if (EventKey{time, parties} < earliest_) earliest_ = {time, parties};
  }

  const WorldState& state_;
  std::uint32_t disc_;
  const Flight& flight_;
  EventKey& earliest_;
};

}  // namespace carom::world
