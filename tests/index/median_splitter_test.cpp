// Any order of the slots gives a correct BVH, so no query's answer shows a bad split. This checks
// that the parts are nearly as compact as those of an exact k-d tree.
#include "index/bvh/median_splitter.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "index/arena.hpp"

namespace carom::test {
namespace {

using index::MedianSplitter;
using SplitPoint = std::array<float, 2>;

constexpr std::size_t part_size = 16;

struct PartBounds {
  SplitPoint low, high;

  explicit PartBounds(std::span<const SplitPoint> points) : low(points[0]), high(points[0]) {
    for (const SplitPoint& point : points) {
      low = {std::min(low[0], point[0]), std::min(low[1], point[1])};
      high = {std::max(high[0], point[0]), std::max(high[1], point[1])};
    }
  }

  [[nodiscard]] float side(std::size_t axis) const { return high[axis] - low[axis]; }

  [[nodiscard]] bool holds(const SplitPoint& point) const {
    return low[0] <= point[0] && point[0] <= high[0] && low[1] <= point[1] && point[1] <= high[1];
  }
};

/// Puts the points in the order of a k-d tree's leaves.
void split_exactly(std::span<SplitPoint> points) {
  const std::size_t cut = points.size() / part_size / 2 * part_size;
  if (cut == 0) return;
  const PartBounds bounds(points);
  const std::size_t axis = bounds.side(0) < bounds.side(1) ? 1 : 0;
  std::ranges::sort(points, {}, [&](const SplitPoint& point) { return point[axis]; });
  split_exactly(points.first(cut));
  split_exactly(points.subspan(cut));
}

/// The points in the order of the splitter's parts.
std::vector<SplitPoint> split_by_splitter(const std::vector<SplitPoint>& points) {
  MedianSplitter splitter;
  splitter.start(points.size());
  for (std::uint32_t slot = 0; slot < points.size(); ++slot)
    splitter.add(slot, points[slot][0], points[slot][1], false);
  std::vector<SplitPoint> ordered;
  splitter.split(splitter.groups()[0], points.size() / part_size, [&](MedianSplitter::Group part) {
    EXPECT_EQ(part.size, part_size);
    for (std::size_t i = 0; i < part.size; ++i)
      ordered.push_back(points[splitter.slot_at(part.first + i)]);
  });
  return ordered;
}

/// Averages over the parts' AABBs.
struct SplitQuality {
  /// How many of them hold a point.
  double overlap = 0;
  /// The shorter side over the longer.
  double aspect_ratio = 0;
};

SplitQuality quality_of(std::span<const SplitPoint> ordered) {
  const auto count = static_cast<double>(ordered.size());
  SplitQuality quality;
  for (std::size_t first = 0; first < ordered.size(); first += part_size) {
    const PartBounds bounds(ordered.subspan(first, part_size));
    for (const SplitPoint& point : ordered) quality.overlap += bounds.holds(point) ? 1 / count : 0;
    const auto [shorter, longer] = std::minmax<double>({bounds.side(0), bounds.side(1)});
    quality.aspect_ratio += shorter / longer * part_size / count;
  }
  return quality;
}

// Clusters within clusters need both the finer grids and the breaking of ties.
TEST(MedianSplitter, PartsAreCompactInClustersOfAnySize) {
  Random random(1);
  for (const int count : {160, 1008, 8000}) {
    for (const int scales : {1, 4}) {
      SCOPED_TRACE(testing::Message() << count << " points, " << scales << " scales");
      std::vector<SplitPoint> points;
      for (int i = 0; i < count; ++i) {
        const Layout cluster{.side = std::ldexp(1.0, 7 * (i % scales))};
        const MovingCircle at = cluster.circle(random, 0);
        points.push_back({static_cast<float>(at.x), static_cast<float>(at.y)});
      }
      const std::vector<SplitPoint> ordered = split_by_splitter(points);
      ASSERT_TRUE(std::ranges::is_permutation(ordered, points));
      split_exactly(points);
      const SplitQuality exact = quality_of(points);
      const SplitQuality found = quality_of(ordered);
      // Halves may overlap by a sixteenth, and a part has four sides.
      constexpr double allowance = 1 + 4.0 / 16;
      EXPECT_LT(found.overlap, exact.overlap * allowance);
      EXPECT_GT(found.aspect_ratio, exact.aspect_ratio / allowance);
    }
  }
}

}  // namespace
}  // namespace carom::test
