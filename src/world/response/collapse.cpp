// The rules of collapse.hpp.
#include "world/response/collapse.hpp"

namespace carom::world {
namespace {

// Each of these three is a fraction of a burst's speed.

/// An approach below this is negligible.
constexpr double negligible_approach = 0x1p-26;
/// Below this, discs stop in a burst that is grounded.
constexpr double negligible_speed = 0x1p-20;
/// In any other burst they stop below this, which is far less than the rounding of its momentum.
constexpr double vanishing_speed = 0x1p-64;

/// In a large burst, this takes the place of the first two. It doubles every 16 bounces, to 1/128.
double negligible_in_large_burst(std::uint32_t bounces) {
  return negligible_speed * static_cast<double>(1U << math::min(bounces / 16, 13U));
}

/// A bounce at less than this angle, in radians, concerns a millionth of the energy.
constexpr double skimming_angle = 0x1p-10;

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
  // If each of the two has met another disc as well, the burst has four discs or a loop.
  int with_other_partners = 0;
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
      own.bounces = math::min(before.bounces + 1, longest_burst);
      merged.speed = math::max(merged.speed, before.speed);
      merged.is_grounded |= before.is_grounded;
      merged.is_large |= before.is_large;
      const bool is_new = other != disc && other != before.last;
      own.last = is_new ? other : before.last;
      own.before_last = is_new ? before.last : before.before_last;
      with_other_partners += own.before_last != disc ? 1 : 0;
    } else if (restitution < 1 &&
               (state.now - flight.start_time) * approach <= burst_length(flight)) {
      own.bounces = 1;
    }
    merged.bounces = math::max(merged.bounces, own.bounces);
  }
  is_collapsing_ = merged.bounces >= bounces_in_a_collapse;
  merged.is_large |= is_collapsing_ && a != b && with_other_partners == 2;
  for (Burst& own : bursts_) {
    own.speed = merged.speed;
    own.is_grounded = merged.is_grounded;
    own.is_large = merged.is_large;
  }
  if (!is_collapsing_) return;
  const Vector velocity =
      state.present(a).velocity - (a == b ? Vector{} : state.present(b).velocity);
  apply_rules(merged, a == b, approach, length(velocity), state.options.collapse_time != 0);
}

// A wedge of a small angle a takes 1/a² inelastic bounces to stop a disc, and 1/a elastic ones to
// turn it back. So a burst that has gone on for long takes one of two shortcuts.
void Collapse::apply_rules(const Burst& burst, bool is_off_wall, double approach, double speed,
                           bool may_be_elastic) {
  const double coarse = burst.is_large ? negligible_in_large_burst(burst.bounces) : 0;
  const bool is_negligible = approach < burst.speed * math::max(negligible_approach, coarse);
  const bool is_long = burst.bounces == longest_burst;
  const bool is_alone = is_off_wall && bursts_[0].last == first_;
  const bool skims = approach < skimming_angle * speed;
  // Several discs rebound.
  const bool rebounds = is_long && may_be_elastic && !is_alone && (burst.is_large || is_negligible);
  if (!rebounds) {
    stopping_speed_ =
        burst.speed * (burst.is_grounded ? math::max(negligible_speed, coarse) : vanishing_speed);
  }
  if (restitution_ >= 1) return;
  // A lone disc stops, if the wedge is too narrow to turn it back at this restitution. In a
  // corridor it would have stopped bouncing by now.
  if (is_long && is_alone && (skims || 4 * approach < (1 - restitution_) * speed))
    stopping_speed_ = forever;
  if (is_off_wall && !rebounds && (is_negligible || (is_alone && skims))) {
    restitution_ = 0;
  } else if (is_negligible && may_be_elastic) {
    restitution_ = 1;
    is_eased_ = true;
  } else {
    is_decaying_ = !skims;
  }
}

}  // namespace carom::world
