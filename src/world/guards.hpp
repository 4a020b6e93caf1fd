// What the files of the public World share: its private state, and the guards around each use of
// it.
#pragma once

#include <carom/world.hpp>
#include <string>

#include "exact/environment.hpp"
#include "world/engine.hpp"

namespace carom {

struct World::State : world::Engine {
  using Engine::Engine;
};

namespace world {

/// Throws if the world is lost. It is a template because `World::State` is private.
template <class State>
State& usable(const std::unique_ptr<State>& pointer) {
  if (pointer) return *pointer;
  throw InvalidInput(
      "the world is lost, because memory ran out while it was changing or it was moved from: "
      "replace it with a copy or a saved world");
}

/// Runs `edit(engine)`, whose input has been checked. If that throws, as when memory runs out, the
/// engine is half changed, and is destroyed so that it can never be read or saved.
template <class State, class Edit>
auto change(std::unique_ptr<State>& pointer, const Edit& edit) {
  State& engine = usable(pointer);
  try {
    return exact::with_ieee_arithmetic([&] { return edit(engine); });
  } catch (...) {
    pointer.reset();
    throw;
  }
}

inline bool contains_disc(const WorldState& state, Handle handle) {
  return handle.index < state.flights.size() && state.handle(handle.index) == handle &&
         state.flights[handle.index].role != Role::vacant;
}

inline std::uint32_t slot_of(const WorldState& state, Handle handle) {
  if (contains_disc(state, handle)) return handle.index;
  throw InvalidInput("handle " + std::to_string(handle.index) + " of generation " +
                     std::to_string(handle.generation) + " names no disc: was it removed?");
}

}  // namespace world
}  // namespace carom
