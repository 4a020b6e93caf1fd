// Coming to rest. Under gravity, a bouncing disc would make infinitely many bounces in a finite
// time. With v for the *rest speed* and g for gravity:
//
//   1. Discs part at v or more, so one that rolls or slides does so in tiny hops.
//   2. At a bounce, a disc falls asleep if it has stayed within 2v²/g of one place for long enough,
//      or for many bounces, and has something to lie on.
//   3. A sleeping disc has no gravity, and is immovable for impacts below 3v. A harder one wakes
//   it.
//   4. A disc that moves away from a sleeper which lay against it, or is removed, wakes that.
//
// The constants are judgements. To change one changes results.
#pragma once

#include "world/forces/change.hpp"

namespace carom::world {

inline bool has_gravity(const WorldState& state) {
  return !is_zero(from_public(state.options.gravity));
}

/// The magnitude of the gravity.
inline double gravity_of(const WorldState& state) {
  return length(from_public(state.options.gravity));
}

inline double rest_size(const WorldState& state, std::uint32_t disc) {
  return math::max(state.flights[disc].r, state.forces->curves[disc].least_size);
}

/// For a disc of this `rest_size`, under this acceleration.
inline double rest_speed(const WorldState& state, double size, double acceleration) {
  const double chosen = state.options.rest_speed;
  return chosen > 0 ? chosen : std::sqrt(acceleration * size) / 20;
}

/// An impact wakes a disc at this many times its rest speed.
inline constexpr double waking_speed = 3;

/// The greatest gap across which a disc can affect this one's sleep. It is 0 without gravity.
double support_range(const WorldState& state, std::uint32_t disc);

/// The bounce that has just ended a disc's flight.
struct Landing {
  double flight_time;
  bool is_elastic;
  /// Whether it was off something that is at rest and did not give way.
  bool is_off_fixed;
};

/// Rule 2, for a movable disc.
void count_towards_sleep(Change& change, std::uint32_t disc, const Landing& landing);

/// The caller must then restart the disc's flight, and must have read the old one first.
void wake(Change& change, std::uint32_t disc);

/// Rule 4. Call it while the disc is still where it was.
void stop_supporting(Change& change, std::uint32_t disc);

}  // namespace carom::world
