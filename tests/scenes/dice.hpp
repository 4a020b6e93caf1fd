#pragma once

#include <carom/shapes.hpp>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

namespace carom::scenes {

/// The numbers of Python's `random.Random(seed).random()`, so that scenes can be made there too.
class Dice {
 public:
  explicit Dice(std::uint32_t seed);

  /// In [0, 1).
  double operator()();

  Vec2 heading(double speed) {
    const double angle = (*this)() * 2 * std::numbers::pi;
    return {speed * std::cos(angle), speed * std::sin(angle)};
  }

  /// Up to one radius of a usual circle a tick.
  Vec2 stroll() { return heading((*this)() / 2); }

  Vec2 within(double side) {
    const double x = (*this)() * side;
    return {x, (*this)() * side};
  }

  /// What a scene draws at its first body and needs for the rest.
  std::vector<double> notes;

 private:
  std::uint32_t next_word();

  std::vector<std::uint32_t> state_;
  std::size_t at_ = 0;
};

/// The side of a square that `count` circles of diameter 1 cover to the fraction `cover`.
inline double side_for(double count, double cover = 0.3) {
  return std::sqrt(count * std::numbers::pi / 4 / cover);
}

inline MovingCircle circle_at(Vec2 centre, double radius, Vec2 velocity) {
  return {centre.x, centre.y, radius, velocity.x, velocity.y};
}

/// One of `count` equal circles that cover 30% of a square.
inline MovingCircle stroller(Dice& dice, std::size_t count) {
  const Vec2 centre = dice.within(side_for(static_cast<double>(count)));
  return circle_at(centre, 0.5, dice.stroll());
}

}  // namespace carom::scenes
