// Builds one Index of the walls, four boxes around the map, and the map's tiles.
#include "commands/obstacles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "output/row_names.hpp"

namespace carom::cli {
namespace {

/// The top is beside row 0, as in the map's file.
constexpr std::array<const char*, 4> outside_names{"outside:left", "outside:right", "outside:top",
                                                   "outside:bottom"};

/// Boxes that reach well past every waypoint, and so serve as half-planes.
std::array<Box, 4> boxes_around(const Tiles& map, const TrackFile& file) {
  double extent = 1.0 + std::max(map.columns, map.rows);
  for (std::size_t row = 0; row < file.x.size(); ++row) {
    extent = std::max({extent, std::abs(file.x[row]), std::abs(file.y[row])});
  }
  extent = std::min(2 * extent, std::numeric_limits<double>::max());
  const Vec2 low = map.origin;
  const Vec2 high{low.x + map.columns, low.y + map.rows};
  return {{{-extent, -extent, low.x, extent},
           {high.x, -extent, extent, extent},
           {-extent, -extent, extent, low.y},
           {-extent, high.y, extent, extent}}};
}

}  // namespace

Obstacles::Obstacles(const TrackInputs& inputs) {
  if (const auto& file = inputs.walls()) {
    walls_ = file->walls;
    index_ = Index({}, file->view());
  }
  if (const auto& map = inputs.map()) {
    outside_ = boxes_around(*map, inputs.first());
    // A wall on layer 0 leaves its slot free, and `add_solid` would take that one.
    std::vector<SolidSlot> slots = index_.solids();
    slots.resize(walls_.size());
    for (const Box& box : outside_) slots.push_back({box});
    slots.push_back({*map});
    index_.set_solids(slots);
  }
}

std::string Obstacles::name(std::uint32_t obstacle) const {
  const SolidPart part = index_.solid_of({Kind::wall, obstacle});
  if (part.is_tile) return fmt::format("cell:{}:{}", part.column, part.row);
  const std::size_t slot = part.solid.index;
  return slot < walls_.size() ? wall_name(slot) : outside_names.at(slot - walls_.size());
}

Vec2 Obstacles::point_of_contact(std::uint32_t obstacle, const Circle& circle) const {
  const SolidPart part = index_.solid_of({Kind::wall, obstacle});
  const std::size_t slot = part.solid.index;
  if (slot < walls_.size()) return wall_contact(circle, walls_[slot]).point;
  const Box box = part.is_tile
                      ? Box{part.column - 0.5, part.row - 0.5, part.column + 0.5, part.row + 0.5}
                      : outside_.at(slot - walls_.size());
  return {std::clamp(circle.x, box.x0, box.x1), std::clamp(circle.y, box.y0, box.y1)};
}

}  // namespace carom::cli
