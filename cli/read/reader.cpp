#include "read/reader.hpp"

#include <fmt/core.h>

#include <utility>

#include "display.hpp"
#include "read/columns.hpp"
#include "status.hpp"

namespace carom::cli {

Reader::Reader(Document document, Content content, const ReadOptions& options)
    : document_(std::move(document)),
      content_(content),
      is_json_(options.skipped_lines.value_or(0) == 0 && !options.delimiter &&
               looks_like_json(document_.text())) {
  const Wishes wishes(content, options);
  sheet_ = is_json_ ? open_json(document_, wishes, options) : open_text(document_, wishes, options);
  const Outline outline = sheet_->outline();
  std::vector<Pick> picks = pick_columns(outline, wishes, options);
  for (const Pick& pick : picks) columns_[pick.role.index()] = pick.column;
  description_ = outline.width == 0 ? "no rows" : describe(picks, outline);
  has_header_ = !outline.header.empty();
  notation_ = sheet_->start(std::move(picks));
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

std::string Reader::id(const Row& row) {
  constexpr Role role = Quantity::id;
  return is_absent(row, role) ? std::to_string(row.index) : row.cells[role.index()].value();
}

std::string Reader::account() const {
  std::string line = fmt::format("{}: {}", name(), description_);
  for (const std::string& remark : sheet_->remarks()) line += "; " + remark;
  return line;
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
  } else if (row.index == 0 && !has_header_ && !is_json_ && content_ != Content::walls) {
    cause += "; --skip N passes over N lines of title";
  }
  throw Failure(fmt::format("{}: {}", sheet_->place(row.index, columns_[role.index()]), cause));
}

}  // namespace carom::cli
