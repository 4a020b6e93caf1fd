// The event loop of event-driven molecular dynamics (Alder and Wainwright, 1959): take the earliest
// event, resolve it, and predict again for the discs that it changed.
//
//   state/       What decides the future: flights, bodies, pair states and the clock
//   saving/      That state as bytes
//   neighbours/  Which discs and walls each disc could meet soon
//   prediction/  When a disc's next event is
//   queue/       Which disc's event comes first
//   kernels      The inner loops of those three, in vector code
//   response/    What an event does to the state
//   forces/      Prediction and response again, for a world with forces or a level that is edited
//
// Each disc has one scheduled event, as in Lubachevsky (1991). Invalidation is lazy: an event whose
// other disc has since been deflected stays in the queue, and is predicted again when it comes up.
// Adding or moving a disc only marks it: its list and its event are made by the next `step`.
#pragma once

#include "world/forces/change.hpp"
#include "world/kernels.hpp"
#include "world/neighbours/verlet_lists.hpp"
#include "world/queue/event_queue.hpp"
#include "world/response/response.hpp"

namespace carom::world {

/// Invariant: once the chores are done, no true event between two neighbours is earlier than both
/// of their scheduled events. So none is missed. The caller must check the input and set IEEE
/// arithmetic, as world.cpp does.
class Engine {
 public:
  explicit Engine(WorldState state);

  [[nodiscard]] const WorldState& state() const { return state_; }

  // The edits, which are in edits.cpp.

  /// Returns the new disc's slot.
  std::uint32_t add(const Disc& disc);
  void remove(std::uint32_t disc);
  void set_position(std::uint32_t disc, Vector position);
  void set_velocity(std::uint32_t disc, Vector velocity);
  void set_radius(std::uint32_t disc, double radius);
  void set_growth(std::uint32_t disc, double growth);
  void set_deceleration(std::uint32_t disc, double deceleration);
  void set_gravity(Vector gravity);
  /// Takes a level that differs from the last only within these bounds.
  void set_level(std::shared_ptr<Index> level, std::span<const Aabb> edited);
  void set_wall_restitution(std::uint32_t slot, std::optional<double> restitution);

  /// Resolves the next event. If there is none by `limit`, it moves the clock there and returns
  /// `nothing`. Any number of list rebuilds may come first, so after a bounded amount of work it
  /// returns `unfinished`.
  Outcome step(double limit, Event& event);

 private:
  /// Extends the lists and the queue to the slots that `add` has appended since the last call. Put
  /// off until they are needed, these large arrays grow once for a whole crowd.
  void register_new_slots() {
    if (last_changes_.size() < state_.flights.size()) extend_to_new_slots();
  }
  void extend_to_new_slots();
  void note_change(std::uint32_t disc) { last_changes_[disc] = state_.bodies[disc].last_change; }
  void finish(std::uint32_t disc, EarliestBounce bounce);
  /// For up to `BounceQuery::most_at_once` discs.
  void reschedule_movable(std::span<const std::uint32_t> discs);
  void reschedule_curved(std::uint32_t disc);
  void reschedule(std::uint32_t disc);
  void reschedule_with_dependants(std::uint32_t disc);
  /// In a world with forces, does the work and then reschedules the discs that it changed.
  void apply(FunctionRef<void(Change&)> work);
  Outcome run_curved_event(std::uint32_t disc, Parties parties, Event& event);
  void need_forces();
  /// Wakes the sleepers that lie against a disc which is about to be moved, resized or removed.
  void release_sleepers(std::uint32_t disc);
  /// `is_displaced` says that the disc needs a new AABB.
  void edit(std::uint32_t disc, const Snapshot& edited, bool is_displaced);
  void rebuild(std::uint32_t disc);
  [[nodiscard]] bool is_stale(std::uint32_t disc) const;
  /// Moves the queue's horizon on.
  void open_window();
  /// Whether any work must come before the next event.
  [[nodiscard]] bool has_chores() {
    return !lists_.waiting().empty() || !leaving_.empty() || !stale_.empty();
  }
  void do_chore();
  std::uint32_t take_chore(std::vector<std::uint32_t>& discs);
  void prefetch_disc(std::uint32_t disc) const;
  void prefetch_neighbours(std::uint32_t disc) const;
  void prefetch_upcoming() const;

  WorldState state_;
  VerletLists lists_;
  EventQueue queue_;
  /// Each disc's `Body::last_change`, packed so that finding stale events seldom misses the cache.
  std::vector<std::uint64_t> last_changes_;
  // The chores of the present window: the discs that need a new prediction, and those that will
  // leave their AABBs. The queue does not offer their events.
  std::vector<std::uint32_t> stale_;
  std::vector<std::uint32_t> leaving_;
  /// Scratch space for `apply`.
  std::vector<std::uint32_t> changed_;
};

}  // namespace carom::world
