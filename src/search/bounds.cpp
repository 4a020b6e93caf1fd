#include "search/grid.hpp"
#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/bounds.cpp"
#include <hwy/foreach_target.h>

#include "search/bounds-inl.hpp"
#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using input::Block;
using search::Entry;
using search::Grid;
using search::Slot;

struct alignas(64) GridBoxes {
  std::uint32_t x0[Block::capacity];
  std::uint32_t x1[Block::capacity];
  std::uint32_t y0[Block::capacity];
  std::uint32_t y1[Block::capacity];
};

/// The nearest integer modulo 2^32. Rounding keeps the order of any two ends, so boxes that overlap
/// still do, and need not be rounded outward.
HWY_INLINE void store_rounded(DoubleLanes value, std::uint32_t* out) {
  const hn::Rebind<std::uint32_t, Doubles> narrow;
  const auto bits = hn::BitCast(hn::RebindToUnsigned<Doubles>(), value + constant(value, 0x1.8p52));
  hn::Store(hn::TruncateTo(narrow, bits), narrow, out);
}

/// A misfit comes out wider than any box that fits. Returns the least radius.
HWY_INLINE double quantise(const Grid& grid, const Block& circles, std::size_t count,
                           GridBoxes& out) {
  const Vec2 scale = grid.scale;
  DoubleLanes least = hn::Set(Doubles(), forever);
  each_box(grid.frame, circles, count, [&](std::size_t i, const BoxLanes& box) HWY_ATTR {
    const DoubleLanes x0 = times(scale.x, box.x.low);
    const DoubleLanes x1 = times(scale.x, box.x.high);
    const DoubleLanes lift = constant(x0, Grid::origin_height);
    const DoubleLanes y0 = hn::MulAdd(constant(x0, scale.y), box.y.low, lift);
    const DoubleLanes y1 = hn::MulAdd(constant(x0, scale.y), box.y.high, lift);
    const auto small = hn::And(x1 - x0 < constant(x0, Grid::max_width - 1),
                               y1 - y0 < constant(x0, Grid::row_height - 1));
    const auto fits =
        hn::And(small, hn::Abs(x0) + hn::Abs(y0) < constant(x0, Grid::max_coordinate));
    store_rounded(hn::IfThenElseZero(fits, x0), out.x0 + i);
    store_rounded(hn::IfThenElse(fits, x1, constant(x0, 2 * Grid::max_width)), out.x1 + i);
    store_rounded(y0, out.y0 + i);
    store_rounded(y1, out.y1 + i);
    least = hn::Min(least, hn::Load(Doubles(), circles.r + i));
  });
  return hn::GetLane(hn::MinOfLanes(Doubles(), least));
}

using Words = hn::ScalableTag<std::uint32_t>;

/// The boxes of a block that are also entered in a neighbouring row.
class Guests {
 public:
  HWY_INLINE void note(std::size_t first, hn::Mask<Words> chosen) {
    const Words d;
    const auto index = hn::Iota(d, 0) + hn::Set(d, static_cast<std::uint32_t>(first));
    hn::StoreU(pack(d, index, chosen), d, rows_ + count_);
    count_ += hn::CountTrue(d, chosen);
  }

  /// `step` is 1 or -1, modulo 2^32.
  HWY_INLINE void enter(const Entry* entries, const std::uint32_t* bin_of, std::uint32_t step,
                        std::uint32_t last_bin, search::Bins<Entry>* bins) const {
    if (count_ == 0) return;
    auto writer = bins->writer();
    for (std::size_t k = 0; k < count_; ++k) {
      Entry entry = entries[rows_[k]];
      entry.place += step * Grid::row_offset;
      writer.push((bin_of[rows_[k]] + step) & last_bin, entry);
    }
  }

 private:
  std::uint32_t rows_[Block::capacity + input::max_lanes];
  std::size_t count_ = 0;
};

}  // namespace

void bound(const search::Frame& frame, const Block& circles, std::size_t count,
           search::Boxes& boxes) {
  each_box(frame, circles, count, [&](std::size_t i, const BoxLanes& box) HWY_ATTR {
    const Doubles d;
    const Extent x = without_nans(box.x);
    const Extent y = without_nans(box.y);
    hn::Store(x.low, d, boxes.x0 + i);
    hn::Store(x.high, d, boxes.x1 + i);
    hn::Store(y.low, d, boxes.y0 + i);
    hn::Store(y.high, d, boxes.y1 + i);
  });
}

