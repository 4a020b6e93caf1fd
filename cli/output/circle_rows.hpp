// Prints a file of circles again with new centres, in a form that needs no flag to be read back.
#pragma once

#include <optional>
#include <span>

#include "read/shape_files.hpp"
#include "request.hpp"

namespace carom::cli {

/// The columns that were read come first, under their usual names, and then the file's others.
/// `circles` has one for each row. Their numbers keep every digit, even in an aligned table.
void print_circle_rows(const CircleFile& file, std::span<const MovingCircle> circles,
                       std::optional<Format> format);

}  // namespace carom::cli
