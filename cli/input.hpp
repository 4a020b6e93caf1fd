// Circles from arguments and files. Everything here throws Failure for bad input.
#pragma once

#include <carom/circles.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decimal/number.hpp"
#include "request.hpp"
#include "sheet.hpp"

namespace carom::cli {

/// A circle on the command line.
struct GivenCircle {
  struct Text {
    std::string x, y, r, vx, vy;
  } text;
  MovingCircle nearest;
  decimal::Circle exact;
};

/// X0,Y0,X1,Y1. Throws BadValue.
WrittenBox read_box(std::string_view argument);

/// X,Y,R or X,Y,R,VX,VY. `which` is "first" or "second", for a message.
GivenCircle read_circle(std::string_view argument, std::string_view which);

/// Where a circle's numbers stand in a row. With `Sheet::cell` it gives them as written.
struct CircleColumns {
  std::size_t x = 0;
  std::size_t y = 0;
  std::size_t r = 0;
  std::optional<std::size_t> vx;
  std::optional<std::size_t> vy;
};

/// A column of whole numbers that a file may lack.
struct FilterColumn {
  std::optional<std::size_t> column;
  std::vector<std::uint32_t> values;
};

/// A circle on each row.
struct CircleFile {
  explicit CircleFile(const std::string& path);

  [[nodiscard]] Filters filters() const;
  [[nodiscard]] bool is_dead(std::size_t row) const {
    return layer.column && layer.values[row] == 0;
  }
  [[nodiscard]] decimal::Circle written(std::size_t row) const;

  Sheet sheet;
  CircleColumns columns;
  std::optional<std::size_t> id_column;
  /// Copied out of the sheet, since results visit them in no order and would miss the cache there.
  std::vector<std::string> ids;
  std::vector<MovingCircle> circles;
  FilterColumn layer;
  FilterColumn mask;
  FilterColumn group;
};

/// What a search runs over: the pairs within one file, or those between two.
class Scene {
 public:
  explicit Scene(const std::vector<std::string>& paths);

  [[nodiscard]] bool has_two_files() const { return second_.has_value(); }

  /// The file of each pair's a.
  [[nodiscard]] const CircleFile& first() const { return first_; }

  /// The file of each pair's b.
  [[nodiscard]] const CircleFile& second() const { return second_ ? *second_ : first_; }

 private:
  CircleFile first_;
  std::optional<CircleFile> second_;
};

/// A pair of circles on each row.
struct PairFile {
  explicit PairFile(const std::string& path);

  [[nodiscard]] std::array<decimal::Circle, 2> written(std::size_t row) const;

  Sheet sheet;
  CircleColumns first_columns;
  CircleColumns second_columns;
  std::optional<std::size_t> id_column;
  std::vector<MovingCircle> first;
  std::vector<MovingCircle> second;
};

}  // namespace carom::cli
