#include "world/prediction/predict.hpp"

#include <array>

#include "support/math.hpp"
#include "world/prediction/predict_simd.hpp"
#include "world/prediction/time_of_impact.hpp"

namespace carom::world {
namespace {

/// How long until `place` comes to the end of [low, high] that it is heading for.
double delay_to_edge(double place, double speed, double low, double high) {
  if (speed == 0) return forever;
  const std::array<double, 2> ends{low, high};
  return math::max(0.0, (ends[static_cast<std::size_t>(speed > 0)] - place) / speed);
}

class Forecast {
 public:
  Forecast(const Record& record, std::uint32_t disc)
      : record_(record), disc_(disc), flight_(record.flights[disc]) {}

  [[nodiscard]] Appointment first() const { return {first_, record_.changes}; }

  void shell(const Neighbours::Tether& tether) {
    const Vector from = flight_.start - tether.anchor;
    const double skin = tether.skin;
    first_.time = flight_.since + math::min(delay_to_edge(from.x, flight_.velocity.x, -skin, skin),
                                            delay_to_edge(from.y, flight_.velocity.y, -skin, skin));
    // Even where the clock is too coarse to see the disc cross its shell, it moves on.
    if (!(record_.now < first_.time)) first_.time = just_after(record_.now);
  }

  void sides() {
    const double r = record_.wraps() ? 0 : flight_.r;
    const auto [x, y] = flight_.start;
    const auto [vx, vy] = flight_.velocity;
    offer(flight_.since + delay_to_edge(x, vx, r, record_.options.width - r),
          Parties::at_side(disc_, vx > 0 ? 1 : 0));
    offer(flight_.since + delay_to_edge(y, vy, r, record_.options.height - r),
          Parties::at_side(disc_, vy > 0 ? 3 : 2));
  }

  void neighbours(std::span<const Link> links) {
    Soonest soonest;
    if (links.empty()) return;
    if (!flight_.marked && find_soonest(flight_, record_.flights.data(), links, soonest) &&
        !(has_just_bounced(soonest.link) && soonest.time.high < forever)) [[likely]] {
      offer(soonest.time, Parties::of(disc_, soonest.link));
      return;
    }
    for (const Link link : links) {
      if (link.is_wall()) {
        wall(link);
      } else if (record_.flights[link.index()].role == Role::sensor) {
        sensor(link);
      } else {
        solid(link);
      }
    }
  }

  void sensor(Link link) {
    const Flight& other = record_.flights[link.index()];
    const auto mark = mark_of(link);
    if (mark == Mark::spent) return;
    const Course course = course_to(other, link);
    // One that stopped as it entered is inside, wherever that place was rounded to.
    if (mark == Mark::entered && taxicab(course.velocity) == 0) return;
    const auto times = pair::contact_times(at_origin(flight_), on_course(course, other), 0);
    const bool collides_later = times && times->exit >= 0;
    double delay = 0;
    if (!mark) {
      if (!collides_later) return;
      delay = math::max(0.0, times->enter);
    } else if (collides_later && (mark == Mark::entered || times->enter <= 0)) {
      delay = times->exit;
    }
    offer(later_start(flight_, other) + delay, Parties::of(disc_, link));
  }

 private:
  [[nodiscard]] Course course_to(const Flight& other, Link link) const {
    return course_of(flight_, other, link.is_shifted() ? record_.shift_of(link.image()) : Vector{});
  }

  [[nodiscard]] std::optional<Mark> mark_of(Link link) const {
    return flight_.marked ? record_.marks.find(disc_, link) : std::nullopt;
  }

  /// A bounce can round to so little that the pair still seems to approach. So it is left alone
  /// until one of them has started another flight.
  [[nodiscard]] bool has_just_bounced(Link link) const {
    const Flight& other = record_.flights[link.index()];
    // The times nearly always settle it, without a branch that is hard to predict.
    const bool mine = (flight_.partner == link) & (other.since.high <= flight_.since.high);
    const bool its = (other.partner.index() == disc_) & (flight_.since.high <= other.since.high);
    if (!(mine | its)) [[likely]] {
      return false;
    }
    const auto stamp = [&](std::uint32_t disc) { return record_.bodies[disc].stamp; };
    return (mine && stamp(link.index()) <= stamp(disc_)) ||
           (its && other.partner == link.back_to(disc_) && stamp(disc_) <= stamp(link.index()));
  }

  void solid(Link link) {
    const Flight& other = record_.flights[link.index()];
    const Course course = course_to(other, link);
    if (!may_bounce(course, flight_.r + other.r) || has_just_bounced(link) || mark_of(link)) return;
    offer(later_start(flight_, other) + bounce_delay(course, flight_, other),
          Parties::of(disc_, link));
  }

  void wall(Link link) {
    if (flight_.partner == link || mark_of(link)) return;
    offer(flight_.since + pair::first_wall_hit_time(towards_wall(record_, flight_, link),
                                                    record_.walls[link.index()], forever,
                                                    {.start = Start::if_approaching}),
          Parties::of(disc_, link));
  }

  void offer(const Moment& time, Parties parties) {
    // Which is first is hard to predict, so this does not branch.
    const std::array<Slot, 2> both{first_, Slot{time, parties}};
    first_ = both[static_cast<std::size_t>(both[1] < both[0])];
  }

  const Record& record_;
  std::uint32_t disc_;
  const Flight& flight_;
  Slot first_;
};

}  // namespace

Appointment forecast(const Record& record, const Neighbours& neighbours, std::uint32_t disc) {
  const Flight& flight = record.flights[disc];
  Forecast forecast(record, disc);
  forecast.shell(neighbours.tether(disc));
  if (neighbours.tether(disc).near_side) forecast.sides();
  if (flight.role == Role::movable) {
    forecast.neighbours(neighbours.of(disc));
  } else if (flight.role == Role::immovable) {
    for (const Link link : neighbours.of(disc)) {
      if (record.flights[link.index()].role == Role::sensor) forecast.sensor(link);
    }
  }
  // After a jump, a sensor that it has yet to leave may be a neighbour no longer.
  if (flight.marked && flight.role != Role::sensor) {
    record.marks.each_of(disc, [&](Link link, Mark mark) {
      if (mark != Mark::spent) forecast.sensor(link);
    });
  }
  return forecast.first();
}

}  // namespace carom::world
