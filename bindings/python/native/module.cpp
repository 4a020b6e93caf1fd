// The entry point of `carom._core`. It finds the package's types, and binds each part.
#include <carom/crowd.hpp>
#include <carom/index.hpp>
#include <carom/separate.hpp>
#include <carom/tracks.hpp>
#include <carom/version.hpp>

#include "binding.hpp"
#include "near_misses.hpp"
#include "types.hpp"

namespace carom::python {
namespace {

void find_types() {
  const nb::module_ values = nb::module_::import_("carom._values");
  const auto named = [&](const char* name) { return nb::getattr(values, name).release(); };
  const nb::module_ solids = nb::module_::import_("carom._solids");
  const auto solid = [&](const char* name) { return nb::getattr(solids, name).release(); };
  const nb::module_ worlds = nb::module_::import_("carom._world_values");
  const auto of_world = [&](const char* name) { return nb::getattr(worlds, name).release(); };
  const auto kind = [](const char* name) {
    return take(PyUnicode_InternFromString(name)).release();
  };
  const auto relation = [&](int value) { return values.attr("Relation")(value).release(); };
  types = {.vec2 = named("Vec2"),
           .circle = named("Circle"),
           .moving_circle = named("MovingCircle"),
           .trajectory = named("Trajectory"),
           .wall = named("Wall"),
           .contact = named("Contact"),
           .crossings = named("Crossings"),
           .interval = named("Interval"),
           .hit = named("Hit"),
           .approach = named("Approach"),
           .intercept = named("Intercept"),
           .target = named("Target"),
           .cast_hit = named("CastHit"),
           .neighbour = named("Neighbour"),
           .obstacle = named("Obstacle"),
           .slide = named("Slide"),
           .bounce_hit = named("BounceHit"),
           .bounce = named("Bounce"),
           .box = solid("Box"),
           .polygon = solid("Polygon"),
           .tiles = solid("Tiles"),
           .ring = solid("Ring"),
           .solid_id = solid("SolidId"),
           .solid_part = solid("SolidPart"),
           .solid_slot = solid("SolidSlot"),
           .disc = of_world("Disc"),
           .handle = of_world("Handle"),
           .event = of_world("Event"),
           .disc_motion = of_world("DiscMotion"),
           .world_totals = of_world("WorldTotals"),
           .world_target = of_world("WorldTarget"),
           .world_hit = of_world("WorldHit"),
           .relations = {relation(0), relation(1), relation(2)},
           .kinds = {kind("circle"), kind("wall")}};
}

/// The defaults that a release may tune, for the package's signatures to show.
nb::dict tuned_defaults() {
  nb::dict defaults;
  defaults["max_bounces"] = BounceOptions().max_bounces;
  defaults["passes"] = CrowdOptions().passes;
  defaults["skin"] = CrowdOptions().skin;
  defaults["max_pairs"] = CrowdOptions().max_pairs;
  defaults["max_iterations"] = SeparateOptions().max_iterations;
  defaults["max_encounters"] = TrackOptions().max_encounters;
  return defaults;
}

void bind_all(nb::module_& module) {
  // A daemon thread keeps its objects past the end of the interpreter, which is no leak.
  nb::set_leak_warnings(false);
  find_types();
  find_shape_checkers();
  module.def("version", [] { return version().data(); });
  module.def("instruction_set", [] { return instruction_set().data(); });
  define(module, "tuned_defaults", tuned_defaults);
  bind_readers(module);
  bind_pairs(module);
  bind_curved(module);
  bind_fast_path(module);
  bind_batches(module);
  bind_row_by_row(module);
  bind_searches(module);
  bind_index(module);
  bind_tracks(module);
  bind_crowd(module);
  bind_world(module);
}

}  // namespace
}  // namespace carom::python

NB_MODULE(_core, extension) {  // NOLINT: the macro's own names and parameters
  carom::python::bind_all(extension);
}
