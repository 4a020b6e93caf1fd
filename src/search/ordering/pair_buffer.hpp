// The results of one worker, before they are sorted. Pairs at time 0 are packed into integer keys
// and partitioned by their leading bits, which is the first pass of a radix sort.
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

/// How the pairs of a search are packed into keys, and the keys dealt into bins.
struct KeyLayout {
  KeyLayout() = default;
  KeyLayout(std::size_t first_size, std::size_t second_size)
      : b_bits(static_cast<int>(std::bit_width(second_size))) {
    // Each bin covers 2^12 values of a, until there are 2^10 bins. Both are judgements: sorting is
    // fastest with a few thousand pairs in a bin, and filling is fastest with few bins.
    const int a_bits = static_cast<int>(std::bit_width(first_size));
    const int bin_bits = math::clamp(a_bits - 12, 0, 10);
    a_bits_in_bin = a_bits - bin_bits;
    bins = (first_size >> a_bits_in_bin) + 1;
  }

  [[nodiscard]] Key key(std::uint32_t a, std::uint32_t b) const { return Key{a} << b_bits | b; }
  [[nodiscard]] Pair pair(Key key) const {
    return {static_cast<std::uint32_t>(key >> b_bits),
            static_cast<std::uint32_t>(key & ((Key{1} << b_bits) - 1))};
  }

  [[nodiscard]] std::uint32_t bin(std::uint32_t a) const { return a >> a_bits_in_bin; }
  /// The least key of a bin.
  [[nodiscard]] Key start_of(std::size_t bin) const { return Key{bin} << (a_bits_in_bin + b_bits); }
  /// A bin holds each key less the start of that bin.
  [[nodiscard]] Key key_in_bin(std::uint32_t a, std::uint32_t b) const {
    return key(a & ((1U << a_bits_in_bin) - 1), b);
  }

  int b_bits = 0;
  int a_bits_in_bin = 0;
  std::size_t bins = 1;
};

struct PairBuffer {
  void reset(KeyLayout keys) {
    layout = keys;
    at_zero.reset(keys.bins);
    later.clear();
  }

  /// Adds a hit, or with a time of 0 a collision. `a` and `b` are below the sizes of the layout.
  void add(std::uint32_t a, std::uint32_t b, double time = 0) {
    if (time != 0) return later.push_back({a, b, time});
    at_zero.writer().push(layout.bin(a), layout.key_in_bin(a, b));
  }

  KeyLayout layout;
  /// Collisions, and hits at time 0.
  Bins<Key> at_zero;
  /// All other hits.
  std::vector<PairHit> later;
};

}  // namespace carom::search
