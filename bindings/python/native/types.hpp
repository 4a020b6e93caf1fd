// The named tuples and the other values of `carom._values`, `_solids` and `_world_values`.
#pragma once

#include <array>

#include "binding.hpp"

namespace carom::python {

struct Types {
  nb::handle vec2, circle, moving_circle, trajectory, wall;
  nb::handle contact, crossings, interval, hit, approach, intercept;
  nb::handle target, cast_hit, neighbour, obstacle, slide, bounce_hit, bounce;
  nb::handle box, polygon, tiles, ring, solid_id, solid_part, solid_slot;
  nb::handle disc, handle, event, disc_motion, world_totals, world_target, world_hit;
  /// The members of `Relation`, by value.
  std::array<nb::handle, 3> relations;
  /// The strings for `Kind`, by value.
  std::array<nb::handle, 2> kinds;
};

/// Filled as the module is imported, and never released.
inline Types types;

inline bool has_type(nb::handle value, nb::handle type) { return value.type().is(type); }

/// The same, but a subclass counts too.
inline bool is_a(nb::handle value, nb::handle type) {
  return PyObject_TypeCheck(value.ptr(), reinterpret_cast<PyTypeObject*>(type.ptr())) != 0;
}

}  // namespace carom::python
