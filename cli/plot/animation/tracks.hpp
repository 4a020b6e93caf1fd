// Turns recorded paths into animation tracks: the parts in view, for as long as a file has room.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "plot/animation/path_recorder.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

struct Camera {
  Viewport viewport;
  /// In pixels: the part of the panel in which discs are seen.
  Vec2 low;
  Vec2 high;
  /// In pixels: the sides of a wrapping box, in which a disc is seen on both sides of a seam.
  std::optional<Vec2> period;

  /// Clips a disc's segment to the view, in pixels. Each part comes with the number of the periodic
  /// image that makes it.
  [[nodiscard]] std::vector<std::pair<int, Segment>> visible_parts(const Segment& segment,
                                                                   double radius) const;
};

/// The motion of one periodic image of one disc. Between segments that do not join, it is out of
/// view.
struct Track {
  std::size_t row = 0;
  /// In order, and in pixels.
  std::vector<Segment> segments;
};

/// What a run with forces needs drawn, besides its segments.
struct Curves {
  /// How fast each radius changes, until it is the disc's `last_radii`.
  double growth = 0;
  /// By row. It is empty without growth.
  std::span<const double> last_radii;
  /// About how many segments make up one flight between bounces.
  std::size_t segments_per_flight = 1;

  [[nodiscard]] double radius(std::size_t row, double first, double time) const {
    if (growth == 0) return first;
    const double last = last_radii[row];
    return std::clamp(first + growth * time, std::min(first, last), std::max(first, last));
  }
};

struct AnimationClip {
  /// In order of row.
  std::vector<Track> tracks;
  double end = 0;
  /// How long it takes to play at a pace that the eye can follow.
  double seconds = 0;
  /// How many discs come into view but have no track.
  std::size_t left_out = 0;
};

/// Whether the later segment starts when the earlier one ends, and within a pixel of it.
bool joins(const Segment& earlier, const Segment& later);

AnimationClip build_tracks(const Camera& camera, std::span<const MovingCircle> discs,
                           const std::vector<Segment>& segments, double end, const Curves& curves);

}  // namespace carom::plot
