// The way from every tile to the nearest of some goals, round the walls. It leads through doors,
// shut or not, since whoever follows it can open them.
#pragma once

#include <carom/index.hpp>
#include <cstdint>
#include <span>
#include <vector>

namespace shooter {

class FlowField {
 public:
  explicit FlowField(const carom::Index& level);

  /// The goals must be in the arena. Nothing depends on the goals that it had before.
  void set_goals(std::span<const carom::Vec2> goals);

  /// A unit vector, or (0, 0) if no goal can be reached. The place must be in the arena.
  [[nodiscard]] carom::Vec2 direction(carom::Vec2 place) const;

 private:
  struct Route {
    std::uint16_t distance = 0xFFFF;
    std::uint8_t goal = 0;
    /// The step by which the search came to this tile. The way to the goal is the opposite.
    std::uint8_t step = 0;
  };

  /// For each tile, a bit for each of the eight steps that the search may take from it.
  std::vector<std::uint8_t> exits_;
  std::vector<Route> routes_;
  std::vector<carom::Vec2> goals_;
  std::vector<int> queue_;
};

}  // namespace shooter
