// A spatial hash of horizontal rows, holding AABBs quantised to integers. Each row is then searched
// by sweep and prune.
//
// Coordinates wrap around, so the grid has no edges: a stray circle or a distant cluster costs
// nothing, and the precision is the same everywhere. AABBs that only seem to overlap because of the
// wrapping are rare, and the narrow phase drops them.
//
// An AABB has one primary entry, in the row of its lower edge, and primary entries are what is
// sorted. A probe is an entry that is looked up among the primary ones. A ghost entry is a probe in
// a neighbouring row, which finds the pairs that cross the border between the rows. An AABB that is
// too large for a row, or too far from the origin, is oversized.
#pragma once

#include <cstdint>

#include "search/bins.hpp"
#include "search/broad_phase/aabb.hpp"
#include "support/math.hpp"

namespace carom::search {

struct Grid {
  /// With `max_width`, this keeps the sum of any two sizes below the 2^12 that `GridEntry::apart`
  /// allows. Within that, it is a judgement: more units round AABBs less, and wrap sooner.
  static constexpr int row_bits = 9;
  /// In grid units. An AABB that fits is no higher than a row, so it lies in one row or two.
  static constexpr std::uint32_t row_height = 1U << row_bits;
  /// The origin is in the middle of a row, so that a horizontal line of circles through it needs no
  /// ghost entries.
  static constexpr double origin_height = row_height / 2.0;
  /// A wider AABB is oversized. This is about 16 median AABBs. A judgement: every probe must look
  /// back by the width of the widest entry.
  static constexpr std::uint32_t max_width = 1024;
  /// The rough width of a cell of a sweep array. A judgement: a little below the median AABB, so
  /// that sorting by cell is nearly as good as sorting by x.
  static constexpr std::uint32_t sort_cell_width = 48;
  /// What each row adds to `hashed_x`. It is 2^32 over the golden ratio, as in Fibonacci hashing,
  /// shifted so that it wraps together with the row's number.
  static constexpr std::uint32_t row_offset = 0x9E3779B9U << row_bits;
  /// Quantising adds 1.5·2^52, which rounds to an integer only for magnitudes below 2^51.
  static constexpr double max_coordinate = 0x1p50;

  ReferenceFrame frame;
  /// Grid units in a unit of length.
  Vec2 scale;
  /// Row k goes to bin k mod `bins`. It is a power of two, and at least 4, so the three rows in
  /// which an AABB can have entries never share a bin. One more bin, numbered `bins`, collects the
  /// oversized AABBs.
  std::uint32_t bins = 4;
};

/// A quantised AABB in one row.
struct GridEntry {
  /// If two AABBs overlap, the high corner of either less the low corner of the other is from 0 to
  /// 2^12 - 1 on both axes, and so has none of these bits. A small negative difference sets them.
  static constexpr std::uint32_t apart = 0xF000F000;

  /// The lower left and upper right corners, each as x + 2^16·y modulo 2^32.
  std::uint32_t low;
  std::uint32_t high;
  /// The left edge, plus `row_offset` times the row. Entries are sorted by this.
  std::uint32_t hashed_x;
  std::uint32_t slot;

  [[nodiscard]] std::uint32_t width() const { return (high - low) & 0xFFFF; }
};

/// Where the entries of an AABB go. Each `Bins` has `grid.bins + 1` bins.
struct TargetBins {
  /// For the entry in the row of the AABB's lower edge, and for oversized AABBs.
  Bins<GridEntry>* home = nullptr;
  /// For a ghost entry in the row above, if the AABB reaches it. Null for none.
  Bins<GridEntry>* above = nullptr;
  /// For a ghost entry in the row below, if an AABB of height `tallest_below` could reach this one
  /// from there. Null for none.
  Bins<GridEntry>* below = nullptr;
  std::uint32_t tallest_below = 0;
};

/// The greatest height of any inserted AABB that fits the grid, and the least radius of any circle.
struct SizeBounds {
  std::uint32_t tallest = 0;
  double least_radius = forever;

  void include(const SizeBounds& other) {
    tallest = math::max(tallest, other.tallest);
    least_radius = math::min(least_radius, other.least_radius);
  }
};

/// Adds the entries of a block of circles to the bins.
SizeBounds insert_into_grid(const Grid& grid, const input::Block& circles, const Slot* slots,
                            std::size_t count, const TargetBins& to);

/// A circle does not fill the corners of its AABB. So if two circles of at least this radius
/// collide, the overlaps of their AABBs in x and in y add up to at least this many grid units.
std::uint32_t least_overlap(const Grid& grid, double radius);

}  // namespace carom::search
