// Splits a line with each candidate delimiter, and keeps the split that scores best.
#include "read/formats/sampled_line.hpp"

#include <algorithm>
#include <utility>

#include "read/formats/csv.hpp"
#include "read/number.hpp"
#include "read/text_file.hpp"

namespace carom::cli {
namespace {

/// Ties go to the earlier delimiter.
template <class Make, class Score>
ParsedLine best_split(std::string_view delimiters, const Make& make, const Score& score) {
  ParsedLine best = make(delimiters.front());
  auto most = score(best);
  for (const char delimiter : delimiters.substr(1)) {
    ParsedLine parsed = make(delimiter);
    if (const auto value = score(parsed); value > most) {
      best = std::move(parsed);
      most = value;
    }
  }
  return best;
}

}  // namespace

ParsedLine SampledLine::split_by(char delimiter) const {
  std::vector<Field> fields;
  const Split split = split_row(text, offset, delimiter, fields);
  if (split.fault != nullptr) fields.clear();
  ParsedLine parsed{.delimiter = delimiter,
                    .fields = {},
                    .width = filled_width(fields),
                    .starts_quoted = !fields.empty() && fields.front().quoted,
                    .end = split.end};
  for (const Field& field : fields) {
    parsed.fields.emplace_back(trimmed(field.value()));
    if (looks_like_number(parsed.fields.back())) ++parsed.numbers;
  }
  return parsed;
}

ParsedLine SampledLine::as_row(std::string_view delimiters) const {
  return best_split(
      delimiters, [&](char delimiter) { return split_by(delimiter); },
      [](const ParsedLine& row) {
        return std::pair(row.numbers, -static_cast<std::ptrdiff_t>(row.width));
      });
}

ParsedLine SampledLine::as_words(char delimiter) const {
  const std::size_t end = offset + line_from(text, offset).size();
  const std::size_t first = std::min(text.find_first_not_of("#%/! ", offset), end);
  return SampledLine{is_comment ? text.substr(0, end) : text, first}.split_by(delimiter);
}

ParsedLine SampledLine::as_names(char delimiter) const {
  ParsedLine names = as_words(delimiter);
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

ParsedLine SampledLine::as_header(std::string_view delimiters, const ColumnSpec& spec) const {
  return best_split(
      delimiters, [&](char delimiter) { return as_names(delimiter); },
      [&](const ParsedLine& names) { return spec.recognised(names.fields); });
}

}  // namespace carom::cli
