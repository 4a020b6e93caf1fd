// BVH traversal for one query, a vector of children at a time. A shot is tested against an AABB by
// the slab method: it overlaps the box while it is between both pairs of parallel sides.
#include "index/traversal/traversal.hpp"

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/traversal/traversal.cpp"
#include <hwy/foreach_target.h>

#include "index/traversal/best_first-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using index::Contents;
using index::KineticAabb;
using index::QueryCircle;
using index::Sweep;

/// Rounding keeps the order of numbers, so a key that is within the limit still is as a float.
HWY_INLINE float as_float(double limit) {
  return limit < 0x1p127 ? static_cast<float>(limit) : index::unbounded;
}

HWY_INLINE Bounds bounds_of(const QueryCircle& query) {
  return {query.reach + query.x, query.reach - query.x, query.reach + query.y,
          query.reach - query.y};
}

/// A shot among targets that rest. The circle's padding covers the rounding of its velocity too,
/// since it meets nothing after going farther than its own and the target's size.
///
/// With no speed along an axis or a normal, a time is an infinity of the right sign. It is NaN if
/// the shot runs exactly along the padded edge, and so misses: any outcome will do.
class Ray {
 public:
  HWY_INLINE Ray(const Contents& contents, const Sweep& sweep)
      : query_(index::query_circle_of(sweep.shot, contents.origin, sweep.tolerance)) {
    Vec2 velocity{sweep.shot.vx, sweep.shot.vy};
    const double speed = math::max(math::abs(velocity.x), math::abs(velocity.y));
    // An extreme speed is scaled to 1, so that its times stay within the range of floats.
    if (HWY_UNLIKELY(speed < 0x1p-40 || speed > 0x1p40) && speed != 0) {
      time_unit_ = speed;
      velocity = {velocity.x / speed, velocity.y / speed};
    }
    vx_ = static_cast<float>(velocity.x);
    vy_ = static_cast<float>(velocity.y);
    x_ = axis(0, query_.x, vx_);
    y_ = axis(2, query_.y, vy_);
  }

  /// `until` in the ray's own unit of time, in which it has passed everything by 2^120. A time that
  /// is rounded to a subnormal has no relative bound, and a fast shot goes far in it, so it is
  /// padded.
  [[nodiscard]] HWY_INLINE float limit(double until) const {
    return static_cast<float>(math::min((until + 0x1p-1022) * time_unit_, 0x1p120));
  }

  [[nodiscard]] HWY_INLINE TopLevelIndex::Set starts_in(const Bvh& bvh, float limit) const {
    return entries_within(bvh.top_level(), bounds_of(query_), {vx_, -vx_, vy_, -vy_}, limit);
  }

  [[nodiscard]] HWY_INLINE Ranked through(const Node& node, const Slabs* slabs, std::size_t i,
                                          FloatLanes limit) const {
    FloatLanes begin = hn::Max(hn::Max(x_.begin(node, i), y_.begin(node, i)), splat(0));
    FloatLanes end = hn::Min(hn::Min(x_.end(node, i), y_.end(node, i)), limit);
    if (slabs) {
      const FloatLanes inverse_speed = splat(1) / along_normals(*slabs, i, vx_, vy_);
      const FloatLanes depth = depth_to(*slabs, i, query_.x, query_.y);
      const FloatLanes reach =
          hn::CopySignToAbs(lanes_at(slabs->reach, i) + splat(query_.reach), inverse_speed);
      begin = hn::Max((depth - reach) * inverse_speed, begin);
      end = hn::Min((depth + reach) * inverse_speed, end);
    }
    return {begin, begin <= end};
  }

 private:
  /// One axis, mirrored if need be so that the shot moves forward along it. `front` and `back` are
  /// the shot's own sides.
  struct Axis {
    std::size_t near_side;
    float front, back, inverse_speed;

