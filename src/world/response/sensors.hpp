// Keeps track of which discs are inside which sensors, so that each `enter` has one `leave`.
#pragma once

#include "world/state/world_state.hpp"

namespace carom::world {

/// A disc is at a sensor's rim if it is within this fraction of its coordinates. The value is a
/// judgement: 2^13 times the rounding of a position. To change it changes results.
inline constexpr double rim_tolerance = 0x1p-40;

/// Records that the disc of a pair enters or leaves its sensor now, and sets the event's type and
/// normal. It returns the point of contact. Either of the two may be the sensor.
Vector cross_sensor(WorldState& state, std::uint32_t a, Partner b, Event& event);

/// Sets the event's point and normal from where the two discs are now, in any world.
void describe_contact(const WorldState& state, std::uint32_t a, Partner b, Event& event);

/// Call this when a disc has started a new flight in place of `old`. It carries the states of its
/// pairs with sensors over to that flight, and drops its other pair states. `wrapped_by` is how
/// many boxes it was moved by in wrapping, and `teleported` is whether the caller moved it.
void carry_pair_states(WorldState& state, std::uint32_t disc, const Flight& old,
                       PeriodicImage wrapped_by, bool teleported);

}  // namespace carom::world
