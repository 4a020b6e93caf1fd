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

using index::Bvhs;
using index::KineticAabb;
using index::QueryCircle;
using index::Sweep;
using index::TargetList;

/// Rounding keeps the order of numbers, so a key that is within the limit still is as a float.
HWY_INLINE float as_float(double limit) {
  return limit < 0x1p127 ? static_cast<float>(limit) : index::unbounded;
}

HWY_INLINE Bounds bounds_of(const QueryCircle& query) {
  return {query.reach + query.x, query.reach - query.x, query.reach + query.y,
          query.reach - query.y};
}

/// `base` plus x, -x, y and -y, as a vector from side k on. That is quicker than storing four
/// floats and loading them together.
HWY_INLINE hn::Vec<Sides> by_side(std::size_t k, float x, float y, float base) {
  static constexpr float signs[6] = {0, 0, 1, -1, 0, 0};
  const Sides d;
  return hn::MulAdd(hn::LoadU(d, signs + 2 + k), hn::Set(d, x),
                    hn::MulAdd(hn::LoadU(d, signs + k), hn::Set(d, y), hn::Set(d, base)));
}

/// The entries of the top-level index that the circle may overlap.
HWY_INLINE TopLevelIndex::Set entries_near(const Bvh& bvh, const QueryCircle& query) {
  return entries_within(bvh.top_level(), [&](std::size_t k) HWY_ATTR {
    return by_side(k, query.x, query.y, query.reach);
  });
}

/// A shot among targets that rest. The circle's padding covers the rounding of its velocity too,
/// since it meets nothing after going farther than its own and the target's size.
///
/// With no speed along an axis or a normal, a time is an infinity of the right sign. It is NaN if
/// the shot runs exactly along the padded edge, and so misses: any outcome will do.
class Ray {
 public:
  /// It must be given a place with `in` before it is used.
  HWY_INLINE explicit Ray(const Sweep& sweep) {
    Vec2 velocity{sweep.shot.vx, sweep.shot.vy};
    const double speed = math::max(math::abs(velocity.x), math::abs(velocity.y));
    // An extreme speed is scaled to 1, so that its times stay within the range of floats.
    if (HWY_UNLIKELY(speed < 0x1p-40 || speed > 0x1p40) && speed != 0) {
      time_unit_ = speed;
      velocity = {velocity.x / speed, velocity.y / speed};
    }
    vx_ = static_cast<float>(velocity.x);
    vy_ = static_cast<float>(velocity.y);
    x_ = axis(0, vx_, sweep.shot.vx == 0);
    y_ = axis(2, vy_, sweep.shot.vy == 0);
  }

  /// The same ray, measured from this BVH's origin.
  [[nodiscard]] HWY_INLINE Ray in(const Bvh& bvh, const Sweep& sweep) const {
    Ray ray = *this;
    ray.query_ = index::query_circle_of(sweep.shot, bvh.core().origin, sweep.tolerance);
    ray.x_.start_at(ray.query_.x, ray.query_.reach);
    ray.y_.start_at(ray.query_.y, ray.query_.reach);
    return ray;
  }

  /// `until` in the ray's own unit of time, in which it has passed every side by 2^120. A time that
  /// is rounded to a subnormal has no relative bound, and a fast shot goes far in it, so it is
  /// padded.
  [[nodiscard]] HWY_INLINE float limit(double until) const {
    return static_cast<float>(math::min((until + 0x1p-1022) * time_unit_, 0x1p120));
  }

  [[nodiscard]] HWY_INLINE TopLevelIndex::Set starts_in(const Bvh& bvh, float limit) const {
    const Sides d;
    return entries_within(bvh.top_level(), [&](std::size_t k) HWY_ATTR {
      return hn::MulAdd(hn::Max(by_side(k, x_.rate, y_.rate, 0), hn::Zero(d)), hn::Set(d, limit),
                        by_side(k, query_.x, query_.y, query_.reach));
    });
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
    float front, back;
    /// The velocity, and the inverses of the speeds at which the front and the back move.
    float rate, inverse_front, inverse_back;

    HWY_INLINE void start_at(float place, float reach) {
      const float forward = place * math::copysign(1.0F, rate);
      front = forward + reach;
      back = forward - reach;
    }
    [[nodiscard]] HWY_INLINE FloatLanes begin(const Node& node, std::size_t i) const {
      return (lanes_at(node.side[near_side], i) - splat(front)) * splat(inverse_front);
    }
    [[nodiscard]] HWY_INLINE FloatLanes end(const Node& node, std::size_t i) const {
      return (splat(-back) - lanes_at(node.side[near_side ^ 1], i)) * splat(inverse_back);
    }
  };

