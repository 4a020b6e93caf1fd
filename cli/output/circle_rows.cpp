// Chooses the headings, and copies the cells of the columns that Carom does not read.
#include "output/circle_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "output/row_names.hpp"
#include "output/table.hpp"
#include "read/columns/headings.hpp"

namespace carom::cli {
namespace {

/// A column that was passed over must not be taken for a part of the circles when it is read back.
std::string heading_of_other(const Reader& reader, std::size_t column) {
  const std::vector<std::string>& header = reader.header();
  if (column >= header.size() || header[column].empty())
    return fmt::format("column_{}", column + 1);
  const Heading heading = read_heading(header[column]);
  using enum Quantity;
  for (const Quantity quantity : {id, x, y, r, vx, vy, layer, mask, group}) {
    if (heading.role == Role(quantity)) return "input_" + header[column];
  }
  return header[column];
}

/// Whether JSON would take the text as a number. A code such as 007 is not one.
bool is_json_number(std::string_view text) {
  const auto skip = [&](std::string_view one_of) {
    if (text.empty() || one_of.find(text.front()) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
  };
  const auto skip_digits = [&] {
    const std::size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
    text.remove_prefix(count);
    return count > 0;
  };
  skip("-");
  if (!skip("0") && !skip_digits()) return false;
  if (skip(".") && !skip_digits()) return false;
  if (!skip("eE")) return text.empty();
  skip("+-");
  return skip_digits() && text.empty();
}

void put_other(Table& table, const Reader& reader, const Field& cell) {
  if (cell.text.empty()) {
    table.number(std::nullopt);
    return;
  }
  std::string number(cell.text);
  const bool has_decimal_commas = reader.notation().decimal_mark == ',';
  if (has_decimal_commas) std::replace(number.begin(), number.end(), ',', '.');
  if (is_json_number(number) && (!cell.quoted || number != cell.text)) {
    table.unrounded(number);
  } else {
    table.text(reader.text(cell));
  }
}

}  // namespace

void print_circle_rows(const CircleFile& file, std::span<const MovingCircle> circles,
                       std::optional<Format> format) {
  const Reader& reader = file.reader;
  std::vector<std::string> headings{"x", "y", "r"};
  if (file.has_ids()) headings.insert(headings.begin(), "id");
  using enum Quantity;
  for (const Quantity quantity : {vx, vy, layer, mask, group}) {
    if (reader.has(quantity)) headings.push_back(Role(quantity).name());
  }
  std::vector<std::size_t> others;
  for (std::size_t column = 0; column < reader.width(); ++column) {
    if (reader.reads(column)) continue;
    others.push_back(column);
    headings.push_back(heading_of_other(reader, column));
  }

  Table table(format, after_frame(file, {headings.begin(), headings.end()}));
  const auto put = [&](double value) { table.unrounded(fmt::format("{}", value)); };
  for (std::size_t row = 0; row < circles.size(); ++row) {
    const MovingCircle& circle = circles[row];
    put_frame(table, file, row);
    if (file.has_ids()) table.leading_text(file.ids[row]);
    for (const double value : {circle.x, circle.y, circle.r}) put(value);
    if (reader.has(vx)) put(circle.vx);
    if (reader.has(vy)) put(circle.vy);
    for (const auto* column : {&file.filters.layers, &file.filters.masks, &file.filters.groups}) {
      if (!column->empty()) table.whole((*column)[row]);
    }
    if (others.empty()) continue;
    std::vector<Field> cells = reader.all_cells(row);
    cells.resize(reader.width());
    for (const std::size_t column : others) put_other(table, reader, cells[column]);
  }
  table.finish();
}

}  // namespace carom::cli
