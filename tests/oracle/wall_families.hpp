// Seeded families of a circle and a wall that are hard to get right.
#pragma once

#include <carom/wall.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "oracle/families.hpp"

namespace carom::oracle {

inline constexpr std::size_t wall_family_count = 22;

/// Valid input for both wall calls.
struct HardWall {
  MovingCircle circle;
  Wall wall;
  double tolerance = 0;
  double until = forever;
  std::string_view family{};
};

/// The families take turns. A case depends on its arguments alone.
HardWall hard_wall(std::uint64_t index, std::uint64_t seed = default_seed);

/// The input in hexadecimal floats, to paste into a test.
std::string describe(const HardWall& hard);

}  // namespace carom::oracle
