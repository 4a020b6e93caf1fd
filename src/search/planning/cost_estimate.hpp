// Estimates from a sample how many false candidates a grid would give for a task, and chooses the
// split that would avoid them, much as a database estimates the selectivity of a join.
#pragma once

#include <variant>
#include <vector>

#include "search/planning/grid_parameters.hpp"

namespace carom::search {

struct NoSplit {};

/// Many AABBs overlap whose circles pass at different times. Search each half of the window.
struct SplitInTime {
  double middle;
};

/// Neighbours move together, but not all circles alike. Give the circles on each side of the middle
/// velocity their own reference frame.
struct SplitByVelocity {
  Vec2 middle;
  bool along_x;
};

/// Many AABBs overlap whose layers and masks forbid the pair. Separate the circles that have the
/// layer and mask of `a` from the rest of the task's first subset, and likewise `b` for its second.
struct SplitByLayer {
  CollisionFilter a;
  CollisionFilter b;
};

/// Many AABBs overlap whose circles share a group. Separate `group` from the rest, together with
/// all lower groups if `and_below` is set.
struct SplitByGroup {
  std::uint32_t group;
  bool and_below;
};

using Split = std::variant<NoSplit, SplitInTime, SplitByVelocity, SplitByLayer, SplitByGroup>;

/// False candidates matter when there are several for each of n circles. A sample of a few times √n
/// circles then holds a few dozen of them, so it finds them at next to no cost.
class CostEstimator {
 public:
  Split choose_split(const Query& query, const Task& task, const GridParameters& parameters);

 private:
  struct SampledAabb {
    double x0, x1, y0, y1;
    Slot slot;
  };
  struct Counts;

  /// Samples `count` circles, and keeps the AABBs of those that fit the grid.
  static void sample(const Query& query, const Subset& subset, std::size_t count, const Grid& grid,
                     std::vector<SampledAabb>& boxes);
  /// Sweeps the samples, and stops early once enough pairs overlap. Returns the share of the
  /// samples' pairs that it covered.
  double count_overlaps(const Query& query, const Task& task, const GridParameters& parameters,
                        Counts& counts);
  /// Counts why a pair whose AABBs overlap would or would not be a result.
  void examine(const Query& query, const Task& task, Slot a, Slot b, Counts& counts);
  SplitByGroup choose_group();
  [[nodiscard]] SplitByVelocity halve_velocities(const input::View& view) const;

  std::vector<SampledAabb> a_;
  std::vector<SampledAabb> b_;
  std::vector<std::uint32_t> groups_;
};

}  // namespace carom::search
