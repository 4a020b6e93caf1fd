// Clips the paths, spends a budget of tracks and keyframes in order of time, and sets the pace.
#include "plot/animation/tracks.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace carom::plot {
namespace {

// A track takes up to 170 bytes and a keyframe 20, so these come to 680 kB.
constexpr std::size_t most_tracks = 1400;
constexpr std::size_t most_keyframes = 22'000;
/// The element that changes a radius takes as many bytes as this many keyframes.
constexpr std::size_t keyframes_for_growth = 7;

// These are judgements of what the eye can follow. Speeds are in pixels a second, and the rate in
// bounces a second, both on average over the discs.
constexpr double easy_speed = 180;
constexpr double most_speed = 500;
constexpr double easy_bounce_rate = 3;
constexpr double least_seconds = 4;
constexpr double most_seconds = 30;

double length_of(const Segment& segment) {
  return std::hypot(segment.to.at.x - segment.from.at.x, segment.to.at.y - segment.from.at.y);
}

Waypoint part_way(const Segment& segment, double share) {
  if (share >= 1) return segment.to;
  const auto mix = [share](double from, double to) { return from + (to - from) * share; };
  return {mix(segment.from.time, segment.to.time),
          {mix(segment.from.at.x, segment.to.at.x), mix(segment.from.at.y, segment.to.at.y)}};
}

void end_at(Track& track, double end) {
  while (track.segments.size() > 1 && track.segments.back().from.time >= end)
    track.segments.pop_back();
  Segment& last = track.segments.back();
  if (last.to.time <= end) return;
  last.to = part_way(last, (end - last.from.time) / (last.to.time - last.from.time));
  last.to.time = end;
}

double seconds_for(const std::vector<Track>& tracks, std::size_t discs, const Curves& curves) {
  double travel = 0;
  double segments = 0;
  for (const Track& track : tracks) {
    for (const Segment& segment : track.segments) travel += length_of(segment);
    segments += static_cast<double>(track.segments.size());
  }
  const double flights = segments / static_cast<double>(curves.segments_per_flight);
  const double easy = std::max(travel / easy_speed, flights / easy_bounce_rate);
  return std::clamp(std::round(easy / static_cast<double>(std::max<std::size_t>(discs, 1))),
                    least_seconds, most_seconds);
}

}  // namespace

std::vector<std::pair<int, Segment>> Camera::visible_parts(const Segment& segment,
                                                           double radius) const {
  const double reach = viewport.pixels(radius) + 3;
  const Vec2 from = viewport.place(segment.from.at);
  const Vec2 to = viewport.place(segment.to.at);
  const Vec2 step{to.x - from.x, to.y - from.y};
  std::vector<std::pair<int, Segment>> seen;
  if (!(reach < 1e6) || !std::isfinite(step.x) || !std::isfinite(step.y)) return seen;
  const int images = period ? 1 : 0;
  for (int i = -images; i <= images; ++i) {
    for (int j = -images; j <= images; ++j) {
      const Vec2 shift{i == 0 ? 0 : i * period->x, j == 0 ? 0 : j * period->y};
      const Segment image{segment.row,
                          {segment.from.time, {from.x + shift.x, from.y + shift.y}},
                          {segment.to.time, {to.x + shift.x, to.y + shift.y}}};
      const auto interval =
          clip_ray({image.from.at.x - low.x + reach, image.from.at.y - low.y + reach}, step, 1,
                   {high.x - low.x + 2 * reach, high.y - low.y + 2 * reach});
      if (!interval) continue;
      seen.emplace_back(3 * i + j, Segment{segment.row, part_way(image, interval->from),
                                           part_way(image, interval->to)});
    }
  }
  return seen;
}

bool joins(const Segment& earlier, const Segment& later) {
  return earlier.to.time == later.from.time && length_of({0, earlier.to, later.from}) < 1;
}

AnimationClip build_tracks(const Camera& camera, std::span<const MovingCircle> discs,
                           const std::vector<Segment>& segments, double end, const Curves& curves) {
  std::multimap<double, std::pair<int, Segment>> seen;
  std::set<std::size_t> rows_seen;
  for (const Segment& segment : segments) {
    const double first = discs[segment.row].r;
    const double largest = std::max(first, curves.radius(segment.row, first, end));
    for (const auto& part : camera.visible_parts(segment, largest)) {
      seen.emplace(part.second.from.time, part);
      rows_seen.insert(segment.row);
    }
  }

  AnimationClip clip{{}, end, 0, 0};
  std::map<std::pair<std::size_t, int>, Track> tracks;
  std::set<std::size_t> left_out;
  const double most_travel = most_speed * most_seconds * static_cast<double>(rows_seen.size());
  double travel = 0;
  std::size_t keyframes = 0;
  for (const auto& [time, part] : seen) {
    if (time > end) break;
    const auto& [image, segment] = part;
    const bool is_new = !tracks.contains({segment.row, image});
    const bool no_track = is_new && tracks.size() == most_tracks;
    // Ending early is better than leaving a disc out, unless there were too many from the start.
    const bool spent =
        keyframes > most_keyframes || travel > most_travel || (no_track && left_out.empty());
    if (spent && time > 0) {
      clip.end = time;
      break;
    }
    if (no_track) {
      left_out.insert(segment.row);
      continue;
    }
    Track& track = tracks[{segment.row, image}];
    // A new track also has the frames that end it.
    keyframes += !is_new && joins(track.segments.back(), segment) ? 1 : 4;
    if (is_new && curves.growth != 0) keyframes += keyframes_for_growth;
    travel += length_of(segment);
    track.row = segment.row;
    track.segments.push_back(segment);
  }

  std::set<std::size_t> rows_shown;
  for (auto& [key, track] : tracks) {
    end_at(track, clip.end);
    rows_shown.insert(track.row);
    left_out.erase(track.row);
    clip.tracks.push_back(std::move(track));
  }
  clip.seconds = seconds_for(clip.tracks, rows_shown.size(), curves);
  clip.left_out = left_out.size();
  return clip;
}

}  // namespace carom::plot
