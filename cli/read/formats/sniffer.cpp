// Looks first for a line that names the needed columns. Failing that, it takes the delimiter and
// width that most rows of numbers have, and looks for a header above them.
#include "read/formats/sniffer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "output/format.hpp"
#include "read/columns/headings.hpp"
#include "read/formats/csv.hpp"
#include "read/formats/sampled_line.hpp"
#include "read/number.hpp"

namespace carom::cli {
namespace {

/// The header and the first row are sought among this many lines, not counting comments. It is a
/// judgement: room for an instrument's preamble, while each line is split with every delimiter.
constexpr std::size_t sample_size = 200;

bool fits(const ParsedLine& header, const ParsedLine& row) {
  return header.width <= row.fields.size() && row.width <= header.fields.size();
}

class Sniffer {
 public:
  Sniffer(const TextFile& text_file, const ColumnSpec& spec, const ReadOptions& options)
      : text_file_(text_file), text_(text_file.text()), spec_(spec), options_(options) {
    for (std::size_t i = 0; i < options.skipped_lines.value_or(0) && start_ < text_.size(); ++i) {
      start_ = after_line(text_, start_);
    }
    read_sep_line();
    if (options.delimiter) delimiters_ = *options.delimiter;
    for (auto line = line_at(start_); line && sample_.size() < sample_size; line = after(*line)) {
      if (!line->is_comment) sample_.push_back(*line);
    }
  }

  TableLayout find() {
    if (!find_by_header()) find_by_rows();
    if (!layout_.header.empty()) take_units();
    for (const SampledLine& line : sample_) {
      if (line.offset >= layout_.top) break;
      layout_.has_title = true;
      const ParsedLine parsed = line.split_by(layout_.delimiter);
      if (parsed.width == 1 && parsed.fields[0].size() < 10 && !parsed.fields[0].empty() &&
          parsed.fields[0].find_first_not_of("0123456789") == std::string::npos) {
        layout_.count = read_whole<std::size_t>(parsed.fields[0]);
      }
    }
    return std::move(layout_);
  }

 private:
  /// The first line from the offset on that has more than blanks and delimiters.
  [[nodiscard]] std::optional<SampledLine> line_at(std::size_t offset) const {
    for (; offset < text_.size(); offset = after_line(text_, offset)) {
      const std::string_view line = line_from(text_, offset);
      if (line.find_first_not_of(" \t,;|") == std::string_view::npos) continue;
      return SampledLine{text_, offset, is_comment(offset)};
    }
    return std::nullopt;
  }

  /// Two slashes also start the header that CloudCompare writes, and a row whose id is a path.
  [[nodiscard]] bool is_comment(std::size_t offset) const {
    const std::string_view text = line_from(text_, offset);
    if (!options_.comments.value_or(true) || !starts_with_comment(text)) return false;
    if (trimmed(text).starts_with('#')) return true;
    const SampledLine line{text, 0};
    if (is_complete(line.as_header(delimiters_, spec_))) return false;
    return options_.comments || starts_with_spaced_comment(text) ||
           line.as_row(delimiters_).numbers < 2;
  }

  [[nodiscard]] std::optional<SampledLine> after(const SampledLine& line) const {
    return line_at(after_line(text_, line.offset));
  }

  /// Excel's "sep=;".
  void read_sep_line() {
    std::string_view line = line_from(text_, start_);
    if (line.starts_with('"')) line.remove_prefix(1);
    if (line.size() < 5 || case_folded(line.substr(0, 4)) != "sep=" || line[4] == '"') return;
    delimiters_ = line[4];
    start_ = after_line(text_, start_);
  }

  [[nodiscard]] bool is_complete(const ParsedLine& names) const {
    return spec_.recognised(names.fields) >= spec_.needed.size();
  }

  /// Those of one circle: its centre, and its size unless --radius gives that.
  [[nodiscard]] std::size_t fewest_columns() const { return options_.radius ? 2 : 3; }

  void take_header(const SampledLine& line, ParsedLine names) {
    layout_.top = line.offset;
    layout_.body = names.end;
    layout_.header = std::move(names.fields);
    layout_.width = layout_.header.size();
  }

