// Pairs whose boxes overlap, on their way from a scan to the narrow phase.
#pragma once

#include <cstddef>

#include "search/task.hpp"
#include "support/function_ref.hpp"

namespace carom::search {

struct Candidates {
  static constexpr std::size_t batch = 4 * input::Block::capacity;
  /// How many may be added before the next look at `count`.
  static constexpr std::size_t spare = 256;

  /// `consume(a, b, count)` may change the arrays.
  using Consumer = FunctionRef<void(Slot*, Slot*, std::size_t)>;

  explicit Candidates(Consumer consumer) : consume(consumer) {}

  /// A scan calls this when it has a batch, and its owner at the end.
  void flush() {
    if (count > 0) consume(a, b, count);
    count = 0;
  }

  Consumer consume;
  std::size_t count = 0;
  alignas(64) Slot a[batch + spare + input::max_lanes];
  alignas(64) Slot b[batch + spare + input::max_lanes];
};

}  // namespace carom::search
