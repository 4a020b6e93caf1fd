#include "world/engine.hpp"

#include "world/forecast.hpp"

namespace carom::dynamics {
namespace {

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
    if (mark == Mark::carried) foresee(link.index());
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
  body.tags = {disc.layer, disc.mask, disc.group};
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
  const Parties parties = appointment.parties;
  return parties.party() == Party::disc &&
         std::max(record_.bodies[parties.a()].stamp, record_.bodies[parties.b().index()].stamp) >
             appointment.made;
}

Outcome Engine::step(double limit, Event& event) {
  const Moment end{limit, 0};
  for (;;) {
    const std::uint32_t disc = calendar_.first();
    const Appointment next = calendar_.of(disc);
    if (end < next.time) {
      record_.now = std::max(record_.now, end);
      return Outcome::nothing;
    }
    record_.now = std::max(record_.now, next.time);
    if (!next.parties.is_event()) {
      neighbours_.renew(record_, disc);
      foresee_around(disc);
      continue;
    }
    if (has_lapsed(next)) {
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
}

}  // namespace carom::dynamics
