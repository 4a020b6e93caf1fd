// Bins the circles' centres into squares, shades each by its count, and marks its most severe
// result.
#include "plot/still/density_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "plot/svg/symbols.hpp"
#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

/// In pixels. A square has room for one mark, and the marks of a full panel take about 200 kB.
constexpr int square_side = 12;

constexpr std::array<std::string_view, 5> shades{"#eef1f4", "#e1e6eb", "#d1d8e0", "#bdc7d2",
                                                 "#a3b0bf"};

/// Indexed by ResultType.
constexpr std::array<std::string_view, 4> type_names{"overlapping", "touching",
                                                     "in contact at the start", "colliding later"};

struct Square {
  Vec2 middle;
  std::size_t circles = 0;
  std::array<std::size_t, type_count> by_type{};
  bool outside = false;

  /// An index of `type_names`, or one past the end if nothing here collides.
  [[nodiscard]] std::size_t most_severe() const {
    std::size_t type = 0;
    while (type < type_names.size() && by_type[type] == 0) ++type;
    return type;
  }
};

/// Returns the squares that hold at least one circle.
std::vector<Square> count_squares(const PlotData& data, const Viewport& viewport) {
  const auto index = [](double pixel) { return static_cast<std::size_t>(pixel / square_side); };
  const std::size_t columns = index(viewport.size().x) + 1;
  std::vector<Square> squares(columns * (index(viewport.size().y) + 1));
  data.circles.for_each([&](std::size_t id, const Circle& circle) {
    const Vec2 at = viewport.place({circle.x, circle.y});
    if (!viewport.holds(at)) return;
    Square& square = squares[index(at.y) * columns + index(at.x)];
    if (square.circles++ == 0) {
      square.middle = {(std::floor(at.x / square_side) + 0.5) * square_side,
                       (std::floor(at.y / square_side) + 0.5) * square_side};
    }
    ++square.by_type[static_cast<std::size_t>(data.results.type_of(id))];
    square.outside = square.outside || data.results.is_outside(id);
  });
  std::erase_if(squares, [](const Square& square) { return square.circles == 0; });
  return squares;
}

std::string tile(Vec2 middle) {
  return fmt::format("M{0} {1}h{2}v{2}h-{2}z", middle.x - square_side / 2.0,
                     middle.y - square_side / 2.0, square_side);
}

std::string tiles(std::string_view outlines, std::string_view shade) {
  return fmt::format("<path d=\"{}\" fill=\"{}\" shape-rendering=\"crispEdges\"/>\n", outlines,
                     shade);
}

void add_shading(DensityMap& map, const std::vector<Square>& squares) {
  std::size_t most = 1;
  for (const Square& square : squares) most = std::max(most, square.circles);
  const std::size_t band = (most + shades.size() - 1) / shades.size();
  std::array<std::string, shades.size()> outlines;
  for (const Square& square : squares) outlines[(square.circles - 1) / band] += tile(square.middle);
  map.svg += "<g class=\"density\">\n";
  const std::size_t first_entry = map.legend.size();
  for (std::size_t i = 0; i < shades.size(); ++i) {
    if (outlines[i].empty()) continue;
    map.svg += tiles(outlines[i], shades[i]);
    const std::size_t low = i * band + 1;
    const std::size_t high = std::min(most, low + band - 1);
    map.legend.push_back(
        {tiles(tile({}), shades[i]), grouped(low) + (low == high ? "" : "–" + grouped(high))});
  }
  if (map.legend.size() > first_entry) map.legend.back().meaning += " circles in a square";
  map.svg += "</g>\n";
}

/// A mark's area grows with its count, from a size that is still visible for a single result.
void add_marks(DensityMap& map, const std::vector<Square>& squares, std::size_t type) {
  std::size_t most = 0;
  for (const Square& square : squares) {
    if (square.most_severe() == type) most = std::max(most, square.by_type[type]);
  }
  if (most == 0) return;
  const Symbol symbol = point_symbol(static_cast<ResultType>(type));
  std::string marks;
  for (const Square& square : squares) {
    if (square.most_severe() != type) continue;
    const double share = static_cast<double>(square.by_type[type]) / static_cast<double>(most);
    marks += mark_at(symbol, square.middle, std::max(1.6, 4.4 * std::sqrt(share)));
  }
  map.svg += styled(symbol, marks, 0.6);
  map.legend.push_back({sample_at(symbol, {}),
                        fmt::format("up to {} {}", counted(most, "circle"), type_names[type])});
}

void add_outside(DensityMap& map, const std::vector<Square>& squares, const PlotSpec& spec) {
  std::string marks;
  for (const Square& square : squares) {
    if (square.outside) marks += mark_at(Symbol::outside, square.middle, 4);
  }
  if (marks.empty()) return;
  map.svg += styled(Symbol::outside, marks);
  map.legend.push_back({sample_at(Symbol::outside, {}), "some leave " + spec.container()});
}

}  // namespace

DensityMap density_map(const PlotData& data, const Viewport& viewport) {
  const std::vector<Square> squares = count_squares(data, viewport);
  DensityMap map;
  add_shading(map, squares);
  map.note = fmt::format(
      "There are too many circles to draw, so they are counted{} in squares of side {}.",
      data.spec.until ? ", at time 0 and without their paths," : "",
      figure(square_side * viewport.units_per_pixel()));
  const std::size_t unmarked = map.legend.size();
  for (std::size_t type = 0; type < type_names.size(); ++type) add_marks(map, squares, type);
  if (map.legend.size() > unmarked) {
    map.note += " A square's mark is for the gravest finding there, and grows with its count.";
  }
  add_outside(map, squares, data.spec);
  return map;
}

}  // namespace carom::plot