    [[nodiscard]] HWY_INLINE FloatLanes begin(const Node& node, std::size_t i) const {
      return (lanes_at(node.side[near_side], i) - splat(front)) * splat(inverse_speed);
    }
    [[nodiscard]] HWY_INLINE FloatLanes end(const Node& node, std::size_t i) const {
      return (splat(-back) - lanes_at(node.side[near_side ^ 1], i)) * splat(inverse_speed);
    }
  };

  [[nodiscard]] HWY_INLINE Axis axis(std::size_t low_side, float place, float velocity) const {
    const float sign = math::copysign(1.0F, velocity);
    const float forward = place * sign;
    return {low_side + (sign < 0 ? 1 : 0), forward + query_.reach, forward - query_.reach,
            1 / math::abs(velocity)};
  }

  QueryCircle query_;
  double time_unit_ = 1;
  float vx_, vy_;
  Axis x_, y_;
};

/// How far the child's side k is beyond the shot's opposite side.
HWY_INLINE FloatLanes beyond(const Node& node, std::size_t i, const KineticAabb& shot,
                             std::size_t k) {
  return lanes_at(node.side[k], i) + splat(shot.side[k ^ 1]);
}

// Both the shot and the AABBs move. Each side requires a + b·t <= 0, which gives a time at which
// overlap can begin if b is negative, and else a time at which it ends. Where b is 0 that time is
// an infinity of the right sign, or NaN if a is 0 too. Either outcome of a NaN will do, since
// without the padding that side is beyond the shot for ever.
HWY_NOINLINE void traverse_moving_circles(const Contents& contents, const Sweep& sweep,
                                          const double& until, Visit visit) {
  const KineticAabb shot = index::aabb_of(sweep.shot, contents.origin, sweep.tolerance);
  const auto rank = [&](std::size_t, const Node& node, std::size_t i, FloatLanes end) HWY_ATTR {
    FloatLanes begin = splat(0);
    for (std::size_t k = 0; k < 4; ++k) {
      const FloatLanes b = lanes_at(node.rate[k], i) + splat(shot.rate[k ^ 1]);
      const FloatLanes time = hn::Neg(beyond(node, i, shot, k)) / b;
      const LaneMask closing = b < splat(0);
      begin = hn::IfThenElse(closing, hn::Max(begin, time), begin);
      end = hn::IfThenElse(closing, end, hn::Min(end, time));
    }
    return Ranked{begin, begin <= end};
  };
  const auto limit = [&]() HWY_ATTR { return as_float(until); };
  const Bvh& bvh = contents.circles.bvh;
  TopLevelIndex::Set starts = from_the_root;
  if (until < index::largest_size) {
    Bounds now;
    Bounds rates;
    for (std::size_t k = 0; k < 4; ++k) {
      now[k] = -shot.side[k ^ 1];
      rates[k] = bvh.top_level().speed - shot.rate[k ^ 1];
    }
    starts = entries_within(bvh.top_level(), now, rates, limit());
  }
  traverse_best_first(bvh, Kind::circle, starts, sweep.mask, rank, limit, visit);
}

