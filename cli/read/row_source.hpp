// The interface that each file format implements, to give rows of cells. A new format needs a
// RowSource in formats/, and a branch in Reader's constructor.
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

/// Binds a role to the column that holds it.
struct ColumnBinding {
  Role role;
  std::size_t column;
};

/// A row's cells, indexed by `Role::index`.
using Cells = std::array<Field, role_count>;

/// What is known of the columns before any row is read.
struct Schema {
  /// Empty if the columns have no names.
  std::vector<std::string> header;
  /// The row of units under the header, if there is one.
  std::vector<std::string> units;
  /// The number of columns. It is 0 for JSON with no rows, which satisfies any need for columns.
  std::size_t width = 0;
  /// The file and line of the header or the first row, for messages.
  std::string place;
  /// The column that holds each row's frame, in a format that has frames of its own.
  std::optional<std::size_t> frame_column{};
};

/// Any fault in the file is thrown as a Failure that gives its line and column.
class RowSource {
 public:
  RowSource() = default;
  RowSource(const RowSource&) = delete;
  RowSource& operator=(const RowSource&) = delete;
  virtual ~RowSource() = default;

  [[nodiscard]] virtual Schema schema() const = 0;

  /// Sets the columns to read, before the first row. Returns how their numbers are written.
  virtual Notation start(std::vector<ColumnBinding> bindings) = 0;

  /// About how many rows to make room for.
  [[nodiscard]] virtual std::size_t expected_rows() const = 0;

  /// Fills the bound cells from the next row. Returns false after the last.
  virtual bool next_row(Cells& cells) = 0;

  /// Fills them again from a row that `next_row` has passed.
  virtual void read_row(std::size_t row, Cells& cells) const = 0;

  /// Any cell of a row passed so far, whether or not its column is bound. Its text lasts as long as
  /// the source does.
  [[nodiscard]] virtual Field cell(std::size_t row, std::size_t column) const = 0;

  /// All the cells of such a row, by column. Absent ones at the end may be left out.
  [[nodiscard]] virtual std::vector<Field> all_cells(std::size_t row) const = 0;

  /// The place of a row passed so far, or of one of its cells, for messages.
  [[nodiscard]] virtual std::string place(std::size_t row,
                                          std::optional<std::size_t> column) const = 0;

  /// Notes for the read summary. Call it after the last row.
  [[nodiscard]] virtual std::vector<std::string> remarks() const = 0;

  /// Says where the file may have been misunderstood. Call it after the last row.
  [[nodiscard]] virtual std::vector<std::string> warnings() const { return {}; }
};

// The text file must outlive the source.

std::unique_ptr<RowSource> open_delimited(const TextFile& text_file, const ColumnSpec& spec,
                                          const ReadOptions& options);

bool looks_like_lammps(std::string_view text);

std::unique_ptr<RowSource> open_lammps(const TextFile& text_file, const ReadOptions& options);

bool looks_like_json(std::string_view text);

std::unique_ptr<RowSource> open_json(const TextFile& text_file, const ColumnSpec& spec,
                                     const ReadOptions& options);

}  // namespace carom::cli
