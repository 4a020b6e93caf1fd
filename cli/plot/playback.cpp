#include "playback.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "canvas.hpp"
#include "text.hpp"

namespace carom::plot {
namespace {

/// Up to this many discs each have a colour, a name, a path and a ghost.
constexpr std::size_t few_discs = 20;

/// More legs than this make a path a scribble.
constexpr std::size_t most_legs_in_paths = 160;

/// The end stands for this long before the film starts again.
constexpr double pause_seconds = 1;

struct Colour {
  std::string_view fill;
  std::string_view line;
};

constexpr std::array<Colour, 5> colours{{{"#b5dcf4", "#0072b2"},
                                         {"#f9c996", "#c25400"},
                                         {"#a9e0cf", "#007a5a"},
                                         {"#ebc6dc", "#a0338a"},
                                         {"#f5eda0", "#7d6c00"}}};

std::string paint(const Colour& colour) {
  return fmt::format(R"( fill="{}" stroke="{}")", colour.fill, colour.line);
}

std::string timing(const Film& film) {
  return fmt::format(R"(dur="{}s" repeatCount="indefinite")", film.seconds + pause_seconds);
}

/// The share of one loop that has passed at that time.
std::string key_time(const Film& film, double time) {
  const double share = time / film.end * film.seconds / (film.seconds + pause_seconds);
  return share == 0 ? "0" : fmt::format("{:.5f}", share).substr(1);
}

/// The track's places, with one out of view for the times at which it has no leg.
std::vector<Waypoint> key_frames(const Track& track, double radius, double end) {
  const Vec2 away{-std::ceil(radius) - 3, 0};
  std::vector<Waypoint> frames;
  const auto hide = [&](double from, double to) {
    frames.push_back({from, away});
    frames.push_back({to, away});
  };
  const Leg* last = nullptr;
  for (const Leg& leg : track.legs) {
    if (last == nullptr || !joins(*last, leg)) {
      const double since = last == nullptr ? 0 : last->to.time;
      if (leg.from.time > since) hide(since, leg.from.time);
      frames.push_back(leg.from);
    }
    frames.push_back(leg.to);
    last = &leg;
  }
  if (frames.back().time < end) frames.push_back({frames.back().time, away});
  return frames;
}

/// Nothing, for a disc that stays where it is.
std::string motion(const Film& film, const std::vector<Waypoint>& frames) {
  const std::string first = coordinates(frames.front().at);
  std::string places;
  std::string times;
  bool moving = false;
  for (const Waypoint& frame : frames) {
    const std::string place = coordinates(frame.at);
    moving = moving || place != first;
    places += place + ';';
    times += key_time(film, frame.time) + ';';
  }
  if (!moving || film.end == 0) return {};
  return fmt::format(
      R"(<animateTransform attributeName="transform" {} values="{}{}" keyTimes="{}1"/>)",
      timing(film), places, coordinates(frames.back().at), times);
}

std::string path_of(const Track& track, std::size_t legs, const Colour& colour) {
  std::string outline;
  for (std::size_t i = 0; i < std::min(legs, track.legs.size()); ++i) {
    const Leg& leg = track.legs[i];
    if (i == 0 || !joins(track.legs[i - 1], leg)) outline += 'M' + coordinates(leg.from.at);
    outline += 'L' + coordinates(leg.to.at);
  }
  return fmt::format("<path d=\"{}\" stroke=\"{}\"/>\n", outline, colour.line);
}

/// The disc of a crowd whose path is drawn: the largest that moves, nearest the middle.
std::size_t choose_traced(const Film& film, const Camera& camera, const Cast& cast) {
  const auto rank = [&](const Track& track) {
    const Waypoint& start = track.legs.front().from;
    const bool still = coordinates(start.at) == coordinates(track.legs.back().to.at);
    const Vec2 size = camera.frame.size();
    return std::array{start.time, still ? 1.0 : 0.0, -cast[track.row].r,
                      std::hypot(start.at.x - size.x / 2, start.at.y - size.y / 2)};
  };
  return std::min_element(film.tracks.begin(), film.tracks.end(),
                          [&](const Track& p, const Track& q) { return rank(p) < rank(q); })
      ->row;
}

std::string clock_bar(const Film& film, double width) {
  if (film.end == 0) return {};
  return fmt::format(
      R"(<rect width="{0}" height="4" fill="#e6e9ed"/>
<rect width="0" height="4" fill="#0072b2">
<animate attributeName="width" {1} values="0;{0};{0}" keyTimes="0;{2};1"/></rect>
{3}{4})",
      width, timing(film), key_time(film, film.end), text_at({0, 19}, "time 0"),
      text_at({width, 19}, "time " + figure(film.end), R"(text-anchor="end")"));
}

/// In pixels.
double radius_of(const Camera& camera, const MovingCircle& disc) {
  return rounded(std::max(camera.frame.pixels(disc.r), least_radius));
}

std::string plain_disc(const Film& film, const Track& track, double radius) {
  const std::vector<Waypoint> frames = key_frames(track, radius, film.end);
  return fmt::format("<circle r=\"{}\" transform=\"translate({})\">{}</circle>\n", radius,
                     coordinates(frames.front().at), motion(film, frames));
}

std::string named_disc(const Film& film, const Track& track, double radius, const Colour& colour,
                       std::string_view name) {
  const std::vector<Waypoint> frames = key_frames(track, radius, film.end);
  const bool fits = std::hypot(width_of(name, 12) / 2, 5) < radius;
  return fmt::format(
      "<g transform=\"translate({})\"><title>{}</title><circle r=\"{}\"{}/>{}{}</g>\n",
      coordinates(frames.front().at), escaped(name), radius, paint(colour),
      fits ? text_at({0, 4}, name, R"(fill="#1f2328" stroke="none" text-anchor="middle")") : "",
      motion(film, frames));
}

std::string ghost_of(const Film& film, const Track& track, double radius, const Colour& colour) {
  const Waypoint& last = track.legs.back().to;
  if (last.time < film.end || coordinates(last.at) == coordinates(track.legs.front().from.at)) {
    return {};
  }
  return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" stroke=\"{}\"/>\n", rounded(last.at.x),
                     rounded(last.at.y), radius, colour.line);
}

}  // namespace

