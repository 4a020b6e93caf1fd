// Guards against CSV injection: a leading apostrophe keeps a spreadsheet from running a cell's text
// as a formula. The CSV writer adds it, and the reader drops it.
#pragma once

#include <algorithm>
#include <string_view>

namespace carom::cli {

/// Whether the text gains a leading apostrophe in CSV. A formula that already has apostrophes gains
/// one more, so that no two texts are written alike and a reader can tell which was meant.
inline bool needs_guard(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return false;
  const char c = text[first];
  if (c != '+' && c != '-') return c == '=' || c == '@';
  const bool is_number = text.size() > 1 && text.find_first_not_of("0123456789.", 1) > text.size();
  return !is_number;
}

/// Whether the first character of a cell is such an apostrophe, and so no part of its text.
inline bool is_guarded(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell);
}

}  // namespace carom::cli
