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
  /// A judgement: more units round AABBs less, but coordinates then wrap sooner. With `max_width`,
  /// it keeps the kinetic test's products well within 32 bits.
  static constexpr int row_bits = 10;
  /// In grid units. An AABB that fits is no higher than a row, so it lies in one row or two.
  static constexpr std::uint32_t row_height = 1U << row_bits;
  /// The origin is in the middle of a row, so that a horizontal line of circles through it needs no
  /// ghost entries.
  static constexpr double origin_height = row_height / 2.0;
  /// A wider AABB is oversized. This is about 16 median AABBs. A judgement: every probe must look
  /// back by the width of the widest entry.
  static constexpr std::uint32_t max_width = 2048;
  /// What each row adds to `hashed_x`. It is 2^32 over the golden ratio, as in Fibonacci hashing,
  /// shifted so that it wraps together with the row's number. In the low 16 bits, one row or two
  /// move an AABB by several times `max_width`, so entries of neighbouring rows never seem to
  /// overlap.
  static constexpr std::uint32_t row_offset = 0x9E3779B9U << row_bits;
  static_assert(row_offset % 65536 == 65536 - 7 * max_width / 2);
  /// An AABB farther out is oversized. Quantising adds 1.5·2^52, which rounds to an integer only
  /// for magnitudes below 2^51.
  static constexpr double max_coordinate = 0x1p50;

  ReferenceFrame frame;
  /// Grid units in a unit of length.
  Vec2 scale;
  /// Row k goes to bin k mod `bins`, which is a power of two. One more bin, numbered `bins`,
  /// collects the oversized AABBs.
  std::uint32_t bins = 1;
  /// The sweep tests whether two paths are near at the same moment, and not just whether their
  /// AABBs overlap. That takes twice as long, and pays for long paths.
  bool kinetic = false;
};

/// A quantised AABB in one row.
struct GridEntry {
  /// The lower left and upper right corners. Each has the low 16 bits of its hashed x in its upper
  /// half, and those of its y in its lower half.
  std::uint32_t low;
  std::uint32_t high;
  /// The left edge, plus `row_offset` times the row. Entries are sorted by this.
  std::uint32_t hashed_x;
  std::uint32_t slot;

  /// All arguments are modulo 2^32.
  static GridEntry of(std::uint32_t x0, std::uint32_t y0, std::uint32_t x1, std::uint32_t y1,
                      std::uint32_t row, std::uint32_t slot) {
    return GridEntry{x0 << 16 | (y0 & 0xFFFF), x1 << 16 | (y1 & 0xFFFF), x0, slot}.moved_by_rows(
        row);
  }

  /// The entry of the same AABB in another row. `rows` is modulo 2^32.
  [[nodiscard]] GridEntry moved_by_rows(std::uint32_t rows) const {
    const std::uint32_t shift = rows * Grid::row_offset;
    return {low + (shift << 16), high + (shift << 16), hashed_x + shift, slot};
  }

  [[nodiscard]] std::uint32_t width() const { return ((high >> 16) - (low >> 16)) & 0xFFFF; }
};

/// The entries that a block of circles has as probes, with an array for each field.
struct alignas(64) Probes {
  /// An AABB probes up to three rows.
  static constexpr std::size_t capacity = 3 * input::Block::capacity;
  static constexpr std::size_t room = capacity + input::max_lanes;

  std::uint32_t low[room];
  std::uint32_t high[room];
  std::uint32_t hashed_x[room];
  std::uint32_t slot[room];
  /// Each path (dx, dy), packed as its normal (dy, -dx). Only a kinetic grid sets it.
  std::uint32_t normal[room];
  std::size_t size = 0;
  /// The least sum of the `rounding_radius` of a probe and that of a primary entry.
  std::uint32_t reach = 0;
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
  /// On a kinetic grid, `normals[slot]` gets the circle's path, as in `Probes::normal`.
  std::uint32_t* normals = nullptr;
};

/// The greatest height of any inserted AABB that fits the grid, and the least radius of any circle.
struct SizeBounds {
  std::uint32_t tallest = 0;
  double least_radius = forever;
  bool all_fit = true;

  /// An AABB with an infinity or a NaN never fits, so the circles need no other check.
  [[nodiscard]] bool proves_valid() const { return all_fit && least_radius >= 0; }

  void include(const SizeBounds& other) {
    tallest = math::max(tallest, other.tallest);
    least_radius = math::min(least_radius, other.least_radius);
    all_fit = all_fit && other.all_fit;
  }
};

/// Adds the entries of a block of circles, which need not be valid, to the bins.
SizeBounds insert_into_grid(const Grid& grid, const input::Block& circles, const Slot* slots,
                            std::size_t count, const TargetBins& to);

/// Sets `probes` to the entries of such a block in every row whose primary entries could reach
/// them. Oversized AABBs go to the last bin of `oversized`.
SizeBounds make_probes(const Grid& grid, const SizeBounds& primaries, const input::Block& circles,
                       const Slot* slots, std::size_t count, Probes& probes,
                       Bins<GridEntry>& oversized);

/// The radius, in grid units, to which the corners of an AABB may be rounded off, if its circle has
/// at least this radius.
std::uint32_t rounding_radius(const Grid& grid, double radius);

}  // namespace carom::search
