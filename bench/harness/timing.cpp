#include "harness/timing.hpp"

#include <chrono>
#include <cmath>
#include <optional>

#include "harness/machine.hpp"

namespace carom::bench {
namespace {

bool has_retired(const Entrant& entrant, const Effort& effort) {
  return entrant.spent > (entrant.runs < 2 ? 3 : 1) * effort.patience;
}

}  // namespace

double seconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

bool Entrant::takes_part() const { return work && (!avx2 || has_avx2()); }

void Entrant::record(double seconds) {
  best = std::fmin(best, seconds);
  spent += seconds;
  ++runs;
}

void take_turns(std::span<Entrant> entrants, const Effort& effort) {
  for (int turn = 0; turn < effort.turns; ++turn) {
    for (Entrant& entrant : entrants) {
      if (!entrant.takes_part()) continue;
      std::optional<ForcedAvx2> forced;
      if (entrant.avx2) forced.emplace();
      for (int run = 0; run < effort.runs_per_turn && !has_retired(entrant, effort); ++run) {
        entrant.record(seconds_for(entrant.work));
      }
    }
  }
}

std::vector<double> best_times(std::vector<Entrant> entrants, const Effort& effort) {
  take_turns(entrants, effort);
  std::vector<double> times;
  times.reserve(entrants.size());
  for (const Entrant& entrant : entrants) times.push_back(entrant.best);
  return times;
}

}  // namespace carom::bench
