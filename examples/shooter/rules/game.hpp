// The state of a game, and the inputs that change it.
#pragma once

#include <array>
#include <carom/crowd.hpp>
#include <cmath>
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
inline constexpr Tick respawn_time = 90;
inline constexpr Tick trace_time = 18;
inline constexpr Tick door_time = 240;
/// A door bursts open when one enemy has pressed on it for this long, or ten for a tenth of it.
inline constexpr int door_strength = 1500;

inline constexpr std::size_t horde_size = 2000;
inline constexpr Tick enemy_respawn_time = 12;
/// How much of the enemies' health one bullet can take.
inline constexpr int bullet_power = 8;
/// For this long after a bite, a player is slowed, and is not bitten again.
inline constexpr Tick bite_time = 40;
/// A player who respawns kills the enemies within this distance.
inline constexpr double blast_radius = 90;

/// The players fight each other, or else they fight the horde and cannot hurt each other.
enum class Mode : std::uint8_t { versus, horde };

constexpr Tick reload_time(Mode mode) { return mode == Mode::horde ? 5 : 14; }
constexpr const Spawns& spawns(Mode mode) {
  return mode == Mode::horde ? keep_spawns : versus_spawns;
}

/// (0, 0) stays as it is.
inline carom::Vec2 unit(double x, double y) {
  const double length = std::sqrt(x * x + y * y);
  return length == 0 ? carom::Vec2{} : carom::Vec2{x / length, y / length};
}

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
  /// Until it is over its last bite.
  Tick bitten = 0;
  bool gone = false;

  [[nodiscard]] bool alive() const { return health > 0; }
  [[nodiscard]] carom::Circle body() const { return {x, y, player_radius}; }
};

struct Breed {
  double radius;
  double mass;
  int health;
};

inline constexpr Breed runner{4, 1, 1};
inline constexpr Breed brute{8, 8, 4 * bullet_power};

struct Enemy {
  double x = 0;
  double y = 0;
  /// The move that it tries to make. It turns gradually.
  carom::Vec2 stride{};
  double speed = 1;
  /// Its own random numbers, so that a wrong guess about one enemy does not move the others'
  /// spawns.
  std::uint32_t seed = 0;
  int health = runner.health;
  /// Until it respawns, if it is dead.
  Tick wait = 0;
  bool is_brute = false;

  [[nodiscard]] const Breed& breed() const { return is_brute ? brute : runner; }
  [[nodiscard]] bool alive() const { return health > 0; }
  [[nodiscard]] carom::Circle body() const { return {x, y, breed().radius}; }
  /// Brings it to life at a random place in a den.
  void spawn();
};

struct Door {
  /// Until it shuts.
  Tick open_for = 0;
  /// How much of `door_strength` the enemies have used up.
  int strain = 0;

  [[nodiscard]] bool shut() const { return open_for == 0; }
  void open() { *this = {.open_for = door_time}; }
};

struct Bullet {
  carom::MovingCircle path;
  int owner = 0;
  /// It caroms off one wall, and the next one stops it.
  bool bounced = false;
  int power = bullet_power;
};

/// A straight part of one tick of a bullet's flight, or a blast. It is only drawn, but lives here
/// to roll back with the rest.
struct Trace {
  enum class End { air, wall, wound, kill, blast };

  carom::Vec2 from;
  carom::Vec2 to;
  int owner = 0;
  Tick tick = 0;
  End end = End::air;
};

/// A plain value: a snapshot is a copy.
struct Game {
  explicit Game(int player_count, Mode game_mode = Mode::versus);

  Mode mode;
  Tick tick = 0;
  /// How many times a bullet has hit a player or an enemy.
  std::uint32_t hits = 0;
  std::vector<Player> players;
  std::vector<Bullet> bullets;
  std::vector<Trace> traces;
  std::array<Door, doorways.size()> doors{};
  std::vector<Enemy> enemies;
  /// It remembers how hard everyone pushed in the last tick, so it is a part of the state.
  carom::Crowd crowd;
};

/// Continues `seed` with all that can affect a later tick.
[[nodiscard]] std::uint64_t hash(const Game& game, std::uint64_t seed = 0);

}  // namespace shooter
