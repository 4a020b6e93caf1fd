// The event loop of event-driven molecular dynamics (Alder and Wainwright, 1959): take the earliest
// event, resolve it, and predict again for the discs that it changed.
//
//   state/       What decides the future: flights, bodies, pair states and the clock
//   saving/      That state as bytes
//   neighbours/  Which discs and walls each disc could meet soon
//   prediction/  When a disc's next event is
//   queue/       Which disc's event comes first
//   response/    What an event does to the state
//
// Each disc has one scheduled event, as in Lubachevsky (1991). Invalidation is lazy: an event whose
// other disc has since been deflected stays in the queue, and is predicted again when it comes up.
#pragma once

#include "world/neighbours/verlet_lists.hpp"
#include "world/queue/event_queue.hpp"
#include "world/response/response.hpp"

namespace carom::world {

/// Invariant: no true event between two neighbours is earlier than both of their scheduled events.
/// So none is missed. The caller must check the input and set IEEE arithmetic, as world.cpp does.
class Engine {
 public:
  explicit Engine(WorldState state);

  [[nodiscard]] const WorldState& state() const { return state_; }

  /// Returns the new disc's slot.
  std::uint32_t add(const Disc& disc);
  void remove(std::uint32_t disc);
  void set_position(std::uint32_t disc, Vector position);
  void set_velocity(std::uint32_t disc, Vector velocity);

  /// Resolves the next event. If there is none by `limit`, it moves the clock there and returns
  /// `nothing`. Any number of list rebuilds may come first, so after a bounded amount of work it
  /// returns `unfinished`.
  Outcome step(double limit, Event& event);

 private:
  void resize_to_state();
  void reschedule(std::uint32_t disc);
  void reschedule_with_dependants(std::uint32_t disc);
  void prefetch_upcoming();
  [[nodiscard]] bool is_stale(const ScheduledEvent& event) const;

  WorldState state_;
  VerletLists lists_;
  EventQueue queue_;
};

}  // namespace carom::world
