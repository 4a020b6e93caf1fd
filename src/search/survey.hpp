// A look at a few of a task's circles, to choose its grid.
#pragma once

#include <cstdint>

#include "search/grid.hpp"

namespace carom::search {

/// The `k`th of `count` circles that are spread over the part, but not at even steps, which could
/// fall in with a pattern in the caller's array.
inline Slot sampled_slot(const Part& part, std::size_t k, std::size_t count) {
  const std::uint64_t first = std::uint64_t{part.size} * k / count;
  const std::uint64_t end = std::uint64_t{part.size} * (k + 1) / count;
  const auto jitter = static_cast<std::uint32_t>((k + 1) * (k + 7) * 0x9E3779B9U);
  return part.slot(static_cast<std::size_t>(first + ((end - first) * jitter >> 32)));
}

struct Survey {
  Grid grid;
  /// The time in which the frame shrinks to half, or `forever`.
  double spread = forever;
  /// A usual box is mostly path, so it may overlap many that its circle never meets.
  bool long_paths = false;
};

Survey survey(const Query& query, const Task& task);

}  // namespace carom::search
