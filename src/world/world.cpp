// The public World. Each call validates its input, switches to IEEE arithmetic, and hands the work
// to the engine. Start at engine.hpp for how the simulation works.
#include <carom/world.hpp>
#include <string>

#include "exact/environment.hpp"
#include "input/checks.hpp"
#include "world/checks.hpp"
#include "world/engine.hpp"
#include "world/saving/format.hpp"

namespace carom {
namespace {

using exact::with_ieee_arithmetic;
using world::Outcome;
using world::Partner;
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
  return state;
}

/// Throws if the world is lost. It is a template because `World::State` is private.
template <class Engine>
Engine& usable(const std::unique_ptr<Engine>& pointer) {
  if (pointer) return *pointer;
  throw InvalidInput(
      "the world is lost, because memory ran out while it was changing or it was moved from: "
      "replace it with a copy or a saved world");
}

/// Runs `edit(engine)`, whose input has been checked. If that throws, as when memory runs out, the
/// engine is half changed, and is destroyed so that it can never be read or saved.
template <class Engine, class Edit>
auto change(std::unique_ptr<Engine>& pointer, const Edit& edit) {
  Engine& engine = usable(pointer);
  try {
    return with_ieee_arithmetic([&] { return edit(engine); });
  } catch (...) {
    pointer.reset();
    throw;
  }
}

bool contains_disc(const WorldState& state, Handle handle) {
  return handle.index < state.flights.size() && state.handle(handle.index) == handle &&
         state.flights[handle.index].role != world::Role::vacant;
}

std::uint32_t slot_of(const WorldState& state, Handle handle) {
  if (contains_disc(state, handle)) return handle.index;
  throw InvalidInput("handle " + std::to_string(handle.index) + " of generation " +
                     std::to_string(handle.generation) + " names no disc: was it removed?");
}

}  // namespace

struct World::State : world::Engine {
  using Engine::Engine;
};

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
  if (size() == Partner::max_count) throw InvalidInput("the world is full, with 33,554,431 discs");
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

bool World::contains(Handle handle) const noexcept {
  return state_ && contains_disc(state_->state(), handle);
}

Disc World::disc(Handle handle) const {
  const WorldState& state = usable(state_).state();
  const world::Flight& flight = state.flights[slot_of(state, handle)];
  const world::Body& body = state.bodies[handle.index];
  return with_ieee_arithmetic([&] {
    const auto [x, y] = state.position(flight);
    const auto [vx, vy] = flight.velocity;
    const auto [layer, mask, group] = body.filter;
    const bool sensor = flight.role == world::Role::sensor;
    return Disc{x + 0.0,          y + 0.0, flight.r, vx + 0.0, vy + 0.0, body.mass,
                body.restitution, layer,   mask,     group,    sensor};
  });
}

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
  ShapeList<Wall> list;
  for (std::size_t i = 0; i < state.walls.size(); ++i) {
    input::append(list, state.walls[i], state.wall_filters[i]);
  }
  return list;
}

Advance World::advance_to(double time, const AdvanceOptions& options) {
  usable(state_);
  with_ieee_arithmetic([&] {
    world::check_time(time, "time");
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
      options.on_event ? options.on_event(event) : advance.events.push_back(event);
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
