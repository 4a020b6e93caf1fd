// The World that Python holds, and what the parts of its binding share.
#pragma once

#include <carom/world.hpp>
#include <cstddef>
#include <span>

#include "binding.hpp"
#include "reading.hpp"
#include "turns.hpp"

namespace carom::python {

/// Threads that share one take turns.
struct SharedWorld : TakenInTurns<World> {
  using TakenInTurns::TakenInTurns;

  template <class Work>
  auto edit(const Work& work) {
    return in_turn(work);
  }
};

Handle read_handle(nb::handle value, const Place& place);

/// Views the rows that `carom._discs` has packed, which no other code can reach.
template <class Row>
std::span<const Row> packed_rows(const nb::bytearray& rows) {
  return {static_cast<const Row*>(rows.data()), rows.size() / sizeof(Row)};
}

void bind_world_advance(nb::class_<SharedWorld>& type);
void bind_world_discs(nb::module_& module, nb::class_<SharedWorld>& type);
void bind_world_queries(nb::class_<SharedWorld>& type);

}  // namespace carom::python
