// Reads the values of `carom._solids`. Like those of reading.hpp, these readers leave the geometry
// for the library to check.
#pragma once

#include <carom/solids.hpp>
#include <vector>

#include "binding.hpp"
#include "reading.hpp"

namespace carom::python {

/// A Box, or a plain tuple or list like it.
Box read_box(nb::handle value, const Place& place);

/// Only its type tells which solid a value is, since four numbers could be a wall or a box.
Solid read_solid(nb::handle value);

SolidId read_solid_id(nb::handle value, const Place& place);

/// Each item is a SolidSlot, or else the solid of a slot whose other fields have their defaults.
std::vector<SolidSlot> read_solid_slots(nb::handle value);

}  // namespace carom::python
