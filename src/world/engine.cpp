// The event loop, the edits that keep its invariant, and the software prefetching that hides the
// latency of memory in a large world.
#include "world/engine.hpp"

#include "support/math.hpp"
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
constexpr std::size_t far_lookahead = 10;
constexpr std::size_t middle_lookahead = 6;
constexpr std::size_t near_lookahead = 2;

Vector wrap_into_box(const WorldState& state, Vector position) {
  if (!state.wraps()) return position;
  // The remainder is exact, so every C library gives the same one.
  const auto wrapped = [](double value, double side) {
    const double remainder = std::fmod(value, side);
    return remainder < 0 ? remainder + side : remainder;
  };
  return {wrapped(position.x, state.options.width), wrapped(position.y, state.options.height)};
}

}  // namespace

Engine::Engine(WorldState state) : state_(std::move(state)), lists_(state_) {
  resize_to_state();
  for (std::uint32_t disc = 0; disc < state_.flights.size(); ++disc) {
    if (state_.flights[disc].role != Role::vacant) lists_.build(state_, disc);
  }
  for (std::uint32_t disc = 0; disc < state_.flights.size(); ++disc) {
    if (state_.flights[disc].role != Role::vacant) reschedule(disc);
  }
}

void Engine::resize_to_state() {
  lists_.resize(state_.flights.size());
  queue_.resize(state_.flights.size());
}

void Engine::reschedule(std::uint32_t disc) {
  queue_.schedule(disc, predict(state_, lists_, disc));
}

/// A sensor or an immovable disc relies on discs of a greater `Role` to predict their events with
/// it. So when its flight or its list changes, they are rescheduled too.
void Engine::reschedule_with_dependants(std::uint32_t disc) {
  reschedule(disc);
  const Role role = state_.flights[disc].role;
  if (role == Role::movable) return;
  for (const Partner partner : lists_.of(disc)) {
    if (state_.flights[partner.index()].role > role) reschedule(partner.index());
  }
  if (role != Role::sensor) return;
  state_.pair_states.each_of(disc, [&](Partner partner, PairState pair_state) {
    if (pair_state != PairState::finished) reschedule(partner.index());
  });
}

std::uint32_t Engine::add(const Disc& disc) {
  auto slot = static_cast<std::uint32_t>(state_.flights.size());
  if (state_.free_slots.empty()) {
    state_.flights.emplace_back();
    state_.bodies.emplace_back();
    state_.generations.push_back(0);
    resize_to_state();
  } else {
    slot = state_.free_slots.back();
    state_.free_slots.pop_back();
  }
  Flight& flight = state_.flights[slot];
  flight.r = disc.r + 0.0;
  flight.role = role_of(disc);
  Body& body = state_.bodies[slot];
  body.mass = disc.mass;
  body.restitution = disc.restitution + 0.0;
  body.filter = {disc.layer, disc.mask, disc.group};
  apply_edit(state_, slot, wrap_into_box(state_, {disc.x, disc.y}), {disc.vx, disc.vy});
  lists_.build(state_, slot);
  reschedule_with_dependants(slot);
  return slot;
}

void Engine::remove(std::uint32_t disc) {
  state_.pair_states.take(disc);
  state_.flights[disc] = {};
  state_.bodies[disc] = {};
  state_.bodies[disc].last_change = ++state_.change_count;
  ++state_.generations[disc];
  state_.free_slots.push_back(disc);
  lists_.erase(disc);
  queue_.schedule(disc, {});
}

void Engine::set_position(std::uint32_t disc, Vector position) {
  apply_edit(state_, disc, wrap_into_box(state_, position), state_.flights[disc].velocity);
  lists_.build(state_, disc);
  reschedule_with_dependants(disc);
}

void Engine::set_velocity(std::uint32_t disc, Vector velocity) {
  apply_edit(state_, disc, state_.position(state_.flights[disc]), velocity);
  reschedule_with_dependants(disc);
}

bool Engine::is_stale(const ScheduledEvent& event) const {
  const Parties parties = event.key.parties;
  return parties.party() == Party::disc &&
         math::max(state_.bodies[parties.a()].last_change,
                   state_.bodies[parties.b().index()].last_change) > event.predicted_at;
}

/// In a large world nearly every disc has left the cache by its next event. An event follows a
/// chain of addresses, so each step of that chain is prefetched at a distance of its own: the
/// discs' own data, then their neighbours and the grid's buckets, and then the proxies in those
/// buckets.
void Engine::prefetch_upcoming() {
  const EventQueue::Item* const first = queue_.peek(far_lookahead);
  if (first == nullptr) return;
  const auto for_each_disc = [](const EventQueue::Item& item, const auto& visit) {
    const Parties parties = item.key.parties;
    visit(item.disc);
    if (!parties.is_rebuild() && parties.party() == Party::disc) {
      visit(parties.a() ^ parties.b().index() ^ item.disc);  // The other of the two.
    }
  };
  for_each_disc(*first, [&](std::uint32_t disc) {
    prefetch(&state_.flights[disc]);
    prefetch(&state_.bodies[disc]);
    prefetch(&state_.generations[disc]);
    queue_.prefetch_event(disc);
    lists_.prefetch_list(disc);
  });
  if (first->key.parties.is_rebuild()) lists_.prefetch_proxy(first->disc);

  const EventQueue::Item& third = *queue_.peek(near_lookahead);
  if (third.key.parties.is_rebuild()) {
    lists_.prefetch_candidates(third.disc, state_.flights[third.disc].at(third.key.time));
  }

  const EventQueue::Item& second = *queue_.peek(middle_lookahead);
  if (second.key.parties.is_rebuild()) {
    lists_.prefetch_buckets_and_lists(second.disc, state_.flights[second.disc].at(second.key.time));
  } else if (second.key == queue_.peek(middle_lookahead - 1)->key) {
    return;  // It is the other disc's copy of the bounce that the last call prefetched.
  }
  for_each_disc(second, [&](std::uint32_t disc) {
    for (const Partner partner : lists_.of(disc)) {
      if (!partner.is_wall()) prefetch(&state_.flights[partner.index()]);
    }
  });
}

Outcome Engine::step(double limit, Event& event) {
  const Time end{limit, 0};
  const bool is_large = state_.flights.size() > most_discs_in_cache;
  for (int iteration = 0; iteration < most_iterations; ++iteration) {
    const EventQueue::Item* const item = queue_.front([&] {
      if (is_large) prefetch_upcoming();
    });
    if (item == nullptr || end < item->key.time) {
      state_.now = math::max(state_.now, end);
      return Outcome::nothing;
    }
    const auto [next, disc] = *item;
    state_.now = math::max(state_.now, next.time);
    if (next.parties.is_rebuild()) {
      lists_.rebuild(state_, disc);
      reschedule_with_dependants(disc);
      continue;
    }
    if (is_stale(queue_.of(disc))) {
      reschedule(disc);
      continue;
    }

    const Outcome outcome = resolve_event(state_, next.parties, event);
    if (event.type == EventType::wrap) {
      lists_.build(state_, disc);
      reschedule_with_dependants(disc);
      return outcome;
    }
    lists_.count_bounce(disc);
    reschedule(disc);
    if (event.party == Party::disc) {
      const std::uint32_t other = event.a.index ^ event.b.index ^ disc;
      if (state_.flights[other].role == Role::movable) {
        lists_.count_bounce(other);
        reschedule(other);
      }
    }
    if (outcome != Outcome::nothing) return outcome;
  }
  return Outcome::unfinished;
}

}  // namespace carom::world
