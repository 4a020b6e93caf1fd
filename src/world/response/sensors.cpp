// The state machine of a sensor and a disc. A new flight starts from a rounded position, which may
// lie on the other side of the sensor's rim. The rules here keep that from counting as a crossing.
#include "world/response/sensors.hpp"

#include <vector>

#include "support/math.hpp"
#include "world/prediction/time_of_impact.hpp"

namespace carom::world {
namespace {

bool are_apart(const RelativeMotion<double>& motion, const Flight& a, const Flight& b) {
  return pair::relation(at_origin(a), in_motion(motion, b), 0) == Relation::separate;
}

/// The pair's state once `flight` has begun where the old flight ended. `old` and `motion` are the
/// pair's relative motions before and after.
std::optional<PairState> continued(PairState pair_state, const RelativeMotion<double>& old,
                                   const RelativeMotion<double>& motion, const Flight& flight,
                                   const Flight& other) {
  if (pair_state == PairState::finished) {
    // A disc that has just left, and is not turned back, must not enter again.
    const double reach = flight.r + other.r;
    const bool at_rim =
        length(motion.offset) <= reach + rim_tolerance * (l1_norm(flight.start) + reach);
    if (at_rim && dot(motion.offset, motion.velocity) >= 0) return PairState::finished;
    return std::nullopt;
  }
  // A disc that was rounded to the outside is treated as entering, so that it does not leave early.
  const bool rounded_out = are_apart(motion, flight, other) &&
                           (pair_state == PairState::entered || !are_apart(old, flight, other));
  return rounded_out ? PairState::entered : PairState::entered_earlier;
}

}  // namespace

Vector cross_sensor(WorldState& state, std::uint32_t a, Partner b, Event& event) {
  const Flight& flight_a = state.flights[a];
  const Flight& flight_b = state.flights[b.index()];
  const RelativeMotion<double> motion =
      relative_motion(flight_a, flight_b, state.shift_of(b.image()));
  const double delay = state.now - later_start(flight_a, flight_b);
  const Vector offset = motion.offset + motion.velocity * delay;
  const Contact contact = pair::contact(at_origin(flight_a), {offset.x, offset.y, flight_b.r}, 0);
  event.normal = contact.normal;

  const auto before = state.pair_states.find(a, b);
  event.type = before ? EventType::leave : EventType::enter;
  if (before == PairState::entered_earlier && delay == 0 &&
      contact.relation == Relation::separate) {
    state.pair_states.erase(a, b);  // The caller moved it out, and it may yet fly back in.
  } else {
    state.set_pair_state(a, b, before ? PairState::finished : PairState::entered);
  }
  return state.position(flight_a) + Vector{contact.point.x, contact.point.y};
}

void describe_contact(const WorldState& state, std::uint32_t a, Partner b, Event& event) {
  const Snapshot first = state.present(a);
  const Snapshot second = state.present(b.index());
  const Vector offset = second.position - first.position + state.shift_of(b.image());
  const Contact contact = pair::contact({0, 0, first.r}, {offset.x, offset.y, second.r}, 0);
  event.normal = contact.normal;
  event.point = to_public(first.position + from_public(contact.point));
}

void carry_pair_states(WorldState& state, std::uint32_t disc, const Flight& old,
                       PeriodicImage wrapped_by, bool teleported) {
  Flight& flight = state.flights[disc];
  const auto carried = [&](Partner from, Partner to, PairState before) -> std::optional<PairState> {
    if (from.is_wall()) return std::nullopt;
    const Flight& other = state.flights[from.index()];
    if (math::min(flight.role, other.role) != Role::sensor) return std::nullopt;
    if (teleported) {
      return before == PairState::finished ? std::nullopt
                                           : std::optional(PairState::entered_earlier);
    }
    return continued(before, relative_motion(old, other, state.shift_of(from.image())),
                     relative_motion(flight, other, state.shift_of(to.image())), flight, other);
  };

  // Most states stay as they are, and then the sensor's long list is left alone.
  struct Update {
    Partner from, to;
    std::optional<PairState> after;
  };
  std::vector<Update> updates;
  flight.may_have_pair_state = false;
  state.pair_states.each_of(disc, [&](Partner from, PairState before) {
    const PeriodicImage image{from.image().x + wrapped_by.x, from.image().y + wrapped_by.y};
    const Partner to = Partner::disc(from.index(), image);
    const std::optional<PairState> after = carried(from, to, before);
    flight.may_have_pair_state |= after.has_value();
    if (after != before || to != from) updates.push_back({from, to, after});
  });
  // After a wrap, one pair's new image may be another's old one, so all are erased first.
  for (const Update& update : updates) state.pair_states.erase(disc, update.from);
  for (const Update& update : updates) {
    if (update.after) state.pair_states.set(disc, update.to, *update.after);
  }
}

}  // namespace carom::world
