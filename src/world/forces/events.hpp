// What an event does to a world with forces.
#pragma once

#include "world/forces/change.hpp"
#include "world/response/response.hpp"

namespace carom::world {

/// As `resolve_event`.
Outcome resolve_curved_event(Change& change, Parties parties, Event& event);

}  // namespace carom::world
