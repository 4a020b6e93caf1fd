// Halves each arc until it is nearly straight, and merges the pieces by the swinging door method.
#include "plot/animation/arc_recorder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "plot/circle_set.hpp"

namespace carom::plot {
namespace {

double chebyshev_distance(Vec2 p, Vec2 q) {
  return std::max(std::abs(p.x - q.x), std::abs(p.y - q.y));
}

}  // namespace

ArcRecorder::ArcRecorder(std::size_t discs, const Precision& precision,
                         std::function<bool(const Segment&)> wanted)
    : paths_(discs), precision_(precision), wanted_(std::move(wanted)) {}

void ArcRecorder::Path::start_segment(const Waypoint& from) {
  anchor = last = from;
  slowest = {-forever, -forever};
  fastest = {forever, forever};
}

Waypoint ArcRecorder::Path::at(double time) const {
  const Circle moved = at_time(arc, time - start);
  return {time, {moved.x, moved.y}};
}

void ArcRecorder::add_arc(double time, std::size_t row, const Trajectory& arc) {
  end_ = std::max(end_, time);
  const Waypoint start{time, {arc.x, arc.y}};
  std::optional<Path>& path = paths_.at(row);
  if (path) {
    const double stop = std::min(path->start + path->arc.stop, time);
    // The first is 64 pieces. The second finds a view on an arc that is 1e50 times as long.
    const int most_splits = precision_.reach == forever ? 6 : 200;
    trace(row, path->at(path->start), path->at(stop), most_splits);
    const Waypoint reached = path->at(time);
    extend(row, reached);
    if (chebyshev_distance(reached.at, start.at) > precision_.tolerance) {
      close(row, segments_);
      path->start_segment(start);
    }
  } else {
    path.emplace(Path{}).start_segment(start);
  }
  path->start = time;
  path->arc = arc;
}

void ArcRecorder::trace(std::size_t row, const Waypoint& from, const Waypoint& to,
                        int splits_left) {
  const Path& path = *paths_[row];
  const double duration = to.time - from.time;
  // A parabola strays this far from its chord, in the middle.
  const double sagitta =
      std::max(std::abs(path.arc.ax), std::abs(path.arc.ay)) * duration * duration / 8;
  // The cap bounds the work for a disc that is far too large to draw.
  const double margin = precision_.reach + std::min(path.arc.r, 100 * precision_.reach) + sagitta;
  const auto is_near = [&](double Vec2::*axis) {
    return std::min(from.at.*axis, to.at.*axis) - margin <= precision_.centre.*axis &&
           std::max(from.at.*axis, to.at.*axis) + margin >= precision_.centre.*axis;
  };
  const double middle = from.time + duration / 2;
  if (splits_left > 0 && sagitta > precision_.tolerance / 4 && from.time < middle &&
      middle < to.time && is_near(&Vec2::x) && is_near(&Vec2::y)) {
    const Waypoint halfway = path.at(middle);
    trace(row, from, halfway, splits_left - 1);
    trace(row, halfway, to, splits_left - 1);
  } else {
    extend(row, to);
  }
}

void ArcRecorder::extend(std::size_t row, const Waypoint& point) {
  Path& path = *paths_[row];
  if (point.time <= path.last.time) return;
  const auto speed_to = [&](double Vec2::*axis, double offset) {
    return (point.at.*axis - path.anchor.at.*axis + offset) / (point.time - path.anchor.time);
  };
  const auto fits = [&](double Vec2::*axis) {
    const double speed = speed_to(axis, 0);
    return speed >= path.slowest.*axis && speed <= path.fastest.*axis;
  };
  if (!fits(&Vec2::x) || !fits(&Vec2::y)) {
    close(row, segments_);
    path.start_segment(Waypoint(path.last));
  }
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    path.slowest.*axis = std::max(path.slowest.*axis, speed_to(axis, -precision_.tolerance));
    path.fastest.*axis = std::min(path.fastest.*axis, speed_to(axis, precision_.tolerance));
  }
  path.last = point;
}

void ArcRecorder::close(std::size_t row, std::vector<Segment>& segments) const {
  const Segment segment{row, paths_[row]->anchor, paths_[row]->last};
  // A run of no length still shows its discs.
  const bool lasts = segment.to.time > segment.from.time || end_ == 0;
  if (lasts && wanted_(segment)) segments.push_back(segment);
}

std::vector<Segment> ArcRecorder::segments() const {
  std::vector<Segment> segments = segments_;
  for (std::size_t row = 0; row < paths_.size(); ++row) {
    if (paths_[row]) close(row, segments);
  }
  return segments;
}

double ArcRecorder::end_of_motion(const std::vector<Segment>& segments) const {
  double latest = 0;
  for (const Segment& segment : segments) {
    // Merging can tilt the segment of a disc at rest by up to twice the tolerance.
    const Vec2 last = paths_[segment.row]->last.at;
    if (chebyshev_distance(segment.from.at, last) > 3 * precision_.tolerance)
      latest = std::max(latest, segment.to.time);
  }
  const double unit = std::pow(10.0, std::floor(std::log10(latest)) - 1);
  return unit > 0 ? std::min(end_, (std::floor(latest / unit) + 1) * unit) : end_;
}

}  // namespace carom::plot
