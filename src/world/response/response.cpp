#include "world/response/response.hpp"

#include <algorithm>

#include "support/math.hpp"
#include "world/prediction/time_of_impact.hpp"

namespace carom::world {
namespace {

/// A disc's bounces are elastic once this many of its flights in a row were shorter than the
/// collapse time. Were it 1, a rack of touching balls would lose far too little energy.
constexpr std::uint32_t collapse_streak = 24;

/// Adding 0 turns -0 into +0.
Vec2 figures(Vector vector) { return {vector.x + 0.0, vector.y + 0.0}; }

bool are_apart(const Course& course, const Flight& a, const Flight& b) {
  return pair::relation(at_origin(a), on_course(course, b), 0) == Relation::separate;
}

/// The mark of a sensor's pair after `flight` has gone on from where `old` ended. That place is
/// rounded, which at the rim must not count as a crossing.
std::optional<Mark> mark_going_on(Mark mark, const Course& old, const Course& course,
                                  const Flight& flight, const Flight& other) {
  if (mark == Mark::spent) {
    const double reach = flight.r + other.r;
    const bool at_rim = length(course.offset) <= reach + 0x1p-40 * (taxicab(flight.start) + reach);
    if (at_rim && dot(course.offset, course.velocity) >= 0) return Mark::spent;
    return std::nullopt;
  }
  const bool slipped_out =
      are_apart(course, flight, other) && (mark == Mark::entered || !are_apart(old, flight, other));
  return slipped_out ? Mark::entered : Mark::carried;
}

/// Hands the marks of sensors on from the disc's `old` flight to its present one.
void carry_marks(Record& record, std::uint32_t disc, const Flight& old, Image boxes, bool jumped) {
  Flight& flight = record.flights[disc];
  flight.marked = false;
  for (const auto& [old_link, old_mark] : record.marks.take(disc)) {
    if (old_link.is_wall()) continue;
    const Flight& other = record.flights[old_link.index()];
    if (math::min(flight.role, other.role) != Role::sensor) continue;
    const Image image{old_link.image().x + boxes.x, old_link.image().y + boxes.y};
    std::optional<Mark> mark;
    if (!jumped) {
      mark = mark_going_on(old_mark, course_of(old, other, record.shift_of(old_link.image())),
                           course_of(flight, other, record.shift_of(image)), flight, other);
    } else if (old_mark != Mark::spent) {
      mark = Mark::carried;
    }
    if (!mark) continue;
    record.marks.set(disc, Link::to_disc(old_link.index(), image), *mark);
    flight.marked = true;
  }
}

/// `boxes` is how many the disc has been wrapped by. It has `jumped` if the caller moved it.
void begin_flight(Record& record, std::uint32_t disc, Vector place, Vector velocity, Link partner,
                  Image boxes, bool jumped = false) {
  Flight& flight = record.flights[disc];
  const Flight old = flight;
  flight.start = place;
  flight.velocity = velocity;
  flight.since = record.now;
  flight.partner = partner;
  record.bodies[disc].stamp = record.changes;
  if (flight.marked) [[unlikely]] {
    carry_marks(record, disc, old, boxes, jumped);
  }
}

void mark(Record& record, std::uint32_t disc, Link link, Mark mark) {
  record.marks.set(disc, link, mark);
  record.flights[disc].marked = true;
  if (!link.is_wall()) record.flights[link.index()].marked = true;
}

/// Any other squeeze runs out of energy, and ends.
bool has_a_piston(const Record& record) {
  return std::any_of(record.flights.begin(), record.flights.end(), [](const Flight& flight) {
    return flight.role == Role::immovable && taxicab(flight.velocity) != 0;
  });
}

/// A disc in a bounce.
class Bouncer {
 public:
  Bouncer(Record& record, std::uint32_t disc)
      : record_(record),
        disc_(disc),
        flight_(record.flights[disc]),
        body_(record.bodies[disc]),
        flown_(record.now - flight_.since),
        streak_(flown_ < record.options.collapse_time ? math::min(body_.streak + 1, collapse_streak)
                                                      : 0),
        place(record.place(flight_)) {}

  [[nodiscard]] bool is_collapsing() const {
    return streak_ == collapse_streak && flight_.role == Role::movable;
  }

  /// Adds to its velocity, unless that rounds to no change.
  Outcome push(Vector change, Link partner) {
    const Vector old = flight_.velocity;
    const Vector velocity = old + change;
    if (velocity.x == old.x && velocity.y == old.y) return Outcome::nothing;
    body_.streak = streak_;
    const bool jammed =
        body_.watch.count(taxicab(old) * flown_, taxicab(place) + flight_.r,
                          record_.options.jam_bounces, [&] { return has_a_piston(record_); });
    begin_flight(record_, disc_, place, velocity, partner, {});
    return jammed ? Outcome::jammed : Outcome::happened;
  }

  /// Off something that is fixed.
  Outcome rebound(Vector normal, Link partner, Event& event) {
    const double restitution = is_collapsing() ? 1 : body_.restitution;
    const double kick = (1 + restitution) * math::max(0.0, dot(flight_.velocity, normal));
    event.point = figures(place + normal * flight_.r);
    event.normal = figures(normal);
    event.impulse = kick * body_.mass;
    return push(normal * -kick, partner);
  }

 private:
  Record& record_;
  std::uint32_t disc_;
  const Flight& flight_;
  Body& body_;
  double flown_;
  std::uint32_t streak_;

