// Reads the lines "type", "height", "width" and "map", and then one character for each cell.
#include "read/grid_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "output/format.hpp"
#include "read/columns/headings.hpp"
#include "read/number.hpp"

namespace carom::cli {
namespace {

/// Ground and swamp can be crossed. Cells that are out of bounds, trees and water cannot.
constexpr std::string_view free_cells = ".GS";
constexpr std::string_view blocked_cells = "@OTW";

std::uint32_t read_map_size(const TextFile& text_file, std::size_t offset, std::string_view text) {
  try {
    const auto size = read_whole<std::uint32_t>(text);
    if (size == 0) throw BadValue("is not above 0");
    return size;
  } catch (const BadValue& bad) {
    text_file.reject(offset, fmt::format("{} {}", quote(text), bad.what()));
  }
}

/// Sets the map's size, and returns the offset of the line after "map".
std::size_t read_map_header(const TextFile& text_file, Tiles& tiles) {
  const std::string_view text = text_file.text();
  for (std::size_t at = 0; at < text.size(); at = after_line(text, at)) {
    const std::string_view line = trimmed(line_from(text, at));
    const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
    const std::string key = case_folded(line.substr(0, end));
    if (key == "height" || key == "width") {
      (key == "height" ? tiles.rows : tiles.columns) =
          read_map_size(text_file, at, trimmed(line.substr(end)));
    } else if (key == "map") {
      if (tiles.rows > 0 && tiles.columns > 0) return after_line(text, at);
      text_file.reject(at, R"(the lines "height H" and "width W" must come before this one)");
    } else if (!key.empty() && key != "type") {
      text_file.reject(at, fmt::format("{} is not in a MovingAI map's header, whose lines are "
                                       "\"type octile\", \"height H\", \"width W\" and \"map\"",
                                       quote(line)));
    }
  }
  text_file.reject(text.size(), "the file ends before the line \"map\"");
}

}  // namespace

Tiles read_grid_map(const TextFile& text_file) {
  const std::string_view text = text_file.text();
  Tiles tiles{.grid = {}, .origin = {-0.5, -0.5}};
  std::size_t rows = 0;
  for (std::size_t at = read_map_header(text_file, tiles); at < text.size();
       at = after_line(text, at)) {
    const std::string_view line = trimmed(line_from(text, at));
    if (line.empty()) continue;
    if (++rows > tiles.rows) {
      text_file.reject(at, fmt::format("there are more rows than the height, {}", tiles.rows));
    }
    for (std::size_t x = 0; x < line.size(); ++x) {
      const bool is_blocked = blocked_cells.find(line[x]) != std::string_view::npos;
      if (!is_blocked && free_cells.find(line[x]) == std::string_view::npos) {
        text_file.reject(
            at, fmt::format("{} at x = {} is neither a free cell ({}) nor a blocked one ({})",
                            quote(line.substr(x, 1)), x, free_cells, blocked_cells));
      }
      tiles.grid.push_back(is_blocked ? 1 : 0);
    }
    if (line.size() != tiles.columns) {
      text_file.reject(at, fmt::format("the row has {}, but the width is {}",
                                       counted(line.size(), "cell"), tiles.columns));
    }
  }
  if (rows < tiles.rows) {
    text_file.reject(text.size(), fmt::format("the file ends after {}, but the height is {}",
                                              counted(rows, "row"), tiles.rows));
  }
  return tiles;
}

}  // namespace carom::cli
