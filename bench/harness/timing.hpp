// Times contestants in turns, so that a slow spell of the machine falls on all of them.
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

struct Entrant {
  /// Empty for one that sits out.
  Work work;
  /// Holds Carom to AVX2. Such an entrant sits out on a processor without it.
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
  /// The first run of a turn brings the entrant's own data back into the cache.
  int runs_per_turn = 2;
  /// An entrant retires after this many seconds in all. It still gets a second, warm run unless the
  /// first took three times as long.
  double patience = 1;
};

void take_turns(std::span<Entrant> entrants, const Effort& effort);

/// The best time of each, in seconds.
std::vector<double> best_times(std::vector<Entrant> entrants, const Effort& effort);

}  // namespace carom::bench
