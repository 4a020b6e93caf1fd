// Collects every list of rows in JSON or JSON Lines, with each number as it was written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/options.hpp"
#include "read/text_file.hpp"

namespace carom::cli {

/// An array of objects or of arrays. What is nested in a row is flattened: both {"c": {"x": 1}} and
/// {"c": [1, 2]} have a key "c.x".
struct JsonList {
  struct Fault {
    std::size_t offset;
    std::string cause;
  };

  /// The keys that lead to it, joined by points.
  std::string path;
  /// Its place among the rows of the whole file.
  std::size_t first_row = 0;
  std::size_t size = 0;
  bool holds_objects = false;
  /// The objects' keys, or for arrays those that a neighbouring "columns" gives.
  std::vector<std::string> keys{};
  /// The first fault in the list. It is reported only if this is the list that is read.
  std::optional<Fault> fault{};
};

/// The lists of one file, with their rows and cells in flat arrays. The TextFile must outlive it.
struct JsonFile {
  struct Cell {
    const char* text;
    std::uint32_t size;
    std::uint32_t column;
  };
  struct Row {
    /// Where it starts in the text.
    std::size_t offset;
    std::size_t end_of_cells;
  };

  [[nodiscard]] std::size_t offset(const JsonList& list, std::size_t row) const {
    return rows[list.first_row + row].offset;
  }

  /// Calls `take(column, text)` for each cell of the row.
  template <class Take>
  void visit(const JsonList& list, std::size_t row, const Take& take) const {
    const std::size_t index = list.first_row + row;
    const std::size_t end = rows[index].end_of_cells;
    for (std::size_t i = index == 0 ? 0 : rows[index - 1].end_of_cells; i < end; ++i) {
      take(std::size_t{cells[i].column}, std::string_view(cells[i].text, cells[i].size));
    }
  }

  std::vector<JsonList> lists;
  std::vector<Row> rows;
  std::vector<Cell> cells;
  std::deque<std::string> unescaped;
};

/// Throws Failure for bad syntax. Several values, or one that holds no list, are rows themselves.
void read_json(const TextFile& text_file, const ReadOptions& options, JsonFile& file);

}  // namespace carom::cli
