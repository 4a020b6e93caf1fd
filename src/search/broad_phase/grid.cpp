// Inserts circles into the grid: quantises their AABBs to integers, and makes an entry for each row
// that needs one.
#include "search/broad_phase/grid.hpp"

#include <algorithm>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/broad_phase/grid.cpp"
#include <hwy/foreach_target.h>

#include "search/broad_phase/aabb-inl.hpp"
#include "search/broad_phase/rounded_boxes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using input::Block;
using search::Grid;
using search::GridEntry;
using search::Probes;
using search::SizeBounds;
using search::Slot;

/// In grid units, modulo 2^32.
struct alignas(64) QuantisedAabbs {
  std::uint32_t x0[Block::capacity];
  std::uint32_t x1[Block::capacity];
  std::uint32_t y0[Block::capacity];
  std::uint32_t y1[Block::capacity];
  /// All ones, or 0 for an oversized AABB, whose other fields mean nothing.
  std::uint32_t fits[Block::capacity];
  /// The path, from its start to its end. Only a kinetic grid sets it.
  std::uint32_t dx[Block::capacity];
  std::uint32_t dy[Block::capacity];

  [[nodiscard]] HWY_INLINE WordLanes normals(std::size_t i) const {
    return xy::from(load_words(dy + i), all_words(0) - load_words(dx + i));
  }
};

/// Stores the low 32 bits of each lane of two vectors.
HWY_INLINE void store_low_words(DoubleLanes first, DoubleLanes second, std::uint32_t* out) {
#if HWY_TARGET == HWY_SCALAR
  const hn::RebindToUnsigned<Doubles> d;
  out[0] = static_cast<std::uint32_t>(hn::GetLane(hn::BitCast(d, first)));
  out[1] = static_cast<std::uint32_t>(hn::GetLane(hn::BitCast(d, second)));
#else
  const hn::Repartition<std::uint32_t, Doubles> d;
  hn::Store(hn::ConcatEven(d, hn::BitCast(d, second), hn::BitCast(d, first)), d, out);
#endif
}

/// Adding this leaves the nearest integer, modulo 2^32, in the low bits of a double.
constexpr double to_integer = 0x1.8p52;

/// The fields of `QuantisedAabbs`, each in the low bits of a double.
struct RoundedLanes {
  DoubleLanes x0, x1, y0, y1, fits, dx, dy;
};

HWY_INLINE DoubleLanes in_units(DoubleLanes length, double scale, double plus = 0) {
  return hn::MulAdd(length, hn::Set(Doubles(), scale), hn::Set(Doubles(), to_integer + plus));
}

/// An AABB fits if its size, plus a share of its distance from the origin, is within the limit.
/// The size must come from the ends themselves, since one of them may have overflowed.
HWY_INLINE hn::Mask<Doubles> fits_within(const AxisLanes& axis, double limit) {
  const Doubles d;
  const DoubleLanes share = hn::Set(d, Grid::max_width / Grid::max_coordinate);
  return hn::MulAdd(hn::Abs(axis.low), share, axis.high - axis.low) < hn::Set(d, limit);
}

/// Rounding keeps the order of any two ends, so AABBs that overlap still do, and need not be
/// rounded outward.
HWY_INLINE RoundedLanes round_to_grid(const AabbLanes& box, Vec2 scale, Vec2 limit) {
  const auto fits = hn::And(fits_within(box.x, limit.x), fits_within(box.y, limit.y));
  return {in_units(box.x.low, scale.x),
          in_units(box.x.high, scale.x),
          in_units(box.y.low, scale.y, Grid::origin_height),
          in_units(box.y.high, scale.y, Grid::origin_height),
          hn::VecFromMask(Doubles(), fits),
          in_units(box.x.to - box.x.from, scale.x),
          in_units(box.y.to - box.y.from, scale.y)};
}

/// Returns the least radius.
template <bool Moving, bool Paths>
HWY_NOINLINE double quantise(const Grid& grid, const Block& circles, std::size_t count,
                             QuantisedAabbs& out) {
  const Doubles d;
  const AabbKernel<Moving> aabbs(grid.frame);
  const Vec2 scale = grid.scale;
  const Vec2 limit{(Grid::max_width - 2) / scale.x, (Grid::row_height - 2) / scale.y};
  DoubleLanes least = hn::Set(d, forever);
  for (std::size_t i = 0; i < input::padded(count); i += 2 * hn::Lanes(d)) {
    const std::size_t j = i + hn::Lanes(d);
    least = hn::Min(least, hn::Min(hn::Load(d, circles.r + i), hn::Load(d, circles.r + j)));
    const RoundedLanes a = round_to_grid(aabbs(circles, i), scale, limit);
    const RoundedLanes b = round_to_grid(aabbs(circles, j), scale, limit);
    store_low_words(a.x0, b.x0, out.x0 + i);
    store_low_words(a.x1, b.x1, out.x1 + i);
    store_low_words(a.y0, b.y0, out.y0 + i);
    store_low_words(a.y1, b.y1, out.y1 + i);
    store_low_words(a.fits, b.fits, out.fits + i);
    if (Paths) store_low_words(a.dx, b.dx, out.dx + i);
    if (Paths) store_low_words(a.dy, b.dy, out.dy + i);
  }
  return hn::GetLane(hn::MinOfLanes(d, least));
}

