// The entry point of `carom._core`. It finds the package's types, and binds each part.
#include <carom/version.hpp>

#include "binding.hpp"
#include "near_misses.hpp"
#include "types.hpp"

namespace carom::python {
namespace {

void find_types() {
  const nb::module_ values = nb::module_::import_("carom._values");
  const auto named = [&](const char* name) { return nb::getattr(values, name).release(); };
  const auto relation = [&](int value) { return values.attr("Relation")(value).release(); };
  types = {.vec2 = named("Vec2"),
           .circle = named("Circle"),
           .moving_circle = named("MovingCircle"),
           .wall = named("Wall"),
           .contact = named("Contact"),
           .crossings = named("Crossings"),
           .interval = named("Interval"),
           .hit = named("Hit"),
           .approach = named("Approach"),
           .target = named("Target"),
           .cast_hit = named("CastHit"),
           .neighbour = named("Neighbour"),
           .obstacle = named("Obstacle"),
           .slide = named("Slide"),
           .disc = named("Disc"),
           .handle = named("Handle"),
           .event = named("Event"),
           .relations = {relation(0), relation(1), relation(2)}};
}

void bind_all(nb::module_& module) {
  // A daemon thread keeps its objects past the end of the interpreter, which is no leak.
  nb::set_leak_warnings(false);
  find_types();
  find_shape_checkers();
  module.def("version", [] { return version().data(); });
  module.def("instruction_set", [] { return instruction_set().data(); });
  bind_readers(module);
  bind_pairs(module);
  bind_fast_path(module);
  bind_batches(module);
  bind_searches(module);
  bind_index(module);
  bind_world(module);
}

}  // namespace
}  // namespace carom::python

NB_MODULE(_core, extension) {  // NOLINT: the macro's own names and parameters
  carom::python::bind_all(extension);
}
