// Writes shapes as SVG elements, clipping those that are too large for a renderer to draw truly.
#include "plot/svg/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <carom/pair.hpp>
#include <cmath>

#include "plot/arcs.hpp"
#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

Vec2 along(Vec2 from, Vec2 direction, double distance) {
  return {from.x + direction.x * distance, from.y + direction.y * distance};
}

/// The part of a huge circle that is near the panel. Its arc there is a parabola to half a pixel.
std::string huge_outline(const Viewport& viewport, const Circle& circle) {
  const Contact from_middle = contact({viewport.centre().x, viewport.centre().y, 0}, circle);
  const Vec2 inward = viewport.turn(from_middle.normal);
  const double edge = std::max(viewport.pixels(from_middle.gap), -2 * panel_reach);
  const double sine = panel_reach / viewport.pixels(circle.r);
  const double sag = panel_reach * sine / (1 + std::sqrt(1 - sine * sine));
  const auto corner = [&](double side, double depth) {
    const Vec2 middle{viewport.size().x / 2, viewport.size().y / 2};
    const Vec2 beside = along(middle, {-inward.y, inward.x}, side * panel_reach);
    return coordinates(along(beside, inward, depth));
  };
  return fmt::format("M{}Q{} {}L{} {}z", corner(-1, edge + sag), corner(0, edge - sag),
                     corner(1, edge + sag), corner(1, 2 * panel_reach),
                     corner(-1, 2 * panel_reach));
}

/// The point of the circle that is farthest beyond a side of the box.
Vec2 farthest_out(const Circle& circle, const Box& box) {
  const double left = box.x0 - circle.x;
  const double right = circle.x - box.x1;
  const double below = box.y0 - circle.y;
  const double above = circle.y - box.y1;
  if (std::max(left, right) >= std::max(below, above)) {
    return {left > right ? circle.x - circle.r : circle.x + circle.r, circle.y};
  }
  return {circle.x, below > above ? circle.y - circle.r : circle.y + circle.r};
}

/// The point of the circle that is farthest from the centre of the rim.
Vec2 farthest_out(const Circle& circle, const Circle& rim) {
  return along({circle.x, circle.y}, contact(rim, circle).normal, circle.r);
}

}  // namespace

Canvas::Canvas(const Viewport& viewport, double usual_radius)
    : viewport_(viewport), weight_(std::clamp(usual_radius / 12, 0.5, 1.0)) {}

void Canvas::circle_with_marks(const PlotData& data, std::size_t id, double time,
                               std::string_view tooltip, Vec2 shift) {
  const Circle circle = shifted(data.circles.at(id, time), shift);
  disc(disc_symbol(data.results.type_of(id)), circle, tooltip);
  if (data.circles.in_second(id)) mark(Symbol::second_set, {circle.x, circle.y});
  if (time != 0 || !data.results.is_outside(id)) return;
  if (data.spec.box) mark(Symbol::outside, farthest_out(circle, *data.spec.box));
  if (data.spec.rim) mark(Symbol::outside, farthest_out(circle, *data.spec.rim));
}

void Canvas::disc(Symbol symbol, const Circle& circle, std::string_view tooltip) {
  if (!viewport_.sees(circle)) return;
  const Circle placed = viewport_.place_circle(circle);
  if (placed.r > huge_radius) {
    layer(symbol) += fmt::format("<path d=\"{}\"/>\n", huge_outline(viewport_, circle));
    return;
  }
  if (placed.r < least_radius) enlarged_ = true;
  layer(symbol) += fmt::format(
      "<circle cx=\"{}\" cy=\"{}\" r=\"{}\"{}\n", rounded(placed.x), rounded(placed.y),
      rounded(std::max(placed.r, least_radius)),
      tooltip.empty() ? "/>" : fmt::format("><title>{}</title></circle>", escaped(tooltip)));
}

void Canvas::mark(Symbol symbol, Vec2 point, std::string_view tooltip) {
  const Vec2 at = viewport_.place(point);
  if (!viewport_.holds(at)) return;
  const double size = symbol == Symbol::outside ? 4 : 4 * weight_;
  const std::string element =
      mark_at(symbol, at, symbol == Symbol::second_set ? 0.75 * size : size);
  layer(symbol) += tooltip.empty()
                       ? element
                       : fmt::format("<g><title>{}</title>{}</g>\n", escaped(tooltip), element);
}

