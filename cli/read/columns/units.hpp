// Checks that the headings give positions and sizes in the same unit.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/columns/headings.hpp"
#include "read/row_source.hpp"

namespace carom::cli {

/// Why positions in degrees cannot be compared with sizes, and what to do.
inline constexpr const char* project_first =
    "degrees of longitude and latitude must be projected first, such as to metres in UTM";

/// Throws Failure if the bound columns are known to be in different units. Returns a warning if
/// they probably are. `headings` has one element for each column that has a name.
std::optional<std::string> check_units(const std::vector<ColumnBinding>& bindings,
                                       const std::vector<Heading>& headings, const Schema& schema,
                                       Content content, const ReadOptions& options);

}  // namespace carom::cli
