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

/// Applies the event between these parties at the present time, and describes it in `event`.
Outcome resolve_event(WorldState& state, Parties parties, Event& event);

/// Starts a disc on a new flight at the present time, because the caller has added or edited it.
void apply_edit(WorldState& state, std::uint32_t disc, Vector position, Vector velocity);

}  // namespace carom::world
