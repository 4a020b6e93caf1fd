// The rules of collapse.hpp.
#include "world/response/collapse.hpp"

namespace carom::world {
namespace {

// Each of these is a fraction of a burst's speed.

/// An approach below this is negligible.
constexpr double negligible_approach = 0x1p-26;
/// Below this, discs stop in a burst that is grounded.
constexpr double negligible_speed = 0x1p-20;
/// In a dense burst this takes the place of both.
constexpr double negligible_if_dense = 0x1p-10;
/// In a burst that is not grounded they stop below this, which is far less than the rounding of its
/// momentum.
constexpr double vanishing_speed = 0x1p-64;

/// Discs that touch are taken to be this fraction of `burst_length` apart, or 2^-70 of a radius.
constexpr double least_gap = 0x1p-50;

bool is_collapsing_at(const WorldState& state, std::uint32_t disc, const Time& time) {
  return is_in_burst(state, disc, time) && state.bursts[disc].bounces >= bounces_in_a_collapse;
}

}  // namespace

double delay_in_collapse(const WorldState& state, std::uint32_t a, std::uint32_t b,
                         const Time& start, double approach) {
  double delay = 0;
  for (const std::uint32_t disc : {a, b}) {
    if (!is_collapsing_at(state, disc, start)) continue;
    const Flight& flight = state.flights[disc];
    const Burst& burst = state.bursts[disc];
    // The bounce comes while the burst lasts, so that it is the same after a save that has none.
    const double left = burst_length(flight, burst) / burst.speed - (start - flight.start_time);
    const double wanted =
        least_gap * burst_length(flight) / math::max(0x1p-30 * burst.speed, approach);
    delay = math::max(delay, math::min(wanted, left / 2));
  }
  return delay;
}

Collapse::Collapse(const WorldState& state, std::uint32_t a, std::uint32_t b, double restitution,
                   double approach)
    : restitution_(restitution), first_(a) {
  if (uses_tc_model(state.options) || !(approach > 0)) return;
  Burst merged{approach, 0, a == b};
  for (const std::uint32_t disc : {a, b}) {
    const Flight& flight = state.flights[disc];
    const std::uint32_t other = disc == a ? b : a;
    Burst& own = bursts_[disc == a ? 0 : 1];
    own.last = other;
    own.before_last = disc;
    if (flight.role != Role::movable || (state.forces && state.forces->rests[disc].is_asleep)) {
      merged.is_grounded |= state.is_still(disc);
    } else if (is_in_burst(state, disc, state.now)) {
      const Burst& before = state.bursts[disc];
      own.bounces = math::min(before.bounces + 1, bounces_in_a_collapse);
      merged.speed = math::max(merged.speed, before.speed);
      merged.is_grounded |= before.is_grounded;
      const bool is_new = other != disc && other != before.last;
      const bool is_third = is_new && other != before.before_last && before.before_last != disc;
      merged.is_dense |= before.is_dense || (is_third && own.bounces == bounces_in_a_collapse);
      own.last = is_new ? other : before.last;
      own.before_last = is_new ? before.last : before.before_last;
    } else if (restitution < 1 &&
               (state.now - flight.start_time) * approach <= burst_length(flight)) {
      own.bounces = 1;
    }
    is_collapsing_ |= own.bounces == bounces_in_a_collapse;
  }
  for (Burst& own : bursts_) {
    own.speed = merged.speed;
    own.is_grounded = merged.is_grounded;
    own.is_dense = merged.is_dense;
  }
  if (!is_collapsing_) return;
  stopping_speed_ = merged.speed * (!merged.is_grounded ? vanishing_speed
                                    : merged.is_dense   ? negligible_if_dense
                                                        : negligible_speed);
  if (restitution >= 1) return;
  if (approach >= (merged.is_dense ? negligible_if_dense : negligible_approach) * merged.speed) {
    is_decaying_ = true;
  } else if (a == b) {
    restitution_ = 0;
  } else if (state.options.collapse_time != 0) {
    restitution_ = 1;
    is_eased_ = true;
  }
}

}  // namespace carom::world
