// Binds the overlap queries and casts of a World. A query's keywords arrive as a dict.
#include <carom/world.hpp>
#include <string_view>
#include <vector>

#include "binding.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "shared_world.hpp"
#include "types.hpp"

namespace carom::python {
namespace {

class WorldQuery {
 public:
  explicit WorldQuery(const nb::dict& keywords) {
    for (const auto [key, value] : keywords) set(nb::borrow<nb::str>(key).c_str(), value);
  }

  [[nodiscard]] WorldQueryOptions options() const {
    WorldQueryOptions all = options_;
    all.ignore = ignore_;
    return all;
  }

 private:
  void set(const char* key, nb::handle value) {
    const std::string_view name = key;
    if (name == "layer") {
      options_.layer = read_bits_or_warn(value, key);
    } else if (name == "mask") {
      options_.mask = read_bits_or_warn(value, key);
    } else if (name == "group") {
      options_.group = read_bits_or_warn(value, key);
    } else if (name == "ignore") {
      ignore(value, key);
    } else if (name == "start") {
      options_.start = read_start(value, key);
    } else if (name == "hold_still") {
      options_.hold_still = read_flag(value);
    } else if (name == "sensors") {
      options_.sensors = read_flag(value);
    } else {
      nb::raise_type_error(
          "unexpected keyword argument '%s': a world's query takes layer, mask, group, ignore, "
          "start, hold_still and sensors",
          key);
    }
  }

  void ignore(nb::handle value, const Place& place) {
    if (has_type(value, types.handle)) {
      ignore_.push_back(read_handle(value, place));
    } else if (!value.is_none()) {
      for (const nb::handle item : read_items(value, place, "a Handle or a list of handles"))
        ignore_.push_back(read_handle(item, place[ignore_.size()]));
    }
  }

  WorldQueryOptions options_;
  std::vector<Handle> ignore_;
};

nb::list world_collisions(SharedWorld& self, nb::handle circle, const nb::dict& keywords) {
  const Circle shape = read_circle(circle, {"circle", call_for_each});
  const WorldQuery query(keywords);
  return to_list(
      self.in_turn([&](const World& world) { return world.collisions(shape, query.options()); }));
}

template <auto Call>
auto cast_in_world(SharedWorld& self, nb::handle shot, nb::handle until, const nb::dict& keywords) {
  const Trajectory path = read_trajectory(shot, {"shot", call_for_each});
  const double end = read_number(until, "until");
  const WorldQuery query(keywords);
  return self.in_turn(
      [&](const World& world) { return (world.*Call)(path, end, query.options()); });
}

nb::object world_first_hit(SharedWorld& self, nb::handle shot, nb::handle until,
                           const nb::dict& keywords) {
  return to_python(cast_in_world<&World::first_hit>(self, shot, until, keywords));
}

nb::list world_all_hits(SharedWorld& self, nb::handle shot, nb::handle until,
                        const nb::dict& keywords) {
  return to_list(cast_in_world<&World::all_hits>(self, shot, until, keywords));
}

nb::object world_solid_of(SharedWorld& self, nb::handle target) {
  const bool is_wall = nb::isinstance<nb::tuple>(target) && nb::len(target) == 2 &&
                       nb::isinstance<nb::str>(nb::object(target[0])) &&
                       nb::object(target[0]).equal(nb::str("wall"));
  if (!is_wall) Place("target").reject(target, "an Event or a WorldTarget whose party is 'wall'");
  const Target part{Kind::wall, read_uint32(target[1], "target.handle")};
  return to_python(self.in_turn([&](const World& world) { return world.solid_of(part); }));
}

}  // namespace

void bind_world_queries(nb::class_<SharedWorld>& type) {
  define(type, "collisions", world_collisions);
  define(type, "first_hit", world_first_hit);
  define(type, "all_hits", world_all_hits);
  define(type, "solid_of", world_solid_of);
}

}  // namespace carom::python
