// The public World: check the input, set the arithmetic, answer.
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
using world::Link;
using world::Outcome;
using world::Record;

Record first_record(const WorldOptions& options, const Walls& walls) {
  world::check(options);
  const input::WallView view(walls);
  input::check_shape(view);
  if (view.size > Link::max_count) throw InvalidInput("walls are more than 33,554,431");
  Record record;
  record.options = options;
  record.now = {options.time + 0.0, 0};
  for (std::size_t i = 0; i < view.size; ++i) {
    record.wall_filters.push_back(filter_of(view, i));
    record.walls.push_back(view.layer[i] != 0 ? view[i] : Wall{});
    world::check(record.walls.back(), i, options);
  }
  return record;
}

template <class State>
State& usable(const std::unique_ptr<State>& state) {
  if (state) return *state;
  throw InvalidInput(
      "the world is lost, because memory ran out while it was changing or it was moved from: "
      "replace it with a copy or a saved world");
}

/// Runs `edit(engine)`, whose input has been checked. If that throws, as when memory runs out, the
/// engine is half changed, and is destroyed so that it can never be read or saved.
template <class State, class Edit>
auto change(std::unique_ptr<State>& state, const Edit& edit) {
  State& engine = usable(state);
  try {
    return with_ieee_arithmetic([&] { return edit(engine); });
  } catch (...) {
    state.reset();
    throw;
  }
}

bool holds(const Record& record, Handle handle) {
  return handle.index < record.flights.size() && record.handle(handle.index) == handle &&
         record.flights[handle.index].role != world::Role::vacant;
}

std::uint32_t slot_of(const Record& record, Handle handle) {
  if (holds(record, handle)) return handle.index;
  throw InvalidInput("handle " + std::to_string(handle.index) + " of generation " +
                     std::to_string(handle.generation) + " names no disc: was it removed?");
}

}  // namespace

struct World::State : world::Engine {
  using Engine::Engine;
};

World::World(const WorldOptions& options, const Walls& walls) {
  with_ieee_arithmetic([&] { state_ = std::make_unique<State>(first_record(options, walls)); });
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
  if (size() == Link::max_count) throw InvalidInput("the world is full, with 33,554,431 discs");
  const Record& record = usable(state_).record();
  with_ieee_arithmetic([&] { world::check(disc, record.options); });
  return record.handle(change(state_, [&](State& engine) { return engine.add(disc); }));
}

void World::remove(Handle handle) {
  const std::uint32_t slot = slot_of(usable(state_).record(), handle);
  change(state_, [&](State& engine) { engine.remove(slot); });
}

void World::set_position(Handle handle, Vec2 position) {
  const Record& record = usable(state_).record();
  const std::uint32_t slot = slot_of(record, handle);
  with_ieee_arithmetic(
      [&] { world::check_place(position, record.flights[slot].role, record.options, "position"); });
  change(state_, [&](State& engine) { engine.set_position(slot, {position.x, position.y}); });
}

void World::set_velocity(Handle handle, Vec2 velocity) {
  const std::uint32_t slot = slot_of(usable(state_).record(), handle);
  with_ieee_arithmetic([&] { world::check_vector(velocity, "velocity"); });
  change(state_, [&](State& engine) { engine.set_velocity(slot, {velocity.x, velocity.y}); });
}

bool World::contains(Handle handle) const noexcept {
  return state_ && holds(state_->record(), handle);
}

Disc World::disc(Handle handle) const {
  const Record& record = usable(state_).record();
  const world::Flight& flight = record.flights[slot_of(record, handle)];
  const world::Body& body = record.bodies[handle.index];
  return with_ieee_arithmetic([&] {
    const auto [x, y] = record.place(flight);
    const auto [vx, vy] = flight.velocity;
    const auto [layer, mask, group] = body.filter;
    const bool sensor = flight.role == world::Role::sensor;
    return Disc{x + 0.0,          y + 0.0, flight.r, vx + 0.0, vy + 0.0, body.mass,
                body.restitution, layer,   mask,     group,    sensor};
  });
}

std::vector<Handle> World::handles() const {
  const Record& record = usable(state_).record();
  std::vector<Handle> handles;
  handles.reserve(size());
  for (std::uint32_t slot = 0; slot < record.flights.size(); ++slot) {
    if (record.flights[slot].role != world::Role::vacant) handles.push_back(record.handle(slot));
  }
  return handles;
}

std::size_t World::size() const noexcept {
  return state_ ? state_->record().flights.size() - state_->record().vacancies.size() : 0;
}

double World::time() const noexcept { return state_ ? rounded_up(state_->record().now) : 0; }

WorldOptions World::options() const {
  WorldOptions options = usable(state_).record().options;
  options.time = time();
  return options;
}

ShapeList<Wall> World::walls() const {
  const Record& record = usable(state_).record();
  ShapeList<Wall> list;
  for (std::size_t i = 0; i < record.walls.size(); ++i) {
    input::append(list, record.walls[i], record.wall_filters[i]);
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
    // The caller's functions run in the caller's own arithmetic, and may replace the state.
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
  return with_ieee_arithmetic([&] { return to_bytes(usable(state_).record()); });
}

World World::load(std::span<const std::byte> bytes) {
  World world;
  with_ieee_arithmetic([&] { world.state_ = std::make_unique<State>(world::from_bytes(bytes)); });
  return world;
}

std::uint64_t World::hash() const {
  return with_ieee_arithmetic([&] { return checksum_of(usable(state_).record()); });
}

}  // namespace carom
