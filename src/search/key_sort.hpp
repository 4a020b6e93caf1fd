// Sorting integers in about linear time, with few branches for the processor to guess wrong.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "search/findings.hpp"
#include "support/buffer.hpp"

namespace carom::search {

struct SortMemory {
  Buffer<Key> sorted;
  Buffer<Key> copy;
  Buffer<std::uint32_t> starts;
  std::vector<std::span<Key>> crowded;
};

/// The keys, which lie from `least` to `greatest`, in order. The result lasts until `memory` is
/// used again.
std::span<Key> sort_keys(const Pile<Key>& keys, Key least, Key greatest, SortMemory& memory);
std::span<Key> sort_keys(std::span<const Key> keys, Key least, Key greatest, SortMemory& memory);

}  // namespace carom::search
