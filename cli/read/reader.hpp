// A file's rows, with their cells known by role.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "decimal/number.hpp"
#include "read/sheet.hpp"

namespace carom::cli {

struct Row {
  std::size_t index = 0;
  Cells cells{};
};

/// Whatever is wrong with the file is thrown as a Failure that gives its place.
class Reader {
 public:
  /// Finds the format and the columns.
  Reader(Document document, Content content, const ReadOptions& options);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() = default;

  [[nodiscard]] const std::string& name() const { return document_.name(); }
  [[nodiscard]] bool has(Role role) const { return columns_[role.index()].has_value(); }
  [[nodiscard]] std::size_t expected_rows() const { return sheet_->expected_rows(); }

  /// False after the last row.
  bool next(Row& row) {
    row.index = count_++;
    return sheet_->next_row(row.cells);
  }

  /// Any row passed so far.
  [[nodiscard]] Row row(std::size_t index) const;

  /// A cell, through one of the functions of number.hpp. The row must have it.
  template <auto Convert>
  [[nodiscard]] auto read(const Row& row, Role role) const {
    try {
      return Convert(trimmed(row.cells[role.index()].text), notation_);
    } catch (const BadValue& bad) {
      reject_cell(row, role, bad);
    }
  }

  /// The same, with the value for a file or a JSON object that lacks the cell.
  template <auto Convert, class Value>
  [[nodiscard]] Value read(const Row& row, Role role, Value usual) const {
    return is_absent(row, role) ? usual : read<Convert>(row, role);
  }

  /// A cell that has been read as a number, exactly. 0 if it is absent.
  [[nodiscard]] decimal::Number exact(const Row& row, Role role) const;

  /// The row's id, or its number if a JSON object has none.
  [[nodiscard]] static std::string id(const Row& row);

  /// Such as "circles.csv, line 3".
  [[nodiscard]] std::string place(std::size_t row) const { return sheet_->place(row, {}); }

  /// After the last row: one line on how the file was understood.
  [[nodiscard]] std::string account() const;

 private:
  static bool is_absent(const Row& row, Role role) {
    return row.cells[role.index()].text.data() == nullptr;
  }

  [[noreturn]] void reject_cell(const Row& row, Role role, const BadValue& bad) const;

  Document document_;
  Content content_;
  std::unique_ptr<Sheet> sheet_;
  std::array<std::optional<std::size_t>, role_count> columns_;
  std::string description_;
  bool is_json_;
  bool has_header_ = false;
  Notation notation_;
  std::size_t count_ = 0;
};

}  // namespace carom::cli
