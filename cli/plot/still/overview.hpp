// The main panel of a still plot, which shows the circles one by one or as a density map.
#pragma once

#include <string>
#include <vector>

#include "plot/plot_data.hpp"
#include "plot/svg/legend.hpp"
#include "plot/svg/symbols.hpp"
#include "plot/view_fitting.hpp"

namespace carom::plot {

struct Overview {
  /// SVG elements, in the viewport's pixels.
  std::string svg;
  Symbols shown;
  /// Legend entries for what `shown` does not cover.
  std::vector<LegendEntry> legend;
  /// Sentences on what is left out, or is not drawn as it is.
  std::vector<std::string> notes;
  /// Whether there are so many circles that a single result is hard to see.
  bool crowded = false;
};

Overview overview(const PlotData& data, const View& view);

}  // namespace carom::plot
