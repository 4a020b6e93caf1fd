// Runs the library's searches of tracks, and words their errors for the command line.
#include "commands/track_queries.hpp"

#include <fmt/format.h>

#include <carom/validate.hpp>

#include "output/format.hpp"
#include "output/progress.hpp"

namespace carom::cli {
namespace {

TrackResults search_tracks(const TrackInputs& inputs, const Obstacles& obstacles,
                           const TrackOptions& options) {
  const Tracks first = inputs.first().view();
  const Tracks second = inputs.second().view();
  const bool across = inputs.has_two_files();
  TrackResults found;
  found.of_tracks =
      across ? find_encounters_between(first, second, options) : find_encounters(first, options);
  if (inputs.walls() || inputs.map()) {
    found.of_obstacles = find_wall_encounters(first, obstacles.index(), options);
  }
  if (found.of_tracks.size() + found.of_obstacles.size() > options.max_encounters) {
    throw TooManyPairs("the tracks and the obstacles have too many encounters together");
  }
  found.least =
      across ? least_clearance_between(first, second, options) : least_clearance(first, options);
  return found;
}

}  // namespace

TrackResults query_tracks(const Request& request, const TrackInputs& inputs,
                          const Obstacles& obstacles) {
  const TrackOptions options{.tolerance = request.query.tolerance.value,
                             .hold = request.tracking.hold,
                             .max_gap = request.tracking.max_gap,
                             .max_encounters = request.tracking.max_encounters};
  Progress::stage("Searching");
  try {
    return search_tracks(inputs, obstacles, options);
  } catch (const TooManyPairs&) {
    throw Failure(
        fmt::format("the search found more than {}; raise --max-encounters to list them all",
                    counted(options.max_encounters, "encounter")));
  } catch (const InvalidInput&) {
    // The library names positions in its columns, and the user needs lines of the file.
    inputs.first().check_places();
    if (inputs.has_two_files()) inputs.second().check_places();
    throw;
  }
}

}  // namespace carom::cli
