// The value of --columns.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "read/options.hpp"
#include "read/roles.hpp"

namespace carom::cli {

/// Where the user says that a role is. With neither a position nor a heading, it is nowhere.
struct Wish {
  Role role;
  /// From 0.
  std::optional<std::size_t> position;
  std::string heading;
};

/// What is sought in a file.
struct Wishes {
  /// Throws Failure if `options.columns` makes no sense.
  Wishes(Content wanted, const ReadOptions& options);

  /// How many of the roles sought these headings stand for.
  [[nodiscard]] std::size_t recognised(const std::vector<std::string>& headings) const;

  Content content;
  std::vector<Role> needed;
  std::vector<Wish> list;
  /// The leading columns that a list such as _,x,y,r has accounted for.
  std::size_t labelled = 0;
};

}  // namespace carom::cli
