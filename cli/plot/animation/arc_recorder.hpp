// Records the discs' paths where forces bend them, as polylines in space and time that stay within
// a tolerance of the truth. Unlike a PathRecorder, it also merges the many tiny hops of a rolling
// or rattling disc into a few segments.
#pragma once

#include <carom/curved.hpp>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "plot/animation/path_recorder.hpp"

namespace carom::plot {

class ArcRecorder {
 public:
  /// Paths are followed closely only in the square that reaches `reach` from `centre`. If that is
  /// infinite, the scale is unknown, and each arc has a fixed number of pieces.
  struct Precision {
    double tolerance = 0;
    Vec2 centre;
    double reach = 0;
  };

  /// Only the segments that are `wanted` are kept.
  ArcRecorder(std::size_t discs, const Precision& precision,
              std::function<bool(const Segment&)> wanted);

  /// From `time` on, the disc follows the arc, whose own time starts at 0. If that is not where its
  /// last arc has brought it, it jumps. Each disc's calls must be in order of time.
  void add_arc(double time, std::size_t row, const Trajectory& arc);

  /// Whether it has all the segments that a file could take. It still accepts more.
  [[nodiscard]] bool is_full() const { return segments_.size() >= most_segments; }
  /// The latest time of any arc.
  [[nodiscard]] double end() const { return end_; }
  /// Each disc's segments are in order, and last until the start of its last arc.
  [[nodiscard]] std::vector<Segment> segments() const;
  /// A round time after which no disc is seen to move, or `end` if that is sooner or none moves.
  [[nodiscard]] double end_of_motion(const std::vector<Segment>& segments) const;

 private:
  /// The open segment runs from `anchor` to `last`. Every velocity from `slowest` to `fastest`
  /// would take the disc from the anchor to within the tolerance of each point since.
  struct Path {
    double start = 0;
    Trajectory arc;
    Waypoint anchor;
    Waypoint last;
    Vec2 slowest;
    Vec2 fastest;

    void start_segment(const Waypoint& from);
    [[nodiscard]] Waypoint at(double time) const;
  };

  void trace(std::size_t row, const Waypoint& from, const Waypoint& to, int splits_left);
  void extend(std::size_t row, const Waypoint& point);
  void close(std::size_t row, std::vector<Segment>& segments) const;

  std::vector<std::optional<Path>> paths_;
  Precision precision_;
  std::function<bool(const Segment&)> wanted_;
  std::vector<Segment> segments_;
  double end_ = 0;
};

}  // namespace carom::plot
