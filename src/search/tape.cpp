#include "search/tape.hpp"

#include <algorithm>
#include <bit>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/tape.cpp"
#include <hwy/foreach_target.h>

#include "search/counting-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::Entry;
using search::Grid;
using search::Tape;

/// A probe looks back by one width and ahead by another.
constexpr std::uint32_t repeated_columns = 2 * Grid::max_width / Grid::column_width + 4;
/// Over twice the repeats, so that no pair is met both ways round.
constexpr std::size_t min_columns = 128;
constexpr std::size_t max_columns = std::size_t{1} << 23;
static_assert(min_columns > std::size_t{2} * repeated_columns);

}  // namespace

Tape wind(const search::Pile<Entry>& entries, search::TapeMemory& memory) {
  Tape tape{};
  tape.size = entries.size();
  const std::size_t columns =
      math::clamp(std::bit_ceil(tape.size * 3 / 4), min_columns, max_columns);
  const int place_shift = 32 - std::countr_zero(columns);
  tape.column_shift = place_shift - (32 - Tape::position_bits);
  // Not a round number: places a whole loop apart must not also share their 16-bit corners.
  tape.stretch = static_cast<std::uint32_t>(0.9549 * (1U << place_shift) / Grid::column_width);

  const auto column_of = [stretch = tape.stretch, place_shift](const Entry& entry) {
    return (entry.place * stretch) >> place_shift;
  };
  std::uint32_t* starts = memory.starts.reserve(columns + repeated_columns + 2 * input::max_lanes);
  Entry* sorted = memory.sorted.reserve(input::padded(tape.size));
  counting_sort(entries, columns, column_of, starts, sorted);
  for (std::size_t c = 1; c <= repeated_columns; ++c) {
    starts[columns + c] = starts[columns] + starts[c];
  }
  const std::size_t repeats = starts[repeated_columns];

  const std::size_t room = input::padded(tape.size + repeats) + 2 * input::max_lanes;
  std::uint32_t* low = memory.lanes.reserve(4 * room);
  std::uint32_t* high = low + room;
  std::uint32_t* slot = high + room;
  std::uint32_t* position = slot + room;
  std::fill(sorted + tape.size, sorted + input::padded(tape.size), Entry{});

  const hn::ScalableTag<std::uint32_t> d;
  auto widest = hn::Zero(d);
  for (std::size_t i = 0; i < tape.size; i += hn::Lanes(d)) {
    auto lows = hn::Zero(d);
    auto highs = lows;
    auto places = lows;
    auto slots = lows;
    hn::LoadInterleaved4(d, reinterpret_cast<const std::uint32_t*>(sorted + i), lows, highs, places,
                         slots);
    hn::StoreU(lows, d, low + i);
    hn::StoreU(highs, d, high + i);
    hn::StoreU(slots, d, slot + i);
    hn::StoreU(hn::ShiftRight<32 - Tape::position_bits>(places * hn::Set(d, tape.stretch)), d,
               position + i);
    widest = hn::Max(widest, (highs - lows) & hn::Set(d, 0xFFFF));
  }
  for (std::uint32_t* lane : {low, high, slot, position}) {
    std::copy_n(lane, repeats, lane + tape.size);
    std::fill_n(lane + tape.size + repeats, 2 * input::max_lanes, 0x7FFFFFFF);
  }
  for (std::size_t i = 0; i < repeats; ++i) position[tape.size + i] += 1U << Tape::position_bits;

  tape.low = low;
  tape.high = high;
  tape.slot = slot;
  tape.position = position;
  tape.starts = starts;
  tape.widest = hn::GetLane(hn::MaxOfLanes(d, widest));
  return tape;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(wind);

search::Tape search::wind(const Pile<Entry>& entries, TapeMemory& memory) {
  return HWY_DYNAMIC_DISPATCH(wind)(entries, memory);
}

}  // namespace carom
#endif
