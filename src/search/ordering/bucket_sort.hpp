// Sorts 64-bit keys in about linear time, with few branches for the processor to mispredict.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "search/ordering/pair_buffer.hpp"
#include "support/buffer.hpp"

namespace carom::search {

struct SortMemory {
  Buffer<Key> bucketed;
  Buffer<Key> sorted;
  Buffer<std::uint32_t> starts;
  std::vector<std::span<Key>> overfull;
};

/// Returns the keys in order. None may be above `greatest`. The result is valid until
/// `memory` is used again.
std::span<Key> sort_keys(const BinView<Key>& keys, Key greatest, SortMemory& memory);
std::span<Key> sort_keys(std::span<const Key> keys, Key greatest, SortMemory& memory);

}  // namespace carom::search
