#pragma once

#include <cstdint>

#include "rules/game.hpp"

namespace shooter {

/// A restless player whose inputs depend only on its seat and the tick.
inline Input scripted(int seat, Tick tick) {
  const auto noise = [seat](std::uint64_t n) {
    n = (n * max_players + seat + 1) * 0x9E3779B97F4A7C15;
    return (n ^ n >> 29) * 0xBF58476D1CE4E5B9 >> 32;
  };
  const std::uint64_t aim = noise(tick / 3);
  return {static_cast<std::uint8_t>(noise(tick / 40) % Input::gone), static_cast<std::int8_t>(aim),
          static_cast<std::int8_t>(aim >> 8)};
}

}  // namespace shooter
