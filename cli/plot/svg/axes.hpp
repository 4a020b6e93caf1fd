// Draws a panel's grid, ticks and tick labels.
#pragma once

#include <string>

#include "plot/viewport.hpp"

namespace carom::plot {

/// SVG elements in the viewport's pixels, which reach out to its left, top and bottom. Where ticks
/// would differ only in their last digits they count from a round number, which the axis's name
/// gives: "x − 1e+12".
std::string axes(const Viewport& viewport);

}  // namespace carom::plot
