// What the output calls circles, walls and the sides of a box.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "display.hpp"
#include "read/files.hpp"
#include "table.hpp"

namespace carom::cli {

/// The least x, the greatest x, the least y and the greatest y.
inline constexpr std::array<std::string_view, 4> side_names{"box:left", "box:right", "box:bottom",
                                                            "box:top"};

inline std::string wall_name(std::size_t row) { return "wall:" + std::to_string(row); }

inline void put_name(Table& table, const CircleFile& file, std::size_t row) {
  if (file.has_ids()) {
    table.text(file.ids[row]);
  } else {
    table.whole(row);
  }
}

/// For a message.
inline std::string name_in(const CircleFile& file, std::size_t row) {
  return file.has_ids() ? quote(file.ids[row]) : "row " + std::to_string(row);
}

}  // namespace carom::cli
