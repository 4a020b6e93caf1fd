// What an event does to a world with forces.
#pragma once

#include <span>

#include "world/forces/change.hpp"
#include "world/forces/surfaces.hpp"
#include "world/response/response.hpp"

namespace carom::world {

/// As `resolve_event`. `surfaces` are those near the event's first disc.
Outcome resolve_curved_event(Change& change, Parties parties, std::span<const Surface> surfaces,
                             Event& event);

}  // namespace carom::world
