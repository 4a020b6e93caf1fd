// The field of a top-down shooter, and what is asked of it.
#pragma once

#include <carom/index.hpp>
#include <cstdint>
#include <vector>

#include "scenes/dice.hpp"

namespace carom::bench {

inline constexpr double player_radius = 0.5;
inline constexpr double bullet_radius = 0.05;
/// Speeds are in units a tick.
inline constexpr double bullet_speed = 2;
inline constexpr double skin = 0.005;

/// A fenced square, strewn with walls and players. Every number is a float, so that the peers see
/// the same field.
struct Arena {
  Arena(std::size_t player_count, std::size_t wall_count);

  /// A circle at a place where it touches nothing, with a random heading.
  MovingCircle draw(double radius, double speed);

  scenes::Dice dice{1};
  double side;
  std::vector<Wall> walls;
  std::vector<MovingCircle> players;
  Index index;
};

/// The state of a match as a tick begins.
struct Frame {
  /// A velocity is the move that the player asks for.
  std::vector<MovingCircle> players;
  std::vector<MovingCircle> bullets;
  /// For each bullet, its shooter's number plus 1.
  std::vector<std::uint32_t> owners;
};

/// One tick as docs/games.md writes it: the players slide in turn, and then the bullets fly.
class Ticker {
 public:
  explicit Ticker(const Arena& arena);

  void tick(const Frame& frame);

  /// Where each started, and how it really moved.
  std::vector<MovingCircle> players;
  std::vector<std::optional<CastHit>> hits;

 private:
  Index index_;
  std::vector<std::uint32_t> groups_;
};

/// Frames far apart in a match, in which a spent bullet is fired again by a random player.
std::vector<Frame> play(Arena& arena, std::size_t bullets, std::size_t frames);

}  // namespace carom::bench
