// Detects Zeno behaviour in one disc: infinitely many bounces before some instant. It tells that
// from a long but finite run by whether the disc's free paths keep shrinking.
#pragma once

#include <cstdint>

#include "support/math.hpp"

namespace carom::world {

/// It looks at the longest free path in each block of a disc's bounces. The block is a *strike* if
/// that path is mere rounding, as when the disc exactly fills a gap, or is under half the reference
/// path, as when the disc is being crushed. A steady rattle, however tight, makes one strike at
/// most, and a path longer than the reference clears the strikes.
///
/// The thresholds are judgements, which trade a late report against a false one. The counts are
/// saved and hashed, so to change a threshold changes results.
struct JamDetector {
  static constexpr std::uint32_t strikes_in_a_jam = 3;
  /// A path below this fraction of the disc's coordinates, about 4,000 ulps, is mere rounding.
  static constexpr double negligible_path = 0x1p-40;

  /// In the present block.
  double longest_path = 0;
  /// The longest path of the last block that made a strike or cleared the strikes.
  double reference_path = 0;
  /// In the present block.
  std::uint32_t bounces = 0;
  std::uint32_t strikes = 0;

  /// Counts a bounce that ends a free path of this length, and returns whether the disc is jammed.
  /// `extent` is the magnitude of the disc's coordinates. `can_crush()` tells whether anything in
  /// the world could squeeze a disc without end. If not, a bounce that `is_decaying` makes no
  /// strike.
  template <class CanCrush>
  bool count_bounce(double path, double extent, std::uint32_t bounces_per_block, bool is_decaying,
                    const CanCrush& can_crush) {
    longest_path = math::max(longest_path, path);
    if (++bounces < bounces_per_block) [[likely]] {
      return false;
    }
    if ((longest_path <= extent * negligible_path && (!is_decaying || can_crush())) ||
        (longest_path < reference_path / 2 && can_crush())) {
      ++strikes;
      reference_path = longest_path;
    } else if (longest_path > reference_path) {
      strikes = 0;
      reference_path = longest_path;
    }
    longest_path = 0;
    bounces = 0;
    if (strikes < strikes_in_a_jam) return false;
    --strikes;  // If the caller goes on, the next strike is reported too.
    return true;
  }
};

}  // namespace carom::world
