// The event loop, and the software prefetching that hides the latency of memory in a large world.
#include "world/engine.hpp"

#include <array>

#include "support/math.hpp"
#include "world/forces/curved_predictor.hpp"
#include "world/forces/events.hpp"
#include "world/prediction/predict.hpp"

namespace carom::world {
namespace {

/// A larger world prefetches. At about 450 bytes each, this many discs fill an L2 cache of 1 MB.
constexpr std::size_t most_discs_in_cache = 2000;

/// How many iterations `step` makes before the caller may pause. It is a judgement: they take about
/// 0.1 ms, which hides the cost of asking.
constexpr int most_iterations = 256;

/// How many events ahead each step of prefetching runs. They are judgements: the steps must be
/// far enough apart for a load from memory to finish between them.
constexpr std::size_t far_lookahead = 4;
constexpr std::size_t near_lookahead = 1;
/// It is a judgement: few lists are longer.
constexpr std::size_t neighbours_to_prefetch = 10;

}  // namespace

Engine::Engine(WorldState state) : state_(std::move(state)), lists_(state_) {
  register_new_slots();
}

void Engine::extend_to_new_slots() {
  const std::size_t known = last_changes_.size();
  const std::size_t slots = state_.flights.size();
  lists_.resize(slots);
  last_changes_.resize(slots);
  queue_.resize(slots);
  for (auto disc = static_cast<std::uint32_t>(known); disc < slots; ++disc) {
    note_change(disc);
    if (state_.flights[disc].role != Role::vacant) lists_.displace(state_, disc);
  }
}

inline void Engine::finish(std::uint32_t disc, EarliestBounce bounce) {
  finish_prediction(state_, lists_, disc, bounce, queue_.key_to_replace(disc));
  queue_.schedule(disc, state_.change_count);
}

CAROM_ALWAYS_INLINE void Engine::reschedule_movable(std::span<const std::uint32_t> discs) {
  BounceQuery queries[BounceQuery::most_at_once];
  EarliestBounce bounces[BounceQuery::most_at_once];
  for (std::size_t k = 0; k < discs.size(); ++k)
    queries[k] = bounce_query(state_, lists_, discs[k]);
  kernels().earliest_bounces(state_, {queries, discs.size()}, bounces);
  for (std::size_t k = 0; k < discs.size(); ++k) finish(discs[k], bounces[k]);
}

void Engine::reschedule_curved(std::uint32_t disc) {
  const VerletLists::Neighbourhood& own = lists_.neighbourhood(disc);
  const Role role = state_.flights[disc].role;
  EventKey& earliest = queue_.key_to_replace(disc);
  earliest = {};
  CurvedPredictor predictor(state_, disc, earliest);
  predictor.consider_own_events();
  if (own.near_side) predictor.consider_sides();
  predictor.consider_rebuild(state_.now + lists_.curved_delay_to_exit(state_, disc));
  if (own.drifts) predictor.consider_rebuild(lists_.drift(disc).expiry());
  if (role != Role::sensor) {
    predictor.consider_neighbours(own.short_list());
    if (own.has_others) predictor.consider_neighbours(lists_.others(disc));
    predictor.consider_surfaces(lists_.surfaces(disc));
    predictor.consider_exits();
  }
  queue_.schedule(disc, state_.change_count);
}

void Engine::reschedule(std::uint32_t disc) {
  if (state_.forces) return reschedule_curved(disc);
  state_.flights[disc].role == Role::movable ? reschedule_movable({&disc, 1}) : finish(disc, {});
}

/// A sensor or an immovable disc relies on discs of a greater `Role` to predict their events with
/// it. So when its flight or its list changes, they are rescheduled too.
void Engine::reschedule_with_dependants(std::uint32_t disc) {
  reschedule(disc);
  const Role role = state_.flights[disc].role;
  if (role == Role::movable) return;
  for (const auto part : {lists_.neighbourhood(disc).short_list(), lists_.others(disc)}) {
    for (const Partner partner : part) {
      if (state_.flights[partner.index()].role > role) reschedule(partner.index());
    }
  }
  if (role != Role::sensor) return;
  state_.pair_states.each_of(disc, [&](Partner partner, PairState pair_state) {
    if (pair_state != PairState::finished) reschedule(partner.index());
  });
}

void Engine::apply(FunctionRef<void(Change&)> work) {
  const auto each_neighbour = [this](std::uint32_t disc, Change::VisitNeighbour visit) {
    for (const auto part : {lists_.neighbourhood(disc).short_list(), lists_.others(disc)}) {
      for (const Partner partner : part) visit(partner);
    }
  };
  const auto surfaces_of = [this](std::uint32_t disc) { return lists_.surfaces(disc); };
  changed_.clear();
  Change change(state_, each_neighbour, surfaces_of, changed_);
  work(change);
  for (const std::uint32_t disc : changed_) note_change(disc);
  for (const std::uint32_t disc : changed_) {
    if (!lists_.is_waiting(disc)) reschedule_with_dependants(disc);
  }
}

Outcome Engine::run_curved_event(std::uint32_t disc, Parties parties, Event& event) {
  Outcome outcome{};
  apply([&](Change& change) {
    outcome = resolve_curved_event(change, parties, event);
    change.note(disc);
    // A disc that has stopped growing can sleep, and its AABB must allow for its new size.
    if (parties.is_own() ? parties.own() == OwnEvent::stops_growing : event.type == EventType::wrap)
      lists_.displace(state_, disc);
    lists_.count_curved_bounce(disc);
    if (const std::uint32_t other = parties.other_than(disc); other != disc)
      lists_.count_curved_bounce(other);
  });
  return outcome;
}

/// Any change to the disc itself replaces its event, so only the other disc can make it stale.
bool Engine::is_stale(std::uint32_t disc) const {
  const ScheduledEvent& event = queue_.of(disc);
  return last_changes_[event.key.parties.other_than(disc)] > event.predicted_at;
}

void Engine::prefetch_disc(std::uint32_t disc) const {
  prefetch(&state_.flights[disc]);
  lists_.prefetch_list(disc);
}

void Engine::prefetch_neighbours(std::uint32_t disc) const {
  const ShortList& list = lists_.neighbourhood(disc).list;
  const auto* const flights = reinterpret_cast<const std::byte*>(state_.flights.data());
  for (std::size_t i = 0; i < neighbours_to_prefetch; ++i)
    prefetch(flights + list.partners[i].bits);
}

/// In a large world nearly every disc has left the cache by its next event. An event follows a
/// chain of addresses, so each step of that chain is prefetched at a distance of its own: first the
/// discs' own data, and then their neighbours.
inline void Engine::prefetch_upcoming() const {
  const std::span<const EventQueue::Item> upcoming = queue_.upcoming();
  if (upcoming.size() <= far_lookahead) return;
  for (const std::uint32_t disc : {upcoming[far_lookahead].disc, upcoming[far_lookahead].other}) {
    prefetch_disc(disc);
    prefetch(&state_.bodies[disc]);
    prefetch(&state_.generations[disc]);
    queue_.prefetch_event(disc);
    prefetch(&last_changes_[disc]);
  }
  prefetch_neighbours(upcoming[near_lookahead].disc);
  prefetch_neighbours(upcoming[near_lookahead].other);
}

/// A stale event can be predicted again at any time, and a list can be rebuilt a little early. So
/// these are taken out as chores, and done in loops of their own. The run is then nearly all
/// bounces, which shortens its sort and lets the processor predict the event loop's branches.
void Engine::open_window() {
  // If the run was dropped, chores may have caused that, and could do so again without end.
  const bool takes_chores = queue_.horizon() >= 0;
  const std::span<std::uint32_t> due = queue_.extend_horizon();
  std::size_t kept = due.size();
  if (takes_chores) {
    stale_.resize(due.size());
    leaving_.resize(due.size());
    // `stale_` first holds a flag for each disc. In a loop of their own, these loads overlap.
    for (std::size_t i = 0; i < due.size(); ++i) stale_[i] = is_stale(due[i]) ? 1 : 0;
    std::size_t stale = 0;
    std::size_t leaving = 0;
    kept = 0;
    for (std::size_t i = 0; i < due.size(); ++i) {
      const std::uint32_t disc = due[i];
      const bool leaves = queue_.of(disc).key.parties.is_rebuild();
      const bool has_expired = stale_[i] != 0;
      due[kept] = stale_[stale] = leaving_[leaving] = disc;
      kept += static_cast<std::size_t>(!(leaves | has_expired));
      stale += static_cast<std::size_t>(has_expired);
      leaving += static_cast<std::size_t>(leaves & !has_expired);
    }
    stale_.resize(stale);
    leaving_.resize(leaving);
  }
  queue_.sort_into_run(due.first(kept));
}

std::uint32_t Engine::take_chore(std::vector<std::uint32_t>& discs) {
  const std::uint32_t disc = discs.back();
  discs.pop_back();
  if (discs.size() >= far_lookahead) {
    prefetch_disc(discs[discs.size() - far_lookahead]);
    queue_.prefetch_event(discs[discs.size() - far_lookahead]);
    prefetch_neighbours(discs[discs.size() - near_lookahead]);
  }
  return disc;
}

void Engine::do_chore() {
  if (!lists_.waiting().empty()) {
    const std::uint32_t disc = take_chore(lists_.waiting());
    lists_.build(state_, disc);
    if (state_.flights[disc].role != Role::vacant) reschedule_with_dependants(disc);
  } else if (!leaving_.empty() && stale_.size() < BounceQuery::most_at_once) {
    const std::uint32_t disc = take_chore(leaving_);
    if (leaving_.size() >= far_lookahead) {
      lists_.prefetch_slot(leaving_[leaving_.size() - far_lookahead]);
      lists_.prefetch_for_rebuild(leaving_.back());
    }
    // The disc may have been given another event since.
    const EventKey& key = queue_.of(disc).key;
    if (key.parties.is_rebuild() && key.time.high <= queue_.horizon()) rebuild(disc);
  } else {
    std::uint32_t discs[BounceQuery::most_at_once];
    std::size_t count = 0;
    for (std::size_t k = 0; k < std::size(discs) && !stale_.empty(); ++k) {
      const std::uint32_t disc = take_chore(stale_);
      if (state_.flights[disc].role == Role::movable && !state_.forces) {
        discs[count++] = disc;
      } else if (state_.flights[disc].role != Role::vacant) {
        reschedule(disc);
      }
    }
    reschedule_movable({discs, count});
  }
}

void Engine::rebuild(std::uint32_t disc) {
  lists_.rebuild(state_, disc, queue_.of(disc).key.time);
  if (state_.flights[disc].role == Role::movable) {
    stale_.push_back(disc);  // It is predicted together with the next few.
  } else {
    reschedule_with_dependants(disc);
  }
}

Outcome Engine::step(double limit, Event& event) {
  register_new_slots();
  if (!state_.pending.empty()) [[unlikely]] {
    event = state_.pending.front();
    state_.pending.pop_front();
    return Outcome::happened;
  }
  const Time end{limit, 0};
  const bool is_large = state_.flights.size() > most_discs_in_cache;
  for (int iteration = 0; iteration < most_iterations; ++iteration) {
    if (has_chores()) {
      do_chore();
      continue;
    }
    const std::optional<std::uint32_t> popped = queue_.pop(end, [&] {
      if (is_large) prefetch_upcoming();
    });
    if (!popped) {
      const bool goes_on = queue_.is_drained() && queue_.horizon() < limit;
      state_.now = math::max(state_.now, goes_on ? Time{queue_.horizon(), 0} : end);
      if (!goes_on) return Outcome::nothing;
      open_window();
      continue;
    }
    const std::uint32_t disc = *popped;
    const Parties parties = queue_.of(disc).key.parties;
    const Time& time = queue_.of(disc).key.time;
    if (time.high > state_.now.high || state_.now < time) state_.now = time;
    if (is_stale(disc)) {
      reschedule(disc);
      continue;
    }
    if (parties.is_rebuild()) {
      rebuild(disc);
      continue;
    }
    if (state_.forces) {
      const Outcome outcome = run_curved_event(disc, parties, event);
      if (outcome != Outcome::nothing) return outcome;
      continue;
    }

    const Outcome outcome = resolve_event(state_, parties, event);
    note_change(disc);
    if (event.type == EventType::wrap) {
      lists_.displace(state_, disc);
      return outcome;
    }
    lists_.count_bounce(disc);
    // Only a movable disc predicts an event with another movable one.
    const std::uint32_t other = parties.other_than(disc);
    if (other != disc && state_.flights[other].role == Role::movable) {
      lists_.count_bounce(other);
      note_change(other);
      reschedule_movable(std::array{disc, other});
    } else {
      reschedule(disc);
    }
    if (outcome != Outcome::nothing) return outcome;
  }
  return Outcome::unfinished;
}

}  // namespace carom::world
