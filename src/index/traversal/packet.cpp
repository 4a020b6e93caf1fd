// Packet traversal keeps a list of (shot, node) pairs, and replaces it level by level with the list
// of the children that each shot overlaps.
#include "index/traversal/packet.hpp"

#include <algorithm>
#include <utility>

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/traversal/packet.cpp"
#include <hwy/foreach_target.h>

#include "index/traversal/node_tests-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using index::Bvhs;
using index::Packet;

/// The shots' paths, in floats from a BVH's origin, padded as a `QueryCircle` is.
struct alignas(64) Paths {
  /// The middle of the path, and from there to its end.
  float x[Packet::capacity], y[Packet::capacity];
  float half_x[Packet::capacity], half_y[Packet::capacity];
  float reach[Packet::capacity];
  /// An AABB overlaps the box around the path only if each of its sides is at most this.
  float most[4][Packet::capacity];
};

HWY_INLINE void trace(const Packet& packet, Vec2 origin, Paths& paths) {
  const hn::ScalableTag<double> d;
  const hn::Rebind<float, decltype(d)> narrow;
  const auto all = [d](double value) HWY_ATTR { return hn::Set(d, value); };
  for (std::size_t i = 0; i < packet.count; i += hn::Lanes(d)) {
    const auto half_x = hn::Load(d, packet.shots.vx + i) * all(packet.horizon / 2);
    const auto half_y = hn::Load(d, packet.shots.vy + i) * all(packet.horizon / 2);
    const auto x = hn::Load(d, packet.shots.x + i) - all(origin.x) + half_x;
    const auto y = hn::Load(d, packet.shots.y + i) - all(origin.y) + half_y;
    const auto radius = hn::Load(d, packet.shots.r + i) + all(packet.tolerance);
    const auto size = hn::Abs(x) + hn::Abs(y) + hn::Abs(half_x) + hn::Abs(half_y) + radius;
    const auto reach =
        radius + hn::MulAdd(size, all(index::slab_padding), all(index::least_padding));

    const auto in_range = size < all(index::largest_size);
    const auto store = [&](hn::Vec<decltype(d)> value, double otherwise, float* row) HWY_ATTR {
      hn::Store(hn::DemoteTo(narrow, hn::IfThenElse(in_range, value, all(otherwise))), narrow,
                row + i);
    };
    store(x, 0, paths.x);
    store(y, 0, paths.y);
    store(half_x, 0, paths.half_x);
    store(half_y, 0, paths.half_y);
    store(reach, forever, paths.reach);
    store(reach + hn::Abs(half_x) + x, forever, paths.most[0]);
    store(reach + hn::Abs(half_x) - x, forever, paths.most[1]);
    store(reach + hn::Abs(half_y) + y, forever, paths.most[2]);
    store(reach + hn::Abs(half_y) - y, forever, paths.most[3]);
  }
}

/// Pairs of a shot and a node or a slot.
struct Pairs {
  /// A shot that overlaps more children of one node has diverged. It is a judgement: a short shot
  /// at a corner of four boxes stays in the packet.
  static constexpr std::size_t most_children = 4;
  static constexpr std::size_t capacity = most_children * Packet::capacity;

  std::size_t count;
  std::uint32_t shot[capacity + Node::width];
  std::uint32_t child[capacity + Node::width];
};

/// Pairs each shot with the nodes that the top-level index gives for it, one node each in every
/// round.
HWY_INLINE void start(const TopLevelIndex& top_level, const Packet& packet, const Paths& paths,
                      Pairs& to, bool* HWY_RESTRICT diverged) {
  const float drift = packet.frozen ? 0 : top_level.speed * static_cast<float>(packet.horizon);
  TopLevelIndex::Set sets[Packet::capacity];
  std::uint32_t shots[Packet::capacity];
  std::size_t waiting = 0;
  for (std::uint32_t shot = 0; shot < packet.count; ++shot) {
    Bounds most;
    for (std::size_t k = 0; k < 4; ++k) most[k] = paths.most[k][shot] + drift;
    sets[waiting] = entries_within(top_level, most);
    shots[waiting] = shot;
    waiting += static_cast<std::size_t>(sets[waiting] != 0) & (diverged[shot] ? 0U : 1U);
  }
  std::size_t count = 0;
  for (std::size_t round = 0; round < Pairs::most_children; ++round) {
    for (std::size_t k = 0, end = std::exchange(waiting, 0); k < end; ++k, ++count) {
      TopLevelIndex::Set set = sets[k];
      to.child[count] = take_node(top_level, set);
      to.shot[count] = shots[waiting] = shots[k];
      sets[waiting] = set;
      waiting += set != 0 ? 1 : 0;
    }
  }
  to.count = count;
  for (std::size_t k = 0; k < waiting; ++k) diverged[shots[k]] = true;
}

