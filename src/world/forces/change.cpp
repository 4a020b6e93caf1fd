// The start of every new flight in a world with forces, and the making of such a world.
#include "world/forces/change.hpp"

#include <utility>

namespace carom::world {

void Change::restart(std::uint32_t disc, const Snapshot& from) {
  Flight& flight = state.flights[disc];
  Curve& curve = forces.curves[disc];
  flight.start = from.position;
  flight.velocity = from.velocity;
  // A stop that is too soon for the clock to resolve is now.
  if (curve.deceleration > 0 &&
      l1_norm(from.velocity) <= 0x1p-80 * state.now.high * curve.deceleration)
    flight.velocity = {};
  flight.r = from.r;
  flight.start_time = state.now;
  flight.last_partner = {};
  flight.in_burst = false;
  curve.acceleration = acceleration_of(state, disc, flight.velocity);
  state.bodies[disc].last_change = state.change_count;
  note(disc);
}

Vector acceleration_of(const WorldState& state, std::uint32_t disc, Vector velocity) {
  const double deceleration = state.forces->curves[disc].deceleration;
  if (deceleration > 0)
    return is_zero(velocity) ? Vector{} : direction_of(velocity) * -deceleration;
  const bool falls =
      state.flights[disc].role == Role::movable && !state.forces->rests[disc].is_asleep;
  return falls ? from_public(state.options.gravity) : Vector{};
}

void reset_radius(WorldState& state, std::uint32_t disc) {
  const Flight& flight = state.flights[disc];
  Curve& curve = state.forces->curves[disc];
  curve.set_radius = flight.r;
  curve.set_time = state.now;
  // A point has no size to go by, so it takes one from the box or from its place.
  const double extent =
      math::min(l1_norm(flight.start), world_limit) + state.options.width + state.options.height;
  curve.least_size = 0x1p-10 * (flight.r > 0 ? flight.r : extent > 1 / world_limit ? extent : 1);
}

std::shared_ptr<Index> index_of_walls(const WorldState& state, const std::vector<Wall>& walls) {
  using input::CollisionFilter;
  const std::vector<CollisionFilter>& rows = state.wall_filters;
  if (rows.empty()) return std::make_shared<Index>();
  const Filters filters{{rows, &CollisionFilter::layer},
                        {rows, &CollisionFilter::mask},
                        {rows, &CollisionFilter::group}};
  return std::make_shared<Index>(Circles(), Walls(walls, filters));
}

std::shared_ptr<Index> level_of(const WorldState& state) {
  return state.forces ? state.forces->level : index_of_walls(state, state.walls);
}

void add_forces(WorldState& state) {
  std::shared_ptr<Index> level = level_of(state);
  Forces& forces = state.forces.emplace();
  forces.level = std::move(level);
  state.walls.clear();
  state.wall_filters.clear();
  forces.curves.resize(state.flights.size());
  forces.rests.resize(state.flights.size());
  // The only pair state that such a world has is that of a disc inside a sensor.
  const PairStates old = std::exchange(state.pair_states, {});
  for (std::uint32_t disc = 0; disc < state.flights.size(); ++disc) {
    Flight& flight = state.flights[disc];
    if (flight.role == Role::vacant) continue;
    flight = {state.position(flight),    flight.velocity, state.now, flight.r, {}, flight.role,
              flight.may_have_pair_state};
    reset_radius(state, disc);
    old.each_of(disc, [&](Partner partner, PairState pair_state) {
      if (pair_state != PairState::finished)
        state.set_pair_state(disc, partner, PairState::entered);
    });
  }
}

}  // namespace carom::world