  /// The usual case: a line that names enough columns. Of several, it is the last above the rows.
  bool find_by_header() {
    const SampledLine* header = nullptr;
    const SampledLine* first_row = nullptr;
    ParsedLine names;
    for (const SampledLine& line : sample_) {
      if (header != nullptr && line.offset < names.end) continue;
      if (header != nullptr && line.as_row(delimiters_).numbers > 0) {
        first_row = &line;
        break;
      }
      if (ParsedLine parsed = line.as_header(delimiters_, spec_); is_complete(parsed)) {
        header = &line;
        names = std::move(parsed);
      }
    }
    if (header == nullptr) return false;
    layout_.delimiter = names.delimiter;
    if (first_row != nullptr && !fit_to_row(names, *first_row) && names.delimiter == ' ') {
      return false;  // It may be a sentence.
    }
    for (const SampledLine* line = sample_.data(); line != header; ++line) {
      const ParsedLine parsed = line->split_by(layout_.delimiter);
      if (parsed.numbers < spec_.needed.size() || !fits(names, parsed)) continue;
      const std::size_t title = text_file_.line_at(header->offset) - 1;
      text_file_.reject(line->offset,
                        fmt::format("this looks like a row, but the header is on line "
                                    "{}; to start there, give --skip {}",
                                    title + 1, title));
    }
    take_header(*header, std::move(names));
    return true;
  }

  bool fit_to_row(ParsedLine& names, const SampledLine& line) {
    const ParsedLine row = line.split_by(names.delimiter);
    if (fits(names, row)) return true;
    // R's write.table puts a quoted name before each row, and no heading above those.
    if (names.starts_quoted && row.starts_quoted && is_blank(names.delimiter) &&
        row.width == names.width + 1) {
      names.fields.insert(names.fields.begin(), "");
      ++names.width;
      return true;
    }
    const ParsedLine other = line.as_row(delimiters_);
    if (!fits(names, other)) return false;
    layout_.delimiter = other.delimiter;
    return true;
  }

  /// The delimiter and the width that most rows of numbers have.
  [[nodiscard]] std::optional<std::pair<char, std::size_t>> usual_shape() const {
    std::map<std::pair<char, std::size_t>, std::size_t> counts;
    std::optional<std::pair<char, std::size_t>> usual;
    for (const SampledLine& line : sample_) {
      const ParsedLine row = line.as_row(delimiters_);
      if (row.numbers < 2) continue;
      const std::pair shape(row.delimiter, row.width);
      const std::size_t count = ++counts[shape];
      if (!usual || count >= counts[*usual]) usual = shape;
    }
    return usual;
  }

  void find_by_rows() {
    const auto shape = usual_shape();
    if (!shape) {
      find_lone_header();
      return;
    }
    const std::size_t width = shape->second;
    layout_.delimiter = shape->first;
    layout_.body = start_;
    // A line that might be a damaged row counts as one, so that it is reported and not lost.
    const auto first = std::find_if(sample_.begin(), sample_.end(), [&](const SampledLine& line) {
      const ParsedLine row = line.split_by(layout_.delimiter);
      const ParsedLine own = line.as_row(delimiters_);
      return (row.numbers > 0 && row.width == width) ||
             (own.numbers >= 2 && 2 * own.numbers > own.width);
    });
    if (first != sample_.begin()) layout_.body = after_line(text_, std::prev(first)->offset);
    layout_.top = first->offset;
    layout_.width = width;
    find_header_above(*first);
    if (layout_.header.empty() && spec_.assignments.empty()) check_for_legend(*first);
    if (layout_.header.empty() && !options_.skipped_lines && std::next(first) != sample_.end()) {
      check_for_numbering(*first, *std::next(first));
    }
  }

  /// A header in a comment, or one with unknown names, is known by having a name for each column.
  void find_header_above(const SampledLine& first) {
    const ParsedLine row = first.split_by(layout_.delimiter);
    const std::size_t width = layout_.width;
    std::size_t most = 0;
    for (auto line = line_at(start_); line->offset < first.offset; line = after(*line)) {
      for (const char delimiter : all_delimiters) {
        ParsedLine names = line->as_names(delimiter);
        const std::size_t known = spec_.recognised(names.fields);
        const bool is_plain = !line->is_comment && delimiter == layout_.delimiter;
        const bool spans = names.width == width || (known > 1 && fits(names, row));
        if (!spans || (known == 0 && !is_plain) || known < most) continue;
        if (known == most && !layout_.header.empty() && is_unit_row(names)) break;
        most = known;
        take_header(*line, std::move(names));
        break;
      }
    }
  }

