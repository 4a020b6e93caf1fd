// The C API's index and its targets, which the solids and the crowd use too.
#pragma once

#include <carom/c/index.h>

#include <carom/index.hpp>
#include <utility>

#include "guard.hpp"
#include "lent_solids.hpp"

struct carom_index : carom::Index {  // NOLINT(readability-identifier-naming)
  explicit carom_index(Index index) : Index(std::move(index)) {}

  carom::c::LentSolids lent;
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
