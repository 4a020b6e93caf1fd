// The values of --columns and --by.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/columns/roles.hpp"
#include "read/options.hpp"

namespace carom::cli {

/// A column as the user names it. With neither a position nor a heading, it is none.
struct ColumnName {
  /// Throws Failure for a position that no file has. `flag` is for the message.
  static ColumnName parse(std::string_view text, std::string_view flag);

  /// From 0.
  std::optional<std::size_t> position;
  std::string heading;
};

/// Where the user says that a role is.
struct ColumnAssignment : ColumnName {
  Role role;
};

/// What is sought in a file.
struct ColumnSpec {
  /// Throws Failure if `options.columns` makes no sense.
  ColumnSpec(Content wanted, const ReadOptions& options);

  /// How many of the roles sought these headings stand for.
  [[nodiscard]] std::size_t recognised(const std::vector<std::string>& headings) const;

  Content content;
  std::vector<Role> needed;
  std::vector<ColumnAssignment> assignments;
  /// The column of frames, if --by is given.
  std::optional<ColumnName> by;
  /// The leading columns that a list such as _,x,y,r has accounted for.
  std::size_t leading_columns = 0;
};

}  // namespace carom::cli
