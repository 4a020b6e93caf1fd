#include "index/walk.hpp"

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/walk.cpp"
#include <hwy/foreach_target.h>

#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using indexing::Node;
using indexing::Outline;
using indexing::Tree;
using indexing::Visit;
using Floats = hn::CappedTag<float, Node::width>;
using FloatLanes = hn::Vec<Floats>;

/// A tree of 2^31 slots is eight nodes deep.
constexpr std::size_t stack_size = 8 * Node::width;

HWY_INLINE unsigned chosen_lanes(const Node& node, std::size_t i, std::uint32_t mask,
                                 hn::Mask<Floats> chosen) {
  const hn::RebindToUnsigned<Floats> d;
  const auto masked = (hn::Load(d, node.layers + i) & hn::Set(d, mask)) == hn::Zero(d);
  return lane_bits(d, hn::AndNot(masked, hn::RebindMask(d, chosen))) << i;
}

/// How far the child's side k is beyond the probe's opposite side.
HWY_INLINE FloatLanes beyond(const Node& node, std::size_t i, const Outline& probe, std::size_t k) {
  return hn::Load(Floats(), node.side[k] + i) + hn::Set(Floats(), probe.side[k ^ 1]);
}

/// Depth first, and the child with the least key first. `rank(node, keys)` gives the lanes worth a
/// visit and their keys, and a key above `limit()` is passed over.
template <class Rank, class Limit>
HWY_INLINE void walk_best_first(const Tree& tree, const Rank& rank, const Limit& limit,
                                Visit visit) {
  struct Pending {
    float key;
    std::uint32_t child;
  };
  Pending stack[stack_size];
  std::size_t size = 0;
  const Node* nodes = tree.nodes().data();
  for (std::uint32_t child = 0;;) {
    if ((child & Node::leaf) != 0) {
      visit(child - Node::leaf);
    } else {
      const Node& node = nodes[child];
      alignas(64) float keys[Node::width];
      unsigned lanes = rank(node, keys);
      if (lanes != 0 && (lanes & (lanes - 1)) == 0) {
        child = node.child[hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes)];
        continue;
      }
      for (const std::size_t siblings = size; lanes != 0; lanes &= lanes - 1) {
        const std::size_t lane = hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes);
        std::size_t at = size++;
        for (; at > siblings && stack[at - 1].key < keys[lane]; --at) stack[at] = stack[at - 1];
        stack[at] = {keys[lane], node.child[lane]};
      }
    }
    do {
      if (size == 0) return;
    } while (stack[--size].key > limit());
    child = stack[size].child;
  }
}

/// Rounding keeps order, so what is within the limit still is.
HWY_INLINE float as_float(double limit) {
  return limit < 0x1p127 ? static_cast<float>(limit) : std::numeric_limits<float>::infinity();
}

// Each side asks for a + b·t <= 0: a time to begin if b is negative, and else a time to end. Where
// b is 0 that time is an infinity of the right sign, or if a is 0 too a NaN. Either outcome of a
// NaN will do, since with the padding taken off the side is then beyond the probe for ever.
template <bool Moving>
HWY_INLINE void walk_path_of(const Tree& tree, const Outline& probe, std::uint32_t mask,
                             const double& until, Visit visit) {
  const Floats d;
  float inverses[4];
  for (std::size_t k = 0; k < 4; ++k) inverses[k] = -1 / probe.rate[k];
  const auto rank = [&](const Node& node, float* keys) HWY_ATTR {
    unsigned lanes = 0;
    for (std::size_t i = 0; i < Node::width; i += hn::Lanes(d)) {
      FloatLanes begin = hn::Zero(d);
      FloatLanes end = hn::Set(d, as_float(until));
      for (std::size_t k = 0; k < 4; ++k) {
        const FloatLanes a = beyond(node, i, probe, k);
        FloatLanes b = hn::Set(d, probe.rate[k ^ 1]);
        if (Moving) b = b + hn::Load(d, node.rate[k] + i);
        const FloatLanes time = Moving ? hn::Neg(a) / b : a * hn::Set(d, inverses[k ^ 1]);
        const auto closing = b < hn::Zero(d);
        begin = hn::IfThenElse(closing, hn::Max(begin, time), begin);
        end = hn::IfThenElse(closing, end, hn::Min(end, time));
      }
      hn::Store(begin, d, keys + i);
      lanes |= chosen_lanes(node, i, mask, begin <= end);
    }
    return lanes;
  };
  walk_best_first(
      tree, rank, [&]() HWY_ATTR { return as_float(until); }, visit);
}

}  // namespace

