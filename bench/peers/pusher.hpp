// Frictionless discs that push each other among walls, in a rigid-body engine. Each tick sets every
// disc's velocity, as a game does for its enemies. Nothing sleeps or rotates.
#pragma once

#include <carom/wall.hpp>
#include <memory>
#include <span>

namespace carom::bench {

class Pusher {
 public:
  static constexpr double ticks_a_second = 60;

  Pusher() = default;
  Pusher(const Pusher&) = delete;
  Pusher& operator=(const Pusher&) = delete;
  virtual ~Pusher() = default;

  virtual void set_moves(std::span<const Vec2> moves) = 0;
  /// Only this is timed.
  virtual void step() = 0;
  virtual void read(std::span<Vec2> centres) const = 0;
};

std::unique_ptr<Pusher> box2d_pusher(std::span<const Circle> circles, std::span<const Wall> walls);
std::unique_ptr<Pusher> chipmunk_pusher(std::span<const Circle> circles,
                                        std::span<const Wall> walls);

}  // namespace carom::bench
