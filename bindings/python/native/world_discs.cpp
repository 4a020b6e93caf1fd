// Binds the calls that add, read and steer the discs of a World, one or many at a time.
#include <carom/validate.hpp>
#include <carom/world.hpp>
#include <span>
#include <string>
#include <vector>

#include "binding.hpp"
#include "near_misses.hpp"
#include "reading.hpp"
#include "rehearsal.hpp"
#include "results.hpp"
#include "shared_world.hpp"
#include "types.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

/// A circle, with whichever of a Disc's other attributes or keys it has.
Disc read_disc(nb::handle value, const Place& place) {
  const MovingCircle circle = read_circle(value, place);
  Disc disc{circle.x, circle.y, circle.r, circle.vx, circle.vy};
  if (PyTuple_CheckExact(value.ptr()) || PyList_CheckExact(value.ptr())) return disc;
  const Fields fields(value);
  const auto read = [&](const char* name, auto& field, const auto& reader) {
    if (fields.has(name)) field = reader(fields[name], place.dot(name));
  };
  read("mass", disc.mass, read_number);
  read("restitution", disc.restitution, read_number);
  read("layer", disc.layer, read_bits_or_warn);
  read("mask", disc.mask, read_bits_or_warn);
  read("group", disc.group, read_bits_or_warn);
  if (fields.has("sensor")) disc.sensor = read_flag(fields["sensor"]);
  disc_checker.check(fields, place);
  return disc;
}

template <auto Read>
nb::object read_each(nb::handle values, const char* name) {
  const nb::tuple items = read_items(values, name, "a list or a table");
  const Rows<decltype(Read(values, name))> rows(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) rows.span()[i] = Read(items[i], Place(name)[i]);
  return rows.bytes();
}

/// What `carom._column.as_numbers` gives: a number for each disc, or one for all.
class PerDisc {
 public:
  PerDisc(nb::handle column, const char* name, std::size_t discs)
      : name_(name), is_one_(nb::isinstance<nb::float_>(column)) {
    Pinned pinned;
    const std::span<const double> given = is_one_ ? std::span<const double>() : pinned.flat(column);
    if (!is_one_ && given.size() != discs) {
      throw InvalidInput(std::string(name) + " has " + std::to_string(given.size()) +
                         " values for " + std::to_string(discs) + " discs");
    }
    values_.assign(given.begin(), given.end());
    if (is_one_) values_.push_back(read_number(column, name));
  }

  [[nodiscard]] double operator[](std::size_t disc) const { return values_[is_one_ ? 0 : disc]; }
  [[nodiscard]] Place place(std::size_t disc) const { return is_one_ ? name_ : name_[disc]; }
  [[nodiscard]] bool is_zero() const { return is_one_ && values_[0] == 0; }

 private:
  Place name_;
  bool is_one_;
  std::vector<double> values_;
};

/// The deceleration and the growth of discs that are being added.
class Rates {
 public:
  Rates(nb::handle deceleration, nb::handle growth, std::size_t discs)
      : deceleration_(deceleration, "deceleration", discs), growth_(growth, "growth", discs) {}

  void check(const World& world, std::span<const Disc> discs) const {
    if (are_zero()) return;
    Rehearsal rehearsal(world.options());
    for (std::size_t i = 0; i < discs.size(); ++i) {
      rehearsal.check(&World::set_deceleration, discs[i], deceleration_[i], deceleration_.place(i));
      rehearsal.check(&World::set_growth, discs[i], growth_[i], growth_.place(i));
    }
  }

  void set(World& world, std::span<const Handle> handles) const {
    if (are_zero()) return;
    for (std::size_t i = 0; i < handles.size(); ++i) {
      world.set_deceleration(handles[i], deceleration_[i]);
      world.set_growth(handles[i], growth_[i]);
    }
  }

 private:
  [[nodiscard]] bool are_zero() const { return deceleration_.is_zero() && growth_.is_zero(); }

  PerDisc deceleration_;
  PerDisc growth_;
};

nb::object world_add(SharedWorld& self, nb::handle disc, nb::handle deceleration,
                     nb::handle growth) {
  const Disc added = read_disc(disc, {"disc", "use add_discs"});
  const Rates rates(nb::float_(read_number(deceleration, "deceleration")),
                    nb::float_(read_number(growth, "growth")), 1);
  return to_python(self.in_turn([&](World& world) {
    rates.check(world, {&added, 1});
    const Handle handle = world.add(added);
    rates.set(world, {&handle, 1});
    return handle;
  }));
}

nb::object world_add_discs(SharedWorld& self, const nb::bytearray& discs, nb::handle deceleration,
                           nb::handle growth) {
  const std::span<const Disc> added = packed_rows<Disc>(discs);
  const Rates rates(deceleration, growth, added.size());
  return copy_to_rows(self.in_turn([&](World& world) {
    rates.check(world, added);
    std::vector<Handle> handles = world.add_discs(added);
    rates.set(world, handles);
    return handles;
  }));
}

