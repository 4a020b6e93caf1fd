// The bounds pass: from circles to boxes that surely hold their paths.
#if defined(CAROM_SEARCH_BOUNDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SEARCH_BOUNDS_INL
#undef CAROM_SEARCH_BOUNDS_INL
#else
#define CAROM_SEARCH_BOUNDS_INL
#endif

#include "exact/lanes-inl.hpp"
#include "search/frame.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using Doubles = hn::ScalableTag<double>;
using DoubleLanes = hn::Vec<Doubles>;

/// An overflow makes both ends infinite or NaN.
struct Extent {
  DoubleLanes low, high;
  DoubleLanes from, to, half;
};

struct BoxLanes {
  Extent x, y;
};

template <bool Moving>
class Bounder {
 public:
  explicit Bounder(const search::Frame& frame)
      : frame_(frame), crawl_(Moving ? frame.negligible / frame.end.travel : 0) {}

  HWY_INLINE BoxLanes operator()(const input::Block& block, std::size_t i) const {
    const Doubles d;
    DoubleLanes radius = hn::Load(d, block.r + i) + hn::Set(d, frame_.margin);
    if (Moving) radius = times(frame_.start.place, radius);
    radius = hn::MulAdd(radius, hn::Set(d, 1 + padding), hn::Set(d, 4 * frame_.negligible));
    return {extent(block.x + i, block.vx + i, frame_.origin.x, frame_.drift.x, radius),
            extent(block.y + i, block.vy + i, frame_.origin.y, frame_.drift.y, radius)};
  }

 private:
  /// Relative to the magnitudes of the terms of a box's end. They are off by u for the change of
  /// frame, u for the rounding of the hit's time, u for `travel`, and 5u for the arithmetic here.
  static constexpr double padding = 0x1p-48;

  HWY_INLINE Extent extent(const double* position, const double* velocity, double origin,
                           double drift, DoubleLanes radius) const {
    const Doubles d;
    const DoubleLanes p = hn::Load(d, position) - hn::Set(d, origin);
    if (!Moving) {
      const DoubleLanes half = hn::MulAdd(hn::Abs(p), hn::Set(d, padding), radius);
      return {p - half, p + half, p, p, half};
    }
    DoubleLanes v = hn::Load(d, velocity) - hn::Set(d, drift);
    v = hn::IfThenZeroElse(hn::Abs(v) < hn::Set(d, crawl_), v);
    const DoubleLanes placed = times(frame_.start.place, p);
    const DoubleLanes travelled = times(frame_.end.travel, v);
    const DoubleLanes first = hn::MulAdd(hn::Set(d, frame_.start.travel), v, placed);
    const DoubleLanes last = hn::MulAdd(hn::Set(d, frame_.end.place), p, travelled);
    const DoubleLanes half =
        hn::MulAdd(hn::Abs(placed) + hn::Abs(travelled), hn::Set(d, padding), radius);
    return {hn::Min(first, last) - half, hn::Max(first, last) + half, first, last, half};
  }

  search::Frame frame_;
  double crawl_;
};

/// Calls `visit(i, boxes)` for each vector of the block, up to a multiple of `max_lanes`.
template <class Visit>
HWY_INLINE void each_box(const search::Frame& frame, const input::Block& block, std::size_t count,
                         const Visit& visit) {
  const auto run = [&](auto bounder) HWY_ATTR {
    for (std::size_t i = 0; i < input::padded(count); i += hn::Lanes(Doubles())) {
      visit(i, bounder(block, i));
    }
  };
  frame.moving ? run(Bounder<true>(frame)) : run(Bounder<false>(frame));
}

/// With infinities for NaNs.
HWY_INLINE Extent without_nans(Extent extent) {
  const auto sound = extent.low <= extent.high;
  extent.low = hn::IfThenElse(sound, extent.low, constant(extent.low, -forever));
  extent.high = hn::IfThenElse(sound, extent.high, constant(extent.low, forever));
  return extent;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
