// Binds the edits of walls and solids, which an Index and a World share.
#pragma once

#include <vector>

#include "binding.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "solids.hpp"

namespace carom::python {

/// `Self::edit(work)` calls `work` on the Index or the World. Reading an argument may run Python,
/// so each is read before that.
template <class Self>
class LevelEdits {
 public:
  static void bind(nb::class_<Self>& type) {
    define(type, "add_solid", add_solid);
    define(type, "remove_solid", remove_solid);
    define(type, "enable_solid", enable_solid);
    define(type, "move_solid", move_solid);
    define(type, "set_tile", set_tile);
    define(type, "set_solids", set_solids);
  }

 private:
  static nb::object add_solid(Self& self, nb::handle solid, nb::handle layer, nb::handle mask,
                              nb::handle group) {
    const Solid shape = read_solid(solid);
    const Filter filter = read_filter(layer, mask, group);
    return to_python(self.edit([&](auto& level) { return level.add_solid(shape, filter); }));
  }

  static void remove_solid(Self& self, nb::handle solid) {
    const SolidId id = read_solid_id(solid, "solid");
    self.edit([&](auto& level) { level.remove_solid(id); });
  }

  static void enable_solid(Self& self, nb::handle solid, nb::handle enabled) {
    const SolidId id = read_solid_id(solid, "solid");
    const bool is_enabled = read_flag(enabled);
    self.edit([&](auto& level) { level.enable_solid(id, is_enabled); });
  }

  static void move_solid(Self& self, nb::handle solid, nb::handle offset) {
    const SolidId id = read_solid_id(solid, "solid");
    const Vec2 shift = read_vec2(offset, {"offset", call_for_each});
    self.edit([&](auto& level) { level.move_solid(id, shift); });
  }

  static void set_tile(Self& self, nb::handle map, nb::handle column, nb::handle row,
                       nb::handle solid) {
    const SolidId id = read_solid_id(map, "map");
    const std::uint32_t its_column = read_uint32(column, "column");
    const std::uint32_t its_row = read_uint32(row, "row");
    const bool is_solid = read_flag(solid);
    self.edit([&](auto& level) { level.set_tile(id, its_column, its_row, is_solid); });
  }

  static void set_solids(Self& self, nb::handle solids) {
    const std::vector<SolidSlot> slots = read_solid_slots(solids);
    self.edit([&](auto& level) { level.set_solids(slots); });
  }
};

}  // namespace carom::python