/// Replaces each node by those of its children that `choose(number, node, i, shot)` selects.
template <class Choose>
HWY_INLINE void descend(const Node* nodes, const Packet& packet, const Pairs& from, Pairs& to,
                        bool* HWY_RESTRICT diverged, const Choose& choose) {
  std::size_t count = 0;
  for (std::size_t k = 0, end = from.count; k < end; ++k) {
    const std::uint32_t shot = from.shot[k];
    const std::uint32_t number = from.child[k];
    const Node& node = nodes[number];
    std::uint32_t* last = to.child + count;
    for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats())) {
      const LaneMask chosen =
          within_mask(node, i, packet.masks[shot], choose(number, node, i, shot));
      last = append_children(node, i, chosen, last);
    }
    std::fill_n(to.shot + count, Pairs::most_children, shot);
    const auto grown = static_cast<std::size_t>(last - to.child);
    if (HWY_UNLIKELY(grown > count + Pairs::most_children || grown > Pairs::capacity)) {
      diverged[shot] = true;
    } else {
      count = grown;
    }
  }
  to.count = count;
}

}  // namespace

void traverse_packet(Bvhs bvhs, const Packet& packet, bool (&diverged)[Packet::capacity],
                     FunctionRef<void(std::size_t, Target)> visit) {
  Paths paths;
  const auto in_box = [&](const auto& side, std::size_t shot) HWY_ATTR {
    const auto within = [&](std::size_t k)
                            HWY_ATTR { return side(k) <= splat(paths.most[k][shot]); };
    return hn::And(hn::And(within(0), within(1)), hn::And(within(2), within(3)));
  };
  const auto resting = [&](std::size_t, const Node& node, std::size_t i,
                           std::size_t shot) HWY_ATTR {
    return in_box([&](std::size_t k) HWY_ATTR { return lanes_at(node.side[k], i); }, shot);
  };
  const FloatLanes horizon = splat(static_cast<float>(packet.horizon));
  const auto moving = [&](std::size_t, const Node& node, std::size_t i, std::size_t shot) HWY_ATTR {
    const auto least = [&](std::size_t k) HWY_ATTR {
      return hn::MulAdd(hn::Min(lanes_at(node.rate[k], i), splat(0)), horizon,
                        lanes_at(node.side[k], i));
    };
    return in_box(least, shot);
  };
  const auto in_slab = [&](std::size_t number, const Node& node, std::size_t i,
                           std::size_t shot) HWY_ATTR {
    const Slabs& slabs = bvhs.walls.slabs()[number];
    const FloatLanes travel = along_normals(slabs, i, paths.half_x[shot], paths.half_y[shot]);
    return hn::And(resting(number, node, i, shot),
                   hn::Abs(depth_to(slabs, i, paths.x[shot], paths.y[shot])) <=
                       lanes_at(slabs.reach, i) + splat(paths.reach[shot]) + hn::Abs(travel));
  };

  std::fill_n(diverged, packet.count, false);
  Pairs lists[2];
  for (const Kind kind : {Kind::wall, Kind::circle}) {
    const index::Bvh& bvh = bvhs.of(kind);
    if (bvh.nodes().empty()) continue;
    trace(packet, bvh.core().origin, paths);
    const Node* nodes = bvh.nodes().data();
    Pairs* from = &lists[0];
    Pairs* to = &lists[1];
    start(bvh.top_level(), packet, paths, *from, diverged);
    // All slots are equally deep, so the first pair tells whether the whole list has reached them.
    while (from->count > 0 && (from->child[0] & Node::leaf) == 0) {
      if (bvh.is_moving() && !packet.frozen) {
        descend(nodes, packet, *from, *to, diverged, moving);
      } else if (kind == Kind::wall && nodes[from->child[0]].holds_slots()) {
        descend(nodes, packet, *from, *to, diverged, in_slab);
      } else {
        descend(nodes, packet, *from, *to, diverged, resting);
      }
      std::swap(from, to);
    }
    for (std::size_t k = 0; k < from->count; ++k) {
      if (!diverged[from->shot[k]]) visit(from->shot[k], {kind, from->child[k] - Node::leaf});
    }
  }
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(traverse_packet);

void index::traverse_packet(Bvhs bvhs, const Packet& packet, bool (&diverged)[Packet::capacity],
                            FunctionRef<void(std::size_t, Target)> visit) {
  HWY_DYNAMIC_DISPATCH(traverse_packet)(bvhs, packet, diverged, visit);
}

}  // namespace carom
#endif