void walk_overlaps(const Tree& tree, const Outline& probe, std::uint32_t mask, Visit visit) {
  const Floats d;
  std::uint32_t stack[stack_size];
  stack[0] = 0;
  const Node* nodes = tree.nodes().data();
  for (std::size_t size = 1; size > 0;) {
    const Node& node = nodes[stack[--size]];
    unsigned lanes = 0;
    for (std::size_t i = 0; i < Node::width; i += hn::Lanes(d)) {
      const FloatLanes farthest =
          hn::Max(hn::Max(beyond(node, i, probe, 0), beyond(node, i, probe, 1)),
                  hn::Max(beyond(node, i, probe, 2), beyond(node, i, probe, 3)));
      lanes |= chosen_lanes(node, i, mask, farthest <= hn::Zero(d));
    }
    for (; lanes != 0; lanes &= lanes - 1) {
      const std::uint32_t child = node.child[hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes)];
      if ((child & Node::leaf) != 0) {
        visit(child - Node::leaf);
      } else {
        stack[size++] = child;
      }
    }
  }
}

void walk_path(const Tree& tree, const Outline& probe, std::uint32_t mask, const double& until,
               Visit visit) {
  tree.is_moving() ? walk_path_of<true>(tree, probe, mask, until, visit)
                   : walk_path_of<false>(tree, probe, mask, until, visit);
}

// The key is the distance from the centre to a box. If that is positive, the gap is at least the
// key less the radius. The limit's margin covers the key's rounding, and that of a reported gap.
void walk_near(const Tree& tree, const Outline& probe, double radius, std::uint32_t mask,
               const double& gap, Visit visit) {
  const Floats d;
  const auto limit = [&]() HWY_ATTR {
    return as_float(std::max(0.0, gap + radius) + 0x1p-20 * (std::abs(gap) + radius) + 0x1p-60);
  };
  const auto rank = [&](const Node& node, float* keys) HWY_ATTR {
    unsigned lanes = 0;
    for (std::size_t i = 0; i < Node::width; i += hn::Lanes(d)) {
      const auto outside = [&](std::size_t k) HWY_ATTR {
        return hn::ZeroIfNegative(
            hn::Max(beyond(node, i, probe, k), beyond(node, i, probe, k + 1)));
      };
      const FloatLanes distance =
          hn::Sqrt(hn::MulAdd(outside(0), outside(0), outside(2) * outside(2)));
      hn::Store(distance, d, keys + i);
      lanes |= chosen_lanes(node, i, mask, distance <= hn::Set(d, limit()));
    }
    return lanes;
  };
  walk_best_first(tree, rank, limit, visit);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(walk_overlaps);
HWY_EXPORT(walk_path);
HWY_EXPORT(walk_near);

void indexing::walk_overlaps(const Tree& tree, const Outline& probe, std::uint32_t mask,
                             Visit visit) {
  if (!tree.nodes().empty()) HWY_DYNAMIC_DISPATCH(walk_overlaps)(tree, probe, mask, visit);
}

void indexing::walk_path(const Tree& tree, const Outline& probe, std::uint32_t mask,
                         const double& until, Visit visit) {
  if (!tree.nodes().empty()) HWY_DYNAMIC_DISPATCH(walk_path)(tree, probe, mask, until, visit);
}

void indexing::walk_near(const Tree& tree, const Outline& probe, double radius, std::uint32_t mask,
                         const double& gap, Visit visit) {
  if (!tree.nodes().empty()) HWY_DYNAMIC_DISPATCH(walk_near)(tree, probe, radius, mask, gap, visit);
}

}  // namespace carom
#endif
