// A crowd too large to draw, as a map of where its circles are and where they collide.
#pragma once

#include <string>
#include <vector>

#include "plot/plot_data.hpp"
#include "plot/svg/legend.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

struct DensityMap {
  /// In the frame's pixels.
  std::string svg;
  std::vector<LegendEntry> legend;
  /// How to read it.
  std::string note;
};

/// Counts each circle in the square that holds its centre at time 0.
DensityMap density_map(const PlotData& data, const Viewport& viewport);

}  // namespace carom::plot