void Canvas::box(const Box& box) {
  const auto corner = [&](Vec2 point) {
    constexpr double unseen = 5;
    const Vec2 at = viewport_.place(point);
    return Vec2{rounded(std::clamp(at.x, -unseen, viewport_.size().x + unseen)),
                rounded(std::clamp(at.y, -unseen, viewport_.size().y + unseen))};
  };
  const Vec2 p = corner({box.x0, box.y0});
  const Vec2 q = corner({box.x1, box.y1});
  const Vec2 middle{(p.x + q.x) / 2, (p.y + q.y) / 2};
  const bool in_view = viewport_.holds({p.x, middle.y}) || viewport_.holds({q.x, middle.y}) ||
                       viewport_.holds({middle.x, p.y}) || viewport_.holds({middle.x, q.y});
  if (!in_view) return;
  layer(Symbol::box) += fmt::format("<path d=\"M{0} {1}H{2}V{3}H{0}z\"/>\n", p.x, p.y, q.x, q.y);
}

void Canvas::rim(const Circle& rim) {
  // The rim is out of view if it holds the farthest corner of the panel.
  const Contact from_middle = contact({viewport_.centre().x, viewport_.centre().y, 0}, rim);
  const Vec2 half{viewport_.size().x / 2, viewport_.size().y / 2};
  const Circle placed = viewport_.place_circle(rim);
  const bool holds_panel = placed.r > huge_radius
                               ? -viewport_.pixels(from_middle.gap) > std::hypot(half.x, half.y)
                               : std::hypot(std::abs(placed.x - half.x) + half.x,
                                            std::abs(placed.y - half.y) + half.y) < placed.r;
  if (!holds_panel) disc(Symbol::rim, rim);
}

void Canvas::container(const PlotSpec& spec) {
  if (spec.box) box(*spec.box);
  if (spec.rim) rim(*spec.rim);
}

std::vector<std::string> Canvas::container_and_walls(const PlotSpec& spec) {
  container(spec);
  const std::size_t left_out = walls(spec.walls, most_walls);
  if (left_out == 0) return {};
  return {fmt::format("Only the first {} of the {} walls in view are drawn.", grouped(most_walls),
                      grouped(most_walls + left_out))};
}

std::size_t Canvas::walls(std::span<const Wall> walls, std::size_t most) {
  std::size_t seen = 0;
  for (const Wall& each : walls) seen += wall(each, seen < most) ? 1 : 0;
  return seen - std::min(seen, most);
}

bool Canvas::wall(const Wall& wall, bool draw) {
  const Circle centre{viewport_.centre().x, viewport_.centre().y, 0};
  const Contact to_axis = wall_contact(centre, {wall.x1, wall.y1, wall.x2, wall.y2, 0});
  if (!(viewport_.pixels(to_axis.gap - wall.r) < panel_reach)) return false;
  // The wall is measured along and across itself from the panel's middle, and cut short in both.
  const Vec2 ahead = contact({wall.x1, wall.y1, 0}, {wall.x2, wall.y2, 0}).normal;
  const Vec2 aside{-ahead.y, ahead.x};
  const auto cut = [&](double length) {
    return std::clamp(viewport_.pixels(length), -panel_reach, panel_reach);
  };
  const auto reach_of = [&](double x, double y) {
    return cut(4 * ((x / 4 - centre.x / 4) * ahead.x + (y / 4 - centre.y / 4) * ahead.y));
  };
  const auto at = [&](double forward, double sideways) {
    const Vec2 middle{viewport_.size().x / 2, viewport_.size().y / 2};
    return along(along(middle, viewport_.turn(ahead), forward), viewport_.turn(aside), sideways);
  };
  const double from = reach_of(wall.x1, wall.y1);
  const double to = reach_of(wall.x2, wall.y2);
  const double offset = to_axis.gap * (to_axis.normal.x * aside.x + to_axis.normal.y * aside.y);
  const double radius = viewport_.pixels(wall.r);
  if (radius > huge_radius) {
    if (!draw) return true;
    const double near = cut(offset - wall.r);
    const double far = cut(offset + wall.r);
    layer(Symbol::wall) += fmt::format("<path d=\"M{} {} {} {}z\"/>\n", coordinates(at(from, near)),
                                       coordinates(at(to, near)), coordinates(at(to, far)),
                                       coordinates(at(from, far)));
    disc(Symbol::wall, {wall.x1, wall.y1, wall.r});
    disc(Symbol::wall, {wall.x2, wall.y2, wall.r});
    return true;
  }
  const Vec2 p = at(from, viewport_.pixels(offset));
  const Vec2 q = at(to, viewport_.pixels(offset));
  const bool seen = std::max(p.x, q.x) + radius >= 0 && std::max(p.y, q.y) + radius >= 0 &&
                    std::min(p.x, q.x) - radius <= viewport_.size().x &&
                    std::min(p.y, q.y) - radius <= viewport_.size().y;
  if (seen && draw) {
    lines_.push_back({p, q});
    layer(Symbol::wall) += fmt::format("<path d=\"M{} {}\" stroke-width=\"{}\"/>\n", coordinates(p),
                                       coordinates(q), rounded(std::max(2 * radius, 2 * weight_)));
  }
  return seen;
}

