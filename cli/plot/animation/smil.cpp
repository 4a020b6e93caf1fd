// Writes the discs, paths, ghosts and clock of an animation, with SMIL's animateTransform.
#include "plot/animation/smil.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "plot/svg/canvas.hpp"
#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

/// More segments than this make the paths a scribble. This and the next are judgements.
constexpr std::size_t most_segments_in_paths = 160;

/// The last moment is held for this long before the animation starts again.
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

std::string timing(const AnimationClip& clip) {
  return fmt::format(R"(dur="{}s" repeatCount="indefinite")", clip.seconds + pause_seconds);
}

/// The share of one loop that has passed at that time.
std::string key_time(const AnimationClip& clip, double time) {
  const double share = time / clip.end * clip.seconds / (clip.seconds + pause_seconds);
  return share == 0 ? "0" : fmt::format("{:.5f}", share).substr(1);
}

/// The track's keyframes, with a place out of view for the times at which it has no segment.
std::vector<Waypoint> keyframes_of(const Track& track, double radius, double end) {
  const Vec2 away{-std::ceil(radius) - 3, 0};
  std::vector<Waypoint> keyframes;
  const auto hide = [&](double from, double to) {
    keyframes.push_back({from, away});
    keyframes.push_back({to, away});
  };
  const Segment* last = nullptr;
  for (const Segment& segment : track.segments) {
    if (last == nullptr || !joins(*last, segment)) {
      const double since = last == nullptr ? 0 : last->to.time;
      if (segment.from.time > since) hide(since, segment.from.time);
      keyframes.push_back(segment.from);
    }
    keyframes.push_back(segment.to);
    last = &segment;
  }
  if (keyframes.back().time < end) keyframes.push_back({keyframes.back().time, away});
  return keyframes;
}

/// The element that moves a disc, or nothing for a disc that stays where it is.
std::string motion(const AnimationClip& clip, const std::vector<Waypoint>& keyframes) {
  const std::string first = coordinates(keyframes.front().at);
  std::string places;
  std::string times;
  bool moving = false;
  for (const Waypoint& keyframe : keyframes) {
    const std::string place = coordinates(keyframe.at);
    moving = moving || place != first;
    places += place + ';';
    times += key_time(clip, keyframe.time) + ';';
  }
  if (!moving || clip.end == 0) return {};
  return fmt::format(
      R"(<animateTransform attributeName="transform" {} values="{}{}" keyTimes="{}1"/>)",
      timing(clip), places, coordinates(keyframes.back().at), times);
}

std::string path_of(const Track& track, std::size_t segments, const Colour& colour) {
  std::string outline;
  for (std::size_t i = 0; i < std::min(segments, track.segments.size()); ++i) {
    const Segment& segment = track.segments[i];
    if (i == 0 || !joins(track.segments[i - 1], segment))
      outline += 'M' + coordinates(segment.from.at);
    outline += 'L' + coordinates(segment.to.at);
  }
  return fmt::format("<path d=\"{}\" stroke=\"{}\"/>\n", outline, colour.line);
}

/// The disc of a crowd whose path is drawn: the largest that moves, nearest the middle.
std::size_t choose_traced(const AnimationClip& clip, const Camera& camera,
                          const CircleSet& circles) {
  const auto rank = [&](const Track& track) {
    const Waypoint& start = track.segments.front().from;
    const bool still = coordinates(start.at) == coordinates(track.segments.back().to.at);
    const Vec2 size = camera.viewport.size();
    return std::array{start.time, still ? 1.0 : 0.0, -circles[track.row].r,
                      std::hypot(start.at.x - size.x / 2, start.at.y - size.y / 2)};
  };
  return std::min_element(clip.tracks.begin(), clip.tracks.end(),
                          [&](const Track& p, const Track& q) { return rank(p) < rank(q); })
      ->row;
}

std::string clock_bar(const AnimationClip& clip, double width) {
  if (clip.end == 0) return {};
  return fmt::format(
      R"(<rect width="{0}" height="4" fill="#e6e9ed"/>
<rect width="0" height="4" fill="#0072b2">
<animate attributeName="width" {1} values="0;{0};{0}" keyTimes="0;{2};1"/></rect>
{3}{4})",
      width, timing(clip), key_time(clip, clip.end), text_at({0, 19}, "time 0"),
      text_at({width, 19}, "time " + figure(clip.end), R"(text-anchor="end")"));
}

/// A disc's radius as it is drawn, in pixels.
struct DrawnRadius {
  double first = 0;
  double last = 0;
  /// The element that takes it from one to the other, if they differ.
  std::string change;

  [[nodiscard]] double least() const { return std::min(first, last); }
  [[nodiscard]] double greatest() const { return std::max(first, last); }
};

