// Run-length encodes the rows of cells in view, in ever larger squares until the runs are few
// enough.
#include "plot/encounters/map_layer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

constexpr std::string_view map_colour = "#d0d7de";

/// The columns or rows from `first` up to, and not including, `end`.
struct CellRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

CellRange cells_in_view(double centre, double half, double origin, std::uint32_t count) {
  const auto cell = [&](double at) {
    return static_cast<std::size_t>(std::clamp<double>(at, 0, count));
  };
  return {cell(std::floor(centre - half - origin)), cell(std::ceil(centre + half - origin))};
}

bool is_mostly_blocked(const Tiles& map, CellRange columns, CellRange rows) {
  std::size_t blocked = 0;
  for (std::size_t y = rows.first; y < rows.end; ++y) {
    for (std::size_t x = columns.first; x < columns.end; ++x)
      blocked += map.grid[y * map.columns + x] != 0 ? 1 : 0;
  }
  return 2 * blocked >= (columns.end - columns.first) * (rows.end - rows.first);
}

/// A cell's corner, in pixels. One that is far out of view is brought near, since a cell may be
/// huge.
Vec2 cell_corner(const Tiles& map, const Viewport& viewport, std::size_t x, std::size_t y) {
  const Vec2 at = viewport.place(
      {map.origin.x + static_cast<double>(x), map.origin.y + static_cast<double>(y)});
  return {rounded(std::clamp(at.x, -1.0, viewport.size().x + 1)),
          rounded(std::clamp(at.y, -1.0, viewport.size().y + 1))};
}

std::string rectangle_data(Vec2 corner, Vec2 opposite) {
  return fmt::format("M{0} {1}H{2}V{3}H{0}z", corner.x, corner.y, opposite.x, opposite.y);
}

/// The data of a path, unless it would take more than `most` runs.
std::optional<std::string> blocked_runs(const Tiles& map, const Viewport& viewport,
                                        std::size_t block, std::size_t most) {
  const double scale = viewport.units_per_pixel() / 2;
  const CellRange columns =
      cells_in_view(viewport.centre().x, viewport.size().x * scale, map.origin.x, map.columns);
  const CellRange rows =
      cells_in_view(viewport.centre().y, viewport.size().y * scale, map.origin.y, map.rows);
  std::string data;
  std::size_t runs = 0;
  for (std::size_t y = rows.first; y < rows.end; y += block) {
    const CellRange band{y, std::min(y + block, rows.end)};
    for (std::size_t x = columns.first; x < columns.end; x += block) {
      const std::size_t start = x;
      while (x < columns.end && is_mostly_blocked(map, {x, std::min(x + block, columns.end)}, band))
        x += block;
      if (x == start) continue;
      if (++runs > most) return std::nullopt;
      data += rectangle_data(cell_corner(map, viewport, start, band.first),
                             cell_corner(map, viewport, std::min(x, columns.end), band.end));
    }
  }
  return data;
}

}  // namespace

MapLayer map_layer(const Tiles& map, const Viewport& viewport, std::size_t most_runs) {
  const std::string outside = rectangle_data({}, viewport.size()) +
                              rectangle_data(cell_corner(map, viewport, 0, 0),
                                             cell_corner(map, viewport, map.columns, map.rows));
  for (std::size_t block = 1;; block *= 2) {
    const std::optional<std::string> runs = blocked_runs(map, viewport, block, most_runs);
    if (!runs) continue;
    return {fmt::format("<g class=\"map\" fill=\"{}\">\n<path d=\"{}\" "
                        "fill-rule=\"evenodd\"/>\n<path d=\"{}\"/>\n</g>\n",
                        map_colour, outside, *runs),
            block};
  }
}

LegendEntry map_legend() {
  return {fmt::format(R"(<path d="M-8-8h16v16h-16z" fill="{}"/>)", map_colour),
          "blocked, or outside the map"};
}

}  // namespace carom::plot
