// A horde, its level and its Crowd, stepped together.
#pragma once

#include <carom/crowd.hpp>
#include <vector>

#include "scenes/horde.hpp"

namespace carom::test {

struct Chase {
  explicit Chase(const scenes::Horde& scene) : horde(scene), index(Circles{}, scene.walls) {}

  void run(int ticks, const CrowdOptions& options = {}) {
    for (int tick = 0; tick < ticks; ++tick) {
      horde.aim(moves);
      crowd.step(horde.circles, moves, index, moves, options);
      horde.place(moves);
    }
  }

  /// The coordinates of every centre.
  [[nodiscard]] std::vector<double> places() const {
    std::vector<double> all;
    for (const Circle& circle : horde.circles) all.insert(all.end(), {circle.x, circle.y});
    return all;
  }

  scenes::Horde horde;
  Index index;
  Crowd crowd;
  std::vector<Vec2> moves;
};

}  // namespace carom::test
