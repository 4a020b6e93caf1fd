// Builds a sweep array: a counting sort by cell, then a transposition into one array for each
// field.
#include "search/broad_phase/sweep_array.hpp"

#include <algorithm>
#include <bit>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/broad_phase/sweep_array.cpp"
#include <hwy/foreach_target.h>

#include "search/counting_sort-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::Grid;
using search::GridEntry;
using search::SweepArray;

/// A probe looks back by up to one `max_width` and ahead by up to another. Four more cells cover
/// the rounding of both ends.
constexpr std::uint32_t repeated_cells = 2 * Grid::max_width / Grid::sort_cell_width + 4;
/// The least power of two above twice the repeats, so that no pair is met both ways round the axis.
constexpr std::size_t min_cells = 128;
/// With this many, `position_scale` is down to 10, and rounding it to an integer would distort the
/// cells of a larger array.
constexpr std::size_t max_cells = std::size_t{1} << 23;
static_assert(min_cells > std::size_t{2} * repeated_cells);

}  // namespace

SweepArray build_sweep_array(const search::BinView<GridEntry>& entries,
                             search::SweepArrayMemory& memory) {
  SweepArray array{};
  array.size = entries.size();
  // From 0.75 to 1.5 cells for each entry. A judgement: more cells cost more to clear and sum, and
  // fewer put more distant entries into each.
  const std::size_t cells = math::clamp(std::bit_ceil(array.size * 3 / 4), min_cells, max_cells);
  const int key_shift = 32 - std::countr_zero(cells);
  array.cell_shift = key_shift - (32 - SweepArray::position_bits);
  // 0.9549 is arbitrary, but must not be a round number: entries that are a whole turn of the axis
  // apart must not also share their 16-bit corners.
  array.position_scale =
      static_cast<std::uint32_t>(0.9549 * (1U << key_shift) / Grid::sort_cell_width);

  const auto cell_of = [position_scale = array.position_scale, key_shift](const GridEntry& entry) {
    return (entry.hashed_x * position_scale) >> key_shift;
  };
  std::uint32_t* starts = memory.starts.reserve(cells + repeated_cells + 2 * input::max_lanes);
  GridEntry* sorted = memory.sorted.reserve(input::padded(array.size));
  counting_sort(entries, cells, cell_of, starts, sorted);
  for (std::size_t c = 1; c <= repeated_cells; ++c) {
    starts[cells + c] = starts[cells] + starts[c];
  }
  const std::size_t repeats = starts[repeated_cells];

  const std::size_t room = input::padded(array.size + repeats) + 2 * input::max_lanes;
  std::uint32_t* low = memory.lanes.reserve(4 * room);
  std::uint32_t* high = low + room;
  std::uint32_t* slot = high + room;
  std::uint32_t* position = slot + room;
  std::fill(sorted + array.size, sorted + input::padded(array.size), GridEntry{});

  const hn::ScalableTag<std::uint32_t> d;
  auto widest = hn::Zero(d);
  for (std::size_t i = 0; i < array.size; i += hn::Lanes(d)) {
    auto lows = hn::Zero(d);
    auto highs = lows;
    auto hashed_xs = lows;
    auto slots = lows;
    hn::LoadInterleaved4(d, reinterpret_cast<const std::uint32_t*>(sorted + i), lows, highs,
                         hashed_xs, slots);
    hn::StoreU(lows, d, low + i);
    hn::StoreU(highs, d, high + i);
    hn::StoreU(slots, d, slot + i);
    hn::StoreU(hn::ShiftRight<32 - SweepArray::position_bits>(hashed_xs *
                                                              hn::Set(d, array.position_scale)),
               d, position + i);
    widest = hn::Max(widest, (highs - lows) & hn::Set(d, 0xFFFF));
  }
  for (std::uint32_t* lane : {low, high, slot, position}) {
    std::copy_n(lane, repeats, lane + array.size);
    std::fill_n(lane + array.size + repeats, 2 * input::max_lanes, 0x7FFFFFFF);
  }
  for (std::size_t i = 0; i < repeats; ++i)
    position[array.size + i] += 1U << SweepArray::position_bits;

  array.low = low;
  array.high = high;
  array.slot = slot;
  array.position = position;
  array.starts = starts;
  array.widest = hn::GetLane(hn::MaxOfLanes(d, widest));
  return array;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(build_sweep_array);

search::SweepArray search::build_sweep_array(const BinView<GridEntry>& entries,
                                             SweepArrayMemory& memory) {
  return HWY_DYNAMIC_DISPATCH(build_sweep_array)(entries, memory);
}

}  // namespace carom
#endif
