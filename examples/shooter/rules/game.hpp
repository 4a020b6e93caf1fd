// The rules: the same game and inputs give the same bits on every machine. Beside Carom's answers
// they use only + - * / and sqrt, which IEEE 754 fixes, and are compiled without contraction.
#pragma once

#include <array>
#include <carom/index.hpp>
#include <cstdint>
#include <vector>

#include "rules/arena.hpp"

namespace shooter {

using Tick = std::uint32_t;

// Times are in ticks, and speeds in units a tick.
inline constexpr Tick ticks_per_second = 60;
inline constexpr double player_radius = 14;
inline constexpr double player_speed = 4.5;
inline constexpr double bullet_radius = 2;
inline constexpr double bullet_speed = 6 * 2 * player_radius;
inline constexpr int full_health = 4;
inline constexpr Tick reload_time = 14;
inline constexpr Tick respawn_time = 90;
inline constexpr Tick trace_time = 18;

struct Input {
  static constexpr std::uint8_t up = 1;
  static constexpr std::uint8_t left = 2;
  static constexpr std::uint8_t down = 4;
  static constexpr std::uint8_t right = 8;
  static constexpr std::uint8_t fire = 16;
  /// The player has left. No packet can carry this: the peers that remain agree on it.
  static constexpr std::uint8_t gone = 32;

  std::uint8_t keys = 0;
  /// A direction, of any length. (0, 0) keeps the last one.
  std::int8_t aim_x = 0;
  std::int8_t aim_y = 0;

  /// Rounds a direction to the small integers that cross the network.
  void aim(double x, double y);

  friend bool operator==(const Input&, const Input&) = default;
};

using Inputs = std::array<Input, max_players>;

struct Player {
  double x = 0;
  double y = 0;
  /// How far it moved in the last tick.
  double vx = 0;
  double vy = 0;
  /// A unit vector.
  carom::Vec2 facing{1, 0};
  int health = full_health;
  int score = 0;
  /// Until it may fire or, if it is dead, respawn.
  Tick wait = 0;
  bool gone = false;

  [[nodiscard]] bool alive() const { return health > 0; }
  [[nodiscard]] carom::Circle body() const { return {x, y, player_radius}; }
};

struct Bullet {
  carom::MovingCircle path;
  int owner = 0;
  /// It caroms off one wall, and the next one stops it.
  bool bounced = false;
};

/// One tick of a bullet's flight. It is only drawn, but lives here to roll back with the rest.
struct Trace {
  enum class End { air, wall, wound, kill };

  carom::Vec2 from;
  carom::Vec2 to;
  int owner = 0;
  Tick tick = 0;
  End end = End::air;
};

/// A plain value: a snapshot is a copy.
struct Game {
  explicit Game(int player_count);

  Tick tick = 0;
  /// How many bullets have hit a player.
  std::uint32_t hits = 0;
  std::vector<Player> players;
  std::vector<Bullet> bullets;
  std::vector<Trace> traces;
};

/// Continues `seed` with all that can affect a later tick.
[[nodiscard]] std::uint64_t hash(const Game& game, std::uint64_t seed = 0);

/// It keeps an index of the walls, but nothing about any game from one step to the next.
class Rules {
 public:
  Rules();

  void step(Game& game, const Inputs& inputs);

 private:
  void index_players(const std::vector<Player>& players);
  void respawn(Game& game, int seat);
  void move(Player& player, int seat, Input input);
  bool fly(Game& game, Bullet& bullet) const;

  carom::Index index_;
  std::vector<carom::Neighbour> neighbours_;
};

}  // namespace shooter
