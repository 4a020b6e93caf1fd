// Inserts circles into the grid: quantises their AABBs to integers, and appends an entry to the bin
// of each row that needs one.
#include "search/broad_phase/grid.hpp"

#include <cmath>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/broad_phase/grid.cpp"
#include <hwy/foreach_target.h>

#include "search/broad_phase/aabb-inl.hpp"
#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using input::Block;
using search::Grid;
using search::GridEntry;
using search::Slot;

struct alignas(64) QuantisedAabbs {
  std::uint32_t x0[Block::capacity];
  std::uint32_t x1[Block::capacity];
  std::uint32_t y0[Block::capacity];
  std::uint32_t y1[Block::capacity];
};

/// Stores the nearest integer modulo 2^32: adding 1.5·2^52 leaves it in the low bits. Rounding
/// keeps the order of any two ends, so AABBs that overlap still do, and need not be rounded
/// outward.
HWY_INLINE void store_rounded(DoubleLanes value, std::uint32_t* out) {
  const hn::Rebind<std::uint32_t, Doubles> narrow;
  const auto bits = hn::BitCast(hn::RebindToUnsigned<Doubles>(), value + constant(value, 0x1.8p52));
  hn::Store(hn::TruncateTo(narrow, bits), narrow, out);
}

/// Marks an oversized AABB by giving it a width of exactly 2·`max_width`. Returns the least radius.
HWY_INLINE double quantise(const Grid& grid, const Block& circles, std::size_t count,
                           QuantisedAabbs& out) {
  const Vec2 scale = grid.scale;
  DoubleLanes least = hn::Set(Doubles(), forever);
  each_box(grid.frame, circles, count, [&](std::size_t i, const AabbLanes& box) HWY_ATTR {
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

/// The AABBs of a block that need a ghost entry: a copy in the row above or below their own.
class GhostEntries {
 public:
  HWY_INLINE void select(std::size_t first, hn::Mask<Words> chosen) {
    const Words d;
    const auto index = hn::Iota(d, 0) + hn::Set(d, static_cast<std::uint32_t>(first));
    hn::StoreU(pack(d, index, chosen), d, indices_ + count_);
    count_ += hn::CountTrue(d, chosen);
  }

  /// `step` is 1 for the row above, and -1 modulo 2^32 for the row below.
  HWY_INLINE void insert(const GridEntry* entries, const std::uint32_t* bin_of, std::uint32_t step,
                         std::uint32_t last_bin, search::Bins<GridEntry>* bins) const {
    if (count_ == 0) return;
    auto writer = bins->writer();
    for (std::size_t k = 0; k < count_; ++k) {
      GridEntry entry = entries[indices_[k]];
      entry.hashed_x += step * Grid::row_offset;
      writer.push((bin_of[indices_[k]] + step) & last_bin, entry);
    }
  }

 private:
  std::uint32_t indices_[Block::capacity + input::max_lanes];
  std::size_t count_ = 0;
};

}  // namespace

search::SizeBounds insert_into_grid(const Grid& grid, const Block& circles, const Slot* slots,
                                    std::size_t count, const search::TargetBins& to) {
  QuantisedAabbs boxes;
  const double least_radius = quantise(grid, circles, count, boxes);

  const Words d;
  alignas(64) GridEntry entries[Block::capacity];
  alignas(64) std::uint32_t bin_of[Block::capacity];
  GhostEntries above;
  GhostEntries below;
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
      above.select(i, hn::And(fits, row != hn::ShiftRight<Grid::row_bits>(y1)));
    if (to.below != nullptr) {
      const auto lowest = y0 - hn::Set(d, to.tallest_below);
      below.select(i, hn::And(fits, row != hn::ShiftRight<Grid::row_bits>(lowest)));
    }
  }

  auto home = to.home->writer();
  for (std::size_t i = 0; i < count; ++i) home.push(bin_of[i], entries[i]);
  above.insert(entries, bin_of, 1, grid.bins - 1, to.above);
  below.insert(entries, bin_of, ~0U, grid.bins - 1, to.below);
  return {hn::GetLane(hn::MaxOfLanes(d, tallest)), least_radius};
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(insert_into_grid);

// In grid units, the offset between the centres of two circles that collide lies in an ellipse with
// the half-axes (x, y). Inside it, the distances to the two nearest sides of its bounding box add
// up to at least x + y - √(x² + y²). Rounding the ends of two AABBs can take 1.25 from the overlap
// on each axis, so 3 is subtracted.
std::uint32_t search::least_overlap(const Grid& grid, double radius) {
  // The radius is scaled before it is doubled, since a diameter can overflow.
  const double padded = grid.frame.start.scale * (radius + grid.frame.margin);
  const double x = math::min<double>(2 * (padded * grid.scale.x), Grid::max_width);
  const double y = math::min<double>(2 * (padded * grid.scale.y), Grid::row_height);
  return static_cast<std::uint32_t>(math::max(0.0, x + y - std::sqrt(x * x + y * y) - 3));
}

search::SizeBounds search::insert_into_grid(const Grid& grid, const input::Block& circles,
                                            const Slot* slots, std::size_t count,
                                            const TargetBins& to) {
  return HWY_DYNAMIC_DISPATCH(insert_into_grid)(grid, circles, slots, count, to);
}

}  // namespace carom
#endif
