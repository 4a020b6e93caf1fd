// Reads a grid in the format of the MovingAI benchmarks.
#pragma once

#include <carom/solids.hpp>

#include "read/text_file.hpp"

namespace carom::cli {

/// The cell in column x and row y, counted from 0 at the first character of the grid, is the unit
/// square about the point (x, y). Throws Failure for bad input.
Tiles read_grid_map(const TextFile& text_file);

}  // namespace carom::cli
