#include "world/engine.hpp"

#include "support/math.hpp"
#include "world/prediction/predict.hpp"

namespace carom::world {
namespace {

/// So many discs fit a core's own cache.
constexpr std::size_t most_in_cache = 2000;

/// Turns of `step` between chances to pause: about 0.1 ms, which hides the cost of asking.
constexpr int most_turns = 256;

Vector into_box(const Record& record, Vector place) {
  if (!record.wraps()) return place;
  // The remainder is exact, so every library gives the same one.
  const auto wrapped = [](double value, double side) {
    const double remainder = std::fmod(value, side);
    return remainder < 0 ? remainder + side : remainder;
  };
  return {wrapped(place.x, record.options.width), wrapped(place.y, record.options.height)};
}

}  // namespace

Engine::Engine(Record record) : record_(std::move(record)), neighbours_(record_) {
  make_room();
  for (std::uint32_t disc = 0; disc < record_.flights.size(); ++disc) {
    if (record_.flights[disc].role != Role::vacant) neighbours_.place(record_, disc);
  }
  for (std::uint32_t disc = 0; disc < record_.flights.size(); ++disc) {
    if (record_.flights[disc].role != Role::vacant) foresee(disc);
  }
}

void Engine::make_room() {
  neighbours_.make_room_for(record_.flights.size());
  calendar_.make_room_for(record_.flights.size());
}

void Engine::foresee(std::uint32_t disc) {
  calendar_.set(disc, forecast(record_, neighbours_, disc));
}

/// For the disc, and for those that forecast their events with it.
void Engine::foresee_around(std::uint32_t disc) {
  foresee(disc);
  const Role role = record_.flights[disc].role;
  if (role == Role::movable) return;
  for (const Link link : neighbours_.of(disc)) {
    if (record_.flights[link.index()].role > role) foresee(link.index());
  }
  if (role != Role::sensor) return;
  record_.marks.each_of(disc, [&](Link link, Mark mark) {
    if (mark != Mark::spent) foresee(link.index());
  });
}

std::uint32_t Engine::add(const Disc& disc) {
  auto slot = static_cast<std::uint32_t>(record_.flights.size());
  if (record_.vacancies.empty()) {
    record_.flights.emplace_back();
    record_.bodies.emplace_back();
    record_.generations.push_back(0);
    make_room();
  } else {
    slot = record_.vacancies.back();
    record_.vacancies.pop_back();
  }
  Flight& flight = record_.flights[slot];
  flight.r = disc.r + 0.0;
  flight.role = role_of(disc);
  Body& body = record_.bodies[slot];
  body.mass = disc.mass;
  body.restitution = disc.restitution + 0.0;
  body.filter = {disc.layer, disc.mask, disc.group};
  start_flight(record_, slot, into_box(record_, {disc.x, disc.y}), {disc.vx, disc.vy});
  neighbours_.place(record_, slot);
  foresee_around(slot);
  return slot;
}

void Engine::remove(std::uint32_t disc) {
  record_.marks.take(disc);
  record_.flights[disc] = {};
  record_.bodies[disc] = {};
  record_.bodies[disc].stamp = ++record_.changes;
  ++record_.generations[disc];
  record_.vacancies.push_back(disc);
  neighbours_.erase(disc);
  calendar_.set(disc, {});
}

void Engine::set_position(std::uint32_t disc, Vector place) {
  start_flight(record_, disc, into_box(record_, place), record_.flights[disc].velocity);
  neighbours_.place(record_, disc);
  foresee_around(disc);
}

void Engine::set_velocity(std::uint32_t disc, Vector velocity) {
  start_flight(record_, disc, record_.place(record_.flights[disc]), velocity);
  foresee_around(disc);
}

bool Engine::has_lapsed(const Appointment& appointment) const {
  const Parties parties = appointment.slot.parties;
  return parties.party() == Party::disc &&
         math::max(record_.bodies[parties.a()].stamp, record_.bodies[parties.b().index()].stamp) >
             appointment.made;
}

/// In a large world nearly every disc has left the cache by its next event. So its own data is
/// fetched some way ahead, and its neighbours' once the list of them has come.
void Engine::look_ahead() {
  const Calendar::Item* const far = calendar_.ahead(10);
  if (far == nullptr) return;
  const auto for_parties = [](const Calendar::Item& item, const auto& fetch) {
    const Parties parties = item.slot.parties;
    fetch(item.disc);
    if (parties.is_event() && parties.party() == Party::disc) {
      fetch(parties.a() ^ parties.b().index() ^ item.disc);
    }
  };
  for_parties(*far, [&](std::uint32_t disc) {
    prefetch(&record_.flights[disc]);
    prefetch(&record_.bodies[disc]);
    prefetch(&record_.generations[disc]);
    calendar_.fetch(disc);
    neighbours_.fetch(disc);
  });
  if (!far->slot.parties.is_event()) neighbours_.fetch_shell(far->disc);
  const Calendar::Item& next = *calendar_.ahead(2);
  if (!next.slot.parties.is_event()) {
    neighbours_.fetch_entries(next.disc, record_.flights[next.disc].at(next.slot.time));
  }
  const Calendar::Item& near = *calendar_.ahead(6);
  if (!near.slot.parties.is_event()) {
    neighbours_.fetch_for_renewal(near.disc, record_.flights[near.disc].at(near.slot.time));
  } else if (near.slot == calendar_.ahead(5)->slot) {
    return;
  }
  for_parties(near, [&](std::uint32_t disc) {
    for (const Link link : neighbours_.of(disc)) {
      if (!link.is_wall()) prefetch(&record_.flights[link.index()]);
    }
  });
}

Outcome Engine::step(double limit, Event& event) {
  const Moment end{limit, 0};
  const bool is_large = record_.flights.size() > most_in_cache;
  for (int turn = 0; turn < most_turns; ++turn) {
    const Calendar::Item* const item = calendar_.first([&] {
      if (is_large) look_ahead();
    });
    if (item == nullptr || end < item->slot.time) {
      record_.now = math::max(record_.now, end);
      return Outcome::nothing;
    }
    const auto [next, disc] = *item;
    record_.now = math::max(record_.now, next.time);
    if (!next.parties.is_event()) {
      neighbours_.renew(record_, disc);
      foresee_around(disc);
      continue;
    }
    if (has_lapsed(calendar_.of(disc))) {
      foresee(disc);
      continue;
    }

    const Outcome outcome = carry_out(record_, next.parties, event);
    if (event.type == EventType::wrap) {
      neighbours_.place(record_, disc);
      foresee_around(disc);
      return outcome;
    }
    neighbours_.count_bounce(disc);
    foresee(disc);
    if (event.party == Party::disc) {
      const std::uint32_t other = event.a.index ^ event.b.index ^ disc;
      if (record_.flights[other].role == Role::movable) {
        neighbours_.count_bounce(other);
        foresee(other);
      }
    }
    if (outcome != Outcome::nothing) return outcome;
  }
  return Outcome::unfinished;
}

}  // namespace carom::world
