// Computes all that `carom encounters` prints, for the nearest doubles.
#pragma once

#include <carom/tracks.hpp>
#include <optional>
#include <vector>

#include "commands/obstacles.hpp"
#include "commands/track_inputs.hpp"
#include "request.hpp"

namespace carom::cli {

struct TrackResults {
  std::vector<Encounter> of_tracks;
  /// Only the first file is tested against the obstacles.
  std::vector<Encounter> of_obstacles;
  std::optional<Clearance> least;
};

/// Throws Failure if a track is in two places at one time, or there are too many encounters.
TrackResults query_tracks(const Request& request, const TrackInputs& inputs,
                          const Obstacles& obstacles);

}  // namespace carom::cli
