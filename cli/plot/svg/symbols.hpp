// The symbols of a plot, and how each looks. Any two differ in shape, stroke or hatching as well as
// in colour.
#pragma once

#include <bitset>
#include <carom/shapes.hpp>
#include <cstddef>
#include <string>
#include <string_view>

#include "plot/result_set.hpp"

namespace carom::plot {

/// In the order of drawing, and of the legend.
enum class Symbol {
  wall,
  clear,
  hit,
  in_contact,
  touching,
  overlapping,
  second_set,
  box,
  rim,
  path,
  ghost,
  miss_ghost,
  image,
  gap,
  impact_point,
  contact_point,
  touch_point,
  overlap_point,
  outside,
};

inline constexpr std::size_t symbol_count = static_cast<std::size_t>(Symbol::outside) + 1;

using Symbols = std::bitset<symbol_count>;

/// The symbol for a circle whose most severe result has this type.
Symbol disc_symbol(ResultType type);

/// The symbol for the point of an overlap, touch, contact or hit.
Symbol point_symbol(ResultType type);

/// What the legend says of it.
std::string_view meaning(Symbol symbol);

/// The patterns and markers that the symbols refer to.
std::string_view definitions();

/// The elements in the symbol's style. `weight`, at most 1, thins the strokes among small circles.
std::string styled(Symbol symbol, std::string_view elements, double weight = 1);

/// The element for a symbol that marks a point. It reaches about `size` from it.
std::string mark_at(Symbol symbol, Vec2 at, double size);

/// A styled sample about 22 pixels wide.
std::string sample_at(Symbol symbol, Vec2 at);

}  // namespace carom::plot
