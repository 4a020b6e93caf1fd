// Each scan is a minimum or a mask over a few rows of the node, and takes no branch.
#include "index/bvh/node_scans.hpp"

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/bvh/node_scans.cpp"
#include <hwy/foreach_target.h>

#include "index/traversal/node_tests-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

HWY_INLINE float least_in_row(const float* row) {
  FloatLanes least = lanes_at(row, 0);
  for (std::size_t i = hn::Lanes(Floats()); i < Node::width; i += hn::Lanes(Floats()))
    least = hn::Min(least, lanes_at(row, i));
  return hn::GetLane(hn::MinOfLanes(Floats(), least));
}

HWY_INLINE LaneMask empty_lanes(const Node& node, std::size_t i) {
  return hn::RebindMask(Floats(), hn::Load(NodeWords(), node.layers + i) == hn::Zero(NodeWords()));
}

}  // namespace

Node::Child union_of_lanes(const Node& node) {
  Node::Child all;
  for (std::size_t k = 0; k < 4; ++k) {
    all.aabb.side[k] = least_in_row(node.side[k]);
    all.aabb.rate[k] = least_in_row(node.rate[k]);
  }
  for (const std::uint32_t layers : node.layers) all.layers |= layers;
  return all;
}

// The cost of a child is how much its perimeter must grow. A thirty-second of the perimeter itself
// is added, which breaks ties, and keeps ordinary slots out of a box that an outlier has stretched.
std::size_t best_lane_for(const Node& node, const index::KineticAabb& aabb) {
  const hn::RebindToSigned<Floats> d;
  constexpr std::int32_t last = 0x7FFFFFFF;
  constexpr auto lane_mask = static_cast<std::int32_t>(Node::width - 1);
  auto least = hn::Set(d, last);
  for (std::size_t i = 0; i < Node::width; i += hn::Lanes(d)) {
    FloatLanes cost = splat(0);
    for (std::size_t k = 0; k < 4; ++k) {
      const FloatLanes side = lanes_at(node.side[k], i);
      cost = cost + (side * splat(31.0F / 32) - hn::Min(side, splat(aabb.side[k])));
    }
    // Without their signs, floats order as their bits do, and an unbounded box costs at most
    // `most`. Putting the lane in the last bits makes one minimum find both the cost and the lane.
    const auto most = hn::Set(d, 0x7F800000);
    const auto key = hn::Min(hn::BitCast(d, cost) & hn::Set(d, last - lane_mask), most) |
                     hn::Iota(d, static_cast<std::int32_t>(i));
    least = hn::IfThenElse(hn::RebindMask(d, empty_lanes(node, i)), least, hn::Min(least, key));
  }
  return static_cast<std::size_t>(hn::GetLane(hn::MinOfLanes(d, least)) & lane_mask);
}

std::size_t empty_lane_of(const Node& node) {
  unsigned lanes = 1U << Node::width;
  for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats()))
    lanes |= lane_bits(Floats(), empty_lanes(node, i)) << i;
  return hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(union_of_lanes);
HWY_EXPORT(best_lane_for);
HWY_EXPORT(empty_lane_of);

index::Node::Child index::union_of_lanes(const Node& node) {
  return HWY_DYNAMIC_DISPATCH(union_of_lanes)(node);
}

std::size_t index::best_lane_for(const Node& node, const KineticAabb& aabb) {
  return HWY_DYNAMIC_DISPATCH(best_lane_for)(node, aabb);
}

std::size_t index::empty_lane_of(const Node& node) {
  return HWY_DYNAMIC_DISPATCH(empty_lane_of)(node);
}

}  // namespace carom
#endif
