// Sets up small games, and plays them.
#pragma once

#include <initializer_list>

#include "rules/rules.hpp"

namespace shooter {

inline constexpr Input fire_right{Input::fire, 127, 0};

inline Game game_at(std::initializer_list<carom::Vec2> places, Mode mode = Mode::versus) {
  Game game(0);
  game.mode = mode;
  for (const auto [x, y] : places) game.players.push_back({.x = x, .y = y});
  return game;
}

inline void play(Game& game, Tick ticks, const Inputs& inputs = {}) {
  // Every test shares it, which shows that it keeps nothing of one game for the next.
  static Rules rules;
  for (Tick i = 0; i < ticks; ++i) rules.step(game, inputs);
}

}  // namespace shooter
