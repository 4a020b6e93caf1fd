// Inelastic collapse: a cluster of inelastic discs can bounce infinitely often in a finite time.
//
// A disc whose bounces follow each other with next to no room between them is in a `Burst`, and
// after 24 of them it is *collapsing*. Three rules then end the burst, and none has a unit:
//
//   1. Of the pairs that touch, the one that approaches fastest bounces first. In the order of
//      their indices, the first few discs of a chain would settle again after each bounce of the
//      next, and the work would grow exponentially with its length.
//   2. Once an approach is negligible beside the burst's fastest, two discs bounce elastically,
//      and a disc does not rebound from a wall at all.
//   3. Discs that are left with negligible speeds stop, if the burst has met something that could
//      have taken their momentum.
//
// A burst of more than three discs could take millions of bounces to settle so finely, so there
// "negligible" rises as it goes on, up to 2^-14 of the energy of the fastest approach.
//
// A `collapse_time` other than the default chooses the TC model instead (Luding and McNamara,
// 1998), in which a bounce that closely follows others is elastic at any speed.
//
// The constants are judgements. To change one changes results.
#pragma once

#include "world/state/world_state.hpp"

namespace carom::world {

/// The TC model has 1 here, but then a rack of touching balls loses far too little energy when it
/// is struck, as `Billiards.TheCollapseRuleSparesARack` checks.
inline constexpr std::uint32_t bounces_in_a_collapse = 24;

/// The count of bounces in a burst goes no higher.
inline constexpr std::uint32_t longest_burst = 4096;

inline bool uses_tc_model(const WorldOptions& options) {
  return options.collapse_time != WorldOptions{}.collapse_time && options.collapse_time != 0;
}

/// The disc's count of short flights for the TC model, once its present flight has ended.
inline std::uint32_t short_flights_after(const WorldState& state, const Body& body,
                                         double flight_time) {
  return flight_time < state.options.collapse_time
             ? math::min(body.short_flights + 1, bounces_in_a_collapse)
             : 0;
}

/// A flight continues a burst if, at the burst's speed, it would be no longer than this.
inline double burst_length(const Flight& flight) {
  return 0x1p-20 * flight.r + 0x1p-40 * l1_norm(flight.start);
}

/// The same for a disc that is `in_burst`. A large burst goes on until the cluster has loosened.
inline double burst_length(const Flight& flight, const Burst& burst) {
  return burst_length(flight) * (burst.is_large ? 0x1p14 : 1);
}

/// Whether a bounce at this time would continue the disc's burst. Once it would not, the burst has
/// no further effect, and so a save can leave it out.
inline bool is_in_burst(const WorldState& state, std::uint32_t disc, const Time& time) {
  const Flight& flight = state.flights[disc];
  return flight.in_burst && (time - flight.start_time) * state.bursts[disc].speed <=
                                burst_length(flight, state.bursts[disc]);
}

/// Rule 1. How long after `start`, the later start of their flights, two discs bounce that touch
/// and approach then. It is 0 unless one is collapsing, and too short to move either.
double delay_in_collapse(const WorldState& state, std::uint32_t a, std::uint32_t b,
                         const Time& start, double approach);

/// Rules 2 and 3, for one bounce.
class Collapse {
 public:
  /// Whether a bounce that ends this flight could begin or continue a burst.
  static bool may_apply(const Flight& flight, double flight_time, double restitution,
                        double approach) {
    return flight.in_burst || (restitution < 1 && flight_time * approach <= burst_length(flight));
  }

  /// For a bounce to which the rules do not apply.
  explicit Collapse(double restitution) : restitution_(restitution) {}
  /// Make it before the flights end. For a bounce off a wall or a side, `b` is `a`.
  Collapse(const WorldState& state, std::uint32_t a, std::uint32_t b, double restitution,
           double approach);

  /// The one to bounce with.
  [[nodiscard]] double restitution() const { return restitution_; }
  /// Whether that is more than was given.
  [[nodiscard]] bool is_eased() const { return is_eased_; }
  [[nodiscard]] bool is_collapsing() const { return is_collapsing_; }
  /// Whether the burst is still losing speed that matters, and so will end unless it is driven.
  [[nodiscard]] bool is_decaying() const { return is_decaying_; }
  /// Whether discs with these velocities after the bounce are to stop.
  [[nodiscard]] bool stops(Vector a, Vector b) const {
    return is_collapsing_ && l1_norm(a) + l1_norm(b) <= stopping_speed_;
  }

  /// Call this for each disc that the bounce has started on a new flight.
  void record(WorldState& state, std::uint32_t disc) const {
    const Burst& burst = bursts_[disc == first_ ? 0 : 1];
    if (burst.bounces == 0) [[likely]] {
      return;
    }
    if (disc >= state.bursts.size()) state.bursts.resize(state.flights.size());
    state.bursts[disc] = burst;
    state.flights[disc].in_burst = true;
  }

 private:
  void apply_rules(const Burst& burst, bool is_off_wall, double approach, double speed,
                   bool may_be_elastic);

  double restitution_;
  double stopping_speed_ = 0;
  std::uint32_t first_ = 0;
  bool is_eased_ = false;
  bool is_collapsing_ = false;
  bool is_decaying_ = false;
  Burst bursts_[2];
};

}  // namespace carom::world
