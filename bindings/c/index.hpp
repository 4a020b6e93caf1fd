// The C API's index and its targets, which the solids and the crowd use too.
#pragma once

#include <carom/c/index.h>

#include <carom/index.hpp>
#include <utility>
#include <vector>

#include "guard.hpp"

struct carom_index : carom::Index {  // NOLINT(readability-identifier-naming)
  explicit carom_index(Index index) : Index(std::move(index)) {}

  /// What `carom_index_solids` last lent, and the owner of the corners and grids in that.
  std::vector<carom_solid_slot> lent_slots;
  std::vector<carom::SolidSlot> lent_solids;
};

namespace carom::c {

inline Target read_target(const carom_target* target) {
  const auto& [kind, index] = given(target, "target");
  return {static_cast<Kind>(kind), index};
}

inline carom_target target_to_c(Target target) {
  return {static_cast<carom_kind>(target.kind), target.index};
}

}  // namespace carom::c
