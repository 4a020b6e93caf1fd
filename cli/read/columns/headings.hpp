// Recognises column headings, such as "Center_X (mm)", as a role and a unit.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/columns/roles.hpp"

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
  /// It has no unit of length, and speaks of degrees, longitude or latitude.
  bool in_degrees = false;
};

/// What a column may count or measure, if the rows of a file are not all of one moment and place.
enum class Sequence { frames, times };

/// Case, punctuation and units make no difference: "Center_X (mm)" is x. Without `curved`, a
/// heading such as "ax" or "stop" has no role.
Heading read_heading(std::string_view text, bool curved = false);

/// The same for a file of tracks, in which a heading may also name the time, or name the id after
/// what is tracked, as "agent" and "MMSI" do.
Heading read_track_heading(std::string_view text);

/// Whether the headings name both a track and a time.
bool names_tracks(const std::vector<std::string>& header);

/// Gives a heading the unit that stands under it, such as "mm", "(pixels)" or "deg".
void add_unit(Heading& heading, std::string_view text);

/// Frames for a heading such as "FRAME" or "Slice no.", and times for one such as "Time (s)".
std::optional<Sequence> sequence_named(std::string_view text);

/// Whether a word of the heading is a name for a diameter, as in "Stem diam" or "DBH".
bool speaks_of_diameter(std::string_view text);

/// Whether a cell could stand in a row of units under the header.
bool looks_like_unit(std::string_view text);

/// Trimmed, and with ASCII in lower case.
std::string case_folded(std::string_view text);

}  // namespace carom::cli
