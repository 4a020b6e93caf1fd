// Event prediction: the next thing that will happen to one disc, if no other disc is deflected
// first.
#pragma once

#include "world/neighbours/verlet_lists.hpp"
#include "world/queue/scheduled_event.hpp"

namespace carom::world {

/// The disc's earliest event with a neighbour or a side of the box. If its centre reaches the end
/// of its skin before that, it is the rebuild of its Verlet list instead.
ScheduledEvent predict(const WorldState& state, const VerletLists& lists, std::uint32_t disc);

}  // namespace carom::world
