#include "film.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace carom::plot {
namespace {

// A track takes up to 170 bytes and a key frame 20, so these come to 680 kB.
constexpr std::size_t most_tracks = 1400;
constexpr std::size_t most_key_frames = 22'000;

// Speeds are in pixels a second, on average over the discs.
constexpr double easy_speed = 180;
constexpr double most_speed = 500;
constexpr double easy_bounce_rate = 3;
constexpr double least_seconds = 4;
constexpr double most_seconds = 30;

double length_of(const Leg& leg) {
  return std::hypot(leg.to.at.x - leg.from.at.x, leg.to.at.y - leg.from.at.y);
}

Waypoint part_way(const Leg& leg, double share) {
  if (share >= 1) return leg.to;
  const auto mix = [share](double from, double to) { return from + (to - from) * share; };
  return {mix(leg.from.time, leg.to.time),
          {mix(leg.from.at.x, leg.to.at.x), mix(leg.from.at.y, leg.to.at.y)}};
}

void end_at(Track& track, double end) {
  while (track.legs.size() > 1 && track.legs.back().from.time >= end) track.legs.pop_back();
  Leg& last = track.legs.back();
  if (last.to.time <= end) return;
  last.to = part_way(last, (end - last.from.time) / (last.to.time - last.from.time));
  last.to.time = end;
}

double seconds_for(const std::vector<Track>& tracks, std::size_t discs) {
  double travel = 0;
  double legs = 0;
  for (const Track& track : tracks) {
    for (const Leg& leg : track.legs) travel += length_of(leg);
    legs += static_cast<double>(track.legs.size());
  }
  const double easy = std::max(travel / easy_speed, legs / easy_bounce_rate);
  return std::clamp(std::round(easy / static_cast<double>(std::max<std::size_t>(discs, 1))),
                    least_seconds, most_seconds);
}

}  // namespace

std::vector<std::pair<int, Leg>> Camera::sightings(const Leg& leg, double radius) const {
  const double reach = frame.pixels(radius) + 3;
  const Vec2 from = frame.place(leg.from.at);
  const Vec2 to = frame.place(leg.to.at);
  const Vec2 step{to.x - from.x, to.y - from.y};
  std::vector<std::pair<int, Leg>> seen;
  if (!(reach < 1e6) || !std::isfinite(step.x) || !std::isfinite(step.y)) return seen;
  const int images = period ? 1 : 0;
  for (int i = -images; i <= images; ++i) {
    for (int j = -images; j <= images; ++j) {
      const Vec2 shift{i == 0 ? 0 : i * period->x, j == 0 ? 0 : j * period->y};
      const Leg image{leg.row,
                      {leg.from.time, {from.x + shift.x, from.y + shift.y}},
                      {leg.to.time, {to.x + shift.x, to.y + shift.y}}};
      const auto stretch =
          stretch_within({image.from.at.x - low.x + reach, image.from.at.y - low.y + reach}, step,
                         1, {high.x - low.x + 2 * reach, high.y - low.y + 2 * reach});
      if (!stretch) continue;
      seen.emplace_back(3 * i + j,
                        Leg{leg.row, part_way(image, stretch->from), part_way(image, stretch->to)});
    }
  }
  return seen;
}

bool joins(const Leg& earlier, const Leg& later) {
  return earlier.to.time == later.from.time && length_of({0, earlier.to, later.from}) < 1;
}

Film shoot(const Camera& camera, std::span<const MovingCircle> discs, const std::vector<Leg>& legs,
           double end) {
  std::multimap<double, std::pair<int, Leg>> seen;
  std::set<std::size_t> rows_seen;
  for (const Leg& leg : legs) {
    for (const auto& sighting : camera.sightings(leg, discs[leg.row].r)) {
      seen.emplace(sighting.second.from.time, sighting);
      rows_seen.insert(leg.row);
    }
  }

  Film film{{}, end, 0, 0};
  std::map<std::pair<std::size_t, int>, Track> tracks;
  std::set<std::size_t> left_out;
  const double most_travel = most_speed * most_seconds * static_cast<double>(rows_seen.size());
  double travel = 0;
  std::size_t key_frames = 0;
  for (const auto& [time, sighting] : seen) {
    const auto& [image, leg] = sighting;
    const bool is_new = !tracks.contains({leg.row, image});
    const bool no_track = is_new && tracks.size() == most_tracks;
    // Ending early is better than leaving a disc out, unless there were too many from the start.
    const bool spent =
        key_frames > most_key_frames || travel > most_travel || (no_track && left_out.empty());
    if (spent && time > 0) {
      film.end = time;
      break;
    }
    if (no_track) {
      left_out.insert(leg.row);
      continue;
    }
    Track& track = tracks[{leg.row, image}];
    // A new track also has the frames that end it.
    key_frames += !is_new && joins(track.legs.back(), leg) ? 1 : 4;
    travel += length_of(leg);
    track.row = leg.row;
    track.legs.push_back(leg);
  }

  std::set<std::size_t> rows_shown;
  for (auto& [key, track] : tracks) {
    end_at(track, film.end);
    rows_shown.insert(track.row);
    left_out.erase(track.row);
    film.tracks.push_back(std::move(track));
  }
  film.seconds = seconds_for(film.tracks, rows_shown.size());
  film.left_out = left_out.size();
  return film;
}

}  // namespace carom::plot