  /// A speed below 2^-58 could still reach a side, along a wall that is too long for floats, but
  /// later than 2^120. So the front is given that speed, and the back none.
  [[nodiscard]] static HWY_INLINE Axis axis(std::size_t low_side, float velocity, bool is_still) {
    const float sign = math::copysign(1.0F, velocity);
    float speed = math::abs(velocity);
    float inverse_front = 1 / speed;
    float inverse_back = inverse_front;
    if (HWY_UNLIKELY(speed < 0x1p-58F && !is_still)) {
      speed = 0x1p-58F;
      inverse_front = 0x1p58F;
      inverse_back = index::unbounded;
    }
    return {low_side + (sign < 0 ? 1 : 0), 0, 0, speed * sign, inverse_front, inverse_back};
  }

  QueryCircle query_{};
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
HWY_NOINLINE void traverse_moving_circles(Bvhs bvhs, const Sweep& sweep, const double& until,
                                          Visit visit) {
  const Bvh& bvh = bvhs.circles;
  const KineticAabb shot = index::aabb_of(sweep.shot, bvh.core().origin, sweep.tolerance);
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

HWY_INLINE LaneMask in_box(const Node& node, std::size_t i, const Bounds& most,
                           std::uint32_t mask) {
  const auto within = [&](std::size_t k)
                          HWY_ATTR { return lanes_at(node.side[k], i) <= splat(most[k]); };
  return within_mask(node, i, mask,
                     hn::And(hn::And(within(0), within(1)), hn::And(within(2), within(3))));
}

HWY_INLINE LaneMask in_slab(const Slabs& slabs, std::size_t i, const QueryCircle& query) {
  return hn::Abs(depth_to(slabs, i, query.x, query.y)) <=
         lanes_at(slabs.reach, i) + splat(query.reach);
}

/// `slabs` is null for circles.
HWY_INLINE void traverse_overlaps_in(const Bvh& bvh, Kind kind, TopLevelIndex::Set starts,
                                     const Slabs* slabs, const QueryCircle& query,
                                     std::uint32_t mask, Visit visit) {
  const Bounds most = bounds_of(query);
  const Node* nodes = bvh.nodes().data();
  std::uint32_t stack[Bvh::most_levels * Node::width];
  for (std::uint32_t* top = stack; top != stack || starts != 0;) {
    const std::uint32_t number = top != stack ? *--top : take_node(bvh.top_level(), starts);
    const Node& node = nodes[number];
    if (node.holds_slots()) {
      unsigned lanes = 0;
      for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats())) {
        LaneMask chosen = in_box(node, i, most, mask);
        if (slabs) chosen = hn::And(chosen, in_slab(slabs[number], i, query));
        lanes |= lane_bits(Floats(), chosen) << i;
      }
      for (; lanes != 0; lanes &= lanes - 1)
        visit({kind, node.child[hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes)] - Node::leaf});
    } else {
      for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats()))
        top = append_children(node, i, in_box(node, i, most, mask), top);
    }
  }
}

}  // namespace

void traverse_overlaps(Bvhs bvhs, const Circle& circle, double tolerance, std::uint32_t mask,
                       Visit visit) {
  const Bvh& circles = bvhs.circles;
  const Bvh& walls = bvhs.walls;
  const QueryCircle in_circles = index::query_circle_of(circle, circles.core().origin, tolerance);
  const QueryCircle in_walls = index::query_circle_of(circle, walls.core().origin, tolerance);
  const auto circle_starts = entries_near(circles, in_circles);
  const auto wall_starts = entries_near(walls, in_walls);
  traverse_overlaps_in(circles, Kind::circle, circle_starts, nullptr, in_circles, mask, visit);
  traverse_overlaps_in(walls, Kind::wall, wall_starts, bvhs.walls.slabs(), in_walls, mask, visit);
}

