// Simplifies the paths as they are recorded, by radial distance from the last point kept.
#include "plot/animation/path_recorder.hpp"

#include <cmath>
#include <utility>

#include "plot/circle_set.hpp"

namespace carom::plot {

PathRecorder::PathRecorder(std::span<const MovingCircle> discs, double resolution,
                           std::function<bool(const Segment&)> wanted)
    : resolution_(resolution), wanted_(std::move(wanted)) {
  motions_.reserve(discs.size());
  for (const MovingCircle& disc : discs) {
    const Waypoint start{0, {disc.x, disc.y}};
    motions_.push_back({start, start, {disc.vx, disc.vy}});
  }
}

Waypoint PathRecorder::Motion::at(double time) const {
  const Circle moved =
      at_time({start.at.x, start.at.y, 0, velocity.x, velocity.y}, time - start.time);
  return {time, {moved.x, moved.y}};
}

void PathRecorder::add_change(std::size_t row, const Waypoint& start, Vec2 velocity) {
  if (full_at_) return;
  Motion& motion = motions_.at(row);
  const auto is_near = [&](Vec2 point) {
    return std::abs(point.x - motion.anchor.at.x) <= resolution_ &&
           std::abs(point.y - motion.anchor.at.y) <= resolution_;
  };
  if (!is_near(start.at) || !is_near(motion.at(start.time).at)) {
    close(row, start.time, segments_);
    motion.anchor = start;
  }
  motion.start = start;
  motion.velocity = velocity;
  if (segments_.size() >= most_segments) full_at_ = start.time;
}

void PathRecorder::close(std::size_t row, double time, std::vector<Segment>& segments) const {
  const Motion& motion = motions_[row];
  for (const Segment& segment :
       {Segment{row, motion.anchor, motion.start}, Segment{row, motion.start, motion.at(time)}}) {
    // A run of no length still shows its discs.
    const bool lasts = segment.to.time > segment.from.time || time == 0;
    if (lasts && wanted_(segment)) segments.push_back(segment);
  }
}

std::vector<Segment> PathRecorder::segments(double end) const {
  std::vector<Segment> segments = segments_;
  for (std::size_t row = 0; row < motions_.size(); ++row) close(row, end, segments);
  return segments;
}

}  // namespace carom::plot
