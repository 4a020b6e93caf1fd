// Sorts the waypoints by track with a counting sort, and interpolates between them.
#include "plot/encounters/track_set.hpp"

#include <algorithm>
#include <cmath>

#include "plot/svg/text.hpp"

namespace carom::plot {

TrackSet::TrackSet(const EncounterSpec& spec) : spec_(spec) {
  add(spec.first);
  if (spec.second) add(*spec.second);
}

void TrackSet::add(const TrackSeries& series) {
  const std::size_t first = size();
  std::vector<std::size_t> next(series.names.size());
  for (const std::uint32_t track : series.tracks) ++next[track];
  for (std::size_t& count : next) {
    const std::size_t start = starts_.back();
    starts_.push_back(start + count);
    count = start;
  }
  waypoints_.resize(starts_.back());
  radii_.resize(first + series.names.size());
  for (std::size_t row = 0; row < series.tracks.size(); ++row) {
    const std::uint32_t track = series.tracks[row];
    waypoints_[next[track]++] = {series.t[row], {series.x[row], series.y[row]}};
    radii_[first + track] = series.r[row];
  }
  const auto earlier = [](const TimedPoint& p, const TimedPoint& q) { return p.t < q.t; };
  for (std::size_t id = first; id < size(); ++id) {
    const auto own = std::span(waypoints_).subspan(starts_[id], starts_[id + 1] - starts_[id]);
    if (!std::is_sorted(own.begin(), own.end(), earlier))
      std::sort(own.begin(), own.end(), earlier);
  }
}

Circle TrackSet::at(std::size_t id, double time) const {
  const std::span<const TimedPoint> all = waypoints(id);
  const auto next = std::partition_point(
      all.begin(), all.end(), [&](const TimedPoint& waypoint) { return waypoint.t <= time; });
  const TimedPoint& from = next == all.begin() ? all.front() : *(next - 1);
  const TimedPoint& to = next == all.end() ? all.back() : *next;
  // In halves, since a difference may overflow.
  const double duration = to.t / 2 - from.t / 2;
  const double share = duration > 0 ? (time / 2 - from.t / 2) / duration : 0;
  return {std::lerp(from.at.x, to.at.x, share), std::lerp(from.at.y, to.at.y, share), radii_[id]};
}

std::string TrackSet::name(std::size_t id) const {
  const std::span<const std::string> names = spec_.first.names;
  return readable(in_second(id) ? spec_.second.value().names[id - names.size()] : names[id],
                  longest_name);
}

BoundingBox TrackSet::bounds() const {
  BoundingBox aabb;
  for (std::size_t id = 0; id < size(); ++id) {
    for (const TimedPoint& waypoint : waypoints(id))
      aabb.add({waypoint.at.x, waypoint.at.y, radii_[id]});
  }
  return aabb;
}

}  // namespace carom::plot
