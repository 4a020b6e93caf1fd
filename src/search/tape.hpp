// The sort pass: the rows of one bin, wound onto a loop and ordered along it.
#pragma once

#include <cstdint>

#include "search/grid.hpp"
#include "support/buffer.hpp"

namespace carom::search {

/// A tape has about as many columns as entries, however far they are spread, so a sparse crowd
/// sorts as fast as a dense one. Entries are in the order of their columns, in no order within one.
/// The first columns are repeated after the last, so a scan never has to wrap.
struct Tape {
  static constexpr int position_bits = 30;

  const std::uint32_t* low;
  const std::uint32_t* high;
  const std::uint32_t* slot;
  /// Of the left edge. After the repeats comes a vector's worth that is beyond every reach.
  const std::uint32_t* position;
  /// Where each column begins, the repeated ones too.
  const std::uint32_t* starts;
  /// The entries, without the repeats.
  std::size_t size;
  std::uint32_t widest;
  /// An entry's `place` times this, modulo 2^32, is four times its position.
  std::uint32_t stretch;
  /// A position shifted right by this is a column.
  int column_shift;

  [[nodiscard]] std::uint32_t position_of(std::uint32_t place) const {
    return (place * stretch) >> (32 - position_bits);
  }
  /// No less than the distance on the tape between places `width` apart.
  [[nodiscard]] std::uint32_t span_of(std::uint32_t width) const { return position_of(width) + 1; }
};

struct TapeMemory {
  Buffer<std::uint32_t> starts;
  Buffer<Entry> sorted;
  Buffer<std::uint32_t> lanes;
};

/// The tape lasts until `memory` is used again.
Tape wind(const Pile<Entry>& entries, TapeMemory& memory);

}  // namespace carom::search
