// The C API's world and its handles, which its discs, solids and queries share.
#pragma once

#include <carom/c/world.h>

#include <carom/world.hpp>
#include <utility>
#include <vector>

#include "guard.hpp"
#include "lent_solids.hpp"

struct carom_world : carom::World {  // NOLINT(readability-identifier-naming)
  explicit carom_world(World world) : World(std::move(world)) {}

  /// The events of the last advance, which the caller borrows.
  std::vector<carom_event> events;
  carom::c::LentSolids lent;
};

namespace carom::c {

/// The caller's own array, as the C++ type.
inline std::span<const Handle> read_handles(const carom_handle* first, std::size_t count,
                                            const char* name) {
  static_assert(sizeof(Handle) == sizeof(carom_handle) &&
                offsetof(Handle, generation) == offsetof(carom_handle, generation));
  return given(reinterpret_cast<const Handle*>(first), count, name);
}

inline carom_handle handle_to_c(Handle handle) { return {handle.index, handle.generation}; }

}  // namespace carom::c
