#include "index/walk.hpp"

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/walk.cpp"
#include <hwy/foreach_target.h>

#include "index/node-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using indexing::Outline;
using indexing::Probe;
using indexing::Route;
using indexing::Scene;
using indexing::Tree;
using indexing::Visit;

/// A tree of 2^31 slots is eight nodes deep. One more leaves room to store a whole vector.
constexpr std::size_t stack_size = 9 * Node::width;

HWY_INLINE std::size_t first_lane(unsigned lanes) {
  return hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes);
}

/// The key of a chosen child is not negative.
struct Ranked {
  FloatLanes key;
  Choice chosen;
};

/// The bits of a key order as it does. Its last few give way to the lane, so that no two are equal.
constexpr std::int32_t key_bits = 0x7FFFFFFF - (Node::width - 1);

HWY_INLINE std::int32_t bits_of_limit(float limit) {
  std::int32_t bits = 0;
  hwy::CopyBytes<sizeof bits>(&limit, &bits);
  return bits | static_cast<std::int32_t>(Node::width - 1);
}

/// Depth first, and the child with the least key first. `rank(number, node, i, limit)` ranks a
/// vector of children. A key above `limit()` is passed over, and a negative limit ends the walk.
template <class Rank, class Limit>
HWY_INLINE void walk_best_first(const Tree& tree, Kind kind, std::uint32_t mask, const Rank& rank,
                                const Limit& limit, Visit visit) {
  if (tree.nodes().empty()) return;
  const hn::RebindToSigned<Floats> d;
  struct Pending {
    std::int32_t key;
    std::uint32_t child;
  };
  Pending stack[stack_size];
  std::size_t size = 0;
  const Node* nodes = tree.nodes().data();
  float most = limit();
  for (std::uint32_t child = 0;;) {
    if ((child & Node::leaf) != 0) {
      visit({kind, child - Node::leaf});
      most = limit();
    } else {
      const Node& node = nodes[child];
      alignas(64) std::int32_t keys[Node::width];
      unsigned lanes = 0;
      for (std::size_t i = 0; i < Node::width; i += hn::Lanes(d)) {
        const Ranked ranked = rank(child, node, i, splat(most));
        hn::Store(hn::BitCast(d, ranked.key), d, keys + i);
        lanes |= lane_bits(Floats(), within_mask(node, i, mask, ranked.chosen)) << i;
      }
      if (lanes != 0 && (lanes & (lanes - 1)) == 0) {
        child = node.child[first_lane(lanes)];
        continue;
      }
      // A child's place on the stack is the number of its siblings that come later.
      for (unsigned left = lanes; left != 0; left &= left - 1) {
        const std::size_t lane = first_lane(left);
        const std::int32_t key = (keys[lane] & key_bits) | static_cast<std::int32_t>(lane);
        unsigned later = 0;
        for (std::size_t i = 0; i < Node::width; i += hn::Lanes(d)) {
          const auto others = (hn::Load(d, keys + i) & hn::Set(d, key_bits)) |
                              hn::Iota(d, static_cast<std::int32_t>(i));
          later |= lane_bits(d, others > hn::Set(d, key)) << i;
        }
        stack[size + hwy::PopCount(later & lanes)] = {key, node.child[lane]};
      }
      size += hwy::PopCount(lanes);
    }
    do {
      if (size == 0) return;
    } while (stack[--size].key > bits_of_limit(most));
    child = stack[size].child;
  }
}

/// Rounding keeps order, so what is within the limit still is.
HWY_INLINE float as_float(double limit) {
  return limit < 0x1p127 ? static_cast<float>(limit) : indexing::unbounded;
}

/// A shot among targets that rest. The probe's padding covers the rounding of its velocity too,
/// since it meets nothing after going farther than its own and the target's size.
///
/// With no speed along an axis or a normal, a time is an infinity of the right sign. It is NaN if
/// the shot runs exactly along the padded edge, and so misses: any outcome will do.
class Ray {
 public:
  HWY_INLINE Ray(const Scene& scene, const Route& route)
      : probe_(indexing::probe_of(route.shot, scene.origin, route.tolerance)) {
    Vec2 velocity{route.shot.vx, route.shot.vy};
    const double speed = std::max(std::abs(velocity.x), std::abs(velocity.y));
    if (HWY_UNLIKELY(speed < 0x1p-40 || speed > 0x1p40) && speed != 0) {
      time_unit_ = speed;
      velocity = {velocity.x / speed, velocity.y / speed};
    }
    vx_ = static_cast<float>(velocity.x);
    vy_ = static_cast<float>(velocity.y);
    x_ = axis(0, probe_.x, vx_);
    y_ = axis(2, probe_.y, vy_);
  }

