// What people call their columns.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/roles.hpp"

namespace carom::cli {

struct Unit {
  std::string_view name;
  /// 0 for a pixel.
  double metres = 0;
};

struct Heading {
  std::optional<Role> role;
  /// The name often means something else, as `d` and `px` do, so it yields to any other.
  bool weak = false;
  std::optional<Unit> unit;
};

/// Case, punctuation and units make no difference: "Center_X (mm)" is x.
Heading read_heading(std::string_view text);

/// A unit of length, such as "mm" or "(pixels)".
std::optional<Unit> read_unit(std::string_view text);

/// Whether a cell could stand in a row of units under the header.
bool looks_like_unit(std::string_view text);

/// Trimmed, and with ASCII in lower case.
std::string folded(std::string_view text);

}  // namespace carom::cli
