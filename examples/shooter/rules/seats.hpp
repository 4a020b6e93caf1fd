// What each seat is called, and its colour.
#pragma once

#include <array>
#include <cstdint>

#include "rules/arena.hpp"

namespace shooter {

struct Seat {
  const char* name;
  std::uint32_t rgb;
};

inline constexpr std::array<Seat, max_players> seats{{
    {"Cyan", 0x3CD8F0},
    {"Coral", 0xFF6B6B},
    {"Lime", 0x9BE564},
    {"Gold", 0xFFC94A},
    {"Violet", 0xB18CFF},
    {"Pink", 0xFF8AD8},
    {"Blue", 0x5B8CFF},
    {"Snow", 0xDDE3EA},
}};

}  // namespace shooter
