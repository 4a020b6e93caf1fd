// The sort is a counting sort on a coarse grid, since any order gives a correct BVH and a rough one
// gives as fast a one. A group that the splits have narrowed to a few steps of the grid is sorted
// again on a finer one, and a crowded step is cut by its points' coordinates. So clusters of any
// size come out well.
#include "index/bvh/median_splitter.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

#include "index/bvh/bounding_volumes.hpp"
#include "support/math.hpp"

namespace carom::index {
namespace {

/// A group is split only while it is this many steps long. Its halves then overlap by at most a
/// step, which is a sixteenth of that.
constexpr std::uint64_t least_steps = 16;

/// A tie that reaches this many items from a cut may be a cluster. A shorter one does little harm.
constexpr std::size_t long_tie = 4;

/// The finest grid has 2^12 steps, so that its counts stay in the first-level cache.
constexpr int most_step_bits = 12;

/// From 8 to 16 times the square root of the count, but no fewer than 256. Points that are spread
/// evenly then make leaves of 16 that are at least 32 steps wide, and need no second sort. Beyond
/// 2^18 points the finest grid falls short of that, and `split` sorts again where it must.
std::size_t steps_for(std::size_t points) {
  const int bits = (static_cast<int>(std::bit_width(points)) + 7) / 2;
  return std::size_t{1} << math::clamp(bits, 8, most_step_bits);
}

std::uint32_t slot_of_item(std::uint64_t item) { return static_cast<std::uint32_t>(item); }
std::uint32_t key_of_item(std::uint64_t item) { return static_cast<std::uint32_t>(item >> 32); }

}  // namespace

void MedianSplitter::reserve(std::size_t slots) {
  points_.reserve(slots);
  goes_last_.reserve(slots);
  for (auto& list : lists_) list.reserve(slots);
  spare_.reserve(slots);
  starts_.reserve(steps_for(slots));
}

void MedianSplitter::start(std::size_t slots) {
  points_.resize(slots);
  goes_last_.resize(slots);
  for (auto& list : lists_) list.resize(slots);
  spare_.resize(slots);
  starts_.resize(slots > 0 ? steps_for(slots) : 0);
  ordinary_ = 0;
  first_outlier_ = static_cast<std::uint32_t>(slots);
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

  const std::size_t steps = steps_for(group.size);
  // Rounding may take a product a little past the last step, but never to the next whole number.
  const float scale = static_cast<float>(steps - 1) / side;
  std::uint32_t* const starts = starts_.data();
  for (std::size_t axis = 0; axis < 2; ++axis) {
    Item* const items = lists_[axis].data() + group.first;
    Item* const keyed = spare_.data();
    const float least = low[axis];
    std::fill_n(starts, steps, 0);
    for (std::size_t i = 0; i < group.size; ++i) {
      const std::uint32_t slot = slot_of_item(items[i]);
      const auto key = static_cast<std::uint32_t>((points[slot][axis] - least) * scale);
      keyed[i] = Item{key} << 32 | slot;
      ++starts[key];
    }
    std::exclusive_scan(starts, starts + steps, starts, std::uint32_t{0});
    for (const Item item : std::span(keyed, group.size)) items[starts[key_of_item(item)]++] = item;
  }
}

/// Items with equal keys are in no order. To cut a cluster among them so would spread both halves
/// over all of it.
void MedianSplitter::break_ties(std::span<Item> items, std::size_t cut, std::size_t axis) {
  const std::uint32_t key = key_of_item(items[cut]);
  const auto is_tied = [&](std::size_t i) {
    return i < items.size() && key_of_item(items[i]) == key;
  };
  // A position before the start wraps around to one beyond the end.
  if (!is_tied(cut - long_tie) && !is_tied(cut + long_tie)) return;
  const auto middle = items.begin() + static_cast<std::ptrdiff_t>(cut);
  const auto [first, last] =
      std::equal_range(items.begin(), items.end(), items[cut],
                       [](Item a, Item b) { return key_of_item(a) < key_of_item(b); });
  std::nth_element(first, middle, last, [&](Item a, Item b) {
    return points_[slot_of_item(a)][axis] < points_[slot_of_item(b)][axis];
  });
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
    return key_of_item(lists_[axis][group.first + group.size - 1]) -
           key_of_item(lists_[axis][group.first]);
  };
  if (math::max(steps_on(0), steps_on(1)) < least_steps) sort(group);
  const std::size_t axis = steps_on(0) < steps_on(1) ? 1 : 0;
  const auto cut = static_cast<std::uint32_t>(std::uint64_t{group.size} * (parts / 2) / parts);
  const std::span along(lists_[axis].data() + group.first, group.size);
  break_ties(along, cut, axis);
  std::uint8_t* const goes_last = goes_last_.data();
  for (std::size_t i = 0; i < cut; ++i) goes_last[slot_of_item(along[i])] = 0;
  for (std::size_t i = cut; i < group.size; ++i) goes_last[slot_of_item(along[i])] = 1;
  partition(lists_[1 - axis], group);
  split({group.first, cut}, parts / 2, take);
  split({group.first + cut, group.size - cut}, parts - parts / 2, take);
}

}  // namespace carom::index