  /// In the ray's own time, in which it has met everything by 2^120.
  [[nodiscard]] HWY_INLINE float limit(double until) const {
    return static_cast<float>(std::clamp(until * time_unit_, -1.0, 0x1p120));
  }

  [[nodiscard]] HWY_INLINE Ranked through(const Node& node, const Strips* strips, std::size_t i,
                                          FloatLanes limit) const {
    FloatLanes begin = hn::Max(hn::Max(x_.begin(node, i), y_.begin(node, i)), splat(0));
    FloatLanes end = hn::Min(hn::Min(x_.end(node, i), y_.end(node, i)), limit);
    if (strips) {
      const FloatLanes pace = splat(1) / along_normals(*strips, i, vx_, vy_);
      const FloatLanes depth = depth_to(*strips, i, probe_.x, probe_.y);
      const FloatLanes reach =
          hn::CopySignToAbs(lanes_at(strips->reach, i) + splat(probe_.reach), pace);
      begin = hn::Max((depth - reach) * pace, begin);
      end = hn::Min((depth + reach) * pace, end);
    }
    return {begin, begin <= end};
  }

 private:
  /// Seen in a mirror if need be, so that the shot goes forward.
  struct Axis {
    std::size_t near_side;
    float front, back, pace;

    [[nodiscard]] HWY_INLINE FloatLanes begin(const Node& node, std::size_t i) const {
      return (lanes_at(node.side[near_side], i) - splat(front)) * splat(pace);
    }
    [[nodiscard]] HWY_INLINE FloatLanes end(const Node& node, std::size_t i) const {
      return (splat(-back) - lanes_at(node.side[near_side ^ 1], i)) * splat(pace);
    }
  };

  [[nodiscard]] HWY_INLINE Axis axis(std::size_t low_side, float place, float velocity) const {
    const float forward = place * std::copysign(1.0F, velocity);
    return {low_side + (std::signbit(velocity) ? 1 : 0), forward + probe_.reach,
            forward - probe_.reach, 1 / std::abs(velocity)};
  }

  Probe probe_;
  double time_unit_ = 1;
  float vx_, vy_;
  Axis x_, y_;
};

/// How far the child's side k is beyond the shot's opposite side.
HWY_INLINE FloatLanes beyond(const Node& node, std::size_t i, const Outline& shot, std::size_t k) {
  return lanes_at(node.side[k], i) + splat(shot.side[k ^ 1]);
}

// Each side asks for a + b·t <= 0: a time to begin if b is negative, and else a time to end. Where
// b is 0 that time is an infinity of the right sign, or if a is 0 too a NaN. Either outcome of a
// NaN will do, since with the padding taken off the side is then beyond the shot for ever.
HWY_NOINLINE void walk_moving_circles(const Scene& scene, const Route& route, const double& until,
                                      Visit visit) {
  const Outline shot = indexing::outline_of(route.shot, scene.origin, route.tolerance);
  const auto rank = [&](std::size_t, const Node& node, std::size_t i, FloatLanes end) HWY_ATTR {
    FloatLanes begin = splat(0);
    for (std::size_t k = 0; k < 4; ++k) {
      const FloatLanes b = lanes_at(node.rate[k], i) + splat(shot.rate[k ^ 1]);
      const FloatLanes time = hn::Neg(beyond(node, i, shot, k)) / b;
      const Choice closing = b < splat(0);
      begin = hn::IfThenElse(closing, hn::Max(begin, time), begin);
      end = hn::IfThenElse(closing, end, hn::Min(end, time));
    }
    return Ranked{begin, begin <= end};
  };
  const auto limit = [&]() HWY_ATTR { return as_float(until); };
  walk_best_first(scene.circles.tree, Kind::circle, route.mask, rank, limit, visit);
}

