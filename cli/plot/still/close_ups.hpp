// Draws the top results in small panels of their own, when the overview cannot show them.
#pragma once

#include <string>
#include <vector>

#include "plot/plot_data.hpp"
#include "plot/svg/symbols.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

struct CloseUps {
  /// A row as wide as the overview, with its top left at the origin.
  std::string svg;
  double height = 0;
  /// Rings that mark each close-up's place, in the overview's pixels.
  std::string pointers;
  Symbols shown;
  std::vector<std::string> notes;
};

/// Draws the earliest hits and then the deepest contacts, but no place twice. There are no
/// close-ups if the overview is not crowded and shows the first of those well.
CloseUps close_ups(const PlotData& data, const Viewport& overview, bool crowded);

}  // namespace carom::plot
