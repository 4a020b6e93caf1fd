// Connects `carom encounters` to plot/.
#pragma once

#include <string>

#include "commands/track_queries.hpp"

namespace carom::cli {

/// The SVG that --plot writes.
std::string plot_encounters(const Request& request, const TrackInputs& inputs,
                            const Obstacles& obstacles, const TrackResults& found);

}  // namespace carom::cli
