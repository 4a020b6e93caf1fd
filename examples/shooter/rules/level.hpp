// The arena as an index of solids.
#pragma once

#include <carom/index.hpp>
#include <cstdint>

#include "rules/game.hpp"

namespace shooter {

inline constexpr std::uint32_t player_layer = 1;
inline constexpr std::uint32_t enemy_layer = 2;
inline constexpr std::uint32_t wall_layer = 4;
inline constexpr std::uint32_t door_layer = 8;
inline constexpr std::uint32_t scenery = wall_layer | door_layer;

/// Its doors are shut. Door i is its solid i.
[[nodiscard]] carom::Index make_level();

/// An index is not rolled back. Call this to make its doors those of the game at hand.
void set_doors(carom::Index& level, const Game& game);

/// The door that a query of the level has met, or null if it met something else.
[[nodiscard]] Door* door_of(Game& game, carom::Target target);

}  // namespace shooter
