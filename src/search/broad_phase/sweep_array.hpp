// The sort of sweep and prune: the primary entries of one bin, counting-sorted along x.
//
// All rows of the bin share one circular axis, on which each row starts at a hashed offset. The
// axis is divided into about as many cells as there are entries, however far those are spread, so
// sparse circles sort as fast as dense ones.
#pragma once

#include <cstdint>

#include "search/broad_phase/grid.hpp"
#include "support/buffer.hpp"

namespace carom::search {

/// A structure of arrays. Entries are in the order of their cells, and in no order within one. The
/// first cells are repeated after the last, so a sweep never has to wrap.
struct SweepArray {
  /// The axis is 2^30 long, so that the positions of the repeats still fit a signed 32-bit lane.
  static constexpr int position_bits = 30;

  const std::uint32_t* low;
  const std::uint32_t* high;
  const std::uint32_t* slot;
  /// Each entry's left edge on the axis. The repeats are followed by sentinels that lie beyond the
  /// reach of any entry.
  const std::uint32_t* position;
  /// The fields of each entry's `MovingBox`. They are null unless the grid is kinetic.
  const std::uint32_t* centre;
  const std::uint32_t* half;
  const std::uint32_t* normal;
  /// `starts[c]` is the index of the first entry of cell c, for the repeated cells too.
  const std::uint32_t* starts;
  /// The number of entries, without the repeats.
  std::size_t size;
  std::size_t repeats;
  /// The width of the widest entry, in grid units.
  std::uint32_t widest;
  /// An entry's `hashed_x` times this, modulo 2^32, is four times its position.
  std::uint32_t position_scale;
  /// A position shifted right by this is its cell.
  int cell_shift;

  [[nodiscard]] std::uint32_t position_of(std::uint32_t hashed_x) const {
    return (hashed_x * position_scale) >> (32 - position_bits);
  }
};

struct SweepArrayMemory {
  Buffer<std::uint32_t> starts;
  Buffer<GridEntry> sorted;
  Buffer<std::uint32_t> lanes;
};

enum class Cells {
  usual,
  /// Narrower cells on a longer axis. They take longer to build, and put fewer distant entries in
  /// the range of each probe, so they pay for many long probes.
  fine
};

/// The result is valid until `memory` is used again. `normals` is null, or for a kinetic grid that
/// of `TargetBins`.
SweepArray build_sweep_array(const BinView<GridEntry>& entries, SweepArrayMemory& memory,
                             const std::uint32_t* normals = nullptr, Cells kind = Cells::usual);

}  // namespace carom::search
