// A bitmap index over one level of a BVH, which lets a small query skip the levels above it. Four
// table look-ups and three ANDs find the entries whose AABBs it may overlap, with no branch.
#pragma once

#include <cstdint>
#include <span>

#include "index/bvh/bounding_volumes.hpp"
#include "support/math.hpp"

namespace carom::index {

/// An entry is an AABB and the node to visit for it, and is one bit of a `Set`. The range of each
/// of the four sides is cut into columns. `tables[k][column]` is the set of entries whose side k
/// lies in that column or an earlier one.
struct TopLevelIndex {
  /// The bits of a `Set`.
  static constexpr std::size_t capacity = 64;
  /// A judgement: twice the entries, which keeps the four tables at 4 kB.
  static constexpr std::size_t columns = 128;
  /// Adding this rounds a small float to a whole number, which is then its lowest bits.
  static constexpr float whole_floats = 0x1p23F;
  using Set = std::uint64_t;

  struct Entry {
    KineticAabb aabb;
    std::uint32_t node;
  };

  /// Sides that lie more than `reach` from the origin may be left to share the end columns.
  void build(std::span<const Entry> entries, float reach);
  /// Gives an entry a new AABB. It leaves `speed` to the caller.
  void move(std::size_t bit, const KineticAabb& aabb);

  /// The column never falls as the side rises, so rounding cannot lose an entry. `entries_within`
  /// does the same arithmetic in a vector.
  [[nodiscard]] std::size_t column_of(std::size_t k, float side) const {
    const float place = math::max(math::min((side - least[k]) * scale[k], float{columns - 2}),
                                  side > distant[k] ? float{columns - 1} : 0);
    return static_cast<std::uint32_t>(place + whole_floats) % columns;
  }

  std::array<float, 4> least{};
  std::array<float, 4> scale{1, 1, 1, 1};
  /// The last column is for the sides above this alone, so that a query near the ordinary shapes
  /// never finds a distant outlier there.
  std::array<float, 4> distant{};
  /// No side of any entry moves outward faster than this.
  float speed = 0;
  /// The node that each entry leads to.
  std::array<std::uint32_t, capacity> nodes{};
  /// For each entry, the set of those that lead to a different node.
  std::array<Set, capacity> others{};
  std::array<std::array<Set, columns>, 4> tables{};
  /// The column of each side of each entry.
  std::array<std::array<std::uint8_t, capacity>, 4> entry_columns{};

 private:
  std::size_t fit_columns(std::size_t k, std::span<const Entry> entries, float reach);
};

}  // namespace carom::index
