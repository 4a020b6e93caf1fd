// Draws tracks as polylines, with no more detail than a panel can show and a file can hold.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "plot/encounters/track_set.hpp"
#include "plot/svg/legend.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

/// Up to this many tracks, each has a colour, a name and marks at its ends.
inline constexpr std::size_t few_tracks = 24;

struct TrackLines {
  /// In the viewport's pixels.
  std::string svg;
  /// The legs of a few tracks, for labels to keep clear of.
  std::vector<Line> legs;
  /// In pixels: how far a waypoint that was left out may be from one that was kept.
  double tolerance = 0;
};

/// Draws these tracks with at most `most_points` points, which must allow two for each track.
TrackLines track_lines(const TrackSet& tracks, std::span<const std::size_t> ids,
                       const Viewport& viewport, std::size_t most_points);

/// The legend for those lines.
std::vector<LegendEntry> track_legend(const EncounterSpec& spec, const TrackSet& tracks);

}  // namespace carom::plot
