// What events do to the record.
#pragma once

#include "world/queue/scheduled_event.hpp"
#include "world/state/world_state.hpp"

namespace carom::world {

enum class Outcome {
  nothing,  ///< A bounce that changed no velocity. It is not reported.
  happened,
  jammed,
  unfinished,  ///< `Engine::step` has not come to an event yet, and must be called again.
};

/// Carries out the event between these parties at the present moment, and describes it.
Outcome carry_out(Record& record, Parties parties, Event& event);

/// Starts a disc on a new flight, now, at the caller's wish.
void start_flight(Record& record, std::uint32_t disc, Vector place, Vector velocity);

}  // namespace carom::world
