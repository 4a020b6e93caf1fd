#include "view/scenery.hpp"

namespace shooter {
namespace {

constexpr std::uint32_t grid = 0x171F35;
constexpr std::uint32_t wall_body = 0x27325A;
constexpr std::uint32_t den_floor = 0x2A1420;
constexpr std::uint32_t door_body = 0x3FBF9F;
constexpr std::uint32_t door_strained = 0xFFF2C0;

void draw_floor(Canvas& canvas, Mode mode) {
  if (mode == Mode::horde) {
    for (const auto [x0, y0, x1, y1] : dens) {
      canvas.box({x0 - 10, y0 - 10, x1 + 10, y1 + 10}, {den_floor});
    }
  }
  for (int x = -560; x <= 560; x += 40) {
    canvas.box({x + 0.0, -half_height, x + 1.0, half_height}, {grid});
  }
  for (int y = -280; y <= 280; y += 40) {
    canvas.box({-half_width, y + 0.0, half_width, y + 1.0}, {grid});
  }
  for (const auto [x, y] : spawns(mode)) canvas.ring({x, y, 22}, 1.5, {wall_body});
}

/// Only the sides that face a free tile get an edge, so that tiles that join look like one wall.
void draw_tile(Canvas& canvas, int column, int row) {
  const auto [x0, y0, x1, y1] = tile_box(column, row);
  canvas.box({x0, y0, x1, y1}, {wall_body});
  if (!is_solid(column - 1, row)) canvas.box({x0, y0, x0 + 2, y1}, {wall_edge});
  if (!is_solid(column + 1, row)) canvas.box({x1 - 2, y0, x1, y1}, {wall_edge});
  if (!is_solid(column, row - 1)) canvas.box({x0, y0, x1, y0 + 2}, {wall_edge});
  if (!is_solid(column, row + 1)) canvas.box({x0, y1 - 2, x1, y1}, {wall_edge});
}

void draw_walls(Canvas& canvas) {
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (is_solid(column, row)) draw_tile(canvas, column, row);
    }
  }
  for (const auto [x, y, r] : pillars) {
    canvas.disc({x, y, r}, {wall_edge});
    canvas.disc({x, y, r - 2}, {wall_body});
  }
  canvas.polygon(diamond, {wall_body});
  carom::Vec2 last = diamond.back();
  for (const carom::Vec2 corner : diamond) {
    canvas.stroke({last.x, last.y, corner.x, corner.y, 1}, {wall_edge});
    last = corner;
  }
}

/// A shut door pales as it gives way. An open one is faint, and blinks before it shuts.
void draw_door(Canvas& canvas, const carom::Box& doorway, const Door& door) {
  if (door.shut()) {
    canvas.box(doorway, {door_body});
    canvas.box(doorway, {door_strained, static_cast<double>(door.strain) / door_strength});
  } else {
    const bool warning = door.open_for < ticks_per_second && door.open_for / 10 % 2 == 0;
    canvas.box(doorway, {door_body, warning ? 0.45 : 0.12});
  }
}

}  // namespace

void draw_scenery(Canvas& canvas, const Game& game) {
  draw_floor(canvas, game.mode);
  for (std::size_t i = 0; i < doorways.size(); ++i) draw_door(canvas, doorways[i], game.doors[i]);
  draw_walls(canvas);
}

}  // namespace shooter
