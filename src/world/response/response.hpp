// Collision response: what an event does to the world's state.
#pragma once

#include "world/queue/scheduled_event.hpp"
#include "world/state/world_state.hpp"

namespace carom::world {

/// The order matters: the outcome of a bounce is the greater of those for its two discs.
enum class Outcome {
  /// There is nothing to report: a bounce changed no velocity, or `Engine::step` reached its limit.
  nothing,
  happened,
  /// A bounce happened, and showed that one of its discs is jammed.
  jammed,
  /// `Engine::step` has not come to an event yet, and must be called again.
  unfinished,
};

/// Two discs do not bounce if they approach at less than this fraction of their speeds. An approach
/// that is mere rounding could change one velocity and not the other, and a disc between that other
/// and a wall would then rattle for ever. The value is a judgement: 2^5 times the rounding of a
/// velocity. To change it changes results.
inline constexpr double least_approach = 0x1p-48;

/// The fraction of a change in relative velocity that the disc of mass `mass` takes.
inline double mass_share(double mass, double other) {
  return other == forever ? 1 : other / (mass + other);
}

/// Whether an immovable disc is moving, or a disc is growing. Only that can crush a disc without
/// end, because any other squeeze runs out of energy.
bool can_crush(const WorldState& state);

/// Applies the event between these parties at the present time, and describes it in `event`.
Outcome resolve_event(WorldState& state, Parties parties, Event& event);

/// Starts a disc on a new flight at the present time, because the caller has added or edited it.
void apply_edit(WorldState& state, std::uint32_t disc, const Snapshot& edited);

}  // namespace carom::world
