// Places each close-up in its row, and writes its caption and its pointer.
#include "plot/svg/close_up_row.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

/// A caption has three lines.
constexpr double caption_height = 54;

/// A point's coordinates, with enough digits to find it again among its neighbours.
std::string position_text(Vec2 point, const Viewport& viewport) {
  const auto coordinate = [&](double value) {
    const double digits = std::log10(std::abs(value) / viewport.units_per_pixel());
    return fmt::format("{:.{}g}", value + 0.0, static_cast<int>(std::clamp(digits, 4.0, 17.0)));
  };
  return fmt::format("at ({}, {})", coordinate(point.x), coordinate(point.y));
}

std::string caption_line(int line, std::string_view text, std::string_view attributes) {
  return fitted_text_at({0, close_up_size.y + 16 + 15 * line}, text, 12, close_up_size.x,
                        attributes);
}

/// A ring about the place, and its letter. Each letter has its own side, so none hides another.
std::string pointer(Vec2 at, std::size_t index, char letter) {
  const double angle = -0.8 + 2.1 * static_cast<double>(index);
  const Vec2 tag{at.x + 18 * std::cos(angle), at.y + 18 * std::sin(angle)};
  return fmt::format(
      R"(<g fill="none"><circle cx="{0}" cy="{1}" r="10" stroke="#fff" stroke-width="5"/>
<circle cx="{0}" cy="{1}" r="10" stroke="#1f2328" stroke-width="2"/></g>
<circle cx="{2}" cy="{3}" r="9" stroke="#fff"/>
{4})",
      rounded(at.x), rounded(at.y), rounded(tag.x), rounded(tag.y),
      text_at({tag.x, tag.y + 4}, std::string(1, letter),
              R"(fill="#fff" font-weight="bold" text-anchor="middle")"));
}

}  // namespace

void CloseUps::add(const Viewport& overview, Vec2 point, const Canvas& canvas,
                   std::string_view panel, std::string_view headline, std::string_view names) {
  const double pitch = (overview.size().x - close_up_size.x) / (most_panels - 1);
  const auto letter = static_cast<char>('A' + count);
  svg +=
      fmt::format("<g class=\"close-up\" transform=\"translate({})\">\n{}{}{}{}</g>\n",
                  pitch * static_cast<double>(count), panel,
                  caption_line(0, fmt::format("{}: {}", letter, headline), R"(font-weight="bold")"),
                  caption_line(1, names, R"(fill="#59636e")"),
                  caption_line(2, position_text(point, canvas.viewport()), R"(fill="#59636e")"));
  height = close_up_size.y + caption_height;
  shown |= canvas.shown();
  if (const Vec2 at = overview.place(point); overview.holds(at))
    pointers += pointer(at, count, letter);
  ++count;
}

}  // namespace carom::plot
