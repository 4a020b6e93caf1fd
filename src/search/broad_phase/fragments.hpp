// Conservative rasterisation of oversized AABBs. The path of a circle that is too large or too fast
// for the grid is covered, row by row, with fragments: boxes that are small enough to be probes.
#pragma once

#include "search/broad_phase/grid.hpp"

namespace carom::search {

/// In grid units: a box of half-size `half` whose centre goes from `from` to `to`.
struct SweptBox {
  Vec2 from;
  Vec2 to;
  Vec2 half;
};

/// The swept box at index `i`, widened to cover the rounding to integers.
SweptBox to_grid_units(const Grid& grid, const SweptBoxes& paths, std::size_t i);

/// An upper bound on the number that `add_fragments` adds. It is infinite for a box that is too far
/// from the origin to be rasterised.
double count_fragments(const SweptBox& swept);

/// How many fragments a task may use, before a separate task for its oversized circles is taken to
/// be cheaper. On the crowds of the benchmark, a factor of 4 slows `streams` and one of 1 slows
/// `fast-many`. That for varying filters is a judgement, and is lower because the cost estimate
/// does not see fragments, so the filters might reject all that they find.
inline double fragment_budget(const Query& query, const Task& task) {
  return static_cast<double>(task.circles()) * (has_varying_filters(query) ? 0.5 : 2);
}

/// Every primary entry that the swept box overlaps also overlaps a fragment in its row. It may
/// overlap several, even distant ones, because coordinates wrap around. `sweep_fragments` reports
/// the pair once.
void add_fragments(const Grid& grid, const SweptBox& swept, Slot slot,
                   std::uint32_t tallest_primary, Bins<GridEntry>& fragments);

}  // namespace carom::search
