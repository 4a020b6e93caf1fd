// Reads a file of any format row by row, and gives access to its cells by role, such as x or r.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "decimal/number.hpp"
#include "read/row_source.hpp"

namespace carom::cli {

struct Row {
  std::size_t index = 0;
  Cells cells{};
};

/// Any fault in the file is thrown as a Failure that gives its line and column.
class Reader {
 public:
  /// Detects the format, and maps the columns to roles.
  Reader(TextFile text_file, Content content, const ReadOptions& options);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() = default;

  [[nodiscard]] const std::string& name() const { return text_file_.name(); }
  [[nodiscard]] bool has(Role role) const { return columns_[role.index()].has_value(); }
  /// Whether the column has a role, or holds the frames.
  [[nodiscard]] bool reads(std::size_t column) const;
  [[nodiscard]] std::optional<std::size_t> frame_column() const { return frame_column_; }
  /// Empty if the columns have no names.
  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] Notation notation() const { return notation_; }
  [[nodiscard]] std::size_t expected_rows() const { return source_->expected_rows(); }

  /// Reads the next row. Returns false after the last.
  bool next(Row& row) {
    row.index = count_++;
    return source_->next_row(row.cells);
  }

  /// Reads again a row that `next` has passed.
  [[nodiscard]] Row row(std::size_t index) const;

  /// Converts a cell with one of the functions of number.hpp. The row must have the cell.
  template <auto Convert>
  [[nodiscard]] auto read(const Row& row, Role role) const {
    try {
      return Convert(trimmed(row.cells[role.index()].text), notation_);
    } catch (const BadValue& bad) {
      reject_cell(row, role, bad);
    }
  }

  /// The same, but returns `usual` if the file or the JSON object lacks the cell.
  template <auto Convert, class Value>
  [[nodiscard]] Value read(const Row& row, Role role, Value usual) const {
    return is_absent(row, role) ? usual : read<Convert>(row, role);
  }

  /// Throws a Failure that gives the place and text of the cell, and the cause.
  [[noreturn]] void reject_cell(const Row& row, Role role, const BadValue& bad) const;

  /// The exact value of a cell that `read` has accepted as a number, or 0 if it is absent.
  [[nodiscard]] decimal::Number exact(const Row& row, Role role) const;

  /// Any cell of a row passed so far. It is slow, since the row is split again.
  [[nodiscard]] Field cell(std::size_t row, std::size_t column) const {
    return source_->cell(row, column);
  }

  /// All the cells of such a row, by column. Absent ones at the end may be left out.
  [[nodiscard]] std::vector<Field> all_cells(std::size_t row) const {
    return source_->all_cells(row);
  }

  /// A cell as text, without the apostrophe that guards a formula in CSV.
  [[nodiscard]] std::string text(const Field& cell) const;

  /// The row's id, or its number if a JSON object has none.
  [[nodiscard]] std::string id(const Row& row) const;

  /// Such as "circles.csv, line 3".
  [[nodiscard]] std::string place(std::size_t row, std::optional<std::size_t> column = {}) const {
    return source_->place(row, column);
  }

  /// One line on how the file was understood. Call it after the last row.
  [[nodiscard]] std::string read_summary() const;

  /// Says where the file may have been misunderstood. Call it after the last row.
  [[nodiscard]] std::vector<std::string> warnings() const;

 private:
  static bool is_absent(const Row& row, Role role) {
    return row.cells[role.index()].text.data() == nullptr;
  }

  TextFile text_file_;
  Content content_;
  std::unique_ptr<RowSource> source_;
  std::array<std::optional<std::size_t>, role_count> columns_;
  std::optional<std::size_t> frame_column_;
  std::vector<std::string> header_;
  std::size_t width_ = 0;
  std::string description_;
  std::vector<std::string> warnings_;
  bool is_json_ = false;
  Notation notation_;
  std::size_t count_ = 0;
};

}  // namespace carom::cli
