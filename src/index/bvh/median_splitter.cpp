// The sort is a radix sort on a coarse grid, since any order gives a correct BVH and a rough one
// gives as fast a one. A group that the splits have narrowed to a few steps of the grid is sorted
// again on a finer one, so clusters of any size come out well.
#include "index/bvh/median_splitter.hpp"

#include <algorithm>
#include <utility>

#include "index/bvh/bounding_volumes.hpp"
#include "support/math.hpp"

namespace carom::index {
namespace {

/// A group is split only while it is this many steps long. Its halves then overlap by at most a
/// step, which is a sixteenth of that.
constexpr std::uint64_t least_steps = 16;

/// Up to so many points, keys of one byte will do. Spread evenly, they make leaves 45 steps wide.
constexpr std::size_t most_for_one_byte = 512;

std::uint32_t slot_of_item(std::uint64_t item) { return static_cast<std::uint32_t>(item); }

/// A counting sort by one byte of the keys. `starts` comes as the count of each value.
void sort_by_byte(const std::uint64_t* from, std::size_t count, std::size_t byte,
                  std::uint32_t (&starts)[256], std::uint64_t* to) {
  std::uint32_t total = 0;
  for (std::uint32_t& start : starts) total += std::exchange(start, total);
  for (std::size_t i = 0; i < count; ++i) to[starts[from[i] >> (32 + 8 * byte) & 0xFF]++] = from[i];
}

}  // namespace

void MedianSplitter::reserve(std::size_t slots) {
  points_.reserve(slots);
  goes_last_.reserve(slots);
  for (auto& list : lists_) list.reserve(slots);
  spare_.reserve(slots);
}

void MedianSplitter::start(std::size_t slots) {
  points_.resize(slots);
  goes_last_.resize(slots);
  for (auto& list : lists_) list.resize(slots);
  spare_.resize(slots);
  ordinary_ = 0;
  first_outlier_ = slots;
}

/// Fits a square grid to the group, and sorts both lists on it.
void MedianSplitter::sort(Group group) {
  const std::array<float, 2>* const points = points_.data();
  std::array<float, 2> low{unbounded, unbounded};
  std::array<float, 2> high{-unbounded, -unbounded};
  for (std::size_t i = group.first; i < group.first + group.size; ++i) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      low[axis] = math::min(low[axis], points[slot_at(i)][axis]);
      high[axis] = math::max(high[axis], points[slot_at(i)][axis]);
    }
  }
  const float side = math::max(high[0] - low[0], high[1] - low[1]);
  if (side < least_padding) {
    // The points coincide, so any order will do. These keys keep them from being sorted again.
    for (std::size_t i = 0; i < group.size; ++i)
      lists_[0][group.first + i] = Item{i} << 32 | slot_at(group.first + i);
    return;
  }

  const bool two_bytes = group.size > most_for_one_byte;
  // Rounding may take a product a little past the last step, but never to the next whole number.
  const float scale = (two_bytes ? 65535.0F : 255.0F) / side;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    Item* const items = lists_[axis].data() + group.first;
    Item* const spare = spare_.data();
    Item* const keyed = two_bytes ? items : spare;
    const float least = low[axis];
    std::uint32_t counts[2][256] = {};
    for (std::size_t i = 0; i < group.size; ++i) {
      const std::uint32_t slot = slot_of_item(items[i]);
      const auto key = static_cast<std::uint32_t>((points[slot][axis] - least) * scale);
      keyed[i] = Item{key} << 32 | slot;
      ++counts[0][key & 0xFF];
      ++counts[1][key >> 8];
    }
    if (two_bytes) sort_by_byte(items, group.size, 0, counts[0], spare);
    sort_by_byte(spare, group.size, two_bytes ? 1 : 0, counts[two_bytes ? 1 : 0], items);
  }
}

/// Each item is written to the end of both parts, and stays in the part that then grows.
void MedianSplitter::partition(std::vector<Item>& list, Group group) {
  Item* const items = list.data() + group.first;
  Item* const spare = spare_.data();
  const std::uint8_t* const goes_last = goes_last_.data();
  std::size_t moved = 0;
  std::size_t i = 0;
  const auto place = [&](Item item) {
    items[i++ - moved] = item;
    spare[moved] = item;
    moved += goes_last[slot_of_item(item)];
  };
  // Loading four before any is stored saves a third of the time.
  while (i + 4 <= group.size) {
    for (const Item item : {items[i], items[i + 1], items[i + 2], items[i + 3]}) place(item);
  }
  while (i < group.size) place(items[i]);
  std::copy_n(spare, moved, items + group.size - moved);
}

void MedianSplitter::split(Group group, std::size_t parts, FunctionRef<void(Group)> take) {
  if (parts == 1) return take(group);
  const auto steps_on = [&](std::size_t axis) {
    return (lists_[axis][group.first + group.size - 1] >> 32) - (lists_[axis][group.first] >> 32);
  };
  if (math::max(steps_on(0), steps_on(1)) < least_steps) sort(group);
  const std::size_t axis = steps_on(0) < steps_on(1) ? 1 : 0;
  const auto cut = static_cast<std::size_t>(std::uint64_t{group.size} * (parts / 2) / parts);
  const Item* const along = lists_[axis].data() + group.first;
  std::uint8_t* const goes_last = goes_last_.data();
  for (std::size_t i = 0; i < cut; ++i) goes_last[slot_of_item(along[i])] = 0;
  for (std::size_t i = cut; i < group.size; ++i) goes_last[slot_of_item(along[i])] = 1;
  partition(lists_[1 - axis], group);
  split({group.first, cut}, parts / 2, take);
  split({group.first + cut, group.size - cut}, parts - parts / 2, take);
}

}  // namespace carom::index
