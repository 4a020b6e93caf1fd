// A disc's next appointment.
#pragma once

#include "world/neighbours/verlet_lists.hpp"
#include "world/queue/scheduled_event.hpp"

namespace carom::world {

/// The first of its events with a neighbour or a side, or else its exit from its shell.
Appointment forecast(const Record& record, const Neighbours& neighbours, std::uint32_t disc);

}  // namespace carom::world
