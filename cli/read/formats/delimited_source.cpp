// The RowSource for delimited text: CSV, TSV and columns between spaces. It keeps one offset for
// each row, and splits a row again when its exact numbers are needed.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "output/format.hpp"
#include "read/columns/headings.hpp"
#include "read/formats/sniffer.hpp"
#include "read/row_source.hpp"
#include "read/timestamp.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

class DelimitedSource final : public RowSource {
 public:
  DelimitedSource(const TextFile& text_file, const ColumnSpec& spec, const ReadOptions& options)
      : text_file_(text_file),
        text_(text_file.text()),
        options_(options),
        takes_skip_(spec.content != Content::walls),
        layout_(sniff_layout(text_file, spec, options)),
        at_(layout_.body) {}

  [[nodiscard]] Schema schema() const override {
    return {layout_.header, layout_.units, layout_.width, text_file_.place(layout_.top)};
  }

  Notation start(std::vector<ColumnBinding> bindings) override {
    bindings_ = std::move(bindings);
    for (const ColumnBinding& binding : bindings_) {
      if (binding.role != Quantity::id) numeric_.push_back(binding.column);
      least_width_ = std::max(least_width_, binding.column + 1);
    }
    for (std::size_t i = least_width_; i < layout_.header.size(); ++i) {
      if (!layout_.header[i].empty()) least_width_ = i + 1;
    }
    notation_ = options_.decimal_mark ? Notation{*options_.decimal_mark, true}
                                      : Notation{find_decimal_mark()};
    at_ = layout_.body;
    return notation_;
  }

  [[nodiscard]] std::size_t expected_rows() const override {
    // Estimates from the lines in the first 64 KiB, since counting them all would take a pass. The
    // shortest row, "0,0,1" and its line end, has 6 bytes. An eighth more is a judgement, to spare
    // a reallocation.
    const std::string_view start = text_.substr(layout_.body, 1 << 16);
    const auto lines = static_cast<std::size_t>(std::count(start.begin(), start.end(), '\n')) + 1;
    const std::size_t line_size = std::max<std::size_t>(start.size() / lines, 6);
    return (text_.size() / line_size + 1) * 9 / 8;
  }

  bool next_row(Cells& cells) override {
    if (!advance()) {
      check_for_totals();
      return false;
    }
    if (offsets_.empty()) offsets_.reserve(expected_rows());
    offsets_.push_back(row_offset_);
    for (const ColumnBinding& binding : bindings_)
      cells[binding.role.index()] = fields_[binding.column];
    if (offsets_.size() % rows_between_reports == 0 && options_.on_progress) {
      options_.on_progress(static_cast<double>(at_) / static_cast<double>(text_.size()));
    }
    return true;
  }

  void read_row(std::size_t row, Cells& cells) const override {
    const std::vector<Field> fields = fields_of(row);
    for (const ColumnBinding& binding : bindings_)
      cells[binding.role.index()] = fields[binding.column];
  }

  [[nodiscard]] Field cell(std::size_t row, std::size_t column) const override {
    const std::vector<Field> fields = fields_of(row);
    return column < fields.size() ? fields[column] : Field{};
  }

  [[nodiscard]] std::vector<Field> all_cells(std::size_t row) const override {
    return fields_of(row);
  }

  [[nodiscard]] std::string place(std::size_t row,
                                  std::optional<std::size_t> column) const override {
    if (!column) return text_file_.place(offsets_[row]);
    const Field field = cell(row, *column);
    return place_of(field.text.data() == nullptr ? offsets_[row] : offset_of(field), *column);
  }

  [[nodiscard]] std::vector<std::string> remarks() const override {
    std::vector<std::string> remarks;
    if (notation_.decimal_mark == ',') remarks.emplace_back("decimal commas");
    if ((layout_.has_title || !layout_.units.empty()) && !offsets_.empty()) {
      remarks.push_back(fmt::format("rows from line {}", text_file_.line_at(offsets_.front())));
    }
    if (layout_.count && *layout_.count != offsets_.size()) {
      remarks.push_back(fmt::format("the number above the rows is {}, but there are {}",
                                    grouped(*layout_.count), grouped(offsets_.size())));
    }
    return remarks;
  }

  [[nodiscard]] std::vector<std::string> warnings() const override {
    if (!doubtful_row_) return {};
    return {fmt::format("line {} is read as a row, but may be a comment; give --comments yes or no",
                        text_file_.line_at(*doubtful_row_))};
  }

 private:
  /// A row is split again, so that it costs one offset to keep rather than one for each cell.
  [[nodiscard]] std::vector<Field> fields_of(std::size_t row) const {
    std::vector<Field> fields;
    fields.reserve(width_);
    split_row(text_, offsets_[row], layout_.delimiter, fields);
    return fields;
  }

  [[nodiscard]] std::size_t offset_of(const Field& field) const {
    return static_cast<std::size_t>(field.text.data() - text_.data());
  }

  [[nodiscard]] std::string place_of(std::size_t offset, std::size_t column) const {
    const bool is_named = column < layout_.header.size() && !layout_.header[column].empty();
    return fmt::format("{}, column {}{}", text_file_.place(offset), column + 1,
                       is_named ? fmt::format(" ({})", excerpt(layout_.header[column])) : "");
  }

  [[noreturn]] void reject(std::size_t offset, std::size_t column, std::string_view cause) const {
    throw Failure(fmt::format("{}: {}", place_of(offset, column), cause));
  }