DrawnRadius radius_of(const AnimationClip& clip, const Camera& camera, double growth, double first,
                      double last) {
  const double from = std::max(camera.viewport.pixels(first), least_radius);
  const double to = std::max(camera.viewport.pixels(last), least_radius);
  DrawnRadius radius{rounded(from), rounded(to), {}};
  if (radius.first == radius.last) return radius;
  const auto when = [&](double pixels) {
    const double time = (pixels * camera.viewport.units_per_pixel() - first) / growth;
    return key_time(clip, std::clamp(time, 0.0, clip.end));
  };
  radius.change = fmt::format(
      R"(<animate attributeName="r" {0} values="{1};{1};{2};{2}" keyTimes="0;{3};{4};1"/>)",
      timing(clip), radius.first, radius.last, when(from), when(to));
  return radius;
}

std::string plain_disc(const AnimationClip& clip, const Track& track, const DrawnRadius& radius) {
  const std::vector<Waypoint> keyframes = keyframes_of(track, radius.greatest(), clip.end);
  return fmt::format("<circle r=\"{}\" transform=\"translate({})\">{}{}</circle>\n", radius.first,
                     coordinates(keyframes.front().at), motion(clip, keyframes), radius.change);
}

std::string named_disc(const AnimationClip& clip, const Track& track, const DrawnRadius& radius,
                       const Colour& colour, std::string_view name) {
  const std::vector<Waypoint> keyframes = keyframes_of(track, radius.greatest(), clip.end);
  const bool fits = std::hypot(width_of(name, 12) / 2, 5) < radius.least();
  return fmt::format(
      "<g transform=\"translate({})\"><title>{}</title><circle r=\"{}\"{}{}{}{}</g>\n",
      coordinates(keyframes.front().at), escaped(name), radius.first, paint(colour),
      radius.change.empty() ? "/>" : fmt::format(">{}</circle>", radius.change),
      fits ? text_at({0, 4}, name, R"(fill="#1f2328" stroke="none" text-anchor="middle")") : "",
      motion(clip, keyframes));
}

std::string ghost_of(const AnimationClip& clip, const Track& track, const DrawnRadius& radius,
                     const Colour& colour) {
  const Waypoint& last = track.segments.back().to;
  const bool is_unchanged =
      coordinates(last.at) == coordinates(track.segments.front().from.at) && radius.change.empty();
  if (last.time < clip.end || is_unchanged) return {};
  return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" stroke=\"{}\"/>\n", rounded(last.at.x),
                     rounded(last.at.y), radius.last, colour.line);
}

}  // namespace

SmilAnimation to_smil(const AnimationClip& clip, const Camera& camera, const CircleSet& circles,
                      const Curves& curves) {
  SmilAnimation result;
  if (clip.tracks.empty()) return result;
  const bool few = circles.size() <= few_discs;
  const std::size_t traced = choose_traced(clip, camera, circles);
  const auto is_followed = [&](const Track& track) { return few || track.row == traced; };
  const auto followed =
      static_cast<std::size_t>(std::count_if(clip.tracks.begin(), clip.tracks.end(), is_followed));
  const std::size_t segments =
      std::max<std::size_t>(most_segments_in_paths / followed, 1) * curves.segments_per_flight;
  std::string crowd;
  std::string named;
  std::string paths;
  std::string ghosts;
  bool paths_cut = false;
  bool enlarged = false;
  for (const Track& track : clip.tracks) {
    const double first = circles[track.row].r;
    const double last = curves.radius(track.row, first, clip.end);
    const DrawnRadius radius = radius_of(clip, camera, curves.growth, first, last);
    enlarged = enlarged || camera.viewport.pixels(std::min(first, last)) < least_radius;
    if (!is_followed(track)) {
      crowd += plain_disc(clip, track, radius);
      continue;
    }
    const Colour& colour = colours[few ? track.row % colours.size() : 1];
    named += named_disc(clip, track, radius, colour, circles.name(track.row));
    ghosts += ghost_of(clip, track, radius, colour);
    paths += path_of(track, segments, colour);
    paths_cut = paths_cut || track.segments.size() > segments;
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
  result.clock = clock_bar(clip, camera.viewport.size().x);

  const auto disc_sample = [](const Colour& colour) {
    return "<circle r=\"8\"" + paint(colour) + "/>";
  };
  const std::string_view line = colours[few ? 0 : 1].line;
  result.legend.push_back({disc_sample(colours[0]), "disc"});
  if (!few) result.legend.push_back({disc_sample(colours[1]), "disc " + circles.name(traced)});
  result.legend.push_back(
      {fmt::format(R"(<path d="M-11 4l13-9 9 9" stroke="{}" {}/>)", line, as_path),
       paths_cut ? "the start of its path" : "its path"});
  if (!ghosts.empty()) {
    result.legend.push_back({fmt::format(R"(<circle r="8" stroke="{}" {}/>)", line, as_ghost),
                             "where it is at time " + figure(clip.end)});
  }
  if (enlarged) result.notes.emplace_back("The smallest discs are drawn larger than they are.");
  return result;
}

}  // namespace carom::plot
