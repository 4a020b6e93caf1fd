// Places ticks at 1, 2 or 5 times a power of ten, and offsets an axis that is far from the origin.
#include "plot/svg/axes.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

/// In pixels between ticks: room for a label of eight digits.
constexpr double least_spacing = 64;

struct Tick {
  /// From the middle of the axis, in the direction in which it grows.
  double pixels = 0;
  std::string text;
};

struct Axis {
  std::string name;
  std::vector<Tick> ticks;
};

/// Where the ticks count from.
double origin_of(double centre, double step, double decade) {
  // A figure with an exponent has room for fewer digits.
  const double most_steps = step < 1e-4 || step > 1e5 ? 1e2 : 1e6;
  if (std::abs(centre) / step <= most_steps) return 0;
  const double unit = 100 * decade;
  const double units = std::trunc(centre / unit);
  return std::abs(units) < 1e15 ? units * unit : centre;
}

/// Spells the origin in the fewest digits that are right to a small part of a step.
std::string spelt(double origin, double step) {
  // Fifteen digits hide the rounding of a round number. Only the centre itself needs more.
  if (origin / step > 1e15) return fmt::format("{}", origin);
  std::string scientific = fmt::format("{:.14e}", origin);
  const std::size_t exponent = scientific.find('e');
  const std::size_t end = scientific.find_last_not_of("0.", exponent - 1) + 1;
  scientific.erase(end, exponent - end);
  const std::string plain = fmt::format("{:.15g}", origin);
  return scientific.size() + 2 < plain.size() ? scientific : plain;
}

Axis axis(const char* name, double centre, double length, const Viewport& viewport) {
  const double least = least_spacing * viewport.units_per_pixel();
  const double decade = std::pow(10, std::floor(std::log10(least)));
  double step = decade;
  for (const double multiple : {2, 5, 10}) {
    if (step < least) step = multiple * decade;
  }
  const double origin = origin_of(centre, step, decade);
  Axis result{name, {}};
  if (origin != 0) {
    result.name += origin > 0 ? " − " : " + ";
    result.name += spelt(std::abs(origin), step);
  }
  const double middle = (centre - origin) / step;
  const double spacing = viewport.pixels(step);
  const auto first = static_cast<int>(std::ceil(middle - length / 2 / spacing));
  const auto last = static_cast<int>(std::floor(middle + length / 2 / spacing));
  for (int i = first; i <= last; ++i) {
    if (!std::isfinite(i * step)) continue;
    result.ticks.push_back({(i - middle) * spacing, fmt::format("{:.8g}", i * step)});
  }
  return result;
}

}  // namespace

std::string axes(const Viewport& viewport) {
  const Vec2 size = viewport.size();
  const Axis across = axis("x", viewport.centre().x, size.x, viewport);
  const Axis up = axis("y", viewport.centre().y, size.y, viewport);
  std::string grid;
  std::string x_figures;
  std::string y_figures;
  for (const Tick& tick : across.ticks) {
    const double x = size.x / 2 + tick.pixels;
    grid += fmt::format("M{} 0V{}", rounded(x), size.y + 4);
    x_figures += text_at({x, size.y + 17}, tick.text);
  }
  for (const Tick& tick : up.ticks) {
    const double y = size.y / 2 + viewport.turn({0, tick.pixels}).y;
    grid += fmt::format("M-4 {}H{}", rounded(y), size.x);
    y_figures += text_at({-8, y}, tick.text, R"(dy="4")");
  }
  const bool y_down = viewport.turn({0, 1}).y > 0;
  return fmt::format(
      R"(<path d="{}" stroke="#e6e9ed"/>
<g font-size="11" fill="#59636e">
<g class="x-ticks" text-anchor="middle">
{}</g>
<g class="y-ticks" text-anchor="end">
{}</g>
{}{}</g>
)",
      grid, x_figures, y_figures,
      text_at({size.x, size.y + 32}, across.name + " →", R"(text-anchor="end")"),
      text_at({0, -7}, (y_down ? "↓ " : "↑ ") + up.name));
}

}  // namespace carom::plot
