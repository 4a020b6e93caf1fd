// The time of each kind of event that a disc on a curved flight could have.
//
// A flight's formula is used even past the time at which the disc will stop, or stop growing. That
// is an event of its own, which comes first and makes any later one stale.
#include "world/forces/curved_predictor.hpp"

#include "world/prediction/time_of_impact.hpp"
#include "world/response/collapse.hpp"
#include "world/response/sensors.hpp"

namespace carom::world {

double delay_to_leave(Vector from, Vector velocity, Vector acceleration, double growth,
                      double distance) {
  double delay = forever;
  for (const auto axis : {&Vector::x, &Vector::y}) {
    for (const double side : {-1.0, 1.0}) {
      const double ahead = distance - side * from.*axis;
      if (ahead < 0) return 0;
      delay = math::min(delay, first_fall(ahead, -side * velocity.*axis - growth,
                                          -side * acceleration.*axis / 2));
    }
  }
  return delay;
}

void CurvedPredictor::consider_rebuild(const Time& time) {
  // The clock must advance even if it is too coarse to resolve the disc's crossing of its skin.
  consider(state_.now < time ? time : just_after(state_.now), 0, {});
}

void CurvedPredictor::consider_own_events() {
  if (is_still_) return;
  if (curve_.deceleration > 0 && !is_zero(flight_.velocity)) {
    consider(flight_.start_time, length(flight_.velocity) / curve_.deceleration,
             Parties::alone(disc_, OwnEvent::stops));
  }
  if (curve_.growth != 0) {
    const double last = curve_.growth > 0 ? state_.largest_radius(flight_.role) : 0;
    consider(curve_.set_time, (last - curve_.set_radius) / curve_.growth,
             Parties::alone(disc_, OwnEvent::stops_growing));
  }
  if (const Rest& rest = state_.forces->rests[disc_]; rest.leeway > 0) {
    consider(flight_.start_time,
             delay_to_leave(flight_.start - rest.support, flight_.velocity, curve_.acceleration, 0,
                            rest.leeway),
             Parties::alone(disc_, OwnEvent::stops_supporting));
  }
}

void CurvedPredictor::consider_sides() {
  if (is_still_) return;
  const bool wraps = state_.wraps();
  const double r = wraps ? 0 : flight_.r;
  const double growth = wraps ? 0 : curve_.growth;
  const double speed = wraps ? 0 : l1_norm(flight_.velocity) + math::abs(growth);
  for (std::uint32_t side = 0; side < 4; ++side) {
    const auto axis = side < 2 ? &Vector::x : &Vector::y;
    const double length = side < 2 ? state_.options.width : state_.options.height;
    const bool far = side % 2 == 1;
    const double inward = far ? -1 : 1;
    const double gap = far ? (length - r) - flight_.start.*axis : flight_.start.*axis - r;
    consider(flight_.start_time,
             first_face_fall(gap, inward * flight_.velocity.*axis - growth,
                             inward * curve_.acceleration.*axis / 2, speed),
             Parties::at_side(disc_, side));
  }
}

void CurvedPredictor::consider_surfaces(std::span<const Surface> surfaces) {
  if (is_still_) return;
  for (const Surface& surface : surfaces) {
    consider(flight_.start_time,
             first_surface_hit(state_, disc_, surface, horizon_from(flight_.start_time)).delay,
             Parties::of(disc_, surface.partner));
  }
}

void CurvedPredictor::consider_neighbours(std::span<const Partner> neighbours) {
  for (const Partner partner : neighbours) {
    if (state_.flights[partner.index()].role == Role::sensor) {
      if (!flight_.may_have_pair_state || !state_.pair_states.find(disc_, partner))
        consider_sensor(partner, Crossing::inward);
    } else if (flight_.role == Role::movable && !(is_still_ && state_.is_still(partner.index()))) {
      consider_disc(partner);
    }
  }
}

void CurvedPredictor::consider_exits() {
  if (!flight_.may_have_pair_state) return;
  state_.pair_states.each_of(disc_, [&](Partner partner, PairState /*inside*/) {
    consider_sensor(partner, Crossing::outward);
  });
}

void CurvedPredictor::consider_disc(Partner partner) {
  const Flight& other = state_.flights[partner.index()];
  const Time start = later_start(flight_, other);
  const Arc arc = relative_arc(state_, disc_, partner);
  double delay = first_contact(arc, Crossing::inward, horizon_from(start));
  if (delay == forever) return;
  if (delay == 0 && (flight_.in_burst || other.in_burst)) {
    const double approach = arc.growth - dot(arc.offset, arc.velocity) / length(arc.offset);
    delay = delay_in_collapse(state_, disc_, partner.index(), start, approach);
  }
  consider(start, delay, Parties::of(disc_, partner));
}

/// Each crossing starts a new flight on the rim, so no earlier one is found again. A disc that is
/// on the wrong side by more than rounding, as after an edit, crosses at once.
void CurvedPredictor::consider_sensor(Partner partner, Crossing crossing) {
  const Flight& other = state_.flights[partner.index()];
  const Time start = later_start(flight_, other);
  const Arc arc = relative_arc(state_, disc_, partner);
  const double gap = static_cast<double>(crossing) * (length(arc.offset) - arc.reach);
  const bool is_across = gap < -rim_tolerance * (l1_norm(flight_.start) + arc.reach);
  consider(start, is_across ? 0 : first_contact(arc, crossing, horizon_from(start)),
           Parties::of(disc_, partner));
}

double CurvedPredictor::horizon_from(const Time& start) const {
  const Time& time = earliest_.time;
  return math::max(time - start, 0.0) * (1 + 0x1p-40) + 0x1p-96 * time.high;
}

void CurvedPredictor::consider(const Time& start, double delay, Parties parties) {
  if (!is_reachable(delay)) return;
  const EventKey key{add_delay(start, delay), parties};
  if (key < earliest_) earliest_ = key;
}

}  // namespace carom::world