// The nodes of both BVHs wait in one queue. So the processor works on both at once, and has
// fewer ends of loops to predict.
std::size_t list_overlaps(Bvhs bvhs, const Circle& circle, std::uint32_t mask, TargetList& out) {
  struct Tree {
    QueryCircle query;
    Bounds most;
    const Node* nodes;
  };
  constexpr std::size_t too_many = TargetList::capacity + 1;
  Tree trees[2];
  TargetList queue;
  std::size_t queued = 0;
  for (const Kind kind : {Kind::circle, Kind::wall}) {
    const Bvh& bvh = bvhs.of(kind);
    const QueryCircle query = index::query_circle_of(circle, bvh.core().origin, 0);
    trees[static_cast<std::size_t>(kind)] = {query, bounds_of(query), bvh.nodes().data()};
    for (TopLevelIndex::Set starts = entries_near(bvh, query); starts != 0; ++queued) {
      if (queued == TargetList::capacity) return too_many;
      queue.children[queued] = take_node(bvh.top_level(), starts);
      queue.kinds[queued] = kind;
    }
  }

  std::size_t found = 0;
  for (std::size_t next = 0; next < queued; ++next) {
    const Kind kind = queue.kinds[next];
    const std::uint32_t number = queue.children[next];
    const Tree& tree = trees[static_cast<std::size_t>(kind)];
    const Node& node = tree.nodes[number];
    const bool holds_slots = node.holds_slots();
    unsigned lanes = 0;
    for (std::size_t i = 0; i < Node::width; i += hn::Lanes(Floats())) {
      LaneMask chosen = in_box(node, i, tree.most, mask);
      if (holds_slots && kind == Kind::wall)
        chosen = hn::And(chosen, in_slab(bvhs.walls.slabs()[number], i, tree.query));
      lanes |= lane_bits(Floats(), chosen) << i;
    }
    TargetList& list = holds_slots ? out : queue;
    std::size_t count = holds_slots ? found : queued;
    // Most nodes have one child to list or none, so the first is written without a branch.
    do {
      list.children[count] = node.child[hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes | 0x8000)];
      list.kinds[count] = kind;
      count += lanes != 0 ? 1 : 0;
      lanes &= lanes - 1;
    } while (lanes != 0);
    if (count > TargetList::capacity) return too_many;
    (holds_slots ? found : queued) = count;
  }
  return found;
}

HWY_FLATTEN void traverse_sweep(Bvhs bvhs, const Sweep& sweep, const double& until, Visit visit) {
  const Ray ray(sweep);
  const Ray in_walls = ray.in(bvhs.walls, sweep);
  const Ray in_circles = ray.in(bvhs.circles, sweep);
  const auto limit = [&]() HWY_ATTR { return ray.limit(until); };
  const TopLevelIndex::Set walls = in_walls.starts_in(bvhs.walls, limit());
  const TopLevelIndex::Set circles = in_circles.starts_in(bvhs.circles, limit());

  const auto rank_walls = [&](std::size_t number, const Node& node, std::size_t i,
                              FloatLanes most) HWY_ATTR {
    return in_walls.through(node, node.holds_slots() ? &bvhs.walls.slabs()[number] : nullptr, i,
                            most);
  };
  traverse_best_first(bvhs.walls, Kind::wall, walls, sweep.mask, rank_walls, limit, visit);
  if (until < 0) return;
  if (bvhs.circles.is_moving() && !sweep.frozen) {
    traverse_moving_circles(bvhs, sweep, until, visit);
    return;
  }
  const auto rank_circles = [&](std::size_t, const Node& node, std::size_t i, FloatLanes most)
                                HWY_ATTR { return in_circles.through(node, nullptr, i, most); };
  traverse_best_first(bvhs.circles, Kind::circle, circles, sweep.mask, rank_circles, limit, visit);
}

// The key is the distance from the centre to a box. If that is positive, the gap is at least the
// key less the radius. The limit's margin covers the key's rounding, and that of a reported gap.
void traverse_nearest(Bvhs bvhs, const Circle& circle, std::uint32_t mask, const double& gap,
                      Visit visit) {
  KineticAabb centre{};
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
  for (const Kind kind : {Kind::wall, Kind::circle}) {
    const Bvh& bvh = bvhs.of(kind);
    centre = index::aabb_of(MovingCircle{circle.x, circle.y}, bvh.core().origin);
    traverse_best_first(bvh, kind, from_the_root, mask, rank, limit, visit);
  }
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(traverse_overlaps);
HWY_EXPORT(list_overlaps);
HWY_EXPORT(traverse_sweep);
HWY_EXPORT(traverse_nearest);

void index::traverse_overlaps(Bvhs bvhs, const Circle& circle, double tolerance, std::uint32_t mask,
                              Visit visit) {
  HWY_DYNAMIC_DISPATCH(traverse_overlaps)(bvhs, circle, tolerance, mask, visit);
}

std::size_t index::list_overlaps(Bvhs bvhs, const Circle& circle, std::uint32_t mask,
                                 TargetList& out) {
  return HWY_DYNAMIC_DISPATCH(list_overlaps)(bvhs, circle, mask, out);
}

void index::traverse_sweep(Bvhs bvhs, const Sweep& sweep, const double& until, Visit visit) {
  HWY_DYNAMIC_DISPATCH(traverse_sweep)(bvhs, sweep, until, visit);
}

void index::traverse_nearest(Bvhs bvhs, const Circle& circle, std::uint32_t mask, const double& gap,
                             Visit visit) {
  HWY_DYNAMIC_DISPATCH(traverse_nearest)(bvhs, circle, mask, gap, visit);
}

}  // namespace carom
#endif
