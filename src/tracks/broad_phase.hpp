// The broad phase for tracks. It cuts time into windows, and in each runs the search for circles on
// one proxy for each track.
#pragma once

#include "support/function_ref.hpp"
#include "tracks/piece.hpp"

namespace carom::tracks {

/// a is the one with the lower id, or the one from the first set.
using VisitSections = FunctionRef<void(const Section& a, const Section& b, Window window)>;

/// Offers every pair with each window in which its gap could be at most `margin`. A pair's windows
/// come in order of time, and share at most their ends. If a pair collides at the end of a window,
/// and both tracks go on, it is offered with a window that starts there.
void each_near_pair(const TrackSet& set, double margin, const TrackOptions& options,
                    VisitSections visit);

/// For a search of the least gap. `visit` lowers `margin`, which may start infinite. Windows may
/// come in any order, and more than once.
void each_nearer_pair(const TrackSet& set, const double& margin, const TrackOptions& options,
                      VisitSections visit);

}  // namespace carom::tracks
