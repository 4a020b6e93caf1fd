// Binds the World. Threads that share one take turns.
#include <carom/world.hpp>
#include <chrono>
#include <cstdint>
#include <vector>

#include "binding.hpp"
#include "gil.hpp"
#include "near_misses.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "turns.hpp"
#include "types.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

/// A long advance stops this often to look for Ctrl-C. Taking the GIL back from a busy thread costs
/// CPython's switch interval, which is 5 ms by default, so this keeps that cost to a tenth.
constexpr std::chrono::milliseconds signal_check_interval(50);

using SharedWorld = TakenInTurns<World>;

Handle read_handle(nb::handle value) {
  if (!has_type(value, types.handle)) Place("handle").reject(value, "a Handle");
  return {read_uint32(value[0], "handle.index"), read_uint32(value[1], "handle.generation")};
}

/// A circle, with whichever of a Disc's other attributes or keys it has.
Disc read_disc(nb::handle value) {
  const Place place("disc", call_for_each);
  const MovingCircle circle = read_circle(value, place);
  Disc disc{circle.x, circle.y, circle.r, circle.vx, circle.vy};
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

SharedWorld* make_world(nb::handle walls, nb::handle boundary, nb::handle width, nb::handle height,
                        nb::handle time, nb::handle collapse_time, nb::handle jam_bounces) {
  const WallsView view(walls);
  const WorldOptions options{
      static_cast<Boundary>(read_choice(boundary, "boundary", {"open", "reflect", "wrap"})),
      read_number(width, "width"),
      read_number(height, "height"),
      read_number(time, "time"),
      read_number(collapse_time, "collapse_time"),
      read_uint32(jam_bounces, "jam_bounces")};
  return new SharedWorld(World(options, view.walls()));
}

SharedWorld* load_world(const nb::bytes& saved) {
  const std::span bytes(static_cast<const std::byte*>(saved.data()), saved.size());
  return new SharedWorld(without_gil([&] { return World::load(bytes); }));
}

nb::bytes world_save(SharedWorld& self) {
  const std::vector<std::byte> bytes = self.in_turn([](World& world) { return world.save(); });
  return nb::bytes(bytes.data(), bytes.size());
}

template <auto Call>
auto world_property(SharedWorld& self) {
  return self.in_turn([](World& world) { return (world.*Call)(); });
}

nb::object world_add(SharedWorld& self, nb::handle disc) {
  const Disc added = read_disc(disc);
  return to_python(self.in_turn([&](World& world) { return world.add(added); }));
}

void world_remove(SharedWorld& self, nb::handle handle) {
  const Handle which = read_handle(handle);
  self.in_turn([&](World& world) { world.remove(which); });
}

void world_set_position(SharedWorld& self, nb::handle handle, nb::handle position) {
  const Handle which = read_handle(handle);
  const Vec2 value = read_vec2(position, {"position", call_for_each});
  self.in_turn([&](World& world) { world.set_position(which, value); });
}

void world_set_velocity(SharedWorld& self, nb::handle handle, nb::handle velocity) {
  const Handle which = read_handle(handle);
  const Vec2 value = read_vec2(velocity, {"velocity", call_for_each});
  self.in_turn([&](World& world) { world.set_velocity(which, value); });
}

bool world_contains(SharedWorld& self, nb::handle handle) {
  if (!has_type(handle, types.handle)) return false;
  const Handle which = read_handle(handle);
  return self.in_turn([&](World& world) { return world.contains(which); });
}

nb::object world_disc(SharedWorld& self, nb::handle handle) {
  const Handle which = read_handle(handle);
  return to_python(self.in_turn([&](World& world) { return world.disc(which); }));
}

nb::list world_handles(SharedWorld& self) { return to_list(world_property<&World::handles>(self)); }

nb::object world_discs(SharedWorld& self) {
  return self.in_turn([](World& world) {
    return to_rows(world.handles(), [&](Handle handle) { return world.disc(handle); });
  });
}

template <auto Call>
nb::object world_read_back(SharedWorld& self) {
  return to_python(world_property<Call>(self));
}

void check_callable(nb::handle function, const char* name) {
  if (PyCallable_Check(function.ptr()) == 0) Place(name).reject(function, "a function");
}

bool ask(nb::handle should_pause) {
  PyObject* result = nullptr;
  park_if_ended([&] { result = PyObject_CallNoArgs(should_pause.ptr()); });
  return read_flag(take(result));
}

void call_back(nb::handle on_event, const Event& event) {
  const nb::object argument = to_python(event);
  PyObject* result = nullptr;
  park_if_ended([&] { result = PyObject_CallOneArg(on_event.ptr(), argument.ptr()); });
  take(result);
}

/// Returns (status, events, jam).
nb::tuple world_advance_to(SharedWorld& self, nb::handle time, nb::handle on_event,
                           nb::handle max_events, nb::handle should_pause) {
  const double end = read_number(time, "time");
  std::uint64_t left =
      max_events.is_none() ? UINT64_MAX : read_count(max_events, "max_events", UINT64_MAX);
  AdvanceOptions options;
  if (!on_event.is_none()) {
    check_callable(on_event, "on_event");
    options.on_event = [&](const Event& event) {
      --left;
      call_back(on_event, event);
    };
  }
  if (!should_pause.is_none()) check_callable(should_pause, "should_pause");
  const bool needs_gil = !on_event.is_none() || !should_pause.is_none();
  using Clock = std::chrono::steady_clock;
  Clock::time_point deadline;
  bool caller_paused = false;
  options.should_pause = [&] {
    caller_paused = !should_pause.is_none() && ask(should_pause);
    return caller_paused || Clock::now() > deadline;
  };
  return self.in_turn([&](World& world) {
    const auto run_leg = [&] { return world.advance_to(end, options); };
    nb::list events;
    while (true) {
      options.max_events = left;
      deadline = Clock::now() + signal_check_interval;
      const Advance leg = needs_gil ? run_leg() : without_gil(run_leg);
      left -= leg.events.size();
      for (const Event& event : leg.events) events.append(to_python(event));
      if (leg.status != Status::paused || left == 0 || caller_paused) {
        return nb::make_tuple(to_python(leg.status), events, to_python(leg.jam));
      }
      if (PyErr_CheckSignals() != 0) nb::raise_python_error();
    }
  });
}

}  // namespace

void bind_world(nb::module_& module) {
  nb::class_<SharedWorld> type(module, "World");
  define(module, "make_world", make_world);
  define(module, "load_world", load_world);
  define(type, "save", world_save);
  define(type, "hash", world_property<&World::hash>);
  define(type, "size", world_property<&World::size>);
  define(type, "time", world_property<&World::time>);
  define(type, "add", world_add);
  define(type, "remove", world_remove);
  define(type, "set_position", world_set_position);
  define(type, "set_velocity", world_set_velocity);
  define(type, "contains", world_contains);
  define(type, "disc", world_disc);
  define(type, "handles", world_handles);
  define(type, "discs", world_discs);
  define(type, "options", world_read_back<&World::options>);
  define(type, "walls", world_read_back<&World::walls>);
  define(type, "advance_to", world_advance_to);
}

}  // namespace carom::python