HWY_INLINE double quantise(const Grid& grid, const Block& circles, std::size_t count,
                           QuantisedAabbs& out) {
  if (!grid.frame.moving) return quantise<false, false>(grid, circles, count, out);
  return grid.kinetic ? quantise<true, true>(grid, circles, count, out)
                      : quantise<true, false>(grid, circles, count, out);
}

/// A vector of quantised AABBs, each in the row of its lower edge.
struct AabbsInRows {
  HWY_INLINE AabbsInRows(const QuantisedAabbs& boxes, std::size_t i)
      : y0(load_words(boxes.y0 + i)),
        y1(load_words(boxes.y1 + i)),
        row(hn::ShiftRight<Grid::row_bits>(y0)),
        offset(row * all_words(Grid::row_offset)),
        hashed_x(load_words(boxes.x0 + i) + offset),
        box{xy::from(hashed_x, y0), xy::from(load_words(boxes.x1 + i) + offset, y1)} {}

  /// One bit for each AABB that reaches the row above.
  [[nodiscard]] HWY_INLINE unsigned reach_above() const {
    return nonzero_lanes(row ^ hn::ShiftRight<Grid::row_bits>(y1));
  }
  /// One bit for each that an AABB of height `tallest` could reach from the row below.
  [[nodiscard]] HWY_INLINE unsigned reached_from_below(std::uint32_t tallest) const {
    return nonzero_lanes(row ^ hn::ShiftRight<Grid::row_bits>(y0 - all_words(tallest)));
  }

  WordLanes y0, y1, row, offset, hashed_x;
  Corners box;
};

constexpr std::uint32_t row_above = 1;
constexpr std::uint32_t row_below = ~0U;

/// A list of positions in a block.
class ChosenRows {
 public:
  HWY_INLINE void add(std::size_t first, unsigned lanes) { end_ = list_rows(first, lanes, end_); }
  [[nodiscard]] HWY_INLINE std::span<const std::uint8_t> all() const { return {rows_, end_}; }

 private:
  std::uint8_t rows_[Block::capacity + 8];
  std::uint8_t* end_ = rows_;
};

}  // namespace

SizeBounds insert_into_grid(const Grid& grid, const Block& circles, const Slot* slots,
                            std::size_t count, const search::TargetBins& target) {
  QuantisedAabbs boxes;
  const double least_radius = quantise(grid, circles, count, boxes);
  if (grid.kinetic) {
    for (std::size_t i = 0; i < count; i += word_lanes) store_words(boxes.normals(i), boxes.dx + i);
    for (std::size_t i = 0; i < count; ++i) target.normals[slots[i]] = boxes.dx[i];
  }

  const search::TargetBins to = target;
  const std::uint32_t bins = grid.bins;
  alignas(64) GridEntry entries[Block::capacity];
  alignas(64) std::uint32_t bin_of[Block::capacity];
  ChosenRows above;
  ChosenRows below;
  WordLanes tallest = all_words(0);
  WordLanes all_fit = all_words(~0U);
  for (std::size_t i = 0; i < count; i += word_lanes) {
    const AabbsInRows lanes(boxes, i);
    const WordLanes fits = load_words(boxes.fits + i);
    hn::StoreInterleaved4(lanes.box.low, lanes.box.high, lanes.hashed_x, load_words(slots + i),
                          Words(), reinterpret_cast<std::uint32_t*>(entries + i));
    store_words(
        hn::IfThenElse(hn::MaskFromVec(fits), lanes.row & all_words(bins - 1), all_words(bins)),
        bin_of + i);
    tallest = hn::Max(tallest, fits & (lanes.y1 - lanes.y0));
    all_fit = all_fit & fits;
    const unsigned in_grid = lane_bits(Words(), hn::MaskFromVec(fits)) & first_lanes(count - i);
    if (to.above != nullptr) above.add(i, in_grid & lanes.reach_above());
    if (to.below != nullptr) below.add(i, in_grid & lanes.reached_from_below(to.tallest_below));
  }

  to.home->writer().push(bin_of, entries, count);
  const auto add_ghosts = [&](const ChosenRows& chosen, std::uint32_t step, auto* ghosts) HWY_ATTR {
    if (ghosts == nullptr) return;
    auto writer = ghosts->writer();
    const GridEntry shift = GridEntry{}.moved_by_rows(step);
    const hn::CappedTag<std::uint32_t, 4> fields;
    for (const std::size_t i : chosen.all()) {
      GridEntry ghost;
      for (std::size_t k = 0; k < 4; k += hn::MaxLanes(fields)) {
        const auto load = [&](const GridEntry& entry) HWY_ATTR {
          return hn::LoadU(fields, reinterpret_cast<const std::uint32_t*>(&entry) + k);
        };
        hn::StoreU(load(entries[i]) + load(shift), fields,
                   reinterpret_cast<std::uint32_t*>(&ghost) + k);
      }
      writer.push((bin_of[i] + step) & (bins - 1), ghost);
    }
  };
  add_ghosts(above, row_above, to.above);
  add_ghosts(below, row_below, to.below);
  return {hn::GetLane(hn::MaxOfLanes(Words(), tallest)), least_radius,
          hn::AllTrue(Words(), hn::MaskFromVec(all_fit))};
}

