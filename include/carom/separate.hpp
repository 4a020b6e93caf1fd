// Removes the overlaps from a layout of circles. docs/separate.md has the method and its limits.
#pragma once

#include <carom/circles.hpp>
#include <carom/shapes.hpp>
#include <carom/solids.hpp>
#include <cstdint>
#include <optional>
#include <vector>

namespace carom {

struct SeparateOptions {
  /// The least true gap between two circles. It does not apply to a container.
  double gap = 0;
  /// Containers. Every circle must lie wholly inside each one that is given, and may touch it.
  std::optional<Box> inside{};
  std::optional<Circle> inside_circle{};
  /// The limit on the work. An iteration moves each circle once.
  std::uint32_t max_iterations = 10'000;
};

struct Separation {
  /// A centre for each slot, or (0, 0) for a dead one. After a failure, they are the best found.
  std::vector<Vec2> positions;
  /// Whether, by the exact tests, every pair keeps the gap and every circle is inside.
  bool separated = false;
  /// How many were made. A failure in fewer than `max_iterations` means that no room was found.
  std::uint32_t iterations = 0;
};

/// Moves circles a little, and small ones more than large, until none overlap. A circle that is
/// inside, and that nothing pushes, keeps its centre to the bit. Pairs that the filters rule out
/// may overlap. It is a local search: it can miss the least movement, or a very tight packing.
[[nodiscard]] Separation separate(const Circles& circles, const SeparateOptions& options = {});

}  // namespace carom