void trace(const search::Frame& frame, const Block& circles, std::size_t count,
           search::Paths& paths) {
  each_box(frame, circles, count, [&](std::size_t i, const BoxLanes& box) HWY_ATTR {
    const Doubles d;
    hn::Store(box.x.from, d, paths.from.x + i);
    hn::Store(box.y.from, d, paths.from.y + i);
    hn::Store(box.x.to, d, paths.to.x + i);
    hn::Store(box.y.to, d, paths.to.y + i);
    hn::Store(box.x.half, d, paths.half.x + i);
    hn::Store(box.y.half, d, paths.half.y + i);
  });
}

search::Extremes distribute(const Grid& grid, const Block& circles, const Slot* slots,
                            std::size_t count, const search::Destination& to) {
  GridBoxes boxes;
  const double least_radius = quantise(grid, circles, count, boxes);

  const Words d;
  alignas(64) Entry entries[Block::capacity];
  alignas(64) std::uint32_t bin_of[Block::capacity];
  Guests above;
  Guests below;
  auto tallest = hn::Zero(d);
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const auto x0 = hn::Load(d, boxes.x0 + i);
    const auto x1 = hn::Load(d, boxes.x1 + i);
    const auto y0 = hn::Load(d, boxes.y0 + i);
    const auto y1 = hn::Load(d, boxes.y1 + i);
    const auto row = hn::ShiftRight<Grid::row_bits>(y0);
    hn::StoreInterleaved4(x0 + hn::ShiftLeft<16>(y0), x1 + hn::ShiftLeft<16>(y1),
                          x0 + row * hn::Set(d, Grid::row_offset), hn::LoadU(d, slots + i), d,
                          reinterpret_cast<std::uint32_t*>(entries + i));
    const auto fits = hn::And(x1 - x0 != hn::Set(d, 2 * Grid::max_width), hn::FirstN(d, count - i));
    hn::Store(hn::IfThenElse(fits, row & hn::Set(d, grid.bins - 1), hn::Set(d, grid.bins)), d,
              bin_of + i);
    tallest = hn::Max(tallest, hn::IfThenElseZero(fits, y1 - y0));
    if (to.above != nullptr)
      above.note(i, hn::And(fits, row != hn::ShiftRight<Grid::row_bits>(y1)));
    if (to.below != nullptr) {
      const auto lowest = y0 - hn::Set(d, to.tallest_below);
      below.note(i, hn::And(fits, row != hn::ShiftRight<Grid::row_bits>(lowest)));
    }
  }

  auto home = to.home->writer();
  for (std::size_t i = 0; i < count; ++i) home.push(bin_of[i], entries[i]);
  above.enter(entries, bin_of, 1, grid.bins - 1, to.above);
  below.enter(entries, bin_of, ~0U, grid.bins - 1, to.below);
  return {hn::GetLane(hn::MaxOfLanes(d, tallest)), least_radius};
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(bound);
HWY_EXPORT(trace);
HWY_EXPORT(distribute);

// The offset between the centres lies in an ellipse with the half-axes (x, y), which stays that far
// from the corners of its box. Rounding the ends of two boxes can take 1.25 from each depth.
std::uint32_t search::least_depth(const Grid& grid, double radius) {
  // The radius is scaled before it is doubled, since a diameter can overflow.
  const double padded = grid.frame.start.place * (radius + grid.frame.margin);
  const double x = math::min<double>(2 * (padded * grid.scale.x), Grid::max_width);
  const double y = math::min<double>(2 * (padded * grid.scale.y), Grid::row_height);
  return static_cast<std::uint32_t>(math::max(0.0, x + y - std::sqrt(x * x + y * y) - 3));
}

void search::trace(const Frame& frame, const input::Block& circles, std::size_t count,
                   Paths& paths) {
  HWY_DYNAMIC_DISPATCH(trace)(frame, circles, count, paths);
}

void search::bound(const Frame& frame, const input::Block& circles, std::size_t count,
                   Boxes& boxes) {
  HWY_DYNAMIC_DISPATCH(bound)(frame, circles, count, boxes);
}

search::Extremes search::distribute(const Grid& grid, const input::Block& circles,
                                    const Slot* slots, std::size_t count, const Destination& to) {
  return HWY_DYNAMIC_DISPATCH(distribute)(grid, circles, slots, count, to);
}

}  // namespace carom
#endif