  /// Splits the next row into `fields_`. False at the end of the text.
  bool advance() {
    while (true) {
      while (at_ < text_.size() && ends_line(text_[at_])) ++at_;
      if (at_ == text_.size()) return false;
      row_offset_ = at_;
      if ((text_[at_] == '#' || text_[at_] == '/' || text_[at_] == ' ') && is_comment()) {
        at_ = after_line(text_, at_);
        continue;
      }
      const Split split = split_row(text_, at_, layout_.delimiter, fields_);
      if (split.fault != nullptr) reject(split.end, fields_.size(), split.fault);
      at_ = split.end;
      const std::size_t filled = filled_width(fields_);
      if (filled == 0) continue;
      if (width_ == 0 && fields_.size() >= least_width_) width_ = fields_.size();
      // Even an empty field too many may come from a decimal comma, which shifts all after it.
      if (fields_.size() != width_ || (filled > layout_.width && !layout_.header.empty())) {
        reject_width();
      }
      return true;
    }
  }

  /// A line such as "#7,0,0,1" may as well be a row whose first cell is a name or a colour, and
  /// "//host/a,0,0,1" one whose first cell is a path.
  bool is_comment() {
    if (!options_.comments.value_or(true) || !starts_with_comment(text_.substr(at_))) return false;
    const std::string_view line = line_from(text_, at_);
    if (options_.comments || starts_with_spaced_comment(line)) return true;
    if (split_row(line, 0, layout_.delimiter, fields_).fault != nullptr ||
        fields_.size() < least_width_ || filled_width(fields_) > layout_.width) {
      return true;
    }
    const auto holds_number = [&](std::size_t i) {
      return looks_like_number(fields_[i].text) || looks_like_timestamp(fields_[i].text);
    };
    const bool starts_with_number = std::count(numeric_.begin(), numeric_.end(), 0) > 0;
    if (starts_with_number || !std::all_of(numeric_.begin(), numeric_.end(), holds_number)) {
      return true;
    }
    if (trimmed(line).starts_with('/')) {
      if (!doubtful_row_) doubtful_row_ = at_;
      return false;
    }
    text_file_.reject(
        at_, fmt::format("{} may be a comment or a row; give --comments yes or no", quote(line)));
  }

  [[noreturn]] void reject_width() const {
    const bool against_header =
        !layout_.header.empty() &&
        (width_ == 0 || width_ == layout_.width || width_ == fields_.size());
    const std::size_t width = against_header || width_ == 0 ? layout_.width : width_;
    std::string cause = fmt::format("the row has {}, but {} {}", counted(fields_.size(), "field"),
                                    against_header ? "the header has"
                                    : width_ == 0  ? "most have"
                                                   : "the first has",
                                    width);
    if (fields_.size() > width && layout_.delimiter == ',') {
      cause += "; decimal commas need quotes, or semicolons between the fields";
    } else if (width_ == 0 && takes_skip_) {
      cause += fmt::format("; if it is a title, give --skip {}", text_file_.line_at(row_offset_));
    }
    reject(row_offset_, std::min(fields_.size(), width), cause);
  }

  /// Looks for the first number that can be read in one way only.
  char find_decimal_mark() {
    const bool by_semicolons = layout_.delimiter == ';';
    const char sign_of_commas = layout_.delimiter == ',' ? '"' : ',';
    if (!by_semicolons && text_.find(sign_of_commas, at_) == std::string_view::npos) return '.';
    std::optional<std::pair<Field, std::size_t>> doubtful;
    while (advance()) {
      for (const std::size_t column : numeric_) {
        const std::optional<MarkEvidence> evidence = mark_evidence(fields_[column].text);
        if (!evidence) continue;
        if (evidence->conclusive) return evidence->decimal_mark;
        // Points mark thousands only in the countries whose files have semicolons.
        if (!doubtful && (evidence->decimal_mark == ',' || by_semicolons)) {
          doubtful.emplace(fields_[column], column);
        }
      }
    }
    if (!doubtful) return '.';
    const auto& [field, column] = *doubtful;
    reject(offset_of(field), column,
           fmt::format("{} may have decimals or thousands; name the decimal mark with --decimal "
                       "comma or --decimal point",
                       quote(field.text)));
  }

  /// A spreadsheet's sums, or ImageJ's four rows of statistics, would pass for circles.
  void check_for_totals() const {
    constexpr std::array labels{"total", "total:", "totals", "grand total",
                                "sum",   "mean",   "average"};
    const std::size_t count = offsets_.size();
    for (std::size_t row = std::max<std::size_t>(count, 6) - 4; row < count; ++row) {
      const std::vector<Field> fields = fields_of(row);
      const std::vector<Field> first = fields_of(0);
      for (std::size_t column = 0; column < 2; ++column) {
        const auto is_label = [&](const std::vector<Field>& of) {
          return std::count(labels.begin(), labels.end(), case_folded(of[column].text)) > 0;
        };
        if (!is_label(fields) || is_label(first)) continue;
        reject(offsets_[row], column,
               quote(fields[column].text) + " marks a row that sums up the others; delete it");
      }
    }
  }

  const TextFile& text_file_;
  std::string_view text_;
  ReadOptions options_;
  bool takes_skip_;
  TableLayout layout_;
  std::vector<ColumnBinding> bindings_;
  std::vector<std::size_t> numeric_;
  Notation notation_;
  /// The fewest fields that reach every column that is named or read.
  std::size_t least_width_ = 0;
  /// The number of fields in the first row, which all rows must have.
  std::size_t width_ = 0;
  std::size_t at_;
  std::size_t row_offset_ = 0;
  /// The offset of the first row that may be a comment.
  std::optional<std::size_t> doubtful_row_;
  std::vector<Field> fields_;
  std::vector<std::size_t> offsets_;
};

}  // namespace

std::unique_ptr<RowSource> open_delimited(const TextFile& text_file, const ColumnSpec& spec,
                                          const ReadOptions& options) {
  return std::make_unique<DelimitedSource>(text_file, spec, options);
}

}  // namespace carom::cli
