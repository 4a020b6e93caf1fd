// Draws the top results in small panels of their own, when the overview cannot show them.
#pragma once

#include "plot/plot_data.hpp"
#include "plot/svg/close_up_row.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

/// Draws the earliest hits and then the deepest contacts, but no place twice. There are no
/// close-ups if the overview is not crowded and shows the first of those well.
CloseUps close_ups(const PlotData& data, const Viewport& overview, bool crowded);

}  // namespace carom::plot
