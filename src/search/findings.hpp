// The pairs that a search has found, before they are put in order.
#pragma once

#include <bit>
#include <carom/search.hpp>
#include <cstdint>
#include <vector>

#include "search/bins.hpp"
#include "support/math.hpp"

namespace carom::search {

/// A pair as one integer that sorts as (a, b) does, with no unused bits between the two.
using Key = std::uint64_t;

struct KeyLayout {
  KeyLayout() = default;
  KeyLayout(std::size_t first_size, std::size_t second_size)
      : b_bits(static_cast<int>(std::bit_width(second_size))) {
    // Sorting is fastest with a few thousand pairs in a bin, and filling with few bins.
    const int a_bits = static_cast<int>(std::bit_width(first_size));
    const int bin_bits = math::clamp(a_bits - 12, 0, 10);
    bin_shift = b_bits + a_bits - bin_bits;
    bins = (first_size >> (a_bits - bin_bits)) + 1;
  }

  [[nodiscard]] Key key(std::uint32_t a, std::uint32_t b) const { return Key{a} << b_bits | b; }
  [[nodiscard]] Pair pair(Key key) const {
    return {static_cast<std::uint32_t>(key >> b_bits),
            static_cast<std::uint32_t>(key & ((Key{1} << b_bits) - 1))};
  }

  int b_bits = 0;
  /// A key shifted right by this is its bin.
  int bin_shift = 0;
  std::size_t bins = 1;
};

struct Findings {
  void reset(KeyLayout keys) {
    layout = keys;
    at_once.reset(keys.bins);
    later.clear();
  }

  KeyLayout layout;
  /// Collisions, and hits at time 0.
  Bins<Key> at_once;
  std::vector<PairHit> later;
};

}  // namespace carom::search
