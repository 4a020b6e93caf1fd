// Clips each leg to the panel, and thins the points by radial distance, doubling the tolerance
// until they are few enough.
#include "plot/encounters/track_lines.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <string_view>

#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

/// Dark enough for thin lines, and none is the orange of an overlap. Names tell the tracks apart
/// where colours do not.
constexpr std::array<std::string_view, 12> track_colours{
    "#0072b2", "#009e73", "#a0338a", "#b38600", "#3fa7dc", "#5e4bb6",
    "#6b7d1c", "#424a53", "#e0679b", "#8a5a00", "#00b3b3", "#14286e"};

/// In a crowd, a track has the colour of its series.
constexpr std::array<std::string_view, 2> crowd_colours{"#6e7781", "#0072b2"};

/// A judgement that bounds the time spent on placing labels.
constexpr std::size_t most_legs = 2000;

struct Vertex {
  Vec2 at;
  /// Whether a line leads to it from the vertex before.
  bool is_joined = false;
};

using Polyline = std::vector<Vertex>;

/// Stops once it has more than `most` vertices.
Polyline thinned_track(const TrackSet& tracks, std::size_t id, const Viewport& viewport,
                       double tolerance, std::size_t most) {
  Polyline line;
  Vertex last;
  bool is_last_kept = true;
  const auto visit = [&](Vertex vertex) {
    const Vec2 kept = line.empty() ? Vec2{forever, forever} : line.back().at;
    last = vertex;
    is_last_kept = std::abs(vertex.at.x - kept.x) + std::abs(vertex.at.y - kept.y) > tolerance;
    if (is_last_kept) line.push_back(vertex);
  };
  const std::span<const TimedPoint> waypoints = tracks.waypoints(id);
  Vec2 from;
  for (std::size_t i = 0; i < waypoints.size() && line.size() <= most; ++i) {
    const Vec2 to = viewport.place(waypoints[i].at);
    const bool is_joined = i > 0 && tracks.joins(waypoints[i - 1], waypoints[i]);
    const Vec2 step{to.x - from.x, to.y - from.y};
    if (viewport.holds(to) && (!is_joined || viewport.holds(from))) {
      visit({to, is_joined});
    } else if (const auto part = clip_ray(from, step, 1, viewport.size()); part && is_joined) {
      visit({{from.x + step.x * part->from, from.y + step.y * part->from}, viewport.holds(from)});
      visit({{from.x + step.x * part->to, from.y + step.y * part->to}, true});
    }
    from = to;
  }
  const bool has_moved =
      !line.empty() && (last.at.x != line.back().at.x || last.at.y != line.back().at.y);
  if (!is_last_kept && has_moved) line.push_back(last);
  return line;
}

/// A waypoint that joins no other is a line of no length, which its round cap makes a dot.
std::string path_data(const Polyline& line) {
  std::string data;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool starts = i == 0 || !line[i].is_joined;
    data += starts ? 'M' : ' ';
    data += coordinates(line[i].at);
    if (starts && (i + 1 == line.size() || !line[i + 1].is_joined)) data += "h0";
  }
  return data;
}

std::string start_mark(Vec2 at) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="3.5" fill="#fff" stroke-dasharray="none"/>)",
                     rounded(at.x), rounded(at.y));
}

/// An open arrowhead, with its tip at the end of the leg.
std::string end_mark(const Line& leg) {
  const double angle = std::atan2(leg.to.y - leg.from.y, leg.to.x - leg.from.x);
  const auto barb = [&](double turn) {
    return coordinates(
        {leg.to.x - 9 * std::cos(angle + turn), leg.to.y - 9 * std::sin(angle + turn)});
  };
  return fmt::format(R"(<path d="M{} {} {}" stroke-dasharray="none"/>)", barb(-0.45),
                     coordinates(leg.to), barb(0.45));
}

std::string end_marks(const Polyline& line, std::span<const TimedPoint> waypoints,
                      const Viewport& viewport) {
  std::string marks;
  if (viewport.holds(viewport.place(waypoints.front().at))) marks += start_mark(line.front().at);
  if (line.size() > 1 && line.back().is_joined &&
      viewport.holds(viewport.place(waypoints.back().at))) {
    marks += end_mark({line[line.size() - 2].at, line.back().at});
  }
  return marks;
}

std::string track_group(std::string_view elements, bool are_few) {
  return fmt::format(
      "<g class=\"track\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
      "{}>\n{}</g>\n",
      are_few ? R"(stroke-width="1.8")" : R"(stroke-width=".8" stroke-opacity=".5")", elements);
}

std::string track_element(std::string_view elements, std::string_view colour, bool in_second) {
  return fmt::format("<g stroke=\"{}\"{}>{}</g>\n", colour,
                     in_second ? R"( stroke-dasharray="5 4")" : "", elements);
}

}  // namespace

TrackLines track_lines(const TrackSet& tracks, std::span<const std::size_t> ids,
                       const Viewport& viewport, std::size_t most_points) {
  TrackLines drawing{.svg = {}, .legs = {}, .tolerance = 0.5};
  std::vector<Polyline> lines;
  for (std::size_t points = 0; lines.size() < ids.size();) {
    lines.push_back(
        thinned_track(tracks, ids[lines.size()], viewport, drawing.tolerance, most_points));
    points += lines.back().size();
    if (points <= most_points) continue;
    lines.clear();
    points = 0;
    drawing.tolerance *= 2;
  }
  const bool are_few = tracks.size() <= few_tracks;
  std::string elements;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const Polyline& line = lines[i];
    if (line.empty()) continue;
    const std::size_t id = ids[i];
    const bool stands_out = ids.size() <= few_tracks;
    const bool in_second = tracks.in_second(id);
    // Among many tracks, the two of a close-up might otherwise share a colour.
    const std::string_view colour = stands_out
                                        ? track_colours[(are_few ? id : i) % track_colours.size()]
                                        : crowd_colours[in_second ? 1 : 0];
    elements += track_element(
        fmt::format(R"(<title>{}</title><path d="{}"/>{})", escaped(tracks.name(id)),
                    path_data(line),
                    stands_out ? end_marks(line, tracks.waypoints(id), viewport) : ""),
        colour, in_second);
    for (std::size_t k = 1; stands_out && k < line.size() && drawing.legs.size() < most_legs; ++k) {
      if (line[k].is_joined) drawing.legs.push_back({line[k - 1].at, line[k].at});
    }
  }
  drawing.svg = track_group(elements, ids.size() <= few_tracks);
  return drawing;
}

std::vector<LegendEntry> track_legend(const EncounterSpec& spec, const TrackSet& tracks) {
  const bool are_few = tracks.size() <= few_tracks;
  const auto sample = [&](bool in_second) {
    const Line leg{{-9, 0}, {11, 0}};
    const std::string line = R"(<path d="M-9 0h20"/>)";
    return track_group(track_element(are_few ? line + start_mark(leg.from) + end_mark(leg) : line,
                                     crowd_colours[in_second && !are_few ? 1 : 0], in_second),
                       are_few);
  };
  std::vector<LegendEntry> legend{{sample(false), are_few ? "track, from start to end" : "track"}};
  if (spec.second)
    legend.push_back({sample(true), fmt::format("from {}", readable(spec.second->title, 40))});
  return legend;
}

}  // namespace carom::plot
