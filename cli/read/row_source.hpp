// Rows of cells, whatever the format that they came in.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "read/columns/spec.hpp"
#include "read/formats/csv.hpp"
#include "read/number.hpp"
#include "read/text_file.hpp"

namespace carom::cli {

/// A column that is read.
struct ColumnBinding {
  Role role;
  std::size_t column;
};

/// By the index of their roles.
using Cells = std::array<Field, role_count>;

/// What is known of the columns before any row is read.
struct Schema {
  /// Empty if the columns have no names.
  std::vector<std::string> header;
  /// As many as the file has in a row of units.
  std::vector<std::string> units;
  /// 0 for JSON with no rows, which has whatever columns are sought.
  std::size_t width = 0;
  /// Where the header, or the first row, stands.
  std::string place;
  /// The column that holds each row's frame, in a format that has frames of its own.
  std::optional<std::size_t> frame_column{};
};

/// Whatever is wrong with the file is thrown as a Failure that gives its place.
class RowSource {
 public:
  RowSource() = default;
  RowSource(const RowSource&) = delete;
  RowSource& operator=(const RowSource&) = delete;
  virtual ~RowSource() = default;

  [[nodiscard]] virtual Schema schema() const = 0;

  /// Chooses the columns, before the first row, and finds how their numbers are written.
  virtual Notation start(std::vector<ColumnBinding> bindings) = 0;

  /// About how many rows to make room for.
  [[nodiscard]] virtual std::size_t expected_rows() const = 0;

  /// False after the last row.
  virtual bool next_row(Cells& cells) = 0;

  /// Any row passed so far.
  virtual void read_row(std::size_t row, Cells& cells) const = 0;

  /// Any cell of a row passed so far, whether or not its column is picked. Its text lasts as long
  /// as the sheet does.
  [[nodiscard]] virtual Field cell(std::size_t row, std::size_t column) const = 0;

  /// Of a row passed so far, or of one of its cells.
  [[nodiscard]] virtual std::string place(std::size_t row,
                                          std::optional<std::size_t> column) const = 0;

  /// After the last row: what the user should know of how the file was taken.
  [[nodiscard]] virtual std::vector<std::string> remarks() const = 0;

  /// After the last row: where it may have been taken wrongly.
  [[nodiscard]] virtual std::vector<std::string> warnings() const { return {}; }
};

// The document must outlive the sheet.

std::unique_ptr<RowSource> open_delimited(const TextFile& text_file, const ColumnSpec& spec,
                                          const ReadOptions& options);

bool looks_like_lammps(std::string_view text);

std::unique_ptr<RowSource> open_lammps(const TextFile& text_file, const ReadOptions& options);

bool looks_like_json(std::string_view text);

std::unique_ptr<RowSource> open_json(const TextFile& text_file, const ColumnSpec& spec,
                                     const ReadOptions& options);

}  // namespace carom::cli
