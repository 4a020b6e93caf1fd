// The two ways to carry out a task: by trying all pairs of boxes, or on a grid.
#pragma once

#include <vector>

#include "search/crew.hpp"
#include "search/grid.hpp"

namespace carom::search {

class Joiner {
 public:
  explicit Joiner(Crew& crew) : crew_(crew) {}

  void all_pairs(const Query& query, const Task& task);

  /// Finds the pairs whose boxes both fit the grid, and lists the circles that do not.
  void on_grid(const Query& query, const Task& task, Grid grid, std::vector<Slot>& misfits_a,
               std::vector<Slot>& misfits_b);

 private:
  /// `destination(worker)` gives a Destination. Returns the height of the tallest box.
  template <class Choose>
  std::uint32_t distribute_part(const Query& query, const Part& part, const Grid& grid,
                                const Choose& destination);

  Crew& crew_;
  Buffer<float> ends_;
  Buffer<Slot> slots_;
};

}  // namespace carom::search