/// `strips` is null for circles.
HWY_INLINE void walk_overlaps_in(const Tree& tree, Kind kind, const Strips* strips,
                                 const Probe& probe, std::uint32_t mask, Visit visit) {
  if (tree.nodes().empty()) return;
  const FloatLanes most[4] = {splat(probe.reach + probe.x), splat(probe.reach - probe.x),
                              splat(probe.reach + probe.y), splat(probe.reach - probe.y)};
  const auto in_box = [&](const Node& node, std::size_t i) HWY_ATTR {
    const auto within = [&](std::size_t k) HWY_ATTR { return lanes_at(node.side[k], i) <= most[k]; };
    return within_mask(node, i, mask,
                       hn::And(hn::And(within(0), within(1)), hn::And(within(2), within(3))));
  };
  const Node* nodes = tree.nodes().data();
  std::uint32_t stack[stack_size];
  std::uint32_t* top = stack;
  for (std::uint32_t number = 0;; number = *--top) {
    const Node& node = nodes[number];
    if (node.holds_slots()) {
      unsigned lanes = 0;
      for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats())) {
        Choice chosen = in_box(node, i);
        if (strips) {
          chosen = hn::And(chosen, hn::Abs(depth_to(strips[number], i, probe.x, probe.y)) <=
                                       lanes_at(strips[number].reach, i) + splat(probe.reach));
        }
        lanes |= lane_bits(Floats(), chosen) << i;
      }
      for (; lanes != 0; lanes &= lanes - 1)
        visit({kind, node.child[first_lane(lanes)] - Node::leaf});
    } else {
      for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats()))
        top = append_children(node, i, in_box(node, i), top);
    }
    if (top == stack) return;
  }
}

}  // namespace

void walk_overlaps(const Scene& scene, const Circle& circle, double tolerance, std::uint32_t mask,
                   Visit visit) {
  const Probe probe = indexing::probe_of(circle, scene.origin, tolerance);
  walk_overlaps_in(scene.circles.tree, Kind::circle, nullptr, probe, mask, visit);
  walk_overlaps_in(scene.walls.tree, Kind::wall, scene.strips.data(), probe, mask, visit);
}

void walk_path(const Scene& scene, const Route& route, const double& until, Visit visit) {
  const Ray ray(scene, route);
  const auto limit = [&]() HWY_ATTR { return ray.limit(until); };
  const auto rank_walls = [&](std::size_t number, const Node& node, std::size_t i,
                              FloatLanes most) HWY_ATTR {
    return ray.through(node, node.holds_slots() ? &scene.strips[number] : nullptr, i, most);
  };
  walk_best_first(scene.walls.tree, Kind::wall, route.mask, rank_walls, limit, visit);
  if (until < 0) return;
  if (scene.circles.tree.is_moving() && !route.frozen)
    return walk_moving_circles(scene, route, until, visit);
  const auto rank_circles = [&](std::size_t, const Node& node, std::size_t i, FloatLanes most)
                                HWY_ATTR { return ray.through(node, nullptr, i, most); };
  walk_best_first(scene.circles.tree, Kind::circle, route.mask, rank_circles, limit, visit);
}

// The key is the distance from the centre to a box. If that is positive, the gap is at least the
// key less the radius. The limit's margin covers the key's rounding, and that of a reported gap.
void walk_near(const Scene& scene, const Circle& circle, std::uint32_t mask, const double& gap,
               Visit visit) {
  const Outline centre = indexing::outline_of(MovingCircle{circle.x, circle.y}, scene.origin);
  const auto limit = [&]() HWY_ATTR {
    return as_float(std::max(0.0, gap + circle.r) + 0x1p-20 * (std::abs(gap) + circle.r) +
                    indexing::least_padding);
  };
  const auto rank = [&](std::size_t, const Node& node, std::size_t i, FloatLanes most) HWY_ATTR {
    const auto outside = [&](std::size_t k) HWY_ATTR {
      return hn::ZeroIfNegative(
          hn::Max(beyond(node, i, centre, k), beyond(node, i, centre, k + 1)));
    };
    const FloatLanes distance =
        hn::Sqrt(hn::MulAdd(outside(0), outside(0), outside(2) * outside(2)));
    return Ranked{distance, distance <= most};
  };
  for (const Kind kind : {Kind::wall, Kind::circle})
    walk_best_first(scene.tree_of(kind), kind, mask, rank, limit, visit);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(walk_overlaps);
HWY_EXPORT(walk_path);
HWY_EXPORT(walk_near);

void indexing::walk_overlaps(const Scene& scene, const Circle& circle, double tolerance,
                             std::uint32_t mask, Visit visit) {
  HWY_DYNAMIC_DISPATCH(walk_overlaps)(scene, circle, tolerance, mask, visit);
}

void indexing::walk_path(const Scene& scene, const Route& route, const double& until, Visit visit) {
  HWY_DYNAMIC_DISPATCH(walk_path)(scene, route, until, visit);
}

void indexing::walk_near(const Scene& scene, const Circle& circle, std::uint32_t mask,
                         const double& gap, Visit visit) {
  HWY_DYNAMIC_DISPATCH(walk_near)(scene, circle, mask, gap, visit);
}

}  // namespace carom
#endif
