// Assembles a still plot: a heading, the overview, any close-ups, the legend and the notes.
#pragma once

#include <string>

#include "plot/plot_data.hpp"

namespace carom::plot {

std::string render_still_plot(const PlotData& data);

/// Two panels with one view. `change` says how they differ.
std::string render_before_and_after(const PlotData& before, const PlotData& after,
                                    const std::string& change);

}  // namespace carom::plot
