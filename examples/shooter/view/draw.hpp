// What the window shows, in the arena's coordinates.
#pragma once

#include <string>

#include "net/match.hpp"
#include "view/canvas.hpp"

namespace shooter {

inline constexpr int screen_width = 1200;
inline constexpr int screen_height = 720;
/// Where the middle of the arena is on the screen.
inline constexpr carom::Vec2 screen_origin{600, 376};
inline constexpr std::uint32_t background = 0x0E1322;

/// `present` players wait, above two lines of advice.
void draw_lobby(Canvas& canvas, int present, const std::string& place, const std::string& advice);

void draw_match(Canvas& canvas, const Match& match);

}  // namespace shooter
