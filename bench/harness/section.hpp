// A section is one file, sections/NAME.cpp, that defines `run_section`. scripts/bench runs it, then
// any sections/NAME_*.cpp, and puts what they print into docs/performance.md.
#pragma once

#include <cstddef>
#include <vector>

#include "harness/timing.hpp"

namespace carom::bench {

struct Mode {
  /// Small sizes and one repeat: enough to check the answers, not to trust the times.
  bool quick = false;

  /// How many circles to use where a full run uses `full`.
  [[nodiscard]] std::size_t count(std::size_t full) const { return quick ? full / 50 : full; }

  [[nodiscard]] Effort effort(Effort full = {}) const {
    return quick ? Effort{.turns = 1, .runs_per_turn = 1} : full;
  }

  /// Shared, so that times and memory are stated for the same crowds.
  [[nodiscard]] std::vector<std::size_t> scaling_counts() const {
    if (quick) return {200, 2'000, 20'000};
    return {100'000, 1'000'000, 10'000'000};
  }
};

/// Prints Markdown on stdout and progress on stderr. Throws if answers disagree.
void run_section(const Mode& mode);

}  // namespace carom::bench
