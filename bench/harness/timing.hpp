// Times several tasks in turns and keeps the best time of each, so that a slow spell of the machine
// affects all of them alike.
#pragma once

#include <functional>
#include <limits>
#include <span>
#include <vector>

namespace carom::bench {

/// Stands for a time that was not measured, and for any ratio made from one.
inline constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();

using Work = std::function<void()>;

double seconds_for(const Work& work);

struct TimedTask {
  /// A task with no work is skipped.
  Work work;
  /// Limits Carom to AVX2. Such a task is skipped on a processor without it.
  bool avx2 = false;

  /// In seconds.
  double best = unmeasured;
  double spent = 0;
  int runs = 0;

  [[nodiscard]] bool takes_part() const;
  void record(double seconds);
};

struct Effort {
  int turns = 6;
  /// The first run of a turn brings the task's own data back into the cache.
  int runs_per_turn = 2;
  /// A task is not run again once its runs add up to this many seconds. It still gets a second run,
  /// with a warm cache, unless its first took over three times this limit.
  double time_limit = 1;
};

void take_turns(std::span<TimedTask> tasks, const Effort& effort);

/// The best time of each, in seconds.
std::vector<double> best_times(std::vector<TimedTask> tasks, const Effort& effort);

}  // namespace carom::bench