Playback playback(const Film& film, const Camera& camera, const Cast& cast) {
  Playback result;
  if (film.tracks.empty()) return result;
  const bool few = cast.slots() <= few_discs;
  const std::size_t traced = choose_traced(film, camera, cast);
  const auto is_followed = [&](const Track& track) { return few || track.row == traced; };
  const auto followed =
      static_cast<std::size_t>(std::count_if(film.tracks.begin(), film.tracks.end(), is_followed));
  const std::size_t legs = std::max<std::size_t>(most_legs_in_paths / followed, 1);
  std::string crowd;
  std::string named;
  std::string paths;
  std::string ghosts;
  bool paths_cut = false;
  bool enlarged = false;
  for (const Track& track : film.tracks) {
    const double radius = radius_of(camera, cast[track.row]);
    enlarged = enlarged || camera.frame.pixels(cast[track.row].r) < least_radius;
    if (!is_followed(track)) {
      crowd += plain_disc(film, track, radius);
      continue;
    }
    const Colour& colour = colours[few ? track.row % colours.size() : 1];
    named += named_disc(film, track, radius, colour, cast.name(track.row));
    ghosts += ghost_of(film, track, radius, colour);
    paths += path_of(track, legs, colour);
    paths_cut = paths_cut || track.legs.size() > legs;
  }

  constexpr std::string_view as_path =
      R"(fill="none" stroke-opacity=".55" stroke-linejoin="round")";
  constexpr std::string_view as_ghost = R"(fill="none" stroke-dasharray="4 2.5")";
  const Vec2 size{rounded(camera.high.x - camera.low.x), rounded(camera.high.y - camera.low.y)};
  result.discs = fmt::format(
      R"(<svg x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}">
<g class="crowd"{4} stroke-width=".7">
{5}</g>
<g class="path" {6}>
{7}</g>
<g class="ghost" {8}>
{9}</g>
<g class="followed" stroke-width="1.3">
{10}</g>
</svg>
)",
      rounded(camera.low.x), rounded(camera.low.y), size.x, size.y, paint(colours[0]), crowd,
      as_path, paths, as_ghost, ghosts, named);
  result.clock = clock_bar(film, camera.frame.size().x);

  const auto disc_key = [](const Colour& colour) {
    return "<circle r=\"8\"" + paint(colour) + "/>";
  };
  const std::string_view line = colours[few ? 0 : 1].line;
  result.keys.push_back({disc_key(colours[0]), "disc"});
  if (!few) result.keys.push_back({disc_key(colours[1]), "disc " + cast.name(traced)});
  result.keys.push_back(
      {fmt::format(R"(<path d="M-11 4l13-9 9 9" stroke="{}" {}/>)", line, as_path),
       paths_cut ? "the start of its path" : "its path"});
  if (!ghosts.empty()) {
    result.keys.push_back({fmt::format(R"(<circle r="8" stroke="{}" {}/>)", line, as_ghost),
                           "where it is at time " + figure(film.end)});
  }
  if (enlarged) result.notes.emplace_back("The smallest discs are drawn larger than they are.");
  return result;
}

}  // namespace carom::plot
