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

#include "search/broad_phase/rounded_boxes-inl.hpp"
#include "search/counting_sort-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::Grid;
using search::GridEntry;
using search::SweepArray;

/// The rough width of a cell, in grid units. A judgement: a little below the median AABB, so that
/// sorting by cell is nearly as good as sorting by x.
constexpr std::uint32_t usual_cell_width = 96;
/// A probe looks back by up to one `max_width` and ahead by up to another. Four more cells cover
/// the rounding of both ends.
constexpr std::uint32_t usual_repeated_cells = 2 * Grid::max_width / usual_cell_width + 4;
/// The least power of two above twice the repeats, so that no pair is met both ways round the axis.
constexpr std::size_t min_cells = 128;
/// With this many, `position_scale` is down to 5, and rounding it to an integer would distort the
/// cells of a larger array.
constexpr std::size_t max_cells = std::size_t{1} << 23;
static_assert(min_cells > std::size_t{2} * usual_repeated_cells);

}  // namespace

SweepArray build_sweep_array(const search::BinView<GridEntry>& entries,
                             search::SweepArrayMemory& memory, const std::uint32_t* normals,
                             search::Cells kind) {
  SweepArray array{};
  array.size = entries.size();
  // On the `shooter` scene, cells a quarter as wide saved 13% of the time, and an axis twice as
  // long saved another 9%. More of either saved no more.
  const std::uint32_t fineness = kind == search::Cells::fine ? 4 : 1;
  const std::size_t length = kind == search::Cells::fine ? 2 : 1;
  // Usually from 0.75 to 1.5 cells for each entry. A judgement: more cells cost more to clear and
  // sum, and fewer put more distant entries into each.
  const std::size_t cells =
      fineness * math::clamp(length * std::bit_ceil(array.size * 3 / 4), min_cells, max_cells);
  const std::size_t repeated_cells = std::size_t{fineness} * usual_repeated_cells;
  const int key_shift = 32 - std::countr_zero(cells);
  array.cell_shift = key_shift - (32 - SweepArray::position_bits);
  // 0.9549 is arbitrary, but must not be a round number: entries that are a whole turn of the axis
  // apart must not also share their 16-bit corners.
  array.position_scale =
      static_cast<std::uint32_t>(0.9549 * (1U << key_shift) * fineness / usual_cell_width);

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
  std::uint32_t* low = memory.lanes.reserve((normals != nullptr ? 7 : 4) * room);
  std::uint32_t* high = low + room;
  std::uint32_t* slot = high + room;
  std::uint32_t* position = slot + room;
  std::fill(sorted + array.size, sorted + input::padded(array.size), GridEntry{});

  const WordLanes scale = all_words(array.position_scale);
  WordLanes widest = all_words(0);
  for (std::size_t i = 0, size = array.size; i < size; i += word_lanes) {
    const EntryLanes lanes = load_entries(sorted + i);
    store_words(lanes.box.low, low + i);
    store_words(lanes.box.high, high + i);
    store_words(lanes.slot, slot + i);
    store_words(hn::ShiftRight<32 - SweepArray::position_bits>(lanes.hashed_x * scale),
                position + i);
    widest = hn::Max(widest, widths_of(lanes.box));
  }
  for (std::uint32_t* lane : {low, high, slot, position}) {
    std::copy_n(lane, repeats, lane + array.size);
    std::fill_n(lane + array.size + repeats, 2 * input::max_lanes, 0x7FFFFFFF);
  }
  for (std::size_t i = 0; i < repeats; ++i)
    position[array.size + i] += 1U << SweepArray::position_bits;

  if (normals != nullptr) {
    std::uint32_t* centre = position + room;
    std::uint32_t* half = centre + room;
    std::uint32_t* normal = half + room;
    const std::size_t all = array.size + repeats;
    for (std::size_t i = 0; i < all; ++i) normal[i] = normals[slot[i]];
    std::fill_n(normal + all, 2 * input::max_lanes, 0);
    for (std::size_t i = 0; i < all + input::max_lanes; i += word_lanes) {
      const MovingBox box =
          moving_box({load_words(low + i), load_words(high + i)}, load_words(normal + i));
      store_words(box.centre, centre + i);
      store_words(box.half, half + i);
    }
    array.centre = centre;
    array.half = half;
    array.normal = normal;
  }

  array.repeats = repeats;
  array.low = low;
  array.high = high;
  array.slot = slot;
  array.position = position;
  array.starts = starts;
  array.widest = hn::GetLane(hn::MaxOfLanes(Words(), widest));
  return array;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(build_sweep_array);

search::SweepArray search::build_sweep_array(const BinView<GridEntry>& entries,
                                             SweepArrayMemory& memory, const std::uint32_t* normals,
                                             Cells kind) {
  return HWY_DYNAMIC_DISPATCH(build_sweep_array)(entries, memory, normals, kind);
}

}  // namespace carom
#endif
