// The two ways to carry out a task: by trying all pairs of boxes, or on a grid.
#pragma once

#include <vector>

#include "search/crew.hpp"
#include "search/grid.hpp"

namespace carom::search {

/// The circles that a grid could not take, each list in rising order.
struct Leftovers {
  /// Of the task's larger part. They have met nothing but, in a task within one part, those that
  /// fit.
  std::vector<Slot>& misfits;
  /// Of the smaller part, or of the misfits. They have not met those that fit.
  std::vector<Slot>& untiled;
};

class Joiner {
 public:
  explicit Joiner(Crew& crew) : crew_(crew) {}

  void all_pairs(const Query& query, const Task& task);

  /// Finds the pairs of which the larger part's circle fits the grid, and the other can probe it.
  void on_grid(const Query& query, const Task& task, Grid grid, Leftovers left);

  /// Whether the last grid was probed by any tiles.
  [[nodiscard]] bool has_tiled() const { return !tiles_.empty(); }

 private:
  /// `destination(worker)` gives a Destination.
  template <class Choose>
  Extremes distribute_part(const Query& query, const Part& part, const Grid& grid,
                           const Choose& destination);
  /// Adds tiles for the circles that `slots` lists, and leaves only those that would take too many.
  void tile(const Query& query, const Part& part, const Grid& grid, double budget,
            std::uint32_t tallest_resident, std::vector<Slot>& slots);

  Crew& crew_;
  Bins<Entry> tiles_;
  Buffer<float> ends_;
  Buffer<Slot> slots_;
};

}  // namespace carom::search
