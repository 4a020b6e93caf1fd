// Reads walls, boxes, polygons, tile maps and rings, and their ids and slots.
#include "solids.hpp"

#include <carom/validate.hpp>
#include <string>

#include "types.hpp"

namespace carom::python {
namespace {

Ring read_ring(nb::handle value) {
  return {read_number(value[0], "ring.x"), read_number(value[1], "ring.y"),
          read_number(value[2], "ring.r")};
}

Polygon read_polygon(nb::handle value) {
  const Place place("polygon.corners");
  Polygon polygon;
  for (const nb::handle corner : read_items(value.attr("corners"), place, "a list of (x, y)")) {
    polygon.corners.push_back(read_vec2(corner, place[polygon.corners.size()]));
  }
  return polygon;
}

Tiles read_tiles(nb::handle value) {
  const nb::object grid = nb::module_::import_("carom._solids").attr("as_grid")(value.attr("grid"));
  const nb::object shape = grid.attr("shape");
  const nb::bytes bytes(grid.attr("tobytes")());
  const auto* const first = static_cast<const std::uint8_t*>(bytes.data());
  return {.columns = read_uint32(shape[1], "the number of columns of tiles.grid"),
          .rows = read_uint32(shape[0], "the number of rows of tiles.grid"),
          .grid = {first, first + bytes.size()},
          .size = read_number(value.attr("size"), "tiles.size"),
          .origin = read_vec2(value.attr("origin"), "tiles.origin")};
}

SolidSlot read_solid_slot(nb::handle value) {
  const bool is_slot = is_a(value, types.solid_slot);
  const nb::object solid = is_slot ? nb::object(value.attr("solid")) : nb::borrow(value);
  SolidSlot slot;
  if (!solid.is_none()) slot.solid = read_solid(solid);
  if (!is_slot) return slot;
  slot.filter = read_filter(value.attr("layer"), value.attr("mask"), value.attr("group"));
  slot.generation = read_uint32(value.attr("generation"), "generation");
  slot.enabled = read_flag(value.attr("enabled"));
  slot.first_tile = read_uint32(value.attr("first_tile"), "first_tile");
  return slot;
}

}  // namespace

Box read_box(nb::handle value, const Place& place) {
  // Other sequences of four are often a corner and a size, as pygame's Rect is.
  const bool is_plain = PyTuple_CheckExact(value.ptr()) || PyList_CheckExact(value.ptr());
  if (!is_a(value, types.box) && (!is_plain || nb::len(value) != 4))
    place.reject(value, "a Box, (x0, y0, x1, y1)");
  const nb::tuple numbers(value);
  return {read_number(numbers[0], place.dot("x0")), read_number(numbers[1], place.dot("y0")),
          read_number(numbers[2], place.dot("x1")), read_number(numbers[3], place.dot("y1"))};
}

Solid read_solid(nb::handle value) {
  if (is_a(value, types.wall)) return read_wall(value, "wall");
  if (is_a(value, types.box)) return read_box(value, "box");
  if (is_a(value, types.polygon)) return read_polygon(value);
  if (is_a(value, types.tiles)) return read_tiles(value);
  if (is_a(value, types.ring)) return read_ring(value);
  Place("solid").reject(value, "a Wall, Box, Polygon, Tiles or Ring");
}

SolidId read_solid_id(nb::handle value, const Place& place) {
  if (!has_type(value, types.solid_id)) {
    place.reject(value, has_type(value, types.target) ? "a SolidId, such as solid_of(target).solid"
                                                      : "a SolidId");
  }
  return {read_uint32(value[0], place.dot("index")),
          read_uint32(value[1], place.dot("generation"))};
}

std::vector<SolidSlot> read_solid_slots(nb::handle value) {
  const Place place("solids");
  std::vector<SolidSlot> slots;
  for (const nb::handle item : read_items(value, place, "a list of solids or of SolidSlot")) {
    try {
      slots.push_back(read_solid_slot(item));
    } catch (const InvalidInput& error) {
      throw InvalidInput(place[slots.size()].text() + ": " + error.what());
    }
  }
  return slots;
}

}  // namespace carom::python
