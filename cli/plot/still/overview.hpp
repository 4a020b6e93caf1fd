// The main panel: the whole scene, circle by circle or as a map of density.
#pragma once

#include <string>
#include <vector>

#include "plot/plot_data.hpp"
#include "plot/svg/legend.hpp"
#include "plot/svg/symbols.hpp"
#include "plot/view_fitting.hpp"

namespace carom::plot {

struct Overview {
  /// In the frame's pixels.
  std::string svg;
  Symbols shown;
  /// For what `shown` does not cover.
  std::vector<LegendEntry> legend;
  /// Sentences on what is left out, or is not drawn as it is.
  std::vector<std::string> notes;
  /// Single findings are lost among the circles.
  bool crowded = false;
};

Overview overview(const PlotData& data, const View& view);

}  // namespace carom::plot
