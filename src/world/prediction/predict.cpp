// The unusual part of prediction: everything but a clear bounce within a disc's short list.
#include "world/prediction/predict.hpp"

#include "world/prediction/predictor.hpp"

namespace carom::world {

void finish_unusual_prediction(const WorldState& state, const VerletLists& lists,
                               std::uint32_t disc, EarliestBounce bounce, EventKey& earliest) {
  const Flight& flight = state.flights[disc];
  const VerletLists::Neighbourhood& own = lists.neighbourhood(disc);
  earliest = {};
  Predictor predictor(state, disc, earliest);
  if (predictor.accepts(bounce.partner, bounce.delay)) {
    earliest = {later_start(flight, state.flights[bounce.partner.index()]) + bounce.delay,
                Parties::of_listed(disc, bounce.partner)};
  }
  // That leaves no parties if it was refused. A rebuild that is already due gets a later time,
  // which a bounce may then precede.
  if (earliest.parties.is_rebuild() &&
      !(bounce.partner == own.list.owner() && state.now < earliest.time)) {
    earliest = {};
    predictor.consider_rebuild(flight.start_time + lists.delay_to_exit(disc, flight));
    if (flight.role == Role::movable) predictor.consider_neighbours(own.short_list());
  }
  if (own.drifts) predictor.consider_rebuild(lists.drift(disc).expiry());
  if (own.near_side) predictor.consider_sides();
  if (flight.role == Role::sensor) return;
  if (own.has_others) predictor.consider_neighbours(lists.others(disc));
  predictor.consider_exits();
}

}  // namespace carom::world
