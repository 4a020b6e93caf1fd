// The foremost findings, each in a panel of its own, for when the overview cannot show them.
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
  /// Where each one is, in the overview's pixels.
  std::string pointers;
  Symbols shown;
  std::vector<std::string> notes;
};

/// The earliest hits or, after them, the deepest contacts, but no place twice. There are none if
/// the overview is not crowded and shows the foremost of them well.
CloseUps close_ups(const PlotData& data, const Viewport& overview, bool crowded);

}  // namespace carom::plot
