// The pass of border.hpp, in vector code.
#include "search/periodic/border.hpp"

#include "search/periodic/live_blocks.hpp"
#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/periodic/border.cpp"
#include <hwy/foreach_target.h>

#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using BorderTag = hn::CappedTag<double, 8>;
using BorderLanes = hn::Vec<BorderTag>;

/// The AABBs of a block along one axis, and the bounds of all so far.
struct BorderAxis {
  template <bool Moving>
  HWY_INLINE hn::Mask<BorderTag> add(std::size_t i, const double* centres, const double* velocities,
                                     BorderLanes radius, search::Window window,
                                     search::Extent inner) {
    const BorderTag d;
    BorderLanes low = hn::Load(d, centres + i);
    BorderLanes high = low;
    if (Moving) {
      const BorderLanes velocity = hn::Load(d, velocities + i) - hn::Set(d, drift);
      const BorderLanes from = low + velocity * hn::Set(d, window.from);
      const BorderLanes to = low + velocity * hn::Set(d, window.to);
      low = hn::Min(from, to);
      high = hn::Max(from, to);
    }
    low = low - radius;
    high = high + radius;
    least = hn::Min(least, low);
    most = hn::Max(most, high);
    widest = hn::Max(widest, high - low);
    return hn::Or(low<hn::Set(d, inner.low), high> hn::Set(d, inner.high));
  }

  HWY_INLINE void add_to(search::Extent& all, double& width) const {
    const BorderTag d;
    all.low = math::min(all.low, hn::GetLane(hn::MinOfLanes(d, least)));
    all.high = math::max(all.high, hn::GetLane(hn::MaxOfLanes(d, most)));
    width = math::max(width, hn::GetLane(hn::MaxOfLanes(d, widest)));
  }

  BorderLanes least;
  BorderLanes most;
  BorderLanes widest;
  double drift;
};

HWY_INLINE search::Extent swept_extent(double centre, double velocity, double radius,
                                       search::Window window) {
  const double from = centre + velocity * window.from;
  const double to = centre + velocity * window.to;
  return {math::min(from, to) - radius, math::max(from, to) + radius};
}

template <bool Moving>
HWY_INLINE void scan_blocks(const search::Subset& range, search::Sweep sweep, search::Extents inner,
                            search::SweptBounds& bounds,
                            std::vector<search::BorderCircle>* border) {
  const BorderTag d;
  BorderAxis x{hn::Set(d, forever), hn::Set(d, -forever), hn::Zero(d), sweep.drift[0]};
  BorderAxis y{x.least, x.most, x.widest, sweep.drift[1]};
  for (search::LiveBlocks live(range); live.advance();) {
    const input::Block& block = live.block;
    const std::size_t count = live.count;
    std::uint8_t rows[input::Block::capacity + 8];
    std::uint8_t* end = rows;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
      const BorderLanes radius = hn::Load(d, block.r + i) + hn::Set(d, sweep.margin);
      const auto outside =
          hn::Or(x.add<Moving>(i, block.x, block.vx, radius, sweep.window, inner[0]),
                 y.add<Moving>(i, block.y, block.vy, radius, sweep.window, inner[1]));
      end = list_rows(d, i, outside, end);
    }
    if (border == nullptr) continue;
    for (const std::size_t i : std::span(rows, end)) {
      if (i >= count) break;
      const double radius = block.r[i] + sweep.margin;
      const double vx = Moving ? block.vx[i] - x.drift : 0;
      const double vy = Moving ? block.vy[i] - y.drift : 0;
      border->push_back({{swept_extent(block.x[i], vx, radius, sweep.window),
                          swept_extent(block.y[i], vy, radius, sweep.window)},
                         live.slot(i)});
    }
  }
  x.add_to(bounds.all[0], bounds.widest[0]);
  y.add_to(bounds.all[1], bounds.widest[1]);
}

}  // namespace

/// `range` is a run of consecutive slots, dead ones included. `border` may be null.
void scan_border(const search::Subset& range, search::Sweep sweep, const search::Extents& inner,
                 search::SweptBounds& bounds, std::vector<search::BorderCircle>* border) {
  range.view->fields == input::Fields::moving
      ? scan_blocks<true>(range, sweep, inner, bounds, border)
      : scan_blocks<false>(range, sweep, inner, bounds, border);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(scan_border);

void search::SweptBounds::add(const SweptBounds& other) {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    all[axis] = {math::min(all[axis].low, other.all[axis].low),
                 math::max(all[axis].high, other.all[axis].high)};
    widest[axis] = math::max(widest[axis], other.widest[axis]);
  }
}

search::SweptBounds search::Border::sample(const input::View& view, Sweep sweep) {
  SweptBounds bounds;
  const Subset first_few = Subset{&view, nullptr, view.size}.piece(0, 32);
  HWY_DYNAMIC_DISPATCH(scan_border)(first_few, sweep, {}, bounds, nullptr);
  return bounds;
}

void search::Border::mark_sides(const Extents& inner) {
  for (BorderCircle& circle : parts_[0].circles) {
    unsigned sides = 0;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      sides |= static_cast<unsigned>(circle.box[axis].low < inner[axis].low) * side_bit(axis, -1);
      sides |= static_cast<unsigned>(circle.box[axis].high > inner[axis].high) * side_bit(axis, 1);
    }
    circle.sides = sides;
  }
}

void search::Border::scan(Workers& workers, const input::View& view, Sweep sweep,
                          const Extents& inner) {
  if (parts_.size() < workers.all().size()) parts_.resize(workers.all().size());
  for (Part& part : parts_) {
    part.bounds = {};
    part.circles.clear();
  }
  constexpr std::size_t run = 64 * input::Block::capacity;
  workers.run((view.size + run - 1) / run, view.size, [&](Worker& worker, std::size_t item) {
    Part& part = parts_[worker.index];
    const Subset range = Subset{&view, nullptr, view.size}.piece(item * run, run);
    HWY_DYNAMIC_DISPATCH(scan_border)(range, sweep, inner, part.bounds, &part.circles);
  });
  Part& whole = parts_[0];
  for (const Part& part : std::span(parts_).subspan(1)) {
    whole.bounds.add(part.bounds);
    whole.circles.insert(whole.circles.end(), part.circles.begin(), part.circles.end());
  }
}

}  // namespace carom
#endif
