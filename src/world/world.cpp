// The public World. Each call validates its input, switches to IEEE arithmetic, and hands the work
// to the engine. Start at engine.hpp for how the simulation works.
#include <carom/world.hpp>
#include <string>

#include "exact/environment.hpp"
#include "input/checks.hpp"
#include "world/checks.hpp"
#include "world/forces/sleep.hpp"
#include "world/guards.hpp"
#include "world/saving/format.hpp"

namespace carom {
namespace {

using exact::with_ieee_arithmetic;
using world::change;
using world::Outcome;
using world::Partner;
using world::to_public;
using world::usable;
using world::WorldState;

WorldState initial_state(const WorldOptions& options, const Walls& walls) {
  world::check(options);
  const input::WallView view(walls);
  input::check_shape(view);
  if (view.size > Partner::max_count) throw InvalidInput("walls are more than 33,554,431");
  WorldState state;
  state.options = options;
  state.now = {options.time + 0.0, 0};
  for (std::size_t i = 0; i < view.size; ++i) {
    state.wall_filters.push_back(filter_of(view, i));
    state.walls.push_back(view.layer[i] != 0 ? view[i] : Wall{});
    world::check(state.walls.back(), i, options);
  }
  if (world::needs_forces(options)) add_forces(state);
  return state;
}

/// Runs `check(name)` for element i of an array. Its name is spelled out only if it is bad.
template <class Check>
void check_element(const char* array, std::size_t i, const Check& check) {
  try {
    check(array);
  } catch (const InvalidInput&) {
    check((std::string(array).append("[").append(std::to_string(i)).append("]")).c_str());
  }
}

void check_counts(std::size_t handles, std::size_t values, const char* name) {
  if (handles == values) return;
  throw InvalidInput(std::string(name) + " has " + std::to_string(values) +
                     " elements, but handles has " + std::to_string(handles));
}

void check_room(std::size_t discs, std::size_t more) {
  if (more > Partner::max_count - discs)
    throw InvalidInput("the world is full: it holds at most 33,554,431 discs");
}

[[noreturn]] void refuse_both_forces(std::uint32_t slot) {
  throw InvalidInput("disc " + std::to_string(slot) +
                     " cannot have both gravity and a deceleration, since its path would be no "
                     "parabola: use friction and a restitution below 1");
}

Disc disc_in(const WorldState& state, std::uint32_t slot) {
  const world::Body& body = state.bodies[slot];
  const auto [position, velocity, r] = state.present(slot);
  const auto [x, y] = to_public(position);
  const auto [vx, vy] = to_public(velocity);
  const auto [layer, mask, group] = body.filter;
  const bool sensor = state.flights[slot].role == world::Role::sensor;
  return {x, y, r, vx, vy, body.mass, body.restitution, layer, mask, group, sensor};
}

}  // namespace

World::World(const WorldOptions& options, const Walls& walls) {
  with_ieee_arithmetic([&] { state_ = std::make_unique<State>(initial_state(options, walls)); });
}

World::World(const World& other) : state_(std::make_unique<State>(usable(other.state_))) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(const World& other) {
  if (this != &other) *this = World(other);
  return *this;
}

Handle World::add(const Disc& disc) {
  check_room(size(), 1);
  const WorldState& state = usable(state_).state();
  with_ieee_arithmetic([&] { world::check(disc, state.options); });
  return state.handle(change(state_, [&](State& engine) { return engine.add(disc); }));
}

void World::remove(Handle handle) {
  const std::uint32_t slot = slot_of(usable(state_).state(), handle);
  change(state_, [&](State& engine) { engine.remove(slot); });
}

void World::set_position(Handle handle, Vec2 position) {
  const WorldState& state = usable(state_).state();
  const std::uint32_t slot = slot_of(state, handle);
  with_ieee_arithmetic([&] {
    world::check_position(position, state.flights[slot].role, state.options, "position");
  });
  change(state_, [&](State& engine) { engine.set_position(slot, {position.x, position.y}); });
}

void World::set_velocity(Handle handle, Vec2 velocity) {
  const std::uint32_t slot = slot_of(usable(state_).state(), handle);
  with_ieee_arithmetic([&] { world::check_vector(velocity, "velocity"); });
  change(state_, [&](State& engine) { engine.set_velocity(slot, {velocity.x, velocity.y}); });
}

void World::set_radius(Handle handle, double radius) {
  const WorldState& state = usable(state_).state();
  const std::uint32_t slot = slot_of(state, handle);
  with_ieee_arithmetic(
      [&] { world::check_radius(radius, state.flights[slot].role, state.options, "radius"); });
  change(state_, [&](State& engine) { engine.set_radius(slot, radius); });
}

void World::set_growth(Handle handle, double growth) {
  const std::uint32_t slot = slot_of(usable(state_).state(), handle);
  with_ieee_arithmetic([&] { world::check_rate(growth, "growth"); });
  change(state_, [&](State& engine) { engine.set_growth(slot, growth); });
}

void World::set_deceleration(Handle handle, double deceleration) {
  const WorldState& state = usable(state_).state();
  const std::uint32_t slot = slot_of(state, handle);
  with_ieee_arithmetic([&] {
    world::check_amount(deceleration, "deceleration");
    world::check_rate(deceleration, "deceleration");
    if (deceleration > 0 && has_gravity(state) && state.flights[slot].role == world::Role::movable)
      refuse_both_forces(slot);
  });
  change(state_, [&](State& engine) { engine.set_deceleration(slot, deceleration); });
}

void World::set_gravity(Vec2 gravity) {
  const WorldState& state = usable(state_).state();
  with_ieee_arithmetic([&] {
    world::check_gravity(gravity);
    if (!state.forces || (gravity.x == 0 && gravity.y == 0)) return;
    for (std::uint32_t slot = 0; slot < state.flights.size(); ++slot) {
      if (state.flights[slot].role == world::Role::movable &&
          state.forces->curves[slot].deceleration > 0)
        refuse_both_forces(slot);
    }
  });
  change(state_, [&](State& engine) { engine.set_gravity(world::from_public(gravity)); });
}

std::vector<Handle> World::add_discs(std::span<const Disc> discs) {
  check_room(size(), discs.size());
  const WorldState& state = usable(state_).state();
  with_ieee_arithmetic([&] {
    for (std::size_t i = 0; i < discs.size(); ++i) {
      check_element("discs", i,
                    [&](const char* name) { world::check(discs[i], state.options, name); });
    }
  });
  std::vector<Handle> handles;
  handles.reserve(discs.size());
  change(state_, [&](State& engine) {
    for (const Disc& disc : discs) handles.push_back(state.handle(engine.add(disc)));
  });
  return handles;
}

void World::set_positions(std::span<const Handle> handles, std::span<const Vec2> positions) {
  const WorldState& state = usable(state_).state();
  check_counts(handles.size(), positions.size(), "positions");
  with_ieee_arithmetic([&] {
    for (std::size_t i = 0; i < handles.size(); ++i) {
      const world::Role role = state.flights[slot_of(state, handles[i])].role;
      check_element("positions", i, [&](const char* name) {
        world::check_position(positions[i], role, state.options, name);
      });
    }
  });
  change(state_, [&](State& engine) {
    for (std::size_t i = 0; i < handles.size(); ++i)
      engine.set_position(handles[i].index, world::from_public(positions[i]));
  });
}

void World::set_velocities(std::span<const Handle> handles, std::span<const Vec2> velocities) {
  const WorldState& state = usable(state_).state();
  check_counts(handles.size(), velocities.size(), "velocities");
  with_ieee_arithmetic([&] {
    for (std::size_t i = 0; i < handles.size(); ++i) {
      slot_of(state, handles[i]);
      check_element("velocities", i,
                    [&](const char* name) { world::check_vector(velocities[i], name); });
    }
  });
  change(state_, [&](State& engine) {
    for (std::size_t i = 0; i < handles.size(); ++i)
      engine.set_velocity(handles[i].index, world::from_public(velocities[i]));
  });
}

bool World::contains(Handle handle) const noexcept {
  return state_ && contains_disc(state_->state(), handle);
}

Disc World::disc(Handle handle) const {
  const WorldState& state = usable(state_).state();
  return with_ieee_arithmetic([&] { return disc_in(state, slot_of(state, handle)); });
}

DiscMotion World::motion(Handle handle) const {
  const WorldState& state = usable(state_).state();
  const std::uint32_t slot = slot_of(state, handle);
  return with_ieee_arithmetic([&] {
    const world::Curve curve = state.forces ? state.forces->curves[slot] : world::Curve{};
    const world::Vector turns =
        slot < state.windings.size() ? state.windings[slot] : world::Vector{};
    const world::Vector shift{turns.x * state.options.width, turns.y * state.options.height};
    return DiscMotion{to_public(curve.acceleration), curve.deceleration, curve.growth,
                      to_public(state.present(slot).position + shift), state.is_still(slot)};
  });
}

std::vector<Disc> World::discs() const {
  const WorldState& state = usable(state_).state();
  std::vector<Disc> discs;
  discs.reserve(size());
  with_ieee_arithmetic([&] {
    for (std::uint32_t slot = 0; slot < state.flights.size(); ++slot) {
      if (state.flights[slot].role != world::Role::vacant) discs.push_back(disc_in(state, slot));
    }
  });
  return discs;
}

std::size_t World::awake() const {
  const WorldState& state = usable(state_).state();
  return with_ieee_arithmetic([&] {
    std::size_t count = 0;
    for (std::uint32_t slot = 0; slot < state.flights.size(); ++slot)
      count += state.is_still(slot) ? 0 : 1;
    return count;
  });
}

WorldTotals World::totals() const { return usable(state_).state().totals; }

std::vector<Handle> World::handles() const {
  const WorldState& state = usable(state_).state();
  std::vector<Handle> handles;
  handles.reserve(size());
  for (std::uint32_t slot = 0; slot < state.flights.size(); ++slot) {
    if (state.flights[slot].role != world::Role::vacant) handles.push_back(state.handle(slot));
  }
  return handles;
}

std::size_t World::size() const noexcept {
  return state_ ? state_->state().flights.size() - state_->state().free_slots.size() : 0;
}

double World::time() const noexcept { return state_ ? rounded_up(state_->state().now) : 0; }

WorldOptions World::options() const {
  WorldOptions options = usable(state_).state().options;
  options.time = time();
  return options;
}

ShapeList<Wall> World::walls() const {
  const WorldState& state = usable(state_).state();
  if (state.forces) return state.forces->level->walls();
  ShapeList<Wall> list;
  for (std::size_t i = 0; i < state.walls.size(); ++i) {
    input::append(list, state.walls[i], state.wall_filters[i]);
  }
  return list;
}

Advance World::advance_to(double time, const AdvanceOptions& options) {
  usable(state_);
  with_ieee_arithmetic([&] {
    world::check_amount(time, "time");
    if (time < this->time()) throw InvalidInput("time is in the past: the clock cannot go back");
    time += 0.0;
  });
  Advance advance;
  Event event;
  for (std::uint64_t count = 0; count < options.max_events;) {
    // The caller's functions run in the caller's own arithmetic, and may assign to this world.
    const Outcome outcome = change(state_, [&](State& engine) { return engine.step(time, event); });
    if (outcome == Outcome::nothing) return advance;
    if (outcome != Outcome::unfinished) {
      ++count;
      if (options.on_event) {
        options.on_event(event);
      } else if (options.keep_events) {
        advance.events.push_back(event);
      }
    }
    if (outcome == Outcome::jammed) {
      advance.status = Status::jammed;
      advance.jam = event;
      return advance;
    }
    if (options.should_pause && options.should_pause()) break;
  }
  advance.status = Status::paused;
  return advance;
}

std::vector<std::byte> World::save() const {
  return with_ieee_arithmetic([&] { return to_bytes(usable(state_).state()); });
}

World World::load(std::span<const std::byte> bytes) {
  World world;
  with_ieee_arithmetic([&] { world.state_ = std::make_unique<State>(world::from_bytes(bytes)); });
  return world;
}

std::uint64_t World::hash() const {
  return with_ieee_arithmetic([&] { return checksum_of(usable(state_).state()); });
}

}  // namespace carom
