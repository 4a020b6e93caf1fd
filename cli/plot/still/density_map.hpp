// Draws too many circles to show singly as a 2D histogram, with marks where they collide.
#pragma once

#include <string>
#include <vector>

#include "plot/plot_data.hpp"
#include "plot/svg/legend.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

struct DensityMap {
  /// SVG elements, in the viewport's pixels.
  std::string svg;
  std::vector<LegendEntry> legend;
  /// A note on how to read the map.
  std::string note;
};

/// Counts each circle in the square that holds its centre at time 0.
DensityMap density_map(const PlotData& data, const Viewport& viewport);

}  // namespace carom::plot
