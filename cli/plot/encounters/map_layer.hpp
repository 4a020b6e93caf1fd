// Draws the blocked cells of a grid map, and shades all that lies outside it.
#pragma once

#include <carom/solids.hpp>
#include <cstddef>
#include <string>

#include "plot/svg/legend.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

struct MapLayer {
  /// In the viewport's pixels.
  std::string svg;
  /// The cells along each side of a square that is drawn as one, blocked if half its cells are.
  std::size_t block = 1;
};

/// Draws the cells in view as at most `most_runs` runs along the rows. The tiles must have size 1.
MapLayer map_layer(const Tiles& map, const Viewport& viewport, std::size_t most_runs);

LegendEntry map_legend();

}  // namespace carom::plot
