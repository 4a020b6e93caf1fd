// The input of a comparison: the same crowds, in Carom's types and in the peers' floats.
#pragma once

#include <carom/shapes.hpp>
#include <string_view>
#include <vector>

#include "peers/peer.hpp"
#include "scenes/scenes.hpp"

namespace carom::bench {

struct Frame {
  Field field;
  std::vector<Circle> still_targets, still_bullets;
  std::vector<MovingCircle> moving_targets, moving_bullets;
};

struct Workload {
  std::string_view name;
  /// The number of circles in each frame.
  std::size_t circles = 0;
  /// Each frame is made from its own seed. One timed run searches them all.
  std::vector<Frame> frames;
};

/// Has enough frames to hold `at_least` circles in all: a branch predictor learns a small crowd
/// that is searched again and again. `scene` must be one of `scenes::standard()`.
Workload make_workload(const scenes::Scene& scene, std::size_t circles, std::size_t at_least);

}  // namespace carom::bench
