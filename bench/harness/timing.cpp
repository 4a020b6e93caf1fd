#include "harness/timing.hpp"

#include <chrono>
#include <cmath>
#include <optional>

#include "harness/machine.hpp"

namespace carom::bench {
namespace {

bool is_out_of_time(const TimedTask& task, const Effort& effort) {
  return task.spent > (task.runs < 2 ? 3 : 1) * effort.time_limit;
}

}  // namespace

double seconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

bool TimedTask::takes_part() const { return work && (!avx2 || has_avx2()); }

void TimedTask::record(double seconds) {
  best = std::fmin(best, seconds);
  spent += seconds;
  ++runs;
}

void take_turns(std::span<TimedTask> tasks, const Effort& effort) {
  for (int turn = 0; turn < effort.turns; ++turn) {
    for (TimedTask& task : tasks) {
      if (!task.takes_part()) continue;
      std::optional<ForcedAvx2> forced;
      if (task.avx2) forced.emplace();
      for (int run = 0; run < effort.runs_per_turn && !is_out_of_time(task, effort); ++run) {
        task.record(seconds_for(task.work));
      }
    }
  }
}

std::vector<double> best_times(std::vector<TimedTask> tasks, const Effort& effort) {
  take_turns(tasks, effort);
  std::vector<double> times;
  times.reserve(tasks.size());
  for (const TimedTask& task : tasks) times.push_back(task.best);
  return times;
}

}  // namespace carom::bench
