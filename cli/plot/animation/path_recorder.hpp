// Records each disc's path as a polyline in space and time, from the start of a run until a limit
// on segments is reached.
#pragma once

#include <carom/shapes.hpp>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace carom::plot {

struct Waypoint {
  double time = 0;
  Vec2 at;
};

struct Segment {
  std::size_t row = 0;
  Waypoint from;
  Waypoint to;
};

/// A few more than `most_keyframes` in tracks.cpp, so that the file's limit is reached first.
inline constexpr std::size_t most_segments = 25'000;

class PathRecorder {
 public:
  /// A disc that stays within `resolution` of one place adds no segments, however often it bounces.
  /// Only the segments that are `wanted` are kept.
  PathRecorder(std::span<const MovingCircle> discs, double resolution,
               std::function<bool(const Segment&)> wanted);

  void add_change(std::size_t row, const Waypoint& start, Vec2 velocity);

  /// The time at which it ran out of room.
  [[nodiscard]] std::optional<double> full_at() const { return full_at_; }

  /// Each disc's segments are in order, and last until `end`, which must not be past `full_at`.
  [[nodiscard]] std::vector<Segment> segments(double end) const;

 private:
  struct Motion {
    /// Where the last segment ended.
    Waypoint anchor;
    /// The last change, which is within the resolution of the anchor.
    Waypoint start;
    Vec2 velocity;

    [[nodiscard]] Waypoint at(double time) const;
  };

  void close(std::size_t row, double time, std::vector<Segment>& segments) const;

  std::vector<Motion> motions_;
  double resolution_;
  std::function<bool(const Segment&)> wanted_;
  std::vector<Segment> segments_;
  std::optional<double> full_at_;
};

}  // namespace carom::plot
