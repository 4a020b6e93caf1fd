#include "input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "display.hpp"
#include "number.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

constexpr std::string_view circle_header = "x,y,r";
constexpr std::string_view pair_header = "x1,y1,r1,x2,y2,r2";

CircleColumns find_circle(const Sheet& sheet, const std::string& suffix, std::string_view needed) {
  return {sheet.require_column("x" + suffix, needed), sheet.require_column("y" + suffix, needed),
          sheet.require_column("r" + suffix, needed), sheet.find_column("vx" + suffix),
          sheet.find_column("vy" + suffix)};
}

MovingCircle read_row(const Sheet& sheet, const CircleColumns& columns) {
  return {sheet.read(columns.x, read_real), sheet.read(columns.y, read_real),
          sheet.read(columns.r, read_length), columns.vx ? sheet.read(*columns.vx, read_real) : 0,
          columns.vy ? sheet.read(*columns.vy, read_real) : 0};
}

decimal::Circle written_row(const Sheet& sheet, std::size_t row, const CircleColumns& columns) {
  const auto number = [&](std::optional<std::size_t> column) {
    return column ? decimal::parse(trimmed(sheet.cell(row, *column))) : decimal::Number();
  };
  return {number(columns.x), number(columns.y), number(columns.r), number(columns.vx),
          number(columns.vy)};
}

}  // namespace

WrittenBox read_box(std::string_view argument) {
  if (std::count(argument.begin(), argument.end(), ',') != 3) throw BadValue("is not X0,Y0,X1,Y1");
  WrittenBox box;
  for (Written& side : box) {
    const std::size_t comma = argument.find(',');
    side.text = trimmed(argument.substr(0, comma));
    side.value = read_real(side.text);
    argument.remove_prefix(std::min(comma, argument.size() - 1) + 1);
  }
  return box;
}

GivenCircle read_circle(std::string_view argument, std::string_view which) {
  const std::string place = fmt::format("the {} circle, {}", which, quote(trimmed(argument)));
  const auto count =
      static_cast<std::size_t>(std::count(argument.begin(), argument.end(), ',') + 1);
  if (count != 3 && count != 5) {
    throw Failure(
        fmt::format("{}, has {}; write X,Y,R or X,Y,R,VX,VY", place, counted(count, "field")));
  }
  constexpr std::array<std::string_view, 5> names{"x", "y", "r", "vx", "vy"};
  std::array<double, 5> values{};
  std::array<std::string, 5> texts{"0", "0", "0", "0", "0"};
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t comma = argument.find(',');
    const std::string_view text = trimmed(argument.substr(0, comma));
    texts[i] = text;
    try {
      values[i] = names[i] == "r" ? read_length(text) : read_real(text);
    } catch (const BadValue& bad) {
      throw Failure(
          fmt::format("{}, field {} ({}): {} {}", place, i + 1, names[i], quote(text), bad.what()));
    }
    if (comma != std::string_view::npos) argument.remove_prefix(comma + 1);
  }
  using decimal::parse;
  return {{texts[0], texts[1], texts[2], texts[3], texts[4]},
          {values[0], values[1], values[2], values[3], values[4]},
          {parse(texts[0]), parse(texts[1]), parse(texts[2]), parse(texts[3]), parse(texts[4])}};
}

CircleFile::CircleFile(const std::string& path)
    : sheet(path),
      columns(find_circle(sheet, "", circle_header)),
      id_column(sheet.find_column("id")),
      layer{sheet.find_column("layer"), {}},
      mask{sheet.find_column("mask"), {}},
      group{sheet.find_column("group"), {}} {
  while (sheet.next_row()) {
    circles.push_back(read_row(sheet, columns));
    if (id_column) ids.push_back(sheet.text(*id_column));
    for (FilterColumn* filter : {&layer, &mask, &group}) {
      if (!filter->column) continue;
      filter->values.push_back(sheet.read(*filter->column, read_whole<std::uint32_t>));
    }
  }
}

decimal::Circle CircleFile::written(std::size_t row) const {
  return written_row(sheet, row, columns);
}

std::array<decimal::Circle, 2> PairFile::written(std::size_t row) const {
  return {written_row(sheet, row, first_columns), written_row(sheet, row, second_columns)};
}

Filters CircleFile::filters() const {
  Filters filters;
  if (layer.column) filters.layer = layer.values;
  if (mask.column) filters.mask = mask.values;
  if (group.column) filters.group = group.values;
  return filters;
}

Scene::Scene(const std::vector<std::string>& paths) : first_(paths.front()) {
  if (paths.size() > 1) second_.emplace(paths[1]);
}

PairFile::PairFile(const std::string& path)
    : sheet(path),
      first_columns(find_circle(sheet, "1", pair_header)),
      second_columns(find_circle(sheet, "2", pair_header)),
      id_column(sheet.find_column("id")) {
  while (sheet.next_row()) {
    first.push_back(read_row(sheet, first_columns));
    second.push_back(read_row(sheet, second_columns));
  }
}

}  // namespace carom::cli
