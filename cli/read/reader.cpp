// Chooses the RowSource for a file, and words the message for a bad cell.
#include "read/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "output/format.hpp"
#include "read/columns/mapping.hpp"
#include "read/formats/formula_guard.hpp"
#include "status.hpp"

namespace carom::cli {

Reader::Reader(TextFile text_file, Content content, const ReadOptions& options)
    : text_file_(std::move(text_file)), content_(content) {
  const ColumnSpec spec(content, options);
  const bool is_whole = options.skipped_lines.value_or(0) == 0;
  is_json_ = is_whole && !options.delimiter && looks_like_json(text_file_.text());
  if (is_json_) {
    source_ = open_json(text_file_, spec, options);
  } else if (is_whole && looks_like_lammps(text_file_.text()) && belongs(Quantity::x, content)) {
    source_ = open_lammps(text_file_, options);
  } else {
    source_ = open_delimited(text_file_, spec, options);
  }
  const Schema schema = source_->schema();
  ColumnMapping mapping = map_columns(schema, spec, options);
  for (const ColumnBinding& binding : mapping.bindings)
    columns_[binding.role.index()] = binding.column;
  description_ = schema.width == 0 ? "no rows" : describe(mapping, schema);
  frame_column_ = mapping.frame_column;
  header_ = schema.header;
  width_ = schema.width;
  warnings_ = std::move(mapping.warnings);
  notation_ = source_->start(std::move(mapping.bindings));
}

bool Reader::reads(std::size_t column) const {
  return column == frame_column_ || std::count(columns_.begin(), columns_.end(), column) > 0;
}

Row Reader::row(std::size_t index) const {
  Row row{index};
  source_->read_row(index, row.cells);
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

std::string Reader::read_summary() const {
  std::string line = fmt::format("{}: {}", name(), description_);
  for (const std::string& remark : source_->remarks()) line += "; " + remark;
  return line;
}

std::vector<std::string> Reader::warnings() const {
  std::vector<std::string> all = warnings_;
  for (std::string& warning : source_->warnings()) all.push_back(std::move(warning));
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
  throw Failure(fmt::format("{}: {}", source_->place(row.index, columns_[role.index()]), cause));
}

}  // namespace carom::cli
