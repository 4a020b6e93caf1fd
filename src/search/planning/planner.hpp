// The planner: divide and conquer over the pairs and the times of a search. No one uniform grid
// suits every input, so it splits the search until each task suits one. Oversized circles go on to
// a coarser grid of their own, as in a hierarchical grid.
#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "search/broad_phase/broad_phase.hpp"
#include "search/planning/bounds.hpp"
#include "search/planning/cost_estimate.hpp"

namespace carom::search {

/// The ways in which the planner deals with a task.
enum class Strategy {
  all_pairs,
  grid,
  /// A grid that holds one subset, while the other is streamed past it.
  streamed_grid,
  /// A grid whose sweep tests relative paths, with bins or with a streamed subset.
  kinetic_grid,
  streamed_kinetic_grid,
  /// A grid whose axes are turned to follow the paths.
  turned_grid,
  /// A grid whose reference frame shrinks as the circles spread out.
  shrinking_grid,
  /// Oversized circles probe the grid as fragments.
  fragments,
  /// Oversized circles would take too many fragments, and become a task of their own.
  oversized_probes,
  /// Every AABB turned out to be oversized, so all pairs are tried.
  abandoned_grid,
  split_in_time,
  split_by_velocity,
  split_by_layer,
  split_by_group,
  /// A split into many groups at once.
  group_buckets,
  count
};

using Strategies = std::bitset<static_cast<std::size_t>(Strategy::count)>;

/// Every split shares out a task's pairs or its times among smaller tasks, with none left out and
/// none given twice. So a poor choice costs time, and never a pair.
class Planner {
 public:
  explicit Planner(Workers& workers) : broad_phase_(workers) {}

  /// Hands every candidate to `narrow_phase`. Throws InvalidInput for the first bad circle.
  void search(const Query& query, NarrowPhase narrow_phase);

  /// The strategies that the last search used. They tell a test what it has covered.
  [[nodiscard]] Strategies strategies() const { return strategies_; }

 private:
  class ScratchList;

  static Subset live_subset(const input::View& view, ScratchList& list);
  void solve(const Task& task);
  void solve_on_grid(const Task& task, const GridParameters& parameters);
  void solve_split(const Task& task, const GridParameters& parameters, const Split& split);
  /// Divides each subset in two by a predicate, and solves the combinations of halves that the
  /// collision filters allow.
  template <class InA, class InB>
  void solve_halves(const Task& task, const InA& in_a, const InB& in_b);
  /// Solves the task as `GroupBuckets` divides it, or returns false if that would not pay.
  bool solve_buckets(const Task& task, const ReferenceFrame& frame);
  void check_values_once();
  void record(Strategy used) { strategies_[static_cast<std::size_t>(used)] = true; }

  BroadPhase broad_phase_;
  CostEstimator estimator_;
  GroupBuckets buckets_;
  /// Whether the present task is one of those of `buckets_`, which must then be left alone.
  bool in_buckets_ = false;
  /// The memory of the scratch lists, used as a stack.
  std::vector<std::unique_ptr<std::vector<Slot>>> lists_;
  std::size_t lists_in_use_ = 0;

  const Query* query_ = nullptr;
  const NarrowPhase* narrow_phase_ = nullptr;
  Strategies strategies_;
  bool checked_ = false;
  int depth_ = 0;
  /// How many more circles the tasks may hold in total before splitting stops.
  double split_budget_ = 0;
};

}  // namespace carom::search