bool Canvas::path(const MovingCircle& circle, double duration) {
  if (!moves(circle)) return false;
  // Scaling by the larger component keeps the speed from overflowing.
  const double larger = std::max(std::abs(circle.vx), std::abs(circle.vy));
  const Vec2 slope = viewport_.turn({circle.vx / larger, circle.vy / larger});
  const double norm = std::hypot(slope.x, slope.y);
  const Vec2 direction{slope.x / norm, slope.y / norm};
  const double length = viewport_.pixels(larger * duration) * norm;
  const Vec2 start = viewport_.place({circle.x, circle.y});
  const auto interval = clip_ray(start, direction, length, viewport_.size());
  if (!interval || length < 1) return false;
  const bool cut = interval->to < length;
  cut_ = cut_ || cut;
  // A head shows where a path ends, so that of a cut path is pushed out of the panel.
  const double to = cut ? std::min(length, interval->to + 40) : length;
  const Line line{along(start, direction, interval->from), along(start, direction, to)};
  lines_.push_back(line);
  layer(Symbol::path) +=
      fmt::format("<path d=\"M{} {}\"/>\n", coordinates(line.from), coordinates(line.to));
  return true;
}

bool Canvas::curve(const Trajectory& trajectory, double duration) {
  const double end = std::min(duration, trajectory.stop);
  if (!accelerates(trajectory)) {
    return path({trajectory.x, trajectory.y, trajectory.r, trajectory.vx, trajectory.vy}, end);
  }
  const std::vector<Arc> arcs = visible_arcs(trajectory, end, viewport_);
  if (arcs.empty()) return false;
  cut_ = cut_ || !viewport_.holds(arcs.back().to);
  std::string outline;
  for (const Arc& arc : arcs) {
    outline += fmt::format("M{}Q{} {}", coordinates(arc.from), coordinates(arc.control),
                           coordinates(arc.to));
    // Labels keep clear of these chords, which are a judgement of what is near enough to the arc.
    constexpr double chords = 8;
    for (int i = 0; i < chords; ++i)
      lines_.push_back({arc.at(i / chords), arc.at((i + 1) / chords)});
  }
  layer(Symbol::path) += fmt::format("<path d=\"{}\"/>\n", outline);
  return true;
}

void Canvas::gap(const Circle& a, const Circle& b) {
  if (!viewport_.sees(a) || !viewport_.sees(b)) return;
  const Contact between = contact(a, b);
  const Vec2 direction = viewport_.turn(between.normal);
  const Vec2 middle = viewport_.place(between.point);
  if (!viewport_.holds(middle)) return;
  const double half = std::clamp(viewport_.pixels(between.gap) / 2, 1.0, 2 * panel_reach);
  layer(Symbol::gap) +=
      fmt::format("<path d=\"M{} {}\"/>\n", coordinates(along(middle, direction, -half)),
                  coordinates(along(middle, direction, half)));
}

Symbols Canvas::shown() const {
  Symbols symbols;
  for (std::size_t i = 0; i < symbol_count; ++i) symbols[i] = !layers_[i].empty();
  return symbols;
}

std::string Canvas::svg(std::string_view under, std::string_view over) const {
  std::string shapes;
  for (std::size_t i = 0; i < symbol_count; ++i) {
    if (!layers_[i].empty()) shapes += styled(static_cast<Symbol>(i), layers_[i], weight_);
  }
  return fmt::format(
      "<svg width=\"{0}\" height=\"{1}\">\n{2}{3}{4}</svg>\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"none\" stroke=\"#8c959f\"/>\n",
      viewport_.size().x, viewport_.size().y, under, shapes, over);
}

}  // namespace carom::plot
