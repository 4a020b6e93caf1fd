// The tracks of both series under one numbering, with their waypoints in order of time. A track's
// id is its position in the first series, or the size of the first plus its position in the second.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "plot/encounters/encounter_plot.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

struct TimedPoint {
  double t = 0;
  Vec2 at;
};

class TrackSet {
 public:
  /// The spec must outlive it.
  explicit TrackSet(const EncounterSpec& spec);

  [[nodiscard]] std::size_t size() const { return radii_.size(); }

  /// The id of the track that an encounter calls b.
  [[nodiscard]] std::size_t id_of_b(std::uint32_t b) const {
    return spec_.second ? spec_.first.names.size() + b : b;
  }

  [[nodiscard]] bool in_second(std::size_t id) const { return id >= spec_.first.names.size(); }

  /// There is at least one.
  [[nodiscard]] std::span<const TimedPoint> waypoints(std::size_t id) const {
    return std::span(waypoints_).subspan(starts_[id], starts_[id + 1] - starts_[id]);
  }

  /// Whether the track exists between two waypoints that follow each other.
  [[nodiscard]] bool joins(const TimedPoint& from, const TimedPoint& to) const {
    return to.t - from.t <= spec_.max_gap;
  }

  /// The circle at this time, or at the nearer end of its track.
  [[nodiscard]] Circle at(std::size_t id, double time) const;

  /// The track's name, made readable and short enough for a label.
  [[nodiscard]] std::string name(std::size_t id) const;

  /// The bounds of all the circles at all times.
  [[nodiscard]] BoundingBox bounds() const;

 private:
  void add(const TrackSeries& series);

  const EncounterSpec& spec_;
  /// Sorted by track. Those of a track start at `starts_[id]`.
  std::vector<TimedPoint> waypoints_;
  std::vector<std::size_t> starts_{0};
  std::vector<double> radii_;
};

}  // namespace carom::plot
