// Far above real use. They keep the time and the memory linear in the size of a file.
#pragma once

#include <cstddef>

namespace carom::cli {

/// Any double, written out in full, fits.
inline constexpr std::size_t longest_number = 2'000;
/// In bytes, for a row of a table or a string in JSON.
inline constexpr std::size_t longest_line = 10'000'000;
inline constexpr std::size_t most_columns = 100'000;
inline constexpr std::size_t deepest_json = 100;

}  // namespace carom::cli
