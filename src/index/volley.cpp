#include "index/volley.hpp"

#include <algorithm>
#include <utility>

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/volley.cpp"
#include <hwy/foreach_target.h>

#include "index/node-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using index::Scene;
using index::Volley;

/// The shots' paths, in floats from the origin, padded as a `Probe` is.
struct alignas(64) Paths {
  /// The middle of the path, and from there to its end.
  float x[Volley::capacity], y[Volley::capacity];
  float half_x[Volley::capacity], half_y[Volley::capacity];
  float reach[Volley::capacity];
  /// The most that each side of an outline can be, and meet the box around the path.
  float most[4][Volley::capacity];
};

HWY_INLINE void trace(const Volley& volley, Vec2 origin, Paths& paths) {
  const hn::ScalableTag<double> d;
  const hn::Rebind<float, decltype(d)> narrow;
  const auto all = [d](double value) HWY_ATTR { return hn::Set(d, value); };
  for (std::size_t i = 0; i < volley.count; i += hn::Lanes(d)) {
    const auto half_x = hn::Load(d, volley.shots.vx + i) * all(volley.horizon / 2);
    const auto half_y = hn::Load(d, volley.shots.vy + i) * all(volley.horizon / 2);
    const auto x = hn::Load(d, volley.shots.x + i) - all(origin.x) + half_x;
    const auto y = hn::Load(d, volley.shots.y + i) - all(origin.y) + half_y;
    const auto radius = hn::Load(d, volley.shots.r + i) + all(volley.tolerance);
    const auto size = hn::Abs(x) + hn::Abs(y) + hn::Abs(half_x) + hn::Abs(half_y) + radius;
    const auto reach =
        radius + hn::MulAdd(size, all(index::strip_padding), all(index::least_padding));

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
  /// A shot that meets more children of one node is crowded.
  static constexpr std::size_t most_children = 4;
  static constexpr std::size_t capacity = most_children * Volley::capacity;

  std::size_t count;
  std::uint32_t shot[capacity + Node::width];
  std::uint32_t child[capacity + Node::width];
};

/// Pairs each shot with the nodes that its shortcuts lead to.
HWY_INLINE void start(const Shortcuts& shortcuts, const Volley& volley, const Paths& paths,
                      Pairs& to, bool* HWY_RESTRICT crowded) {
  const float drift = shortcuts.speed * static_cast<float>(volley.horizon);
  Shortcuts::Set sets[Volley::capacity];
  std::uint32_t shots[Volley::capacity];
  std::size_t waiting = 0;
  for (std::uint32_t shot = 0; shot < volley.count; ++shot) {
    Bounds most;
    for (std::size_t k = 0; k < 4; ++k) most[k] = paths.most[k][shot] + drift;
    sets[waiting] = shortcuts_within(shortcuts, most);
    shots[waiting] = shot;
    waiting += static_cast<std::size_t>(sets[waiting] != 0) & (crowded[shot] ? 0U : 1U);
  }
  std::size_t count = 0;
  for (std::size_t round = 0; round < Pairs::most_children; ++round) {
    for (std::size_t k = 0, end = std::exchange(waiting, 0); k < end; ++k, ++count) {
      Shortcuts::Set set = sets[k];
      to.child[count] = take_node(shortcuts, set);
      to.shot[count] = shots[waiting] = shots[k];
      sets[waiting] = set;
      waiting += set != 0 ? 1 : 0;
    }
  }
  to.count = count;
  for (std::size_t k = 0; k < waiting; ++k) crowded[shots[k]] = true;
}

/// Replaces each node by those of its children that `choose(number, node, i, shot)`.
template <class Choose>
HWY_INLINE void descend(const Node* nodes, const Volley& volley, const Pairs& from, Pairs& to,
                        bool* HWY_RESTRICT crowded, const Choose& choose) {
  std::size_t count = 0;
  for (std::size_t k = 0, end = from.count; k < end; ++k) {
    const std::uint32_t shot = from.shot[k];
    const std::uint32_t number = from.child[k];
    const Node& node = nodes[number];
    std::uint32_t* last = to.child + count;
    for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats())) {
      const Choice chosen = within_mask(node, i, volley.masks[shot], choose(number, node, i, shot));
      last = append_children(node, i, chosen, last);
    }
    std::fill_n(to.shot + count, Pairs::most_children, shot);
    const auto grown = static_cast<std::size_t>(last - to.child);
    if (HWY_UNLIKELY(grown > count + Pairs::most_children || grown > Pairs::capacity)) {
      crowded[shot] = true;
    } else {
      count = grown;
    }
  }
  to.count = count;
}

}  // namespace

