// Tries eight directions at growing distances for each label, and tests each for overlaps.
#include "plot/svg/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

/// In pixels, as for the body text of the page.
constexpr double label_size = 12;
constexpr double diagonal = 0.7071;

/// In order of preference.
constexpr std::array<Vec2, 8> directions{{{0, -1},
                                          {0, 1},
                                          {1, 0},
                                          {-1, 0},
                                          {diagonal, -diagonal},
                                          {-diagonal, -diagonal},
                                          {diagonal, diagonal},
                                          {-diagonal, diagonal}}};

double sign(double value) { return value == 0 ? 0 : std::copysign(1, value); }

}  // namespace

void Labels::avoid_mark(Vec2 at) { taken_.push_back({at, {4, 4}}); }

Labels::Rect Labels::rect_beside(const Circle& circle, Vec2 direction, std::string_view text) {
  const Vec2 half{width_of(text, label_size) / 2, label_size / 2};
  return {{circle.x + direction.x * circle.r + sign(direction.x) * half.x,
           circle.y + direction.y * circle.r + sign(direction.y) * half.y},
          half};
}

bool Labels::is_free(const Rect& rect) const {
  const Vec2 at = rect.middle;
  const Vec2 half = rect.half;
  const auto covers = [&](const Rect& other) {
    return std::abs(at.x - other.middle.x) < half.x + other.half.x + 1 &&
           std::abs(at.y - other.middle.y) < half.y + other.half.y + 1;
  };
  const auto crosses = [&](const Circle& circle) {
    const double dx = std::abs(at.x - circle.x);
    const double dy = std::abs(at.y - circle.y);
    return std::hypot(std::max(dx - half.x, 0.0), std::max(dy - half.y, 0.0)) < circle.r &&
           std::hypot(dx + half.x, dy + half.y) > circle.r;
  };
  return at.x > half.x && at.x < panel_.x - half.x && at.y > half.y && at.y < panel_.y - half.y &&
         std::none_of(taken_.begin(), taken_.end(), covers) &&
         std::none_of(outlines_.begin(), outlines_.end(), crosses);
}

bool Labels::crosses_a_line(const Rect& rect) const {
  const Vec2 corner{rect.middle.x - rect.half.x, rect.middle.y - rect.half.y};
  return std::any_of(lines_.begin(), lines_.end(), [&](const Line& line) {
    return clip_ray({line.from.x - corner.x, line.from.y - corner.y},
                    {line.to.x - line.from.x, line.to.y - line.from.y}, 1,
                    {2 * rect.half.x, 2 * rect.half.y})
        .has_value();
  });
}

/// A name there would be read as the other circle's, unless that one holds its own circle too.
bool Labels::is_in_another(const Rect& rect, const Circle& own) const {
  return std::any_of(outlines_.begin(), outlines_.end(), [&](const Circle& other) {
    return std::hypot(rect.middle.x - other.x, rect.middle.y - other.y) < other.r &&
           std::hypot(own.x - other.x, own.y - other.y) + own.r > other.r;
  });
}

void Labels::put(const Rect& rect, std::string_view text) {
  taken_.push_back(rect);
  texts_ += text_at({rect.middle.x, rect.middle.y + 0.35 * label_size}, text);
}

bool Labels::name(const Circle& circle, std::string_view text) {
  const auto try_at = [&](double distance, Vec2 direction, bool may_cross) {
    const Rect rect = rect_beside({circle.x, circle.y, distance}, direction, text);
    const bool inside = std::hypot(rect.middle.x - circle.x, rect.middle.y - circle.y) < circle.r;
    if (!is_free(rect) || (!inside && is_in_another(rect, circle))) return false;
    if (inside != (distance < circle.r) || (!may_cross && crosses_a_line(rect))) return false;
    put(rect, text);
    return true;
  };
  for (const bool may_cross : {false, true}) {
    if (try_at(0, {}, may_cross)) return true;
    for (const double distance : {6.0, circle.r / 2, circle.r + 4}) {
      for (const Vec2 direction : directions) {
        if (try_at(distance, direction, may_cross)) return true;
      }
    }
  }
  return false;
}

bool Labels::call_out(Vec2 point, std::string_view text) {
  // Paths often run along the axes.
  auto diagonals_first = directions;
  std::reverse(diagonals_first.begin(), diagonals_first.end());
  for (const bool may_cross : {false, true}) {
    for (const double distance : {14, 26, 42, 64}) {
      for (const Vec2 direction : diagonals_first) {
        const Rect rect = rect_beside({point.x, point.y, distance}, direction, text);
        if (!is_free(rect) || (!may_cross && crosses_a_line(rect))) continue;
        put(rect, text);
        leaders_ += fmt::format("M{} {}l{} {}", rounded(point.x), rounded(point.y),
                                rounded(direction.x * (distance - 1)),
                                rounded(direction.y * (distance - 1)));
        return true;
      }
    }
  }
  return false;
}

std::string Labels::svg() const {
  if (texts_.empty()) return {};
  // The text is drawn twice, since not every renderer can put a stroke under its fill.
  return fmt::format(
      R"(<path d="{1}" stroke="#1f2328" stroke-width=".6"/>
<g text-anchor="middle">
<g stroke="#fff" stroke-width="3" stroke-linejoin="round" opacity=".85" aria-hidden="true">
{0}</g>
<g class="labels">
{0}</g>
</g>
)",
      texts_, leaders_);
}

}  // namespace carom::plot
