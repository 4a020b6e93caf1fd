// One whole search, in the usual passes of collision detection:
//
//   planning/      splits the search into tasks that each suit one uniform grid
//   broad_phase/   finds the candidate pairs of a task, whose AABBs overlap
//   narrow_phase/  tests each candidate exactly
//   ordering/      sorts the results into the canonical order
//
// Only the narrow phase decides a result. The passes before it may be as rough as they like, so
// long as they drop no pair that collides, and so no tuning constant can change a result.
#pragma once

#include <carom/search.hpp>
#include <type_traits>
#include <vector>

#include "exact/environment.hpp"
#include "input/checks.hpp"
#include "search/narrow_phase/circle_pairs.hpp"
#include "search/ordering/pair_sorter.hpp"
#include "search/planning/planner.hpp"

namespace carom::search {

/// Keeps its memory from one search to the next, and no other state, so it is still fit for use
/// after a search that throws.
///
/// `find` is the search of plain circles. A search with another narrow phase makes the calls that
/// `find` makes, also inside `exact::with_ieee_arithmetic`: `begin`, then `search`, then `sort` or
/// a sort of its own results.
class Engine {
 public:
  /// Each thread is given at least `grain` circles.
  explicit Engine(std::size_t grain = Workers::default_grain) : workers_(grain) {}

  /// Checks the input, and finds collisions if `Result` is `Pair`, or hits if it is `PairHit`.
  /// `second` is null for a search within `first`.
  template <class Result>
  void find(const Circles& first, const Circles* second, double until, const SearchOptions& options,
            std::vector<Result>& out) {
    find_with(first, second, until, options, out, [&](const Query& query) {
      search(query, [&](const CandidateBatch& batch) {
        return test_circle_pairs(query, options.start, batch);
      });
    });
  }

  /// The same, but leaves the calls of `search` to `run(query)`.
  template <class Result, class Run>
  void find_with(const Circles& first, const Circles* second, double until,
                 const SearchOptions& options, std::vector<Result>& out, const Run& run) {
    constexpr bool moving = std::is_same_v<Result, PairHit>;
    constexpr input::Fields fields = moving ? input::Fields::moving : input::Fields::still;
    const input::View a(first, fields, second != nullptr ? "first" : "circles");
    const input::View b = second != nullptr ? input::View(*second, fields, "second") : a;
    const Query query{&a, second != nullptr ? &b : &a, options.tolerance, {0, until}};
    input::check(HitOptions{options.tolerance, options.start});
    input::check_until(until);
    input::check_shape(a);
    if (second != nullptr) input::check_shape(b);

    exact::with_ieee_arithmetic([&] {
      begin(options, a.size, second != nullptr ? b.size : 0);
      run(query);
      sort(out);
    });
  }

  /// Discards all results, and returns the number of workers. The sizes are those of the two sets,
  /// with 0 for the second in a search within one. They decide how many threads are useful, and
  /// bound the slots that may be added to a `PairBuffer`. Of `options`, which must outlive the
  /// search, only `threads`, `run_jobs` and `max_pairs` are read.
  std::size_t begin(const SearchOptions& options, std::size_t first_size,
                    std::size_t second_size = 0) {
    workers_.begin(options, first_size + second_size,
                   {first_size, second_size != 0 ? second_size : first_size});
    return workers_.all().size();
  }

  /// Hands the query's candidates to `narrow_phase`. The views must pass `input::check_shape`. It
  /// may be called several times after one `begin`, say with tighter proxies for each of several
  /// windows, and the results add up.
  void search(const Query& query, NarrowPhase narrow_phase) {
    planner_.search(query, narrow_phase);
  }

  /// For a pass of the caller's own over the circles, between `begin` and `sort`.
  [[nodiscard]] Workers& workers() { return workers_; }

  /// Sets `out` to the contents of the workers' pair buffers, in the canonical order. Call it once.
  template <class Result>
  void sort(std::vector<Result>& out) {
    sorter_.sort(workers_, out);
  }

  /// Those that the last call of `search` used.
  [[nodiscard]] Strategies strategies() const { return planner_.strategies(); }

 private:
  Workers workers_;
  Planner planner_{workers_};
  PairSorter sorter_;
};

}  // namespace carom::search
