// The lists of rows in JSON or JSON Lines, with every number as it was written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/document.hpp"
#include "read/options.hpp"

namespace carom::cli {

/// An array of objects or of arrays. What is nested in a row is flattened: both {"c": {"x": 1}} and
/// {"c": [1, 2]} have a key "c.x".
class JsonList {
 public:
  struct Fault {
    std::size_t offset;
    std::string cause;
  };

  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  /// Where a row starts in the document.
  [[nodiscard]] std::size_t offset(std::size_t row) const { return rows_[row].offset; }

  void add_row(std::size_t offset) { rows_.push_back({offset, cells_.size()}); }

  void add_cell(std::size_t column, std::string_view text) {
    const Label label{static_cast<std::uint32_t>(column), static_cast<std::uint32_t>(text.size())};
    cells_.append(reinterpret_cast<const char*>(&label), sizeof label).append(text);
  }

  /// Calls `take(column, text)` for each cell of the row.
  template <class Take>
  void visit(std::size_t row, const Take& take) const {
    const std::size_t end = row + 1 < rows_.size() ? rows_[row + 1].first_cell : cells_.size();
    for (std::size_t at = rows_[row].first_cell; at < end;) {
      Label label{};
      std::memcpy(&label, cells_.data() + at, sizeof label);
      take(std::size_t{label.column},
           std::string_view(cells_).substr(at + sizeof label, label.size));
      at += sizeof label + label.size;
    }
  }

  /// The keys that lead to it, joined by points.
  std::string path;
  bool holds_objects = false;
  /// The objects' keys, or for arrays those that a neighbouring "columns" gives.
  std::vector<std::string> keys;
  /// It matters only if this is the list that is read.
  std::optional<Fault> fault;

 private:
  struct Label {
    std::uint32_t column;
    std::uint32_t size;
  };
  struct Row {
    std::size_t offset;
    std::size_t first_cell;
  };

  std::vector<Row> rows_;
  /// Each is a Label and then its text.
  std::string cells_;
};

/// Throws Failure for bad syntax. Several values, or one that holds no list, are rows themselves.
std::vector<JsonList> read_json_lists(const Document& document, const ReadOptions& options);

}  // namespace carom::cli
