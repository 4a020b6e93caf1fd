// Writes rows as CSV, as JSON or in aligned columns.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "output/streams.hpp"
#include "request.hpp"

namespace carom::cli {

/// Takes cells from left to right; a row ends at the last column. Nothing is printed before the
/// first row, so an error up to then leaves the output empty.
class Table {
 public:
  /// Without a format, it is aligned on a terminal and CSV elsewhere.
  Table(std::optional<Format> format, const std::vector<std::string_view>& names,
        std::function<void(std::string_view)> write = print);

  /// In CSV, text that a spreadsheet would run as a formula gains a leading apostrophe.
  Table& text(std::string_view value);
  /// Text that starts a row of a file that may be read back. In CSV it is quoted if it would
  /// otherwise turn the row into a comment.
  Table& leading_text(std::string_view value);
  /// A number in plain form, with every digit kept. In JSON it is a string.
  Table& numeral(std::string_view value);
  /// A number in JSON's syntax, with every digit kept in every format.
  Table& unrounded(std::string_view value);
  Table& whole(std::size_t value);
  Table& number(double value);
  /// An empty cell if there is no value.
  Table& number(std::optional<double> value);
  Table& vector(Vec2 value) { return number(value.x).number(value.y); }

  /// Whether numbers are rounded, for people to read.
  [[nodiscard]] bool rounds() const { return format_ == Format::table; }

  /// Call it after a row, to print the rows so far. An aligned table waits until it holds 64 KiB,
  /// and later rows may then make its columns wider.
  void release();
  /// Prints whatever is still held.
  void finish();

 private:
  struct Heading {
    /// What precedes each of the column's cells.
    std::string prefix;
    std::size_t width = 0;
    bool holds_text = false;
  };

  void hold(std::string_view text) { held_.append(text); }
  void put(std::string_view cell);
  void put_text(std::string_view value);
  void end_row();
  void flush();
  void print_aligned();

  Format format_;
  std::function<void(std::string_view)> write_;
  std::vector<Heading> headings_;
  std::size_t column_ = 0;
  bool has_rows_ = false;
  /// Output not yet printed. To be aligned, it is every cell, each on a line of its own.
  fmt::memory_buffer held_;
};

}  // namespace carom::cli
