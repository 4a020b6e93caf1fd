#include "sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "display.hpp"
#include "status.hpp"
#include "streams.hpp"

namespace carom::cli {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace

Sheet::Sheet(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      text_(read_file(path)),
      cursor_(text_, text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0) {
  // An empty pipe is more often a failed command than an empty scene, and must not pass --check.
  if (!split_record()) reject(0, 0, "the file is empty; its first line must name the columns");
  header_offset_ = record_offset_;
  for (const Field& field : fields_) header_.emplace_back(trimmed(field.value()));
}

std::optional<std::size_t> Sheet::find_column(std::string_view name) const {
  std::optional<std::size_t> found;
  for (std::size_t column = 0; column < header_.size(); ++column) {
    if (header_[column] != name) continue;
    if (found)
      reject(header_offset_, column, fmt::format("column {} has this name too", *found + 1));
    found = column;
  }
  return found;
}

std::size_t Sheet::require_column(std::string_view name, std::string_view needed) const {
  if (const std::optional<std::size_t> column = find_column(name)) return *column;
  const std::string_view rest = std::string_view(text_).substr(header_offset_);
  throw Failure(fmt::format("{}, line {}: the header {} has no column {}; it needs {}", name_,
                            line_at(text_, header_offset_),
                            quote(rest.substr(0, rest.find_first_of("\r\n"))), name, needed));
}

bool Sheet::next_row() {
  if (!split_record()) return false;
  // A row of another width may hold a decimal comma, which would shift every number after it.
  if (fields_.size() != header_.size()) {
    reject(record_offset_, std::min(fields_.size(), header_.size()),
           fmt::format("the row has {}, but the header has {}", counted(fields_.size(), "field"),
                       header_.size()));
  }
  row_offsets_.push_back(record_offset_);
  return true;
}

std::string Sheet::cell(std::size_t row, std::size_t column) const {
  CsvCursor cursor(text_, row_offsets_[row]);
  for (std::size_t skipped = 0; skipped < column; ++skipped) cursor.next_field();
  return cursor.next_field().value();
}

bool Sheet::split_record() {
  if (!cursor_.next_record()) return false;
  record_offset_ = cursor_.offset();
  fields_.clear();
  try {
    while (cursor_.has_field()) fields_.push_back(cursor_.next_field());
  } catch (const BadValue& bad) {
    reject(cursor_.offset(), fields_.size(), bad.what());
  }
  return true;
}

void Sheet::reject_cell(std::size_t column, std::string_view cause) const {
  const std::string_view text = fields_[column].text;
  reject(static_cast<std::size_t>(text.data() - text_.data()), column,
         text.empty() ? "the field is empty" : fmt::format("{} {}", quote(text), cause));
}

void Sheet::reject(std::size_t offset, std::size_t column, std::string_view cause) const {
  const std::string label =
      column < header_.size() ? fmt::format(" ({})", excerpt(header_[column])) : "";
  throw Failure(fmt::format("{}, line {}, column {}{}: {}", name_, line_at(text_, offset),
                            column + 1, label, cause));
}

}  // namespace carom::cli
