// The broad phase of one task, by brute force or by sweep and prune on a grid. Either way the
// candidates go straight to the narrow phase, on the thread that found them.
#pragma once

#include <vector>

#include "search/broad_phase/grid.hpp"
#include "search/broad_phase/occupancy.hpp"
#include "search/narrow_phase/narrow_phase.hpp"
#include "search/workers.hpp"

namespace carom::search {

/// How the two subsets of a task meet on the grid. Within one subset, `primaries` and `probes` are
/// both that subset.
struct Join {
  /// Whether the task's first subset supplies the primary entries, which are sorted, and its second
  /// the probes, or the other way round.
  bool sorts_a = true;
  /// All primary entries go into one sweep array, and the probes are looked up as they are read.
  /// Otherwise both are dealt into bins first, which keeps a large array within the cache.
  bool streamed = false;

  [[nodiscard]] const Subset& primaries(const Task& task) const {
    return sorts_a ? task.a : task.b;
  }
  [[nodiscard]] const Subset& probes(const Task& task) const { return sorts_a ? task.b : task.a; }
};

/// Whether a streamed join spends most of its time on the probes, so that a larger sweep array
/// pays. The factor is a judgement.
inline bool has_many_probes(const Subset& sorted, const Subset& streamed) {
  return streamed.size / 4 >= sorted.size;
}

/// The circles whose pairs `on_grid` left for the planner to search, each list in rising order.
struct Oversized {
  /// The oversized circles among the primaries. Between two subsets, none of their pairs
  /// has been searched. Within one, their pairs with each other have not.
  std::vector<Slot>& primaries;
  /// The oversized circles among the probes, or within one subset the same as `primaries`.
  /// Their pairs with the circles that do fit the grid have not been searched. It is empty if
  /// fragments have covered those pairs.
  std::vector<Slot>& probes;
};

class BroadPhase {
 public:
  explicit BroadPhase(Workers& workers) : workers_(workers) {}

  void all_pairs(const Query& query, const Task& task, NarrowPhase narrow_phase);

  /// Searches all the task's pairs except those that it lists in `oversized`.
  void on_grid(const Query& query, const Task& task, Grid grid, Join join, NarrowPhase narrow_phase,
               Oversized oversized);

  /// Whether the last call of `on_grid` made any fragments.
  [[nodiscard]] bool used_fragments() const { return !fragments_.empty(); }

 private:
  struct Pass;

  void sweep_bins(const Pass& pass, Oversized oversized);
  void sweep_streamed(const Pass& pass, Oversized oversized);
  /// Inserts the circles in parallel. `destination(worker)` gives the `TargetBins` of a worker.
  template <class Choose>
  SizeBounds insert_subset(const Query& query, const Subset& subset, const Grid& grid,
                           const Choose& destination);
  /// Makes fragments for all the circles in `slots` and clears it, or does nothing if that would
  /// take more than the budget.
  void rasterise(const Pass& pass, std::uint32_t tallest_primary, std::vector<Slot>& slots);

  Workers& workers_;
  Bins<GridEntry> fragments_;
  Occupancy occupancy_;
  Buffer<std::uint32_t> primary_normals_;
  Buffer<std::uint32_t> probe_normals_;
  Buffer<float> ends_;
  Buffer<Slot> slots_;
};

}  // namespace carom::search