 public:
  Vector place;
};

/// The part of a change in their relative velocity that falls to the first of two masses.
double share(double mass, double other) { return other == forever ? 1 : other / (mass + other); }

Outcome bounce_discs(Record& record, std::uint32_t a, Link link, Event& event) {
  const std::uint32_t b = link.index();
  const Flight& flight_a = record.flights[a];
  const Flight& flight_b = record.flights[b];
  const Body& body_a = record.bodies[a];
  const Body& body_b = record.bodies[b];
  const Course course = course_of(flight_a, flight_b, record.shift_of(link.image()));
  const Vector normal =
      normal_after(record.now - later_start(flight_a, flight_b), course, flight_a, flight_b);

  // An approach that is mere rounding of the two velocities could change one and not the other, and
  // a disc between that other and a wall would then rattle for ever.
  const double approach = -dot(course.velocity, normal);
  if (approach <= 0x1p-48 * (taxicab(flight_a.velocity) + taxicab(flight_b.velocity))) {
    return Outcome::nothing;
  }

  Bouncer first(record, a);
  Bouncer second(record, b);
  const double restitution = first.is_collapsing() || second.is_collapsing()
                                 ? 1
                                 : math::min(body_a.restitution, body_b.restitution);
  const double kick = (1 + restitution) * approach;
  const double kick_a = kick * share(body_a.mass, body_b.mass);
  const double kick_b = kick * share(body_b.mass, body_a.mass);
  event.point = figures(first.place + normal * flight_a.r);
  event.normal = figures(normal);
  event.impulse = body_a.mass < body_b.mass ? kick_a * body_a.mass : kick_b * body_b.mass;
  const Outcome outcome_a = first.push(normal * -kick_a, link);
  return math::max(outcome_a, second.push(normal * kick_b, link.back_to(a)));
}

Outcome bounce_off_wall(Record& record, std::uint32_t disc, Link link, Event& event) {
  const auto hit = pair::first_wall_hit(towards_wall(record, record.flights[disc], link),
                                        record.walls[link.index()], forever, {});
  const Vec2 normal = hit.value().normal;
  return Bouncer(record, disc).rebound({normal.x, normal.y}, link, event);
}

Outcome meet_side(Record& record, std::uint32_t disc, std::uint32_t side, Event& event) {
  const Flight& flight = record.flights[disc];
  const auto axis = side < 2 ? &Vector::x : &Vector::y;
  const double length = side < 2 ? record.options.width : record.options.height;
  const bool far = side % 2 == 1;
  Vector normal{};
  normal.*axis = far ? 1 : -1;
  if (!record.wraps()) {
    Bouncer bouncer(record, disc);
    // One that has flown here is put exactly in touch, so no error builds up across the box.
    if (flight.since < record.now) bouncer.place.*axis = far ? length - flight.r : flight.r;
    return bouncer.rebound(normal, {}, event);
  }
  Vector place = record.place(flight);
  place.*axis = far ? length : 0;
  event.type = EventType::wrap;
  event.point = figures(place);
  event.normal = figures(normal);
  place.*axis = far ? 0 : length;
  begin_flight(record, disc, place, flight.velocity, {},
               {-static_cast<int>(normal.x), -static_cast<int>(normal.y)});
  return Outcome::happened;
}

Outcome cross_sensor(Record& record, std::uint32_t a, Link link, Event& event) {
  const Flight& flight_a = record.flights[a];
  const Flight& flight_b = record.flights[link.index()];
  const Course course = course_of(flight_a, flight_b, record.shift_of(link.image()));
  const double delay = record.now - later_start(flight_a, flight_b);
  const Vector offset = course.offset + course.velocity * delay;
  const Contact contact = pair::contact(at_origin(flight_a), {offset.x, offset.y, flight_b.r}, 0);
  event.point = figures(record.place(flight_a) + Vector{contact.point.x, contact.point.y});
  event.normal = contact.normal;

  const auto before = record.marks.find(a, link);
  event.type = before ? EventType::leave : EventType::enter;
  if (before == Mark::carried && delay == 0 && contact.relation == Relation::separate) {
    record.marks.erase(a, link);  // It jumped out, and may yet fly back in.
  } else {
    mark(record, a, link, before ? Mark::spent : Mark::entered);
  }
  return Outcome::happened;
}

}  // namespace

Outcome carry_out(Record& record, Parties parties, Event& event) {
  const std::uint32_t a = parties.a();
  const Link link = parties.b();
  ++record.changes;
  event.type = EventType::bounce;
  event.party = parties.party();
  event.time = rounded_up(record.now);
  event.a = record.handle(a);
  event.impulse = 0;
  Outcome outcome{};
  if (event.party == Party::side) {
    event.b = {parties.side(), 0};
    return meet_side(record, a, parties.side(), event);
  } else if (event.party == Party::wall) {
    event.b = {link.index(), 0};
    outcome = bounce_off_wall(record, a, link, event);
  } else {
    event.b = record.handle(link.index());
    const bool senses =
        math::min(record.flights[a].role, record.flights[link.index()].role) == Role::sensor;
    outcome = senses ? cross_sensor(record, a, link, event) : bounce_discs(record, a, link, event);
  }
  if (outcome == Outcome::nothing) mark(record, a, link, Mark::spent);
  return outcome;
}

void start_flight(Record& record, std::uint32_t disc, Vector place, Vector velocity) {
  ++record.changes;
  const Flight& flight = record.flights[disc];
  const Vector from = record.place(flight);
  const bool jumped = place.x != from.x || place.y != from.y;
  // A caller who adjusts each bounce as it happens must not hide a collapse or a jam.
  if (jumped || flight.since < record.now) {
    record.bodies[disc].streak = 0;
    record.bodies[disc].watch = {};
  }
  begin_flight(record, disc, place, velocity, {}, {}, jumped);
}

}  // namespace carom::world