void walk_volley(const Scene& scene, const Volley& volley, bool (&crowded)[Volley::capacity],
                 FunctionRef<void(std::size_t, Target)> visit) {
  Paths paths;
  trace(volley, scene.origin, paths);
  const auto in_box = [&](const auto& side, std::size_t shot) HWY_ATTR {
    const auto within = [&](std::size_t k)
                            HWY_ATTR { return side(k) <= splat(paths.most[k][shot]); };
    return hn::And(hn::And(within(0), within(1)), hn::And(within(2), within(3)));
  };
  const auto resting = [&](std::size_t, const Node& node, std::size_t i,
                           std::size_t shot) HWY_ATTR {
    return in_box([&](std::size_t k) HWY_ATTR { return lanes_at(node.side[k], i); }, shot);
  };
  const FloatLanes horizon = splat(static_cast<float>(volley.horizon));
  const auto moving = [&](std::size_t, const Node& node, std::size_t i, std::size_t shot) HWY_ATTR {
    const auto least = [&](std::size_t k) HWY_ATTR {
      return hn::MulAdd(hn::Min(lanes_at(node.rate[k], i), splat(0)), horizon,
                        lanes_at(node.side[k], i));
    };
    return in_box(least, shot);
  };
  const auto in_strip = [&](std::size_t number, const Node& node, std::size_t i,
                            std::size_t shot) HWY_ATTR {
    const Strips& strips = scene.strips[number];
    const FloatLanes sway = along_normals(strips, i, paths.half_x[shot], paths.half_y[shot]);
    return hn::And(resting(number, node, i, shot),
                   hn::Abs(depth_to(strips, i, paths.x[shot], paths.y[shot])) <=
                       lanes_at(strips.reach, i) + splat(paths.reach[shot]) + hn::Abs(sway));
  };

  std::fill_n(crowded, volley.count, false);
  Pairs lists[2];
  for (const Kind kind : {Kind::wall, Kind::circle}) {
    const index::Tree& tree = scene.tree_of(kind);
    if (tree.nodes().empty()) continue;
    const Node* nodes = tree.nodes().data();
    Pairs* from = &lists[0];
    Pairs* to = &lists[1];
    start(tree.shortcuts(), volley, paths, *from, crowded);
    // All slots are equally deep, so the first pair speaks for its level.
    while (from->count > 0 && (from->child[0] & Node::leaf) == 0) {
      if (tree.is_moving()) {
        descend(nodes, volley, *from, *to, crowded, moving);
      } else if (kind == Kind::wall && nodes[from->child[0]].holds_slots()) {
        descend(nodes, volley, *from, *to, crowded, in_strip);
      } else {
        descend(nodes, volley, *from, *to, crowded, resting);
      }
      std::swap(from, to);
    }
    for (std::size_t k = 0; k < from->count; ++k) {
      if (!crowded[from->shot[k]]) visit(from->shot[k], {kind, from->child[k] - Node::leaf});
    }
  }
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(walk_volley);

void index::walk_volley(const Scene& scene, const Volley& volley, bool (&crowded)[Volley::capacity],
                        FunctionRef<void(std::size_t, Target)> visit) {
  HWY_DYNAMIC_DISPATCH(walk_volley)(scene, volley, crowded, visit);
}

}  // namespace carom
#endif
