// A row of small panels under the overview, each with a letter, a caption and a ring at its place.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "plot/svg/canvas.hpp"
#include "plot/svg/symbols.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

/// Three panels of 248 pixels, 18 apart, fill the overview's width.
inline constexpr std::size_t most_panels = 3;
inline constexpr Vec2 close_up_size{248, 190};

/// In pixels, and a judgement. A pair is legible if its larger circle has this radius.
inline constexpr double legible_radius = 4;

struct CloseUps {
  /// Appends the close-up of a point. `panel` is the SVG of `canvas`.
  void add(const Viewport& overview, Vec2 point, const Canvas& canvas, std::string_view panel,
           std::string_view headline, std::string_view names);

  std::size_t count = 0;
  /// A row as wide as the overview, with its top left at the origin.
  std::string svg;
  double height = 0;
  /// Rings that mark each close-up's place, in the overview's pixels.
  std::string pointers;
  Symbols shown;
  std::vector<std::string> notes;
};

}  // namespace carom::plot
