// The column specification: which roles a file must have, and where --columns and --by say that
// they are.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/columns/headings.hpp"
#include "read/columns/roles.hpp"
#include "read/options.hpp"

namespace carom::cli {

/// A column as the user names it. With neither a position nor a heading it means no column, as `_`
/// does.
struct ColumnName {
  /// Throws Failure for a position that no file has. `flag` is for the message.
  static ColumnName parse(std::string_view text, std::string_view flag);

  /// From 0.
  std::optional<std::size_t> position;
  std::string heading;
};

/// One item of --columns: the column that the user assigns to a role.
struct ColumnAssignment : ColumnName {
  Role role;
};

/// The columns to look for in a file.
struct ColumnSpec {
  /// Throws Failure if `options.columns` makes no sense.
  ColumnSpec(Content wanted, const ReadOptions& options);

  /// What a heading stands for in such a file.
  [[nodiscard]] Heading meaning_of(std::string_view heading) const;

  /// How many of the roles sought these headings stand for.
  [[nodiscard]] std::size_t recognised(const std::vector<std::string>& headings) const;

  Content content;
  bool curved;
  std::vector<Role> needed;
  std::vector<ColumnAssignment> assignments;
  /// The column of frames, if --by is given.
  std::optional<ColumnName> by;
  /// How many leading columns a list in order, such as _,x,y,r, has accounted for.
  std::size_t leading_columns = 0;
};

}  // namespace carom::cli
