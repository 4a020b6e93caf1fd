// The named tuples and the enum of `carom._values`.
#pragma once

#include <array>

#include "binding.hpp"

namespace carom::python {

struct Types {
  nb::handle vec2, circle, moving_circle, wall;
  nb::handle contact, crossings, interval, hit, approach;
  nb::handle target, cast_hit, neighbour, obstacle, slide;
  nb::handle disc, handle, event;
  /// The members of `Relation`, by value.
  std::array<nb::handle, 3> relations;
};

/// Filled as the module is imported, and never released.
inline Types types;

inline bool has_type(nb::handle value, nb::handle type) { return value.type().is(type); }

}  // namespace carom::python
