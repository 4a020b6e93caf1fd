// The rules: the same game and inputs give the same bits on every machine. Beside Carom's answers
// they use only + - * / and sqrt, which IEEE 754 fixes, and are compiled without contraction.
#pragma once

#include <carom/index.hpp>
#include <cstdint>
#include <vector>

#include "rules/flow_field.hpp"
#include "rules/game.hpp"
#include "rules/level.hpp"

namespace shooter {

/// It keeps the level and its working memory, but nothing about any game from one step to the next.
class Rules {
 public:
  void step(Game& game, const Inputs& inputs);

 private:
  /// A player or an enemy as Carom sees it: where it began the tick, and its move.
  struct Body {
    double x = 0;
    double y = 0;
    double r = 0;
    double vx = 0;
    double vy = 0;
    double mass = carom::forever;
    /// 0 if it is dead.
    std::uint32_t layer = 0;
    std::uint32_t group = 0;
  };

  /// A player and its bullets share a group, and so never meet. Group 0 would mean none.
  static std::uint32_t group_of(int seat) { return static_cast<std::uint32_t>(seat) + 1; }
  [[nodiscard]] carom::Circles bodies() const;

  // In rules.cpp.
  void index_players(const Game& game);
  void respawn(Game& game, int seat);
  void move(Game& game, int seat, Input input);
  bool fly(Game& game, Bullet& bullet);

  // In doors.cpp.
  void shut_doors(Game& game);
  bool push_everyone_out(Game& game);

  // In horde.cpp.
  void move_horde(Game& game);
  bool wound_enemy(Game& game, std::uint32_t slot, Bullet& bullet);
  static void blast(Game& game, int seat);

  carom::Index index_ = make_level();
  FlowField flow_{index_};
  /// The players by seat, and then the enemies. These are their slots in the index and the crowd.
  std::vector<Body> bodies_;
  std::vector<carom::Vec2> moves_;
  std::vector<carom::Vec2> ends_;
  std::vector<carom::Neighbour> neighbours_;
};

}  // namespace shooter
