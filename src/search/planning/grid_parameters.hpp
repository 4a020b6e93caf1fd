// Chooses the reference frame and the scale of a task's grid from the medians of a small sample,
// which a few outliers cannot move.
#pragma once

#include <cstdint>

#include "search/broad_phase/broad_phase.hpp"

namespace carom::search {

/// Stratified sampling: a circle from the `k`th of `count` equal stretches of the subset. Its
/// position in the stretch is a Fibonacci hash of `k`, since even steps could coincide with a
/// pattern in the caller's array.
inline Slot sampled_slot(const Subset& subset, std::size_t k, std::size_t count) {
  const std::uint64_t first = std::uint64_t{subset.size} * k / count;
  const std::uint64_t end = std::uint64_t{subset.size} * (k + 1) / count;
  const auto jitter = static_cast<std::uint32_t>((k + 1) * (k + 7) * 0x9E3779B9U);
  return subset.slot(static_cast<std::size_t>(first + ((end - first) * jitter >> 32)));
}

struct GridParameters {
  Grid grid;
  Join join;
  /// The time in which the frame shrinks to half, or `forever` if it does not shrink.
  double doubling_time = forever;
};

GridParameters choose_grid(const Query& query, const Task& task);

}  // namespace carom::search
