// Seeded families of pairs that are hard to get right. They need neither GMP nor GoogleTest, and
// are the same bits on every platform, provided that subnormals are not flushed while they are
// made.
#pragma once

#include <carom/shapes.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace carom::oracle {

enum class Family {
  ordinary,
  small_integers,
  float32,           ///< Every number of both circles is a float.
  exact_ties,        ///< |d| is exactly R or |a.r − b.r|, give or take exactly the tolerance.
  nudged_ties,       ///< The same, moved by a few ulps.
  rounded_ties,      ///< As near to touching as doubles come.
  exact_grazes,      ///< The least distance is exactly R, give or take exactly the tolerance.
  nudged_grazes,     ///< The same, moved by a few ulps.
  rounded_grazes,    ///< As near to a graze as doubles come.
  midpoint_roots,    ///< A root is exactly halfway between two doubles.
  nudged_midpoints,  ///< The same, moved by far less than an ulp.
  far_from_origin,
  giant_and_tiny,
  decayed_speeds,  ///< Down to subnormals, so that times overflow.
  huge,            ///< Squares overflow, and so do some differences.
  tiny,            ///< Squares underflow.
  own_exponents,
  zeros_and_limits,  ///< +0, −0, 1, and the least and greatest doubles.
  window_ends,       ///< `until` is at or next to the time of the hit, or of the closest approach.
};

inline constexpr std::size_t family_count = static_cast<std::size_t>(Family::window_ends) + 1;
inline constexpr std::uint64_t default_seed = 1;

/// Valid input for every pair call. Each family comes with and without a tolerance and an `until`.
struct HardPair {
  MovingCircle a;
  MovingCircle b;
  double tolerance = 0;
  double until = forever;
  Family family = Family::ordinary;
};

std::string_view name(Family family);

/// A pair depends on its arguments alone, so any one can be made again without the others.
HardPair hard_pair(Family family, std::uint64_t index, std::uint64_t seed = default_seed);

/// The families take turns.
HardPair hard_pair(std::uint64_t index, std::uint64_t seed = default_seed);

std::vector<HardPair> hard_pairs(std::size_t count, std::uint64_t seed = default_seed);

/// The input in hexadecimal floats, to paste into a test.
std::string describe(const HardPair& pair);

}  // namespace carom::oracle
