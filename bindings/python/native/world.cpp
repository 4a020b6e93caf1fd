// Binds the World: making, saving and reading back the whole of one, its gravity and its level.
#include <carom/world.hpp>
#include <optional>
#include <vector>

#include "binding.hpp"
#include "gil.hpp"
#include "level_edits.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "shared_world.hpp"
#include "solids.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

SharedWorld* make_world(nb::handle walls, const nb::dict& keywords) {
  const WallsView view(walls);
  const auto number = [&](const char* name) { return read_number(keywords[name], name); };
  const WorldOptions options{.boundary = static_cast<Boundary>(read_choice(
                                 keywords["boundary"], "boundary", {"open", "reflect", "wrap"})),
                             .width = number("width"),
                             .height = number("height"),
                             .time = number("time"),
                             .collapse_time = number("collapse_time"),
                             .jam_bounces = read_uint32(keywords["jam_bounces"], "jam_bounces"),
                             .gravity = read_vec2(keywords["gravity"], "gravity"),
                             .friction = number("friction"),
                             .rest_speed = number("rest_speed"),
                             .stop_pushers = read_flag(keywords["stop_pushers"]),
                             .leave_on_remove = read_flag(keywords["leave_on_remove"]),
                             .save_totals = read_flag(keywords["save_totals"])};
  return new SharedWorld(World(options, view.walls()));
}

SharedWorld* load_world(const nb::bytes& saved) {
  const std::span bytes(static_cast<const std::byte*>(saved.data()), saved.size());
  return new SharedWorld(without_gil([&] { return World::load(bytes); }));
}

SharedWorld* world_copy(SharedWorld& self) {
  return new SharedWorld(self.in_turn([](const World& world) { return world; }));
}

nb::bytes world_save(SharedWorld& self) {
  const std::vector<std::byte> bytes = self.in_turn([](World& world) { return world.save(); });
  return nb::bytes(bytes.data(), bytes.size());
}

template <auto Call>
auto world_property(SharedWorld& self) {
  return self.in_turn([](World& world) { return (world.*Call)(); });
}

template <auto Call>
nb::object world_read_back(SharedWorld& self) {
  return to_python(world_property<Call>(self));
}

void world_set_gravity(SharedWorld& self, nb::handle gravity) {
  const Vec2 value = read_vec2(gravity, "gravity");
  self.in_turn([&](World& world) { world.set_gravity(value); });
}

nb::list world_solids(SharedWorld& self) { return to_list(world_property<&World::solids>(self)); }

void world_set_wall_restitution(SharedWorld& self, nb::handle solid, nb::handle restitution) {
  const SolidId id = read_solid_id(solid, "solid");
  std::optional<double> value;
  if (!restitution.is_none()) value = read_number(restitution, "restitution");
  self.in_turn([&](World& world) { world.set_wall_restitution(id, value); });
}

nb::object world_wall_restitution(SharedWorld& self, nb::handle solid) {
  const SolidId id = read_solid_id(solid, "solid");
  const auto value = self.in_turn([&](World& world) { return world.wall_restitution(id); });
  if (!value) return nb::none();
  return nb::float_(*value);
}

}  // namespace

void bind_world(nb::module_& module) {
  nb::class_<SharedWorld> type(module, "World");
  define(module, "make_world", make_world);
  define(module, "load_world", load_world);
  define(type, "copy", world_copy);
  define(type, "save", world_save);
  define(type, "hash", world_property<&World::hash>);
  define(type, "size", world_property<&World::size>);
  define(type, "awake", world_property<&World::awake>);
  define(type, "time", world_property<&World::time>);
  define(type, "totals", world_read_back<&World::totals>);
  define(type, "options", world_read_back<&World::options>);
  define(type, "walls", world_read_back<&World::walls>);
  define(type, "set_gravity", world_set_gravity);
  define(type, "solids", world_solids);
  define(type, "set_wall_restitution", world_set_wall_restitution);
  define(type, "wall_restitution", world_wall_restitution);
  LevelEdits<SharedWorld>::bind(type);
  bind_world_advance(type);
  bind_world_discs(module, type);
  bind_world_queries(type);
}

}  // namespace carom::python