SizeBounds make_probes(const Grid& grid, const SizeBounds& primaries, const Block& circles,
                       const Slot* slots, std::size_t count, Probes& probes,
                       search::Bins<GridEntry>& oversized) {
  QuantisedAabbs boxes;
  const bool kinetic = grid.kinetic;
  const double least_radius = quantise(grid, circles, count, boxes);
  const std::uint32_t reach =
      rounding_radius(grid, primaries.least_radius) + rounding_radius(grid, least_radius);
  const std::uint32_t tallest = primaries.tallest;

  std::size_t size = 0;
  ChosenRows left_out;
  for (std::size_t i = 0; i < count; i += word_lanes) {
    const AabbsInRows lanes(boxes, i);
    const WordLanes slot = load_words(slots + i);
    const WordLanes normal = kinetic ? boxes.normals(i) : slot;
    const auto add = [&](unsigned bits, std::uint32_t step) HWY_ATTR {
      const ChosenLanes chosen(bits);
      const std::uint32_t shift = step * Grid::row_offset;
      chosen.store(lanes.box.low + all_words(shift << 16), probes.low + size);
      chosen.store(lanes.box.high + all_words(shift << 16), probes.high + size);
      chosen.store(lanes.hashed_x + all_words(shift), probes.hashed_x + size);
      chosen.store(slot, probes.slot + size);
      if (kinetic) chosen.store(normal, probes.normal + size);
      size += chosen.count();
    };
    const unsigned present = first_lanes(count - i);
    const unsigned fit = present & lane_bits(Words(), hn::MaskFromVec(load_words(boxes.fits + i)));
    add(fit, 0);
    add(fit & lanes.reach_above(), row_above);
    add(fit & lanes.reached_from_below(tallest), row_below);
    if (HWY_UNLIKELY(fit != present)) left_out.add(i, present ^ fit);
  }
  probes.size = size;
  probes.reach = reach;
  for (const std::size_t i : left_out.all())
    oversized.writer().push(grid.bins, {0, 0, 0, slots[i]});
  return {0, least_radius, left_out.all().empty()};
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(insert_into_grid);
HWY_EXPORT(make_probes);

// Where the axes have different scales, a circle is an ellipse in grid units, and its shorter
// half-axis counts. The comparison also turns a bad radius, which is yet to be reported, into 0.
std::uint32_t search::rounding_radius(const Grid& grid, double radius) {
  const double padded = grid.frame.start.scale * (radius + grid.frame.margin);
  const double units = padded * math::min(grid.scale.x, grid.scale.y);
  return units > 0 ? static_cast<std::uint32_t>(math::min(units, Grid::row_height / 2.0)) : 0;
}

search::SizeBounds search::insert_into_grid(const Grid& grid, const input::Block& circles,
                                            const Slot* slots, std::size_t count,
                                            const TargetBins& to) {
  return HWY_DYNAMIC_DISPATCH(insert_into_grid)(grid, circles, slots, count, to);
}

search::SizeBounds search::make_probes(const Grid& grid, const SizeBounds& primaries,
                                       const input::Block& circles, const Slot* slots,
                                       std::size_t count, Probes& probes,
                                       Bins<GridEntry>& oversized) {
  return HWY_DYNAMIC_DISPATCH(make_probes)(grid, primaries, circles, slots, count, probes,
                                           oversized);
}

}  // namespace carom
#endif
