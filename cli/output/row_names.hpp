// The names that the output gives to circles, frames, walls and the sides of a container.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "output/format.hpp"
#include "output/table.hpp"
#include "read/columns/headings.hpp"
#include "read/shape_files.hpp"

namespace carom::cli {

/// The sides of a box, at the least x, the greatest x, the least y and the greatest y.
inline constexpr std::array<std::string_view, 4> side_names{"box:left", "box:right", "box:bottom",
                                                            "box:top"};

/// The edge of the container that --inside-circle gives.
inline constexpr std::string_view rim_name = "circle:rim";

inline std::string wall_name(std::size_t row) { return "wall:" + std::to_string(row); }

/// Writes a circle's id or, if the file has no ids, its row number.
inline void put_name(Table& table, const CircleFile& file, std::size_t row) {
  if (file.has_ids()) {
    table.text(file.ids[row]);
  } else {
    table.whole(row);
  }
}

/// Starts a row with the frame of one of the file's rows, if it has frames.
inline void put_frame(Table& table, const CircleFile& file, std::size_t row) {
  if (!file.frames) return;
  const FrameValue& value = file.frames->value(file.frames->of(row));
  if (value.number) {
    table.numeral(value.text);
  } else {
    table.text(value.text);
  }
}

/// Puts a column for the frames before `names`, if the file has frames. That column keeps the
/// file's heading, unless there is none or another column has it, as `time` may.
inline std::vector<std::string_view> after_frame(const CircleFile& file,
                                                 std::vector<std::string_view> names) {
  const std::optional<std::size_t> column = file.reader.frame_column();
  if (!column) return names;
  const std::vector<std::string>& header = file.reader.header();
  const bool keeps_heading =
      *column < header.size() && !header[*column].empty() &&
      std::count(names.begin(), names.end(), case_folded(header[*column])) == 0;
  names.insert(names.begin(), keeps_heading ? std::string_view(header[*column]) : "frame");
  return names;
}

/// For a message: ", in frame 7", or nothing if the file has no frames.
inline std::string in_frame(const CircleFile& file, std::size_t row) {
  if (!file.frames) return "";
  const FrameValue& value = file.frames->value(file.frames->of(row));
  return ", in frame " + (value.number ? excerpt(value.text) : quote(value.text));
}

/// Names a circle in a message: by its quoted id, or as "row 7".
inline std::string name_in(const CircleFile& file, std::size_t row) {
  return file.has_ids() ? quote(file.ids[row]) : "row " + std::to_string(row);
}

}  // namespace carom::cli
