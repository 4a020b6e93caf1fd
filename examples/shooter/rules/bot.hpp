// A player that the computer steers. Like a person, it sees the game and gives only inputs.
#pragma once

#include <carom/index.hpp>
#include <cstdint>

#include "rules/flow_field.hpp"
#include "rules/game.hpp"

namespace shooter {

class Bot {
 public:
  explicit Bot(std::uint64_t seed);

  [[nodiscard]] Input operator()(const Game& game, int seat);

 private:
  /// From -1 to 1.
  double random();
  void choose_course(const Player& self, carom::Vec2 wish);

  carom::Index level_;
  FlowField flow_;
  std::uint64_t seed_;
  Tick next_decision_ = 0;
  std::uint8_t course_ = 0;
  double aim_error_ = 0;
  /// For how long it has had an enemy in sight.
  Tick watched_ = 0;
};

}  // namespace shooter
