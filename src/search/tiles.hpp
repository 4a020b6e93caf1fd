// A circle too large or too fast for the grid probes it as many tiles, which follow its path.
#pragma once

#include "search/grid.hpp"

namespace carom::search {

/// In grid units: a box of half-size `half` whose centre goes from `from` to `to`.
struct Sweep {
  Vec2 from;
  Vec2 to;
  Vec2 half;
};

Sweep sweep_of(const Grid& grid, const Paths& paths, std::size_t i);

/// At least as many as `add_tiles` adds. It is infinite for a sweep that must not be tiled.
double count_tiles(const Sweep& sweep);

/// How many tiles the task can afford. No census looks at tiles, so filters could waste them all.
inline double tile_budget(const Query& query, const Task& task) {
  return static_cast<double>(task.circles()) * (is_selective(query) ? 0.5 : 4);
}

/// Every resident that the sweep overlaps is found by a tile. It may be found by several, even by
/// distant ones, because coordinates wrap around. `scan_tiles` reports it once.
void add_tiles(const Grid& grid, const Sweep& sweep, Slot slot, std::uint32_t tallest_resident,
               Bins<Entry>& tiles);

}  // namespace carom::search
