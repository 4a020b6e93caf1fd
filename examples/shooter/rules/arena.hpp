// The map. The origin is its middle, y points down, and a unit is a pixel of the unscaled window.
#pragma once

#include <array>
#include <carom/wall.hpp>

namespace shooter {

inline constexpr int max_players = 8;

inline constexpr double half_width = 580;
inline constexpr double half_height = 300;

/// Each is followed by its image under a half turn, so that no side is favoured.
inline constexpr auto walls = [] {
  constexpr std::array<carom::Wall, 9> half{{
      {-half_width, -half_height, half_width, -half_height, 6},
      {-half_width, -half_height, -half_width, half_height, 6},
      {-440, -170, -300, -170, 8},
      {-440, -170, -440, -70, 8},
      {-440, 90, -340, 190, 8},
      {-150, 4 - half_height, -150, -190, 8},
      {40, -170, 200, -170, 3},
      {-260, 20, -260, 20, 38},
      {-64, 48, 0, 0, 12},
  }};
  std::array<carom::Wall, 2 * half.size()> all{};
  carom::Wall* next = all.data();
  for (const carom::Wall& wall : half) {
    *next++ = wall;
    *next++ = {-wall.x1, -wall.y1, -wall.x2, -wall.y2, wall.r};
  }
  return all;
}();

/// Too far apart for one player to block two, so one is always free.
inline constexpr std::array<carom::Vec2, max_players> spawns{{
    {-520, -240},
    {520, 240},
    {520, -240},
    {-520, 240},
    {-70, -240},
    {70, 240},
    {-380, -110},
    {380, 110},
}};

}  // namespace shooter
