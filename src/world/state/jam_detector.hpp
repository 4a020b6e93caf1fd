// Tells a jam from an honest run, however long, by the lengths of one disc's flights.
#pragma once

#include <cstdint>

#include "support/math.hpp"

namespace carom::world {

/// It takes a disc's bounces in blocks. A block is a strike if its longest flight is mere rounding,
/// as in an exact fit, or under half that of the last strike, as in a crush. A steady rattle, in
/// however tight a place, makes one strike at most, and a longer flight wipes the strikes out.
struct JamWatch {
  static constexpr std::uint32_t strikes_in_a_jam = 3;

  double longest = 0;
  double yardstick = 0;
  std::uint32_t bounces = 0;
  std::uint32_t strikes = 0;

  /// Whether this bounce completes a jam. `extent` is the size of the disc's coordinates.
  /// `can_crush()` tells whether anything could squeeze without end.
  template <class CanCrush>
  bool count(double flight, double extent, std::uint32_t block, const CanCrush& can_crush) {
    longest = math::max(longest, flight);
    if (++bounces < block) [[likely]] {
      return false;
    }
    if (longest <= extent * 0x1p-40 || (longest < yardstick / 2 && can_crush())) {
      ++strikes;
      yardstick = longest;
    } else if (longest > yardstick) {
      strikes = 0;
      yardstick = longest;
    }
    longest = 0;
    bounces = 0;
    if (strikes < strikes_in_a_jam) return false;
    --strikes;  // If the caller goes on, the next strike is reported too.
    return true;
  }
};

}  // namespace carom::world
