// The broad phase of a tile map. A traversal offers every solid tile that could matter, once, and
// may offer others too.
#pragma once

#include "index/solids/tile_map.hpp"
#include "support/function_ref.hpp"

namespace carom::index {

struct TileCandidate {
  Tile tile;
  /// For each axis, the step to the neighbour that the traversal passed before this tile. It is 0
  /// if it passed neither neighbour on that axis.
  std::array<std::int64_t, 2> back;
};

/// Offers the tiles that the shot could meet by `until`, row by row and roughly in order of time.
/// `visit` may lower `until`, and ends the traversal by setting it to -forever.
void traverse_tiles(const TileView& view, const MovingCircle& shot, double tolerance,
                    const double& until, FunctionRef<void(const TileCandidate&)> visit);

/// Offers the tiles that could be within `gap` of the circle, from the nearest row outwards.
/// `visit` may lower `gap`.
void traverse_nearest_tiles(const TileView& view, const Circle& circle, const double& gap,
                            FunctionRef<void(Tile)> visit);

}  // namespace carom::index
