// Detects a file that probably needs --by, because rows from different times or slices would be
// compared with each other.
#pragma once

#include <optional>
#include <string>

#include "read/shape_files.hpp"

namespace carom::cli {

/// A warning if a column with a name such as "frame" varies, or an id repeats, among rows that are
/// compared. `takes_by` says whether the command has --by to offer.
std::optional<std::string> warn_of_mixed_frames(const CircleFile& file, bool takes_by);

/// Whether the rows look like timed waypoints, of which a search would see only the samples.
/// `is_mixed` says whether the file has the warning above.
bool seems_to_hold_tracks(const CircleFile& file, bool is_mixed);

}  // namespace carom::cli
