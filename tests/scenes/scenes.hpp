// The crowds that the tests check and the benchmarks time.
#pragma once

#include <carom/circles.hpp>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace carom::scenes {

struct Body {
  MovingCircle circle;
  std::uint32_t layer = 1;
  std::uint32_t mask = 1;
  std::uint32_t group = 0;
};

/// In no spatial order. Velocities are per tick.
struct Crowd {
  std::vector<MovingCircle> circles;
  /// Each is empty if it would be the same for all.
  std::vector<std::uint32_t> layers, masks, groups;
  double until = 1;

  [[nodiscard]] Filters filters() const;
  [[nodiscard]] Circles view() const { return {circles, filters()}; }
  [[nodiscard]] Body operator[](std::size_t i) const;
};

class Dice;

struct Scene {
  std::string_view name;
  std::string_view description;
  Body (*body)(Dice& dice, std::size_t i, std::size_t count);
  double until = 1;

  [[nodiscard]] Crowd make(std::size_t count, std::uint32_t seed = 1) const;
};

/// Seven crowds whose every number is a float, so that single-precision peers get the same input.
std::span<const Scene> standard();

/// Crowds that defeat a plain grid.
std::span<const Scene> awkward();

/// Throws std::out_of_range if there is none of that name.
const Scene& named(std::string_view name);

}  // namespace carom::scenes
