// What building and editing a BVH ask about all the lanes of one node, answered in vector code.
#pragma once

#include "index/bvh/bvh.hpp"

namespace carom::index {

/// The union of the children's AABBs and layers. Its `number` is left to the caller.
Node::Child union_of_lanes(const Node& node);

/// The child that is best suited to hold the box. The node must have one.
std::size_t best_lane_for(const Node& node, const KineticAabb& aabb);

/// The first empty lane, or the width if there is none.
std::size_t empty_lane_of(const Node& node);

}  // namespace carom::index
