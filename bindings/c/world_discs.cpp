// Implements the calls of <carom/c/world.h> that add, steer and read discs.
#include <string>

#include "values.hpp"
#include "world.hpp"

using namespace carom;
using namespace carom::c;

namespace {

Handle read_handle(const carom_handle* handle) {
  const auto& [index, generation] = given(handle, "handle");
  return {index, generation};
}

Disc read_disc(const carom_disc* disc, const char* name) {
  const auto d = read_sized(disc, CAROM_DISC_DEFAULTS, name);
  return {d.x,           d.y,     d.r,    d.vx,    d.vy,         d.mass,
          d.restitution, d.layer, d.mask, d.group, d.sensor != 0};
}

carom_disc disc_to_c(const Disc& d) {
  return {0,      d.x,           d.y,     d.r,    d.vx,    d.vy,
          d.mass, d.restitution, d.layer, d.mask, d.group, d.sensor ? 1U : 0U};
}

std::vector<Disc> read_discs(const carom_disc* first, std::size_t count) {
  if (count == 0) return {};
  const std::size_t size = stride_of(first, "discs", "discs[0]");
  std::vector<Disc> discs(count);
  for (std::size_t i = 0; i < count; ++i) {
    const carom_disc* const disc = element(first, i, size);
    if (size_field(disc) != size) {
      reject(std::string("discs[").append(std::to_string(i)),
             "].size is not the size of the struct: start from its defaults");
    }
    discs[i] = read_disc(disc, "discs");
  }
  return discs;
}

}  // namespace

carom_status carom_world_add(carom_world* world, const carom_disc* disc, carom_handle* out) {
  return guard([&] {
    if (disc == nullptr) reject("disc", " is null");
    const Disc wanted = read_disc(disc, "disc");
    const Handle handle = given(world, "world").add(wanted);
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

carom_status carom_world_set_radius(carom_world* world, const carom_handle* handle, double radius) {
  return guard([&] { given(world, "world").set_radius(read_handle(handle), radius); });
}

carom_status carom_world_set_growth(carom_world* world, const carom_handle* handle, double growth) {
  return guard([&] { given(world, "world").set_growth(read_handle(handle), growth); });
}

carom_status carom_world_set_deceleration(carom_world* world, const carom_handle* handle,
                                          double deceleration) {
  return guard([&] { given(world, "world").set_deceleration(read_handle(handle), deceleration); });
}

carom_status carom_world_add_discs(carom_world* world, const carom_disc* discs, size_t count,
                                   carom_handle* out) {
  return guard([&] {
    const std::vector<Handle> added = given(world, "world").add_discs(read_discs(discs, count));
    if (out != nullptr) std::transform(added.begin(), added.end(), out, handle_to_c);
  });
}

carom_status carom_world_set_positions(carom_world* world, const carom_handle* handles,
                                       const carom_vec2* positions, size_t count) {
  return guard([&] {
    given(world, "world")
        .set_positions(read_handles(handles, count, "handles"),
                       vectors(positions, count, "positions"));
  });
}

carom_status carom_world_set_velocities(carom_world* world, const carom_handle* handles,
                                        const carom_vec2* velocities, size_t count) {
  return guard([&] {
    given(world, "world")
        .set_velocities(read_handles(handles, count, "handles"),
                        vectors(velocities, count, "velocities"));
  });
}

carom_status carom_world_contains(const carom_world* world, const carom_handle* handle, bool* out) {
  return answer(out, [&] { return given(world, "world").contains(read_handle(handle)); });
}

carom_status carom_world_disc(const carom_world* world, const carom_handle* handle,
                              carom_disc* out) {
  return guard(
      [&] { write_sized(disc_to_c(given(world, "world").disc(read_handle(handle))), out); });
}

carom_status carom_world_handles(const carom_world* world, carom_handle* out, size_t capacity,
                                 size_t* count) {
  return answer_list(
      out, capacity, count, [&] { return given(world, "world").handles(); }, handle_to_c);
}

carom_status carom_world_discs(const carom_world* world, carom_disc* out, size_t capacity,
                               size_t* count) {
  return guard([&] {
    const std::size_t size = capacity == 0 ? 0 : stride_of(out, "out", "out[0]");
    std::size_t& length = given(count, "count");
    const std::vector<Disc> discs = given(world, "world").discs();
    for (std::size_t i = 0; i < std::min(capacity, discs.size()); ++i) {
      write_sized(disc_to_c(discs[i]), element(out, i, size), size);
    }
    length = discs.size();
  });
}

carom_status carom_world_motion(const carom_world* world, const carom_handle* handle,
                                carom_disc_motion* out) {
  return answer(out, [&] {
    const DiscMotion motion = given(world, "world").motion(read_handle(handle));
    return carom_disc_motion{to_c(motion.acceleration), motion.deceleration, motion.growth,
                             to_c(motion.unwrapped), motion.asleep};
  });
}

carom_status carom_world_awake(const carom_world* world, size_t* out) {
  return answer(out, [&] { return given(world, "world").awake(); });
}

carom_status carom_disc_defaults(carom_disc* out, size_t size) {
  return guard([&] { write_sized(CAROM_DISC_DEFAULTS, out, size); });
}
