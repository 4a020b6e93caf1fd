// Divides points into compact groups by median splits, as a k-d tree does. The points are sorted
// once along each axis, and every split keeps both orders. So a median is only a position in a
// list, and no branch depends on a single point.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "support/function_ref.hpp"

namespace carom::index {

class MedianSplitter {
 public:
  /// The positions from `first`, in both lists, which hold the same slots there. It fits one
  /// register: as two, GCC passes it through memory in a way that stalls the next load.
  struct Group {
    std::uint32_t first, size;
  };

  /// After this, nothing allocates for up to so many slots.
  void reserve(std::size_t slots);

  /// Call `start`, and then `add` for each live slot.
  void start(std::size_t slots);
  void add(std::uint32_t slot, float x, float y, bool is_outlier) {
    const std::size_t position = is_outlier ? --first_outlier_ : ordinary_++;
    lists_[0][position] = lists_[1][position] = slot;
    points_[slot] = {x, y};
  }

  /// The ordinary points, and the outliers.
  [[nodiscard]] std::array<Group, 2> groups() const {
    const auto slots = static_cast<std::uint32_t>(points_.size());
    return {{{0, ordinary_}, {first_outlier_, slots - first_outlier_}}};
  }

  /// Calls `take` for each of `parts` groups of equal size, halving across the longer side each
  /// time. `take` may split its group further.
  void split(Group group, std::size_t parts, FunctionRef<void(Group)> take);

  [[nodiscard]] std::uint32_t slot_at(std::size_t position) const {
    return static_cast<std::uint32_t>(lists_[0][position]);
  }

  /// Empties the lists but keeps their memory, so that copying an index does not copy them.
  void finish() { start(0); }

 private:
  /// A slot in the low half. The high half is its key: its place on the list's axis, in the steps
  /// of the grid that it was last sorted on. It is 0 before the first sort.
  using Item = std::uint64_t;

  void sort(Group group);
  void break_ties(std::span<Item> items, std::size_t cut, std::size_t axis);
  void partition(std::vector<Item>& list, Group group);

  /// By slot.
  std::vector<std::array<float, 2>> points_;
  /// For each slot, 1 if `partition` is to put it in the second part, and else 0.
  std::vector<std::uint8_t> goes_last_;
  /// The items by x, and by y.
  std::array<std::vector<Item>, 2> lists_;
  std::vector<Item> spare_;
  /// For each step of the grid, where `sort` puts its next item.
  std::vector<std::uint32_t> starts_;
  std::uint32_t ordinary_ = 0;
  std::uint32_t first_outlier_ = 0;
};

}  // namespace carom::index
