// The rules for the numbers of curved motion, in a file or on the command line.
#pragma once

#include <carom/curved.hpp>
#include <string>
#include <string_view>

#include "read/reader.hpp"

namespace carom::cli {

/// A length, or "inf" or nothing for a circle that never stops.
double read_stop(std::string_view text, Notation notation = {});

/// Throws BadValue, which speaks of the growth, if the radius would fall below 0. Each number must
/// be valid by itself.
void check_shrinking(const Trajectory& path);

/// The quoted headings of the columns that --curved would read and the reader does not, or "".
std::string unread_curved_columns(const Reader& reader, Content content);

}  // namespace carom::cli
