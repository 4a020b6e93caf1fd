// The limits on a file, which keep time and memory linear in its size. They are judgements, set far
// above real use. docs/files.md and the error messages repeat them.
#pragma once

#include <cstddef>

namespace carom::cli {

/// In characters. The longest double, written out in full, has under 1,100.
inline constexpr std::size_t longest_number = 2'000;
/// In bytes, for a row of a table or a string in JSON.
inline constexpr std::size_t longest_line = 10'000'000;
inline constexpr std::size_t most_columns = 100'000;
inline constexpr std::size_t deepest_json = 100;

}  // namespace carom::cli
