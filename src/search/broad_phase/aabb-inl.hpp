// The vector kernel that computes swept AABBs, padded to cover every rounding error.
#if defined(CAROM_SEARCH_AABB_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SEARCH_AABB_INL
#undef CAROM_SEARCH_AABB_INL
#else
#define CAROM_SEARCH_AABB_INL
#endif

#include "exact/lanes-inl.hpp"
#include "search/broad_phase/aabb.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using Doubles = hn::ScalableTag<double>;
using DoubleLanes = hn::Vec<Doubles>;

/// One axis of a vector of circles: the ends of their AABBs, and their swept boxes. An overflow
/// makes both ends infinite or NaN.
struct AxisLanes {
  DoubleLanes low, high;
  DoubleLanes from, to, half;
};

struct AabbLanes {
  AxisLanes x, y;
};

template <bool Moving>
class AabbKernel {
 public:
  explicit AabbKernel(const search::ReferenceFrame& frame)
      : frame_(frame),
        negligible_speed_(Moving ? frame.negligible / frame.end.velocity_weight : 0),
        radius_factor_((Moving ? frame.start.scale : 1) * (1 + padding)),
        least_radius_(frame.margin * radius_factor_ + 4 * frame.negligible) {}

  HWY_INLINE AabbLanes operator()(const input::Block& block, std::size_t i) const {
    const Doubles d;
    const DoubleLanes radius =
        hn::MulAdd(hn::Load(d, block.r + i), hn::Set(d, radius_factor_), hn::Set(d, least_radius_));
    const AxisLanes x = extent(block.x + i, block.vx + i, frame_.origin.x, frame_.drift.x, radius);
    const AxisLanes y = extent(block.y + i, block.vy + i, frame_.origin.y, frame_.drift.y, radius);
    if (!Moving || HWY_LIKELY(!frame_.is_turned())) return {x, y};

    // Either new axis may get the errors of both old ones.
    const DoubleLanes half = x.half + (y.half - radius);
    const auto along = [&](double cosine, double sine) HWY_ATTR {
      return swept(hn::MulAdd(hn::Set(d, cosine), x.from, times(sine, y.from)),
                   hn::MulAdd(hn::Set(d, cosine), x.to, times(sine, y.to)), half);
    };
    return {along(frame_.axis.x, frame_.axis.y), along(-frame_.axis.y, frame_.axis.x)};
  }

 private:
  /// Relative to the magnitudes of the terms of an AABB's end. With u = 2^-53, they are off by u
  /// for the change of frame, u for the rounding of the hit's time, u for `velocity_weight`, and 5u
  /// for the arithmetic here. Turning adds 3u, and lengthens a radius by up to 4u. This is 32u.
  static constexpr double padding = 0x1p-48;

  HWY_INLINE AxisLanes extent(const double* position, const double* velocity, double origin,
                              double drift, DoubleLanes radius) const {
    const Doubles d;
    const DoubleLanes p = hn::Load(d, position) - hn::Set(d, origin);
    if (!Moving) {
      const DoubleLanes half = hn::MulAdd(hn::Abs(p), hn::Set(d, padding), radius);
      return {p - half, p + half, p, p, half};
    }
    DoubleLanes v = hn::Load(d, velocity) - hn::Set(d, drift);
    v = hn::IfThenZeroElse(hn::Abs(v) < hn::Set(d, negligible_speed_), v);
    const DoubleLanes placed = times(frame_.start.scale, p);
    const DoubleLanes travelled = times(frame_.end.velocity_weight, v);
    const DoubleLanes first = hn::MulAdd(hn::Set(d, frame_.start.velocity_weight), v, placed);
    const DoubleLanes last = hn::MulAdd(hn::Set(d, frame_.end.scale), p, travelled);
    const DoubleLanes half =
        hn::MulAdd(hn::Abs(placed) + hn::Abs(travelled), hn::Set(d, padding), radius);
    return swept(first, last, half);
  }

  static HWY_INLINE AxisLanes swept(DoubleLanes first, DoubleLanes last, DoubleLanes half) {
    return {hn::Min(first, last) - half, hn::Max(first, last) + half, first, last, half};
  }

  search::ReferenceFrame frame_;
  double negligible_speed_;
  /// A radius r becomes r·`radius_factor_` + `least_radius_`: with the margin, shrunk and padded.
  double radius_factor_;
  double least_radius_;
};

/// Calls `visit(i, boxes)` for each vector of the block, up to a multiple of `max_lanes`.
template <class Visit>
HWY_INLINE void each_box(const search::ReferenceFrame& frame, const input::Block& block,
                         std::size_t count, const Visit& visit) {
  const auto run = [&](auto kernel) HWY_ATTR {
    for (std::size_t i = 0; i < input::padded(count); i += hn::Lanes(Doubles())) {
      visit(i, kernel(block, i));
    }
  };
  frame.moving ? run(AabbKernel<true>(frame)) : run(AabbKernel<false>(frame));
}

/// Makes an AABB infinite on an axis where either end is NaN, or both overflowed the same way.
HWY_INLINE AxisLanes without_nans(AxisLanes extent) {
  const auto sound = extent.low - extent.high <= constant(extent.low, 0);
  extent.low = hn::IfThenElse(sound, extent.low, constant(extent.low, -forever));
  extent.high = hn::IfThenElse(sound, extent.high, constant(extent.low, forever));
  return extent;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