  /// A remark such as "columns: r x y" forbids taking the columns in their usual order.
  void check_for_legend(const SampledLine& first) const {
    for (auto line = line_at(start_); line->offset < first.offset; line = after(*line)) {
      const std::string_view text = line_from(text_, line->offset);
      std::vector<Role> named;
      for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t,;|:=()[]", at), text.size());
        const Heading word = read_heading(text.substr(at, end - at));
        const bool counts = word.role && (!word.weak || word.role == Quantity::diameter);
        if (counts && belongs(*word.role, spec_.content)) named.push_back(*word.role);
        at = end + 1;
      }
      const bool has_diameter = std::count(named.begin(), named.end(), Quantity::diameter) > 0;
      if (named == spec_.needed || (named.size() < fewest_columns() && !has_diameter)) continue;
      text_file_.reject(
          line->offset,
          fmt::format("{} speaks of the columns, but is no header for these rows; "
                      "name them in order, as in {} {}",
                      quote(text), columns_flag(spec_.content), names_of(spec_.needed)));
    }
  }

  /// Columns that have no names are headed 0,1,2 by pandas, which gives each real a point.
  void check_for_numbering(const SampledLine& first, const SampledLine& second) const {
    const ParsedLine top = first.split_by(layout_.delimiter);
    const ParsedLine row = second.split_by(layout_.delimiter);
    if (top.width < fewest_columns() || row.width != top.width) return;
    const std::size_t index_width = top.fields[0].empty() ? 1 : 0;
    for (std::size_t i = index_width; i < top.width; ++i) {
      const bool is_real = row.fields[i].find_first_of(".,e") != std::string::npos;
      if (top.fields[i] != std::to_string(i - index_width) || (index_width == 0 && !is_real))
        return;
    }
    const std::size_t line = text_file_.line_at(first.offset);
    text_file_.reject(
        first.offset,
        quote(line_from(text_, first.offset)) + " may number the columns, as pandas does; " +
            (spec_.content == Content::walls
                 ? "if so delete it, and if not add a header"
                 : fmt::format("if so give --skip {}, and if not --skip {}", line, line - 1)));
  }

  /// With no rows, only a header can show that the file is meant to be empty.
  void find_lone_header() {
    const std::optional<SampledLine> first = line_at(start_);
    if (!first) text_file_.reject(start_, "the file is empty");
    for (auto line = first; line; line = after(*line)) {
      ParsedLine names = line->as_header(delimiters_, spec_);
      if (spec_.recognised(names.fields) >= 2) {
        layout_.delimiter = names.delimiter;
        take_header(*line, std::move(names));
        return;
      }
      if (sample_.size() == sample_size && line->offset > sample_.back().offset) break;
    }
    const std::size_t offset = sample_.empty() ? first->offset : sample_.front().offset;
    std::vector<Field> fields;
    if (const char* fault = split_row(text_, offset, ',', fields).fault) {
      text_file_.reject(offset, fault);
    }
    text_file_.reject(offset, fmt::format("{} is neither a header such as {} nor a row of numbers",
                                          quote(line_from(text_, offset)), names_of(spec_.needed)));
  }

  static bool is_unit_row(const ParsedLine& parsed) {
    return parsed.width > 0 &&
           std::all_of(parsed.fields.begin(), parsed.fields.end(), looks_like_unit);
  }

  void take_units() {
    const std::optional<SampledLine> line = line_at(layout_.body);
    if (!line) return;
    ParsedLine parsed = line->as_words(layout_.delimiter);
    if (parsed.width != layout_.width) parsed = line->as_names(layout_.delimiter);
    if (!is_unit_row(parsed) || parsed.width > layout_.width) return;
    layout_.units = std::move(parsed.fields);
    layout_.body = parsed.end;
  }

  static constexpr std::string_view all_delimiters = "\t;,| ";

  const TextFile& text_file_;
  std::string_view text_;
  const ColumnSpec& spec_;
  const ReadOptions& options_;
  std::string delimiters_{all_delimiters};
  std::size_t start_ = 0;
  std::vector<SampledLine> sample_;
  TableLayout layout_;
};

}  // namespace

TableLayout sniff_layout(const TextFile& text_file, const ColumnSpec& spec,
                         const ReadOptions& options) {
  return Sniffer(text_file, spec, options).find();
}

}  // namespace carom::cli