void world_remove(SharedWorld& self, nb::handle handle) {
  const Handle which = read_handle(handle, "handle");
  self.in_turn([&](World& world) { world.remove(which); });
}

void world_set_position(SharedWorld& self, nb::handle handle, nb::handle position) {
  const Handle which = read_handle(handle, "handle");
  const Vec2 value = read_vec2(position, {"position", "use set_positions"});
  self.in_turn([&](World& world) { world.set_position(which, value); });
}

void world_set_velocity(SharedWorld& self, nb::handle handle, nb::handle velocity) {
  const Handle which = read_handle(handle, "handle");
  const Vec2 value = read_vec2(velocity, {"velocity", "use set_velocities"});
  self.in_turn([&](World& world) { world.set_velocity(which, value); });
}

template <Setter Set>
void world_set_number(SharedWorld& self, nb::handle handle, nb::handle number, const char* name) {
  const Handle which = read_handle(handle, "handle");
  const double value = read_number(number, name);
  self.in_turn([&](World& world) { (world.*Set)(which, value); });
}

/// With the GIL, so that no other Python thread changes a value between its check and its use.
template <auto Set>
void world_set_vectors(SharedWorld& self, const nb::bytearray& handles, nb::handle vectors) {
  Pinned pinned;
  const std::span<const Vec2> values = pinned.vectors(vectors);
  self.in_turn([&](World& world) { (world.*Set)(packed_rows<Handle>(handles), values); });
}

template <Setter Set>
void world_set_numbers(SharedWorld& self, const nb::bytearray& handles, nb::handle numbers,
                       const char* name) {
  const std::span<const Handle> which = packed_rows<Handle>(handles);
  const PerDisc values(numbers, name, which.size());
  self.in_turn([&](World& world) {
    Rehearsal rehearsal(world.options());
    for (std::size_t i = 0; i < which.size(); ++i)
      rehearsal.check(Set, world.disc(which[i]), values[i], values.place(i));
    for (std::size_t i = 0; i < which.size(); ++i) (world.*Set)(which[i], values[i]);
  });
}

bool world_contains(SharedWorld& self, nb::handle handle) {
  if (!has_type(handle, types.handle)) return false;
  const Handle which = read_handle(handle, "handle");
  return self.in_turn([&](World& world) { return world.contains(which); });
}

template <auto Get>
nb::object world_get(SharedWorld& self, nb::handle handle) {
  const Handle which = read_handle(handle, "handle");
  return to_python(self.in_turn([&](World& world) { return (world.*Get)(which); }));
}

/// For every disc if `handles` is None.
template <auto Get>
nb::object world_get_rows(SharedWorld& self, nb::handle handles) {
  return self.in_turn([&](World& world) {
    const auto get = [&](Handle handle) { return (world.*Get)(handle); };
    if (handles.is_none()) return to_rows(world.handles(), get);
    return to_rows(packed_rows<Handle>(nb::cast<nb::bytearray>(handles)), get);
  });
}

std::vector<Handle> all_handles(SharedWorld& self) {
  return self.in_turn([](World& world) { return world.handles(); });
}

nb::list world_handles(SharedWorld& self) { return to_list(all_handles(self)); }

nb::object world_handle_rows(SharedWorld& self) { return copy_to_rows(all_handles(self)); }

}  // namespace

Handle read_handle(nb::handle value, const Place& place) {
  if (!has_type(value, types.handle)) place.reject(value, "a Handle");
  return {read_uint32(value[0], place.dot("index")),
          read_uint32(value[1], place.dot("generation"))};
}

void bind_world_discs(nb::module_& module, nb::class_<SharedWorld>& type) {
  define(module, "read_discs", read_each<read_disc>);
  define(module, "read_handles", read_each<read_handle>);
  define(type, "add", world_add);
  define(type, "add_discs", world_add_discs);
  define(type, "remove", world_remove);
  define(type, "set_position", world_set_position);
  define(type, "set_velocity", world_set_velocity);
  define(type, "set_radius", world_set_number<&World::set_radius>);
  define(type, "set_growth", world_set_number<&World::set_growth>);
  define(type, "set_deceleration", world_set_number<&World::set_deceleration>);
  define(type, "set_positions", world_set_vectors<&World::set_positions>);
  define(type, "set_velocities", world_set_vectors<&World::set_velocities>);
  define(type, "set_radii", world_set_numbers<&World::set_radius>);
  define(type, "set_growths", world_set_numbers<&World::set_growth>);
  define(type, "set_decelerations", world_set_numbers<&World::set_deceleration>);
  define(type, "contains", world_contains);
  define(type, "disc", world_get<&World::disc>);
  define(type, "motion", world_get<&World::motion>);
  define(type, "discs", world_get_rows<&World::disc>);
  define(type, "motions", world_get_rows<&World::motion>);
  define(type, "handles", world_handles);
  define(type, "handle_rows", world_handle_rows);
}

}  // namespace carom::python
