// The map. The origin is its middle, y points down, and a unit is a pixel of the unscaled window.
// It looks the same after a half turn, so that no side is favoured.
#pragma once

#include <array>
#include <carom/solids.hpp>
#include <string_view>

namespace shooter {

inline constexpr int max_players = 8;

inline constexpr int columns = 58;
inline constexpr int rows = 30;
inline constexpr double tile_size = 20;
inline constexpr double half_width = columns * tile_size / 2;
inline constexpr double half_height = rows * tile_size / 2;

/// The room in the middle is the keep. A player needs a gap of two tiles, so leave none of one.
inline constexpr std::array<std::string_view, rows> tile_map{
    "##########################################################",
    "#................#.......................................#",
    "#........................................................#",
    "#........................................................#",
    "#........................................................#",
    "#............................................##..........#",
    "#......######....#...........................##..........#",
    "#......#.........#................................#......#",
    "#......#.........##########....##########.........#......#",
    "#......#.........#......................#.......###......#",
    "#......#.........#......................#................#",
    "#................#......................#................#",
    "#................#......................#................#",
    "#........................................................#",
    "#........................................................#",
    "#........................................................#",
    "#........................................................#",
    "#................#......................#................#",
    "#................#......................#................#",
    "#................#......................#.........#......#",
    "#......###.......#......................#.........#......#",
    "#......#.........##########....##########.........#......#",
    "#......#................................#.........#......#",
    "#..........##...........................#....######......#",
    "#..........##............................................#",
    "#........................................................#",
    "#........................................................#",
    "#........................................................#",
    "#.......................................#................#",
    "##########################################################",
};

/// Outside the map, all counts as solid.
constexpr bool is_solid(int column, int row) {
  return column < 0 || column >= columns || row < 0 || row >= rows || tile_map[row][column] == '#';
}

constexpr carom::Box tile_box(int column, int row) {
  const double x = column * tile_size - half_width;
  const double y = row * tile_size - half_height;
  return {x, y, x + tile_size, y + tile_size};
}

inline constexpr std::array<carom::Circle, 2> pillars{{{-360, 40, 34}, {360, -40, 34}}};
inline constexpr std::array<carom::Vec2, 4> diamond{{{-50, 0}, {0, -34}, {50, 0}, {0, 34}}};

/// Each fills a gap in the tiles when it is shut.
inline constexpr std::array<carom::Box, 6> doorways{{
    {-234, -40, -226, 40},
    {226, -40, 234, 40},
    {-40, -134, 40, -126},
    {-40, 126, 40, 134},
    {-234, -260, -226, -180},
    {226, 180, 234, 260},
}};

/// Where enemies come from. Even the largest, with its centre in a den, is clear of every wall.
inline constexpr std::array<carom::Box, 6> dens{{
    {-550, -270, -470, -30},
    {470, 30, 550, 270},
    {-550, 30, -470, 270},
    {470, -270, 550, -30},
    {-110, -270, 210, -210},
    {-210, 210, 110, 270},
}};

/// They are too far apart for one player to block two, so one is always free.
using Spawns = std::array<carom::Vec2, max_players>;

inline constexpr Spawns versus_spawns{{
    {-520, -240},
    {520, 240},
    {520, -240},
    {-520, 240},
    {-70, -240},
    {70, 240},
    {-380, -110},
    {380, 110},
}};

inline constexpr Spawns keep_spawns{{
    {-110, 0},
    {110, 0},
    {60, -70},
    {-60, 70},
    {-60, -70},
    {60, 70},
    {150, -70},
    {-150, 70},
}};

}  // namespace shooter
