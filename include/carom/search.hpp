// Every colliding pair among many circles. The results are those of the pair calls on all pairs, in
// one canonical order, whatever the machine or the number of threads.
#pragma once

#include <carom/circles.hpp>
#include <carom/curved.hpp>
#include <carom/pair.hpp>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

namespace carom {

/// Positions in the views that were searched.
struct Pair {
  std::uint32_t a = 0;
  std::uint32_t b = 0;

  friend bool operator==(const Pair&, const Pair&) = default;
};

struct PairHit {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  /// The `time` of `first_hit`.
  double time = 0;
};

/// Calls `job(i)` once for each i below `count`, in any order and on any threads, and returns when
/// all have returned. Jobs never throw and never wait for each other.
using JobRunner =
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

struct SearchOptions {
  /// A pair whose true gap is at most this collides.
  double tolerance = 0;
  /// For the searches that find hits.
  Start start = Start::report;
  /// How many threads may work at once; 0 for one on each core. Small searches use one.
  unsigned threads = 1;
  /// The caller's job system, to run up to `threads` jobs on. Without it Carom starts threads.
  JobRunner run_jobs = nullptr;
  /// A search that would find more pairs throws TooManyPairs, rather than fill the memory.
  std::size_t max_pairs = 50'000'000;
  /// The width and height of a periodic box, or 0 for an axis that does not wrap. A pair counts
  /// once, as in <carom/periodic.hpp>. The curved searches refuse it.
  Vec2 period{};
};

class TooManyPairs : public std::length_error {
 public:
  using std::length_error::length_error;
};

/// The pairs that collide now, with a < b, ordered by (a, b).
[[nodiscard]] std::vector<Pair> find_collisions(const Circles& circles,
                                                const SearchOptions& options = {});

/// The pairs that collide by `until`, with a < b, ordered by (time, a, b). Circles pass through
/// each other: an earlier hit does not prevent a later one.
[[nodiscard]] std::vector<PairHit> find_hits(const Circles& circles, double until,
                                             const SearchOptions& options = {});

/// As `find_collisions`, with a in `first` and b in `second`.
[[nodiscard]] std::vector<Pair> find_collisions_between(const Circles& first, const Circles& second,
                                                        const SearchOptions& options = {});

/// As `find_hits`, with a in `first` and b in `second`.
[[nodiscard]] std::vector<PairHit> find_hits_between(const Circles& first, const Circles& second,
                                                     double until,
                                                     const SearchOptions& options = {});

/// As `find_hits`, with the times of `first_curved_hit`. Keep `until` short: if it is `forever`,
/// and the accelerations differ, every pair is tested.
[[nodiscard]] std::vector<PairHit> find_curved_hits(const Trajectories& trajectories, double until,
                                                    const SearchOptions& options = {});

[[nodiscard]] std::vector<PairHit> find_curved_hits_between(const Trajectories& first,
                                                            const Trajectories& second,
                                                            double until,
                                                            const SearchOptions& options = {});

/// The same searches, keeping their memory from call to call. A result lasts until the next
/// call. One Searcher serves one caller at a time.
class Searcher {
 public:
  Searcher() noexcept;
  Searcher(Searcher&& other) noexcept;
  Searcher& operator=(Searcher&& other) noexcept;
  ~Searcher();

  [[nodiscard]] std::span<const Pair> find_collisions(const Circles& circles,
                                                      const SearchOptions& options = {}) &;
  [[nodiscard]] std::span<const PairHit> find_hits(const Circles& circles, double until,
                                                   const SearchOptions& options = {}) &;
  [[nodiscard]] std::span<const Pair> find_collisions_between(const Circles& first,
                                                              const Circles& second,
                                                              const SearchOptions& options = {}) &;
  [[nodiscard]] std::span<const PairHit> find_hits_between(const Circles& first,
                                                           const Circles& second, double until,
                                                           const SearchOptions& options = {}) &;
  [[nodiscard]] std::span<const PairHit> find_curved_hits(const Trajectories& trajectories,
                                                          double until,
                                                          const SearchOptions& options = {}) &;
  [[nodiscard]] std::span<const PairHit> find_curved_hits_between(
      const Trajectories& first, const Trajectories& second, double until,
      const SearchOptions& options = {}) &;

 private:
  struct State;
  State& state();

  std::unique_ptr<State> state_;
};

}  // namespace carom
