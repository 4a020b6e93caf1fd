// A file of rows under named columns. It stays in memory, so that any cell can be had as written.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "csv.hpp"
#include "number.hpp"

namespace carom::cli {

/// Whatever is wrong with the file is thrown as a Failure that gives its line and column.
class Sheet {
 public:
  /// Loads the file, or standard input for "-", and reads the header.
  explicit Sheet(const std::string& path);

  // The current row is a set of views into the text.
  Sheet(const Sheet&) = delete;
  Sheet& operator=(const Sheet&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }

  [[nodiscard]] std::optional<std::size_t> find_column(std::string_view name) const;

  /// `needed` lists all the required columns, for the message.
  [[nodiscard]] std::size_t require_column(std::string_view name, std::string_view needed) const;

  /// Moves to the next row. False after the last.
  bool next_row();

  /// A cell of the current row, through one of the functions of number.hpp.
  template <class Value>
  Value read(std::size_t column, Value (*convert)(std::string_view)) const {
    try {
      return convert(trimmed(fields_[column].text));
    } catch (const BadValue& bad) {
      reject_cell(column, bad.what());
    }
  }

  /// A cell of the current row, as written.
  [[nodiscard]] std::string text(std::size_t column) const { return fields_[column].value(); }

  /// A cell of any row passed so far, as written. The row is split again, so that a row costs one
  /// offset to keep rather than one for each cell.
  [[nodiscard]] std::string cell(std::size_t row, std::size_t column) const;

 private:
  bool split_record();
  [[noreturn]] void reject_cell(std::size_t column, std::string_view cause) const;
  [[noreturn]] void reject(std::size_t offset, std::size_t column, std::string_view cause) const;

  std::string name_;
  std::string text_;
  CsvCursor cursor_;
  std::vector<std::string> header_;
  std::size_t header_offset_ = 0;
  std::vector<std::size_t> row_offsets_;
  std::size_t record_offset_ = 0;
  std::vector<Field> fields_;
};

}  // namespace carom::cli