/// `slabs` is null for circles.
HWY_INLINE void traverse_overlaps_in(const Bvh& bvh, Kind kind, TopLevelIndex::Set starts,
                                     const Slabs* slabs, const QueryCircle& query,
                                     std::uint32_t mask, Visit visit) {
  const Bounds most = bounds_of(query);
  const auto in_box = [&](const Node& node, std::size_t i) HWY_ATTR {
    const auto within = [&](std::size_t k)
                            HWY_ATTR { return lanes_at(node.side[k], i) <= splat(most[k]); };
    return within_mask(node, i, mask,
                       hn::And(hn::And(within(0), within(1)), hn::And(within(2), within(3))));
  };
  const Node* nodes = bvh.nodes().data();
  std::uint32_t stack[most_levels * Node::width];
  for (std::uint32_t* top = stack; top != stack || starts != 0;) {
    const std::uint32_t number = top != stack ? *--top : take_node(bvh.top_level(), starts);
    const Node& node = nodes[number];
    if (node.holds_slots()) {
      unsigned lanes = 0;
      for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats())) {
        LaneMask chosen = in_box(node, i);
        if (slabs) {
          chosen = hn::And(chosen, hn::Abs(depth_to(slabs[number], i, query.x, query.y)) <=
                                       lanes_at(slabs[number].reach, i) + splat(query.reach));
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

void traverse_overlaps(const Contents& contents, const Circle& circle, double tolerance,
                       std::uint32_t mask, Visit visit) {
  const QueryCircle query = index::query_circle_of(circle, contents.origin, tolerance);
  const auto circles = entries_within(contents.circles.bvh.top_level(), bounds_of(query));
  const auto walls = entries_within(contents.walls.bvh.top_level(), bounds_of(query));
  traverse_overlaps_in(contents.circles.bvh, Kind::circle, circles, nullptr, query, mask, visit);
  traverse_overlaps_in(contents.walls.bvh, Kind::wall, walls, contents.slabs.data(), query, mask,
                       visit);
}

HWY_FLATTEN void traverse_sweep(const Contents& contents, const Sweep& sweep, const double& until,
                                Visit visit) {
  const Ray ray(contents, sweep);
  const auto limit = [&]() HWY_ATTR { return ray.limit(until); };
  const TopLevelIndex::Set walls = ray.starts_in(contents.walls.bvh, limit());
  const TopLevelIndex::Set circles = ray.starts_in(contents.circles.bvh, limit());

  const auto rank_walls = [&](std::size_t number, const Node& node, std::size_t i,
                              FloatLanes most) HWY_ATTR {
    return ray.through(node, node.holds_slots() ? &contents.slabs[number] : nullptr, i, most);
  };
  traverse_best_first(contents.walls.bvh, Kind::wall, walls, sweep.mask, rank_walls, limit, visit);
  if (until < 0) return;
  if (contents.circles.bvh.is_moving() && !sweep.frozen) {
    traverse_moving_circles(contents, sweep, until, visit);
    return;
  }
  const auto rank_circles = [&](std::size_t, const Node& node, std::size_t i, FloatLanes most)
                                HWY_ATTR { return ray.through(node, nullptr, i, most); };
  traverse_best_first(contents.circles.bvh, Kind::circle, circles, sweep.mask, rank_circles, limit,
                      visit);
}

// The key is the distance from the centre to a box. If that is positive, the gap is at least the
// key less the radius. The limit's margin covers the key's rounding, and that of a reported gap.
void traverse_nearest(const Contents& contents, const Circle& circle, std::uint32_t mask,
                      const double& gap, Visit visit) {
  const KineticAabb centre = index::aabb_of(MovingCircle{circle.x, circle.y}, contents.origin);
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
    traverse_best_first(contents.bvh_of(kind), kind, from_the_root, mask, rank, limit, visit);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(traverse_overlaps);
HWY_EXPORT(traverse_sweep);
HWY_EXPORT(traverse_nearest);

void index::traverse_overlaps(const Contents& contents, const Circle& circle, double tolerance,
                              std::uint32_t mask, Visit visit) {
  HWY_DYNAMIC_DISPATCH(traverse_overlaps)(contents, circle, tolerance, mask, visit);
}

void index::traverse_sweep(const Contents& contents, const Sweep& sweep, const double& until,
                           Visit visit) {
  HWY_DYNAMIC_DISPATCH(traverse_sweep)(contents, sweep, until, visit);
}

void index::traverse_nearest(const Contents& contents, const Circle& circle, std::uint32_t mask,
                             const double& gap, Visit visit) {
  HWY_DYNAMIC_DISPATCH(traverse_nearest)(contents, circle, mask, gap, visit);
}

}  // namespace carom
#endif
