// The copy of its solids that an index or a world lends to the caller.
#pragma once

#include <carom/c/solids.h>

#include <carom/index.hpp>
#include <vector>

namespace carom::c {

struct LentSolids {
  std::vector<carom_solid_slot> slots;
  /// The owner of the corners and grids that `slots` point to.
  std::vector<SolidSlot> solids;
};

}  // namespace carom::c
