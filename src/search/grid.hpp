// Boxes as small integers, cut into rows.
//
// Coordinates wrap around, so the grid has no edges: a stray circle or a distant crowd costs
// nothing, and the precision is the same everywhere. Boxes that only seem to overlap by wrapping
// are rare, and the narrow phase drops them.
#pragma once

#include <cstdint>

#include "search/bins.hpp"
#include "search/frame.hpp"
#include "support/math.hpp"

namespace carom::search {

struct Grid {
  static constexpr int row_bits = 9;
  /// In grid units. No box is higher than a row, so it lies in one row or two.
  static constexpr std::uint32_t row_height = 1U << row_bits;
  /// The origin is mid-row, so that a level queue through it lies in one row.
  static constexpr double origin_height = row_height / 2.0;
  static constexpr std::uint32_t max_width = 1024;
  static constexpr std::uint32_t column_width = 48;
  /// Between the places of neighbouring rows. It wraps together with the row's number.
  static constexpr std::uint32_t row_offset = 0x9E3779B9U << row_bits;
  /// Beyond this a coordinate has no fraction left to round.
  static constexpr double max_coordinate = 0x1p50;

  Frame frame;
  /// Grid units in a unit of length.
  Vec2 scale;
  /// Row k goes to bin k mod `bins`. It is a power of two, and at least 4, so the three rows that
  /// a box can be entered in never share a bin. Bin number `bins` is for the misfits: boxes
  /// that are too large, or too far out.
  std::uint32_t bins = 4;
};

/// A box in one row.
struct Entry {
  /// One corner less the opposite corner of an overlapping box has none of these bits.
  static constexpr std::uint32_t apart = 0xF000F000;

  /// The corners, each as x + 2^16·y modulo 2^32.
  std::uint32_t low;
  std::uint32_t high;
  /// The left edge, plus an offset that is different for each row.
  std::uint32_t place;
  std::uint32_t slot;

  [[nodiscard]] std::uint32_t width() const { return (high - low) & 0xFFFF; }
};

/// Where the entries of a box go. Each Bins has `grid.bins + 1` bins.
struct Destination {
  /// For the row of the box's lower edge, and for misfits.
  Bins<Entry>* home = nullptr;
  /// For the row above, if the box reaches it.
  Bins<Entry>* above = nullptr;
  /// For the row below, if a box of height `tallest_below` could reach this one from there.
  Bins<Entry>* below = nullptr;
  std::uint32_t tallest_below = 0;
};

/// Of the circles that fit.
struct Extremes {
  std::uint32_t tallest = 0;
  double least_radius = forever;

  void include(const Extremes& other) {
    tallest = math::max(tallest, other.tallest);
    least_radius = math::min(least_radius, other.least_radius);
  }
};

Extremes distribute(const Grid& grid, const input::Block& circles, const Slot* slots,
                    std::size_t count, const Destination& to);

/// Boxes have empty corners. If two circles of at least this radius meet, their boxes overlap so
/// far that the depths in x and y add up to this many units.
std::uint32_t least_depth(const Grid& grid, double radius);

}  // namespace carom::search
