// What an Index holds: its circles, and its level of walls and solids. Each has a bounding volume
// hierarchy (BVH).
#pragma once

#include <carom/index.hpp>

#include "index/circle_set.hpp"
#include "index/level.hpp"

namespace carom {
namespace index {

struct Contents {
  CircleSet circles;
  Level level;

  [[nodiscard]] Bvhs bvhs() const { return {circles.bvh(), level.bvh()}; }
};

}  // namespace index

struct Index::State : index::Contents {};

}  // namespace carom
