// Draws the floor, the walls and the doors.
#pragma once

#include "rules/game.hpp"
#include "view/canvas.hpp"

namespace shooter {

inline constexpr std::uint32_t wall_edge = 0x6478B4;

void draw_scenery(Canvas& canvas, const Game& game);

}  // namespace shooter
