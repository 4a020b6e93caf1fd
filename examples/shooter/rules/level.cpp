#include "rules/level.hpp"

namespace shooter {

carom::Index make_level() {
  carom::Index level;
  for (const carom::Box& doorway : doorways) level.add_solid(doorway, {.layer = door_layer});

  carom::Tiles tiles{columns, rows, {}, tile_size, {-half_width, -half_height}};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) tiles.grid.push_back(is_solid(column, row));
  }
  constexpr carom::Filter wall{.layer = wall_layer};
  level.add_solid(tiles, wall);
  level.add_solid(carom::Polygon{{diamond.begin(), diamond.end()}}, wall);
  for (const auto [x, y, r] : pillars) level.add_solid(carom::Wall{x, y, x, y, r}, wall);
  return level;
}

void set_doors(carom::Index& level, const Game& game) {
  for (std::uint32_t i = 0; i < game.doors.size(); ++i) {
    level.enable_solid(carom::SolidId{i}, game.doors[i].shut());
  }
}

Door* door_of(Game& game, carom::Target target) {
  const bool is_door = target.kind == carom::Kind::wall && target.index < game.doors.size();
  return is_door ? &game.doors[target.index] : nullptr;
}

}  // namespace shooter
