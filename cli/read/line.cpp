#include "read/line.hpp"

#include <algorithm>
#include <utility>

#include "read/csv.hpp"
#include "read/document.hpp"
#include "read/number.hpp"

namespace carom::cli {
namespace {

/// Ties go to the earlier delimiter.
template <class Make, class Merit>
Cut best_cut(std::string_view delimiters, const Make& make, const Merit& merit) {
  Cut best = make(delimiters.front());
  auto most = merit(best);
  for (const char delimiter : delimiters.substr(1)) {
    Cut cut = make(delimiter);
    if (const auto value = merit(cut); value > most) {
      best = std::move(cut);
      most = value;
    }
  }
  return best;
}

}  // namespace

Cut Line::cut(char delimiter) const {
  std::vector<Field> fields;
  const Split split = split_row(text, offset, delimiter, fields);
  if (split.fault != nullptr) fields.clear();
  Cut cut{.delimiter = delimiter,
          .fields = {},
          .width = filled_width(fields),
          .starts_quoted = !fields.empty() && fields.front().quoted,
          .end = split.end};
  for (const Field& field : fields) {
    cut.fields.emplace_back(trimmed(field.value()));
    if (looks_like_number(cut.fields.back())) ++cut.numbers;
  }
  return cut;
}

Cut Line::as_row(std::string_view delimiters) const {
  return best_cut(
      delimiters, [&](char delimiter) { return cut(delimiter); },
      [](const Cut& row) {
        return std::pair(row.numbers, -static_cast<std::ptrdiff_t>(row.width));
      });
}

Cut Line::as_words(char delimiter) const {
  const std::size_t end = offset + line_from(text, offset).size();
  const std::size_t first = std::min(text.find_first_not_of("#%/! ", offset), end);
  return Line{is_comment ? text.substr(0, end) : text, first}.cut(delimiter);
}

Cut Line::as_names(char delimiter) const {
  Cut names = as_words(delimiter);
  if (delimiter != ' ') return names;
  std::vector<std::string> joined;
  for (std::string& word : names.fields) {
    if (!joined.empty() && (word.starts_with('(') || word.starts_with('['))) {
      joined.back() += ' ' + word;
    } else {
      joined.push_back(std::move(word));
    }
  }
  names.fields = std::move(joined);
  names.width = names.fields.size();
  return names;
}

Cut Line::as_header(std::string_view delimiters, const Wishes& wishes) const {
  return best_cut(
      delimiters, [&](char delimiter) { return as_names(delimiter); },
      [&](const Cut& names) { return wishes.recognised(names.fields); });
}

}  // namespace carom::cli
