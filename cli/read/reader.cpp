#include "read/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "display.hpp"
#include "read/columns.hpp"
#include "read/formula.hpp"
#include "status.hpp"

namespace carom::cli {

Reader::Reader(Document document, Content content, const ReadOptions& options)
    : document_(std::move(document)), content_(content) {
  const Wishes wishes(content, options);
  const bool is_whole = options.skipped_lines.value_or(0) == 0;
  is_json_ = is_whole && !options.delimiter && looks_like_json(document_.text());
  if (is_json_) {
    sheet_ = open_json(document_, wishes, options);
  } else if (is_whole && looks_like_lammps(document_.text()) && belongs(Quantity::x, content)) {
    sheet_ = open_lammps(document_, options);
  } else {
    sheet_ = open_text(document_, wishes, options);
  }
  const Outline outline = sheet_->outline();
  Selection selection = pick_columns(outline, wishes, options);
  for (const Pick& pick : selection.picks) columns_[pick.role.index()] = pick.column;
  description_ = outline.width == 0 ? "no rows" : describe(selection, outline);
  frame_column_ = selection.frame_column;
  header_ = outline.header;
  warnings_ = std::move(selection.warnings);
  notation_ = sheet_->start(std::move(selection.picks));
}

bool Reader::reads(std::size_t column) const {
  return column == frame_column_ || std::count(columns_.begin(), columns_.end(), column) > 0;
}

Row Reader::row(std::size_t index) const {
  Row row{index};
  sheet_->read_row(index, row.cells);
  return row;
}

decimal::Number Reader::exact(const Row& row, Role role) const {
  if (is_absent(row, role)) return {};
  return decimal::parse(plain_number(trimmed(row.cells[role.index()].text), notation_));
}

std::string Reader::text(const Field& cell) const {
  std::string text = cell.value();
  if (is_guarded(text) && !is_json_) text.erase(0, 1);
  return text;
}

std::string Reader::id(const Row& row) const {
  constexpr Role role = Quantity::id;
  return is_absent(row, role) ? std::to_string(row.index) : text(row.cells[role.index()]);
}

std::string Reader::account() const {
  std::string line = fmt::format("{}: {}", name(), description_);
  for (const std::string& remark : sheet_->remarks()) line += "; " + remark;
  return line;
}

std::vector<std::string> Reader::warnings() const {
  std::vector<std::string> all = warnings_;
  for (std::string& warning : sheet_->warnings()) all.push_back(std::move(warning));
  return all;
}

void Reader::reject_cell(const Row& row, Role role, const BadValue& bad) const {
  const std::string_view text = trimmed(row.cells[role.index()].text);
  std::string cause = is_absent(row, role) ? "the key is missing"
                      : text.empty()
                          ? (is_json_ ? "the value is null or empty" : "the field is empty")
                          : fmt::format("{} {}", quote(text), bad.what());
  if (!is_json_ && dynamic_cast<const AmbiguousNumber*>(&bad) != nullptr) {
    cause += fmt::format("; if it does, give --decimal {}",
                         notation_.decimal_mark == ',' ? "comma" : "point");
  } else if (role.quantity >= Quantity::layer) {
    cause +=
        fmt::format("; to ignore the column, give {} {}=_", columns_flag(content_), role.name());
  } else if (row.index == 0 && header_.empty() && !is_json_ && content_ != Content::walls) {
    cause += "; --skip N passes over N lines of title";
  }
  throw Failure(fmt::format("{}: {}", sheet_->place(row.index, columns_[role.index()]), cause));
}

}  // namespace carom::cli
