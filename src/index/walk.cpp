#include "index/walk.hpp"

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/walk.cpp"
#include <hwy/foreach_target.h>

#include "index/frontier-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using index::Outline;
using index::Probe;
using index::Route;
using index::Scene;

/// Rounding keeps order, so what is within the limit still is.
HWY_INLINE float as_float(double limit) {
  return limit < 0x1p127 ? static_cast<float>(limit) : index::unbounded;
}

HWY_INLINE Bounds bounds_of(const Probe& probe) {
  return {probe.reach + probe.x, probe.reach - probe.x, probe.reach + probe.y,
          probe.reach - probe.y};
}

/// A shot among targets that rest. The probe's padding covers the rounding of its velocity too,
/// since it meets nothing after going farther than its own and the target's size.
///
/// With no speed along an axis or a normal, a time is an infinity of the right sign. It is NaN if
/// the shot runs exactly along the padded edge, and so misses: any outcome will do.
class Ray {
 public:
  HWY_INLINE Ray(const Scene& scene, const Route& route)
      : probe_(index::probe_of(route.shot, scene.origin, route.tolerance)) {
    Vec2 velocity{route.shot.vx, route.shot.vy};
    const double speed = math::max(math::abs(velocity.x), math::abs(velocity.y));
    if (HWY_UNLIKELY(speed < 0x1p-40 || speed > 0x1p40) && speed != 0) {
      time_unit_ = speed;
      velocity = {velocity.x / speed, velocity.y / speed};
    }
    vx_ = static_cast<float>(velocity.x);
    vy_ = static_cast<float>(velocity.y);
    x_ = axis(0, probe_.x, vx_);
    y_ = axis(2, probe_.y, vy_);
  }

  /// In the ray's own time, in which it has met everything by 2^120. A time that is rounded to a
  /// subnormal has no relative bound, and a fast shot goes far in it.
  [[nodiscard]] HWY_INLINE float limit(double until) const {
    return static_cast<float>(math::min((until + 0x1p-1022) * time_unit_, 0x1p120));
  }

  [[nodiscard]] HWY_INLINE Shortcuts::Set starts_in(const Tree& tree, float limit) const {
    return shortcuts_within(tree.shortcuts(), bounds_of(probe_), {vx_, -vx_, vy_, -vy_}, limit);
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
    const float sign = math::copysign(1.0F, velocity);
    const float forward = place * sign;
    return {low_side + (sign < 0 ? 1 : 0), forward + probe_.reach, forward - probe_.reach,
            1 / math::abs(velocity)};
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
  const Outline shot = index::outline_of(route.shot, scene.origin, route.tolerance);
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
  const Tree& tree = scene.circles.tree;
  Shortcuts::Set starts = from_the_root;
  if (until < index::largest_size) {
    Bounds now;
    Bounds rates;
    for (std::size_t k = 0; k < 4; ++k) {
      now[k] = -shot.side[k ^ 1];
      rates[k] = tree.shortcuts().speed - shot.rate[k ^ 1];
    }
    starts = shortcuts_within(tree.shortcuts(), now, rates, limit());
  }
  walk_best_first(tree, Kind::circle, starts, route.mask, rank, limit, visit);
}

/// `strips` is null for circles.
HWY_INLINE void walk_overlaps_in(const Tree& tree, Kind kind, Shortcuts::Set starts,
                                 const Strips* strips, const Probe& probe, std::uint32_t mask,
                                 Visit visit) {
  const Bounds most = bounds_of(probe);
  const auto in_box = [&](const Node& node, std::size_t i) HWY_ATTR {
    const auto within = [&](std::size_t k)
                            HWY_ATTR { return lanes_at(node.side[k], i) <= splat(most[k]); };
    return within_mask(node, i, mask,
                       hn::And(hn::And(within(0), within(1)), hn::And(within(2), within(3))));
  };
  const Node* nodes = tree.nodes().data();
  std::uint32_t stack[most_levels * Node::width];
  for (std::uint32_t* top = stack; top != stack || starts != 0;) {
    const std::uint32_t number = top != stack ? *--top : take_node(tree.shortcuts(), starts);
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
        visit({kind, node.child[hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes)] - Node::leaf});
    } else {
      for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats()))
        top = append_children(node, i, in_box(node, i), top);
    }
  }
}

}  // namespace

void walk_overlaps(const Scene& scene, const Circle& circle, double tolerance, std::uint32_t mask,
                   Visit visit) {
  const Probe probe = index::probe_of(circle, scene.origin, tolerance);
  const auto circles = shortcuts_within(scene.circles.tree.shortcuts(), bounds_of(probe));
  const auto walls = shortcuts_within(scene.walls.tree.shortcuts(), bounds_of(probe));
  walk_overlaps_in(scene.circles.tree, Kind::circle, circles, nullptr, probe, mask, visit);
  walk_overlaps_in(scene.walls.tree, Kind::wall, walls, scene.strips.data(), probe, mask, visit);
}

HWY_FLATTEN void walk_path(const Scene& scene, const Route& route, const double& until,
                           Visit visit) {
  const Ray ray(scene, route);
  const auto limit = [&]() HWY_ATTR { return ray.limit(until); };
  const Shortcuts::Set walls = ray.starts_in(scene.walls.tree, limit());
  const Shortcuts::Set circles = ray.starts_in(scene.circles.tree, limit());

  const auto rank_walls = [&](std::size_t number, const Node& node, std::size_t i,
                              FloatLanes most) HWY_ATTR {
    return ray.through(node, node.holds_slots() ? &scene.strips[number] : nullptr, i, most);
  };
  walk_best_first(scene.walls.tree, Kind::wall, walls, route.mask, rank_walls, limit, visit);
  if (until < 0) return;
  if (scene.circles.tree.is_moving() && !route.frozen) {
    walk_moving_circles(scene, route, until, visit);
    return;
  }
  const auto rank_circles = [&](std::size_t, const Node& node, std::size_t i, FloatLanes most)
                                HWY_ATTR { return ray.through(node, nullptr, i, most); };
  walk_best_first(scene.circles.tree, Kind::circle, circles, route.mask, rank_circles, limit,
                  visit);
}

// The key is the distance from the centre to a box. If that is positive, the gap is at least the
// key less the radius. The limit's margin covers the key's rounding, and that of a reported gap.
void walk_near(const Scene& scene, const Circle& circle, std::uint32_t mask, const double& gap,
               Visit visit) {
  const Outline centre = index::outline_of(MovingCircle{circle.x, circle.y}, scene.origin);
  const auto limit = [&]() HWY_ATTR {
    return as_float(math::max(0.0, gap + circle.r) + 0x1p-20 * (math::abs(gap) + circle.r) +
                    index::least_padding);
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
    walk_best_first(scene.tree_of(kind), kind, from_the_root, mask, rank, limit, visit);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(walk_overlaps);
HWY_EXPORT(walk_path);
HWY_EXPORT(walk_near);

void index::walk_overlaps(const Scene& scene, const Circle& circle, double tolerance,
                          std::uint32_t mask, Visit visit) {
  HWY_DYNAMIC_DISPATCH(walk_overlaps)(scene, circle, tolerance, mask, visit);
}

void index::walk_path(const Scene& scene, const Route& route, const double& until, Visit visit) {
  HWY_DYNAMIC_DISPATCH(walk_path)(scene, route, until, visit);
}

void index::walk_near(const Scene& scene, const Circle& circle, std::uint32_t mask,
                      const double& gap, Visit visit) {
  HWY_DYNAMIC_DISPATCH(walk_near)(scene, circle, mask, gap, visit);
}

}  // namespace carom
#endif
