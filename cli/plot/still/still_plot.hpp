// Assembles a still plot: a heading, the overview, any close-ups, the legend and the notes.
#pragma once

#include <string>

#include "plot/plot_data.hpp"

namespace carom::plot {

std::string render_still_plot(const PlotData& data);

}  // namespace carom::plot
