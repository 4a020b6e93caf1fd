// Warnings about fields that are probably not read as the caller meant. The rules are in
// `carom._near_misses`. This part spares the usual call a trip through Python.
#pragma once

#include "binding.hpp"
#include "reading.hpp"

namespace carom::python {

/// One of that module's `ShapeChecker`s.
struct ShapeChecker {
  /// Warns of the names that look like an optional field which the value lacks.
  void check(const Fields& fields, const Place& place) const;

  nb::handle checker;
  nb::handle settled;
};

/// Set as the module is imported, and never released.
inline ShapeChecker circle_checker;
inline ShapeChecker trajectory_checker;
inline ShapeChecker wall_checker;
inline ShapeChecker disc_checker;

void find_shape_checkers();

/// Warns that the filter at this place was given as true or false.
void warn_of_booleans(const Place& place);

}  // namespace carom::python
