#include "canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <carom/pair.hpp>
#include <cmath>

#include "text.hpp"

namespace carom::plot {
namespace {

Vec2 along(Vec2 from, Vec2 direction, double distance) {
  return {from.x + direction.x * distance, from.y + direction.y * distance};
}

/// The part of a huge circle that is near the panel. Its arc there is a parabola to half a pixel.
std::string huge_outline(const Frame& frame, const Circle& circle) {
  const Contact from_middle = contact({frame.centre().x, frame.centre().y, 0}, circle);
  const Vec2 inward = frame.turn(from_middle.normal);
  const double edge = std::max(frame.pixels(from_middle.gap), -2 * panel_reach);
  const double sine = panel_reach / frame.pixels(circle.r);
  const double sag = panel_reach * sine / (1 + std::sqrt(1 - sine * sine));
  const auto corner = [&](double side, double depth) {
    const Vec2 middle{frame.size().x / 2, frame.size().y / 2};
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

Canvas::Canvas(const Frame& frame, double usual_radius)
    : frame_(frame), weight_(std::clamp(usual_radius / 12, 0.5, 1.0)) {}

void Canvas::member(const Subject& subject, std::size_t slot, double time,
                    std::string_view tooltip) {
  const Circle circle = at_time(subject.cast[slot], time);
  disc(disc_symbol(subject.findings.kind_of(slot)), circle, tooltip);
  if (subject.cast.in_second(slot)) mark(Symbol::second_set, {circle.x, circle.y});
  if (time != 0 || !subject.findings.is_outside(slot)) return;
  if (subject.scene.box) mark(Symbol::outside, farthest_out(circle, *subject.scene.box));
  if (subject.scene.rim) mark(Symbol::outside, farthest_out(circle, *subject.scene.rim));
}

void Canvas::disc(Symbol symbol, const Circle& circle, std::string_view tooltip) {
  if (!frame_.sees(circle)) return;
  const Circle placed = frame_.place_circle(circle);
  if (placed.r > huge_radius) {
    layer(symbol) += fmt::format("<path d=\"{}\"/>\n", huge_outline(frame_, circle));
    return;
  }
  if (placed.r < least_radius) enlarged_ = true;
  layer(symbol) += fmt::format(
      "<circle cx=\"{}\" cy=\"{}\" r=\"{}\"{}\n", rounded(placed.x), rounded(placed.y),
      rounded(std::max(placed.r, least_radius)),
      tooltip.empty() ? "/>" : fmt::format("><title>{}</title></circle>", escaped(tooltip)));
}

void Canvas::mark(Symbol symbol, Vec2 point) {
  const Vec2 at = frame_.place(point);
  if (!frame_.holds(at)) return;
  const double size = symbol == Symbol::outside ? 4 : 4 * weight_;
  layer(symbol) += mark_at(symbol, at, symbol == Symbol::second_set ? 0.75 * size : size);
}

void Canvas::box(const Box& box) {
  const auto corner = [&](Vec2 point) {
    constexpr double unseen = 5;
    const Vec2 at = frame_.place(point);
    return Vec2{rounded(std::clamp(at.x, -unseen, frame_.size().x + unseen)),
                rounded(std::clamp(at.y, -unseen, frame_.size().y + unseen))};
  };
  const Vec2 p = corner({box.x0, box.y0});
  const Vec2 q = corner({box.x1, box.y1});
  const Vec2 middle{(p.x + q.x) / 2, (p.y + q.y) / 2};
  const bool in_view = frame_.holds({p.x, middle.y}) || frame_.holds({q.x, middle.y}) ||
                       frame_.holds({middle.x, p.y}) || frame_.holds({middle.x, q.y});
  if (!in_view) return;
  layer(Symbol::box) += fmt::format("<path d=\"M{0} {1}H{2}V{3}H{0}z\"/>\n", p.x, p.y, q.x, q.y);
}

void Canvas::rim(const Circle& rim) {
  // The rim is out of view if it holds the farthest corner of the panel.
  const Contact from_middle = contact({frame_.centre().x, frame_.centre().y, 0}, rim);
  const Vec2 half{frame_.size().x / 2, frame_.size().y / 2};
  const Circle placed = frame_.place_circle(rim);
  const bool holds_panel = placed.r > huge_radius
                               ? -frame_.pixels(from_middle.gap) > std::hypot(half.x, half.y)
                               : std::hypot(std::abs(placed.x - half.x) + half.x,
                                            std::abs(placed.y - half.y) + half.y) < placed.r;
  if (!holds_panel) disc(Symbol::rim, rim);
}

void Canvas::container(const Scene& scene) {
  if (scene.box) box(*scene.box);
  if (scene.rim) rim(*scene.rim);
}

std::vector<std::string> Canvas::fixtures(const Scene& scene) {
  container(scene);
  const std::size_t left_out = walls(scene.walls, most_walls);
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
  const Circle centre{frame_.centre().x, frame_.centre().y, 0};
  const Contact to_axis = wall_contact(centre, {wall.x1, wall.y1, wall.x2, wall.y2, 0});
  if (!(frame_.pixels(to_axis.gap - wall.r) < panel_reach)) return false;
  // The wall is measured along and across itself from the panel's middle, and cut short in both.
  const Vec2 ahead = contact({wall.x1, wall.y1, 0}, {wall.x2, wall.y2, 0}).normal;
  const Vec2 aside{-ahead.y, ahead.x};
  const auto cut = [&](double length) {
    return std::clamp(frame_.pixels(length), -panel_reach, panel_reach);
  };
  const auto reach_of = [&](double x, double y) {
    return cut(4 * ((x / 4 - centre.x / 4) * ahead.x + (y / 4 - centre.y / 4) * ahead.y));
  };
  const auto at = [&](double forward, double sideways) {
    const Vec2 middle{frame_.size().x / 2, frame_.size().y / 2};
    return along(along(middle, frame_.turn(ahead), forward), frame_.turn(aside), sideways);
  };
  const double from = reach_of(wall.x1, wall.y1);
  const double to = reach_of(wall.x2, wall.y2);
  const double offset = to_axis.gap * (to_axis.normal.x * aside.x + to_axis.normal.y * aside.y);
  const double radius = frame_.pixels(wall.r);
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
  const Vec2 p = at(from, frame_.pixels(offset));
  const Vec2 q = at(to, frame_.pixels(offset));
  const bool seen = std::max(p.x, q.x) + radius >= 0 && std::max(p.y, q.y) + radius >= 0 &&
                    std::min(p.x, q.x) - radius <= frame_.size().x &&
                    std::min(p.y, q.y) - radius <= frame_.size().y;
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
  const Vec2 slope = frame_.turn({circle.vx / larger, circle.vy / larger});
  const double norm = std::hypot(slope.x, slope.y);
  const Vec2 direction{slope.x / norm, slope.y / norm};
  const double length = frame_.pixels(larger * duration) * norm;
  const Vec2 start = frame_.place({circle.x, circle.y});
  const auto stretch = stretch_within(start, direction, length, frame_.size());
  if (!stretch || length < 1) return false;
  const bool cut = stretch->to < length;
  cut_ = cut_ || cut;
  // A head shows where a path ends, so that of a cut path is pushed out of the panel.
  const double to = cut ? std::min(length, stretch->to + 40) : length;
  const Line line{along(start, direction, stretch->from), along(start, direction, to)};
  lines_.push_back(line);
  layer(Symbol::path) +=
      fmt::format("<path d=\"M{} {}\"/>\n", coordinates(line.from), coordinates(line.to));
  return true;
}

void Canvas::gap(const Circle& a, const Circle& b) {
  if (!frame_.sees(a) || !frame_.sees(b)) return;
  const Contact between = contact(a, b);
  const Vec2 direction = frame_.turn(between.normal);
  const Vec2 middle = frame_.place(between.point);
  if (!frame_.holds(middle)) return;
  const double half = std::clamp(frame_.pixels(between.gap) / 2, 1.0, 2 * panel_reach);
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
      frame_.size().x, frame_.size().y, under, shapes, over);
}

}  // namespace carom::plot
