// CaromWorld.
#include "circle_set.hpp"
#include "snapshots.hpp"
#include "solid_methods.hpp"

namespace carom::godot {
namespace {

ShapeList<Wall> read_walls(const Argument& walls) {
  if (!walls.value.is<Array>()) walls.fail_type("an Array");
  ShapeList<Wall> list;
  for (std::uint32_t i = 0; i < walls.value.size(); ++i) {
    const Argument wall{walls.value.get(i), walls.name + "[" + std::to_string(i) + "]"};
    check_keys(wall, {{"from", ""}, {"to", ""}, {"radius", ""}, key::layer, key::mask, key::group});
    const Options fields(wall);
    const Vec2 from = read<Vec2>({wall.value.get("from"), wall.name + ".from"});
    const Vec2 to = read<Vec2>({wall.value.get("to"), wall.name + ".to"});
    Filter filter;
    fields.take_filter(filter);
    list.shapes.push_back({from.x, from.y, to.x, to.y, fields.get("radius", Length{})});
    list.layers.push_back(filter.layer);
    list.masks.push_back(filter.mask);
    list.groups.push_back(filter.group);
  }
  return list;
}

World create_world(const Options& options) {
  WorldOptions world;
  options.take("boundary", world.boundary);
  options.take("width", world.width);
  options.take("height", world.height);
  options.take("time", world.time);
  options.take("gravity", world.gravity);
  options.take("friction", world.friction);
  options.take("rest_speed", world.rest_speed);
  options.take("stop_pushers", world.stop_pushers);
  options.take("leave_on_remove", world.leave_on_remove);
  const auto given = options.find("walls");
  if (!given) return World(world);
  const ShapeList<Wall> walls = read_walls(*given);
  return World(world, {walls.shapes, walls.filters()});
}

Disc disc_with(const CircleSet::Slot& slot, const Options& options) {
  return {slot.x,
          slot.y,
          slot.r,
          slot.vx,
          slot.vy,
          slot.mass,
          options.get("restitution", 1.0),
          slot.layer,
          slot.mask,
          slot.group,
          options.get("sensor", false)};
}

std::vector<std::int64_t> bits_of(const std::vector<Handle>& handles) {
  return column<std::int64_t>(handles, [](Id handle) { return handle.bits(); });
}

template <void (World::*set)(std::span<const Handle>, std::span<const Vec2>)>
void set_vectors(World& world, const Many<Id>& handles, const Many<Vec2>& vectors) {
  vectors.expect(handles.values.size());
  std::vector<Vec2> values = vectors.values;
  if (!vectors.is_array) values.assign(handles.values.size(), vectors[0]);
  (world.*set)(column<Handle>(handles.values, [](Id id) -> Handle { return id; }), values);
}

Dictionary event_to_godot(const Event& event, const Options& options) {
  return {{"type", event.type},
          {"party", event.party},
          {"time", event.time},
          {"a", Id(event.a).bits()},
          {"b", Id(event.b).bits()},
          {"point", options.vector(event.point)},
          {"normal", options.vector(event.normal)},
          {"impulse", event.impulse}};
}

Dictionary advance(World& world, double time, const Options& options) {
  AdvanceOptions settings;
  if (const auto most = options.find("max_events"))
    settings.max_events = read<std::uint32_t>(*most);
  options.take("keep_events", settings.keep_events);
  const Advance done = world.advance_to(time, settings);
  return {{"status", done.status},
          {"events", array_of(done.events,
                              [&](const Event& event) { return event_to_godot(event, options); })},
          {"jam", done.jam ? event_to_godot(*done.jam, options) : Dictionary()}};
}

/// The result points into `ignored`.
WorldQueryOptions world_query(const Options& options, std::vector<Handle>& ignored) {
  WorldQueryOptions query;
  options.take_filter(query);
  options.take("start", query.start);
  options.take("hold_still", query.hold_still);
  options.take("sensors", query.sensors);
  for (const Id id : options.get("ignore", Many<Id>{}).values) ignored.push_back(id);
  query.ignore = ignored;
  return query;
}

Dictionary target_to_godot(const WorldTarget& target) {
  return {{"party", target.party}, {"handle", Id(target.handle).bits()}};
}

void add_disc_edits(Class<World>& type) {
  const Key restitution{"restitution",
                        "from 0 to 1, the default. Two discs bounce with the lesser of theirs."};
  const Key sensor{"sensor",
                   "if `true`, it reports the discs that enter and leave it, and never bounces."};
  type.method("add",
              {"position",
               "radius",
               {"velocity", Vector2{}},
               options_with(key::mass, restitution, sensor, key::layer, key::mask, key::group)},
              "Adds a disc, and returns its handle.",
              [](World& self, Vec2 position, Length radius, Vec2 velocity, const Options& options) {
                Filter filter;
                options.take_filter(filter);
                return Id(self.add(disc_with(
                    {position.x, position.y, radius, velocity.x, velocity.y,
                     options.get("mass", Mass{}).value, filter.layer, filter.mask, filter.group},
                    options)));
              });
  type.method("add_discs", {"circles", options_with(restitution, sensor)},
              "Adds a disc for each live circle, and returns their handles.",
              [](World& self, const CircleSet& circles, const Options& options) {
                std::vector<Disc> discs;
                for (const CircleSet::Slot& slot : circles.slots)
                  if (slot.live()) discs.push_back(disc_with(slot, options));
                return bits_of(self.add_discs(discs));
              });
  type.method("remove", {"handle"}, "Removes a disc. To use its handle again is an error.",
              [](World& self, Id handle) { self.remove(handle); });
  type.method("set_positions", {"handles", "positions"},
              "Puts discs in new places. Each argument is one value or an array.",
              [](World& self, const Many<Id>& handles, const Many<Vec2>& positions) {
                set_vectors<&World::set_positions>(self, handles, positions);
              });
  type.method("set_velocities", {"handles", "velocities"},
              "Sets the velocities of discs. Each argument is one value or an array.",
              [](World& self, const Many<Id>& handles, const Many<Vec2>& velocities) {
                set_vectors<&World::set_velocities>(self, handles, velocities);
              });
  type.method("set_radius", {"handle", "radius"}, "Sets a disc's radius.",
              [](World& self, Id handle, Length radius) { self.set_radius(handle, radius); });
  type.method("set_growth", {"handle", "growth"},
              "Makes a disc's radius change by this much in each unit of time.",
              [](World& self, Id handle, Finite growth) { self.set_growth(handle, growth); });
  type.method("set_deceleration", {"handle", "deceleration"},
              "Makes a disc slow by this much in each unit of time, as on a pool table. It cannot "
              "also have gravity.",
              [](World& self, Id handle, Length deceleration) {
                self.set_deceleration(handle, deceleration);
              });
  type.method("set_gravity", {"gravity"},
              "Sets the acceleration of every disc that has a finite mass and is no sensor.",
              [](World& self, Vec2 gravity) { self.set_gravity(gravity); });
  type.method("set_wall_restitution", {"solid", "restitution"},
              "Makes discs bounce off a solid with this restitution, which may be above 1. With "
              "`null` they use their own.",
              [](World& self, Id solid, const Argument& value) {
                self.set_wall_restitution(solid, value.value.is_nil()
                                                     ? std::nullopt
                                                     : std::optional(read<double>(value)));
              });
}

void add_disc_readers(Class<World>& type) {
  type.method("time", {}, "Returns the world's clock.",
              [](const World& self) { return self.time(); });
  type.method("size", {}, "Returns the number of discs.",
              [](const World& self) { return static_cast<std::int64_t>(self.size()); });
  type.method("contains", {"handle"},
              "Returns whether the handle names a disc that is still in the world.",
              [](const World& self, const Argument& handle) {
                const bool names_nothing =
                    handle.value.is<std::int64_t>() && handle.value.as<std::int64_t>() == -1;
                return !names_nothing && self.contains(read<Id>(handle));
              });
  type.method("handles", {}, "Returns the handle of every disc, in order.",
              [](const World& self) { return bits_of(self.handles()); });
  type.method("disc", {"handle", options_with(key::doubles)},
              "Returns a disc's `position`, `radius`, `velocity`, `mass`, `restitution`, `layer`, "
              "`mask`, `group` and `sensor`.",
              [](const World& self, Id handle, const Options& options) {
                const Disc disc = self.disc(handle);
                return Dictionary{{"position", options.vector({disc.x, disc.y})},
                                  {"radius", disc.r},
                                  {"velocity", options.vector({disc.vx, disc.vy})},
                                  {"mass", disc.mass},
                                  {"restitution", disc.restitution},
                                  {"layer", disc.layer},
                                  {"mask", disc.mask},
                                  {"group", disc.group},
                                  {"sensor", disc.sensor}};
              });
  type.method(
      "discs", {},
      "Returns a copy of all the discs, in the order of [method handles], to search or to draw.",
      [](const World& self) {
        return Ref<CircleSet>({column<CircleSet::Slot>(self.discs(), [](const Disc& d) {
          return CircleSet::Slot{d.x, d.y, d.r, d.vx, d.vy, d.mass, d.layer, d.mask, d.group};
        })});
      });

  const Key ignore{"ignore", "the handles of discs to skip."};
  const Key sensors{"sensors", "if `true`, the query sees sensors."};
  type.method("collisions",
              {"position", "radius",
               options_with(key::query_layer, key::mask, key::group, ignore, sensors)},
              "Returns what the circle collides with now, each with its `party` and `handle`.",
              [](const World& self, Vec2 position, Length radius, const Options& options) {
                std::vector<Handle> ignored;
                return array_of(
                    self.collisions(circle_at(position, radius), world_query(options, ignored)),
                    target_to_godot);
              });
  type.method("first_hit",
              {"position",
               "radius",
               "velocity",
               {"until", forever},
               options_with(key::query_layer, key::mask, key::group, ignore, sensors, key::start,
                            key::hold_still, key::doubles)},
              "Returns the `target`, `time` from now, `point` and `normal` of what a shot would "
              "hit first if nothing bounced, or an empty dictionary.",
              [](const World& self, Vec2 position, Length radius, Vec2 velocity, double until,
                 const Options& options) {
                std::vector<Handle> ignored;
                const Trajectory shot{position.x, position.y, radius, velocity.x, velocity.y};
                const auto hit = self.first_hit(shot, until, world_query(options, ignored));
                if (!hit) return Dictionary();
                return Dictionary{{"target", target_to_godot(hit->target)},
                                  {"time", hit->time},
                                  {"point", options.vector(hit->point)},
                                  {"normal", options.vector(hit->normal)}};
              });
}

}  // namespace

ClassInfo world_class() {
  Class<World> type(class_name<World>, "Discs that bounce, event by event, and never tunnel.",
                    "There is no time step. Any split of the time, a copy, and a save that is "
                    "loaded on another machine or in another language all give the same bits. "
                    "A disc is named by its handle, an [int]. `CaromWorld.new()` is open and has "
                    "no gravity; for others, see [method create].");
  type.static_method(
      "create",
      {options_with(
          Key{"boundary",
              "a [enum Carom.Boundary]. Unless it is open, the box spans (0, 0) to (width, "
              "height)."},
          Key{"width", "of the box."}, Key{"height", "of the box."},
          Key{"time", "where the clock starts."},
          Key{"walls",
              "an [Array] of dictionaries, each with the arguments and options of [method "
              "add_wall]. Wall i has the id i. This matches, to the bit, a world that is "
              "constructed with walls in another language."},
          Key{"gravity", "as in [method set_gravity]."},
          Key{"friction",
              "at a bounce, the impulse along the surface is at most this times that along the "
              "normal."},
          Key{"rest_speed",
              "discs that a force presses together part at this speed, and slower ones fall "
              "asleep. By default it follows from the force."},
          Key{"stop_pushers", "if `true`, an immovable disc stops rather than crush another."},
          Key{"leave_on_remove",
              "if `true`, a disc that is removed leaves its sensors with an event."})},
      "Returns a new world, or `null` if an option is bad.",
      [](const Options& options) { return Ref<World>(create_world(options)); });
  type.method("advance_to",
              {"time", options_with(Key{"max_events", "it pauses after so many."},
                                    Key{"keep_events",
                                        "if `false`, `events` stays empty, which is quicker."},
                                    key::doubles)},
              "Runs every event up to the time. Returns the `status`, a [enum Carom.Status], the "
              "`events`, and the event at which a `jam` was found, if any. "
              "An event has a `type`, a `time`, the disc `a`, the `party` that `b` is, a `point`, "
              "the `normal` from a to b, and an `impulse`.",
              [](World& self, Finite time, const Options& options) {
                return advance(self, time, options);
              });
  add_disc_edits(type);
  add_disc_readers(type);
  add_solid_methods(type);
  add_snapshots(type);
  return type;
}

}  // namespace carom::godot
