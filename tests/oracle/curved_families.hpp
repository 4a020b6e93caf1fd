// Seeded families of trajectories that are hard to get right. Like those of families.hpp, they need
// neither GMP nor GoogleTest, and are the same bits on every platform.
#pragma once

#include <carom/curved.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "oracle/families.hpp"

namespace carom::oracle {

inline constexpr std::size_t curved_family_count = 28;
inline constexpr std::size_t curved_wall_family_count = 18;

/// Valid input for the curved pair calls. `closest_curved_approach` needs `!grows()`.
struct CurvedPair {
  Trajectory a;
  Trajectory b;
  double tolerance = 0;
  double until = forever;
  std::string_view family{};

  bool grows() const { return a.growth != 0 || b.growth != 0; }
};

struct CurvedWall {
  Trajectory circle;
  Wall wall;
  double tolerance = 0;
  double until = forever;
  std::string_view family{};
};

/// The families take turns, and the first is of ordinary input. A case depends on its arguments
/// alone.
CurvedPair curved_pair(std::uint64_t index, std::uint64_t seed = default_seed);
CurvedWall curved_wall(std::uint64_t index, std::uint64_t seed = default_seed);

/// The input in hexadecimal floats, to paste into a test.
std::string describe(const CurvedPair& pair);
std::string describe(const CurvedWall& hard);

}  // namespace carom::oracle
