// Implements <carom/c/world.h> by converting to and from the C++ World.
#include <carom/c/world.h>

#include <carom/world.hpp>

#include "shape_list.hpp"
#include "values.hpp"
#include "views.hpp"

using namespace carom;
using namespace carom::c;

struct carom_world : World {  // NOLINT(readability-identifier-naming)
  explicit carom_world(World world) : World(std::move(world)) {}

  /// The events of the last advance, which the caller borrows.
  std::vector<carom_event> events;
};

namespace {

Handle read_handle(const carom_handle* handle) {
  const auto& [index, generation] = given(handle, "handle");
  return {index, generation};
}

carom_handle handle_to_c(Handle handle) { return {handle.index, handle.generation}; }

carom_event event_to_c(const Event& event) {
  return {static_cast<carom_event_type>(event.type),
          static_cast<carom_party>(event.party),
          event.time,
          handle_to_c(event.a),
          handle_to_c(event.b),
          to_c(event.point),
          to_c(event.normal),
          event.impulse};
}

Advance advance(World& world, double time, const carom_advance_options& options) {
  AdvanceOptions wanted{.max_events = options.max_events};
  bool paused_at_event = false;
  if (options.on_event != nullptr) {
    wanted.on_event = [&](const Event& event) {
      const carom_event converted = event_to_c(event);
      paused_at_event = !options.on_event(options.user, &converted);
    };
  }
  wanted.should_pause = [&] {
    return paused_at_event ||
           (options.should_pause != nullptr && options.should_pause(options.user));
  };
  Advance done = world.advance_to(time, wanted);
  // An `on_event` that returns false always gets CAROM_PAUSED, even at the bounce that finds a jam.
  if (paused_at_event) return {Status::paused, {}, std::nullopt};
  return done;
}

}  // namespace

carom_status carom_world_create(const carom_world_options* options, const carom_walls* walls,
                                carom_world** out) {
  return answer(out, [&] {
    const auto wanted = read_sized(options, CAROM_WORLD_DEFAULTS);
    return new carom_world(
        World({static_cast<Boundary>(wanted.boundary), wanted.width, wanted.height, wanted.time,
               wanted.collapse_time, wanted.jam_bounces},
              view(walls)));
  });
}

carom_status carom_world_copy(const carom_world* world, carom_world** out) {
  return answer(out, [&] { return new carom_world(World(given(world, "world"))); });
}

void carom_world_destroy(carom_world* world) { delete world; }

carom_status carom_world_add(carom_world* world, const carom_disc* disc, carom_handle* out) {
  return guard([&] {
    if (disc == nullptr) reject("disc", " is null");
    const auto d = read_sized(disc, CAROM_DISC_DEFAULTS, "disc");
    const Handle handle = given(world, "world")
                              .add({d.x, d.y, d.r, d.vx, d.vy, d.mass, d.restitution, d.layer,
                                    d.mask, d.group, d.sensor != 0});
    if (out != nullptr) *out = handle_to_c(handle);
  });
}

carom_status carom_world_remove(carom_world* world, const carom_handle* handle) {
  return guard([&] { given(world, "world").remove(read_handle(handle)); });
}

carom_status carom_world_set_position(carom_world* world, const carom_handle* handle,
                                      const carom_vec2* position) {
  return guard(
      [&] { given(world, "world").set_position(read_handle(handle), read(position, "position")); });
}

carom_status carom_world_set_velocity(carom_world* world, const carom_handle* handle,
                                      const carom_vec2* velocity) {
  return guard(
      [&] { given(world, "world").set_velocity(read_handle(handle), read(velocity, "velocity")); });
}

carom_status carom_world_contains(const carom_world* world, const carom_handle* handle, bool* out) {
  return answer(out, [&] { return given(world, "world").contains(read_handle(handle)); });
}

carom_status carom_world_disc(const carom_world* world, const carom_handle* handle,
                              carom_disc* out) {
  return guard([&] {
    const Disc d = given(world, "world").disc(read_handle(handle));
    write_sized({0, d.x, d.y, d.r, d.vx, d.vy, d.mass, d.restitution, d.layer, d.mask, d.group,
                 d.sensor ? 1U : 0U},
                out);
  });
}

carom_status carom_world_handles(const carom_world* world, carom_handle* out, size_t capacity,
                                 size_t* count) {
  return answer_list(
      out, capacity, count, [&] { return given(world, "world").handles(); }, handle_to_c);
}

carom_status carom_world_size(const carom_world* world, size_t* out) {
  return answer(out, [&] { return given(world, "world").size(); });
}

carom_status carom_world_time(const carom_world* world, double* out) {
  return answer(out, [&] { return given(world, "world").time(); });
}

carom_status carom_world_get_options(const carom_world* world, carom_world_options* out) {
  return guard([&] {
    const WorldOptions options = given(world, "world").options();
    write_sized({0, options.width, options.height, options.time, options.collapse_time,
                 options.jam_bounces, static_cast<carom_boundary>(options.boundary)},
                out);
  });
}

carom_status carom_world_walls(const carom_world* world, carom_wall* out, uint32_t* layers,
                               uint32_t* masks, uint32_t* groups, size_t capacity, size_t* count) {
  return answer_shapes(out, layers, masks, groups, capacity, count,
                       [&] { return given(world, "world").walls(); });
}

carom_status carom_world_advance_to(carom_world* world, double time,
                                    const carom_advance_options* options, carom_advance* out) {
  return answer(out, [&] {
    carom_world& self = given(world, "world");
    const Advance done = advance(self, time, read_sized(options, CAROM_ADVANCE_DEFAULTS));
    self.events.resize(done.events.size());
    std::transform(done.events.begin(), done.events.end(), self.events.begin(), event_to_c);
    return carom_advance{static_cast<carom_outcome>(done.status), self.events.size(),
                         self.events.data(), done.jam ? event_to_c(*done.jam) : carom_event{}};
  });
}

carom_status carom_world_save(const carom_world* world, uint8_t* out, size_t capacity,
                              size_t* count) {
  return answer_list(
      out, capacity, count, [&] { return given(world, "world").save(); },
      [](std::byte byte) { return static_cast<std::uint8_t>(byte); });
}

carom_status carom_world_load(const uint8_t* bytes, size_t count, carom_world** out) {
  return answer(out, [&] {
    return new carom_world(World::load(std::as_bytes(given(bytes, count, "bytes"))));
  });
}

carom_status carom_world_hash(const carom_world* world, uint64_t* out) {
  return answer(out, [&] { return given(world, "world").hash(); });
}

carom_status carom_disc_defaults(carom_disc* out, size_t size) {
  return guard([&] { write_sized(CAROM_DISC_DEFAULTS, out, size); });
}

carom_status carom_world_defaults(carom_world_options* out, size_t size) {
  return guard([&] { write_sized(CAROM_WORLD_DEFAULTS, out, size); });
}

carom_status carom_advance_defaults(carom_advance_options* out, size_t size) {
  return guard([&] { write_sized(CAROM_ADVANCE_DEFAULTS, out, size); });
}
