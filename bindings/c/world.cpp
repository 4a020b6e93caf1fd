// Implements <carom/c/world.h>, but for its discs, by converting to and from the C++ World.
#include "world.hpp"

#include "shape_list.hpp"
#include "values.hpp"
#include "views.hpp"

using namespace carom;
using namespace carom::c;

namespace {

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
  AdvanceOptions wanted{.max_events = options.max_events, .keep_events = options.skip_events == 0};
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
               wanted.collapse_time, wanted.jam_bounces, read(&wanted.gravity, "gravity"),
               wanted.friction, wanted.rest_speed, wanted.stop_pushers != 0,
               wanted.leave_on_remove != 0, wanted.save_totals != 0},
              view(walls)));
  });
}

carom_status carom_world_copy(const carom_world* world, carom_world** out) {
  return answer(out, [&] { return new carom_world(World(given(world, "world"))); });
}

void carom_world_destroy(carom_world* world) { delete world; }

carom_status carom_world_set_gravity(carom_world* world, const carom_vec2* gravity) {
  return guard([&] { given(world, "world").set_gravity(read(gravity, "gravity")); });
}

carom_status carom_world_get_totals(const carom_world* world, carom_world_totals* out) {
  return answer(out, [&] {
    const auto [bounces, slow_bounces, virial, wall_impulse] = given(world, "world").totals();
    return carom_world_totals{bounces, slow_bounces, virial, wall_impulse};
  });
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
    write_sized(
        {0, options.width, options.height, options.time, options.collapse_time, options.jam_bounces,
         static_cast<carom_boundary>(options.boundary), to_c(options.gravity), options.friction,
         options.rest_speed, options.stop_pushers ? 1U : 0U, options.leave_on_remove ? 1U : 0U,
         options.save_totals ? 1U : 0U, 0},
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

carom_status carom_world_defaults(carom_world_options* out, size_t size) {
  return guard([&] { write_sized(CAROM_WORLD_DEFAULTS, out, size); });
}

carom_status carom_advance_defaults(carom_advance_options* out, size_t size) {
  return guard([&] { write_sized(CAROM_ADVANCE_DEFAULTS, out, size); });
}
