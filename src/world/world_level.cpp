// The public World's walls and solids. An edit is made to an Index, which checks it and changes
// nothing if it is bad. Only then is the engine told.
#include <array>

#include "world/checks.hpp"
#include "world/forces/level_bounds.hpp"
#include "world/guards.hpp"

namespace carom {
namespace world {
namespace {

/// The level itself if no copy of the world shares it, and else a copy.
std::shared_ptr<Index> level_to_edit(const WorldState& state) {
  std::shared_ptr<Index> level = level_of(state);
  if (level.use_count() > 2) return std::make_shared<Index>(*level);
  // Dropping a reference orders the edit after the reads of a thread that has just let go.
  static_cast<void>(std::shared_ptr<Index>(level));
  return level;
}

std::uint32_t live_slot(const Index& level, SolidId solid) {
  return contents_of(level).level.live_slot(solid);
}

/// `edit(level)` returns the bounds of what it changed, before and after.
template <class State, class Edit>
void edit_level(std::unique_ptr<State>& pointer, const Edit& edit) {
  std::shared_ptr<Index> level;
  const std::array<Aabb, 2> edited = exact::with_ieee_arithmetic([&] {
    level = level_to_edit(usable(pointer).state());
    return edit(level);
  });
  const std::size_t count = edited[1].low.x == forever ? 1 : 2;
  change(pointer, [&](State& engine) {
    engine.set_level(std::move(level), {edited.data(), count});
  });
}

}  // namespace
}  // namespace world

using world::Aabb;
using LevelPointer = std::shared_ptr<Index>;

SolidId World::add_solid(const Solid& solid, Filter filter) {
  SolidId id;
  world::edit_level(state_, [&](const LevelPointer& level) {
    world::check_extent(solid, state_->state().options, "solid");
    if (world::contents_of(*level).level.items().size() >= world::Partner::max_count)
      throw InvalidInput("the world is full: it holds at most 33,554,431 walls and solids");
    id = level->add_solid(solid, filter);
    return std::array<Aabb, 2>{world::bounds_of_slot(*level, id.index)};
  });
  return id;
}

void World::remove_solid(SolidId solid) {
  world::edit_level(state_, [&](const LevelPointer& level) {
    const Aabb bounds = world::bounds_of_slot(*level, world::live_slot(*level, solid));
    level->remove_solid(solid);
    return std::array<Aabb, 2>{bounds};
  });
  world::change(state_, [&](State& engine) { engine.set_wall_restitution(solid.index, {}); });
}

void World::enable_solid(SolidId solid, bool enabled) {
  world::edit_level(state_, [&](const LevelPointer& level) {
    const std::uint32_t slot = world::live_slot(*level, solid);
    if ((world::contents_of(*level).level.items()[slot].filter.layer != 0) == enabled)
      return std::array<Aabb, 2>{};
    level->enable_solid(solid, enabled);
    return std::array<Aabb, 2>{world::bounds_of_slot(*level, slot)};
  });
}

void World::move_solid(SolidId solid, Vec2 offset) {
  world::edit_level(state_, [&](LevelPointer& level) {
    const world::WorldState& state = state_->state();
    const std::uint32_t slot = world::live_slot(*level, solid);
    const Aabb before = world::bounds_of_slot(*level, slot);
    // If the solid could end where a world cannot have it, a copy is moved and then checked.
    const bool may_stray =
        state.wraps() || !(world::max_norm(before.low) + world::max_norm(before.high) +
                               world::l1_norm(world::from_public(offset)) <
                           world::world_limit / 2);
    if (may_stray) level = std::make_shared<Index>(*level);
    level->move_solid(solid, offset);
    if (may_stray) {
      world::check_extent(world::contents_of(*level).level.read_slot(slot).solid.value(),
                          state.options, "once it is moved by offset, the solid");
    }
    return std::array<Aabb, 2>{before, world::bounds_of_slot(*level, slot)};
  });
}

void World::set_tile(SolidId map, std::uint32_t column, std::uint32_t row, bool solid) {
  world::edit_level(state_, [&](const LevelPointer& level) {
    level->set_tile(map, column, row, solid);
    const Box tile = world::contents_of(*level).level.map(map.index).box_of({column, row});
    return std::array<Aabb, 2>{world::bounds_of_solid(tile)};
  });
}

void World::set_solids(std::span<const SolidSlot> slots) {
  std::size_t former = 0;
  world::edit_level(state_, [&](LevelPointer& level) {
    if (slots.size() > world::Partner::max_count)
      throw InvalidInput("solids has more than 33,554,431 slots");
    for (std::size_t i = 0; i < slots.size(); ++i) {
      if (!slots[i].solid) continue;
      world::check_extent(*slots[i].solid, state_->state().options,
                          std::string("solids[").append(std::to_string(i)).append("]"));
    }
    const Aabb before = world::bounds_of_level(*level);
    former = world::contents_of(*level).level.items().size();
    level->set_solids(slots);
    return std::array<Aabb, 2>{before, world::bounds_of_level(*level)};
  });
  world::change(state_, [&](State& engine) {
    for (std::uint32_t slot = 0; slot < former; ++slot) engine.set_wall_restitution(slot, {});
  });
}

std::vector<SolidSlot> World::solids() const {
  return level_of(world::usable(state_).state())->solids();
}

SolidPart World::solid_of(Target target) const {
  const world::WorldState& state = world::usable(state_).state();
  // This spares making an index of the walls for each event.
  if (target.kind == Kind::wall && target.index < state.walls.size() &&
      state.wall_filters[target.index].layer != 0)
    return {{target.index, 0}};
  return level_of(state)->solid_of(target);
}

void World::set_wall_restitution(SolidId solid, std::optional<double> restitution) {
  const std::uint32_t slot = world::live_slot(*level_of(world::usable(state_).state()), solid);
  if (restitution)
    exact::with_ieee_arithmetic([&] { world::check_amount(*restitution, "restitution"); });
  world::change(state_, [&](State& engine) { engine.set_wall_restitution(slot, restitution); });
}

std::optional<double> World::wall_restitution(SolidId solid) const {
  const world::WorldState& state = world::usable(state_).state();
  const std::uint32_t slot = world::live_slot(*level_of(state), solid);
  return state.forces ? state.forces->restitution_of(slot) : std::nullopt;
}

}  // namespace carom
