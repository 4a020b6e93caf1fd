// The BVHs must stay good at culling, whatever far or huge shapes they hold and however they are
// edited. These count the nodes that a point lies in, which is what a query there costs.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "index/arena.hpp"
#include "index/contents.hpp"
#include "index/traversal/traversal.hpp"

namespace carom::test {
namespace {

using index::Contents;

constexpr double far = 1e9;
const Layout field{.side = 400};

Contents contents_of(const Arena& arena) {
  Contents contents;
  contents.level = index::Level(arena.walls);
  contents.circles.assign(arena.circles);
  return contents;
}

/// For a point in the field, on average: the candidates, the boxes that hold it, and the entries
/// that the top-level indexes give.
double cost_of(const Contents& contents) {
  constexpr int points = 200;
  Random random(1);
  int cost = 0;
  for (int i = 0; i < points; ++i) {
    const MovingCircle at = field.circle(random, 0);
    traverse_overlaps(contents.bvhs(), {at.x, at.y, 0}, 0, 1, [&](Target /*target*/) { ++cost; });
    for (const index::Bvh* bvh : {&contents.level.bvh(), &contents.circles.bvh()}) {
      const auto x = static_cast<float>(at.x - bvh->core().origin.x);
      const auto y = static_cast<float>(at.y - bvh->core().origin.y);
      const std::array most{x, -x, y, -y};
      auto entries = ~index::TopLevelIndex::Set{0};
      for (std::size_t k = 0; k < 4; ++k)
        entries &= bvh->top_level().tables[k][bvh->top_level().column_of(k, most[k])];
      for (; entries != 0; entries &= entries - 1) ++cost;
      for (const index::Node& node : bvh->nodes()) {
        for (std::size_t lane = 0; !node.holds_slots() && lane < index::Node::width; ++lane)
          cost += std::ranges::equal(node.at(lane).aabb.side, most, std::less_equal()) ? 1 : 0;
      }
    }
  }
  return static_cast<double>(cost) / points;
}

Arena plain_arena(std::size_t circles, std::size_t walls) {
  Random random(2);
  Arena arena;
  while (arena.circles.size() < circles)
    arena.circles.emplace_back(Circle(field.circle(random, 0)));
  while (arena.walls.size() < walls) {
    const MovingCircle end = field.circle(random, 4);
    arena.walls.push_back({end.x, end.y, end.x + end.vx, end.y + end.vy});
  }
  return arena;
}

TEST(Culling, FarAndHugeShapesCostLittleAnywhereInTheLists) {
  const Wall strays[] = {{-far, -1, far, -1}, {-far, -far, far, far}, {far, far, far, far + 1}};
  for (const std::size_t walls : {0, 1, 1000}) {
    const Arena plain = plain_arena(1000, walls);
    const double plain_cost = cost_of(contents_of(plain));
    for (const std::size_t thirds : {0, 1, 2, 3}) {
      for (const Wall& stray : strays) {
        Arena arena = plain;
        const auto place = [&](auto& list) {
          return list.begin() + static_cast<std::ptrdiff_t>(list.size() * thirds / 3);
        };
        arena.walls.insert(place(arena.walls), stray);
        arena.circles.insert(place(arena.circles), {{0, -far - 9, far}, {far, stray.y2, 1}});
        // Each BVH may add an entry, a box on each level, and the stray as a candidate.
        EXPECT_LT(cost_of(contents_of(arena)), plain_cost + 8) << walls << " " << thirds;
      }
    }
  }
}

TEST(Culling, APoolParkedFarAwayCostsLittle) {
  Arena arena = plain_arena(1000, 0);
  const double plain_cost = cost_of(contents_of(arena));
  arena.circles.insert(arena.circles.begin(), 9000, {});
  for (const double spot : {far, -1e30, 1e300}) {
    std::fill_n(arena.circles.begin(), 9000, MovingCircle{spot, spot, 1});
    arena.walls = {{-spot, -9, spot, -9}};
    EXPECT_LT(cost_of(contents_of(arena)), 2 * plain_cost) << spot;
    Arena all_parked;
    all_parked.circles.assign(9000, {spot, spot, 1});
    EXPECT_EQ(cost_of(contents_of(all_parked)), 0) << spot;
  }
}

TEST(Culling, EditsLeaveItWithinTwiceThatOfANewIndex) {
  Arena arena = plain_arena(2000, 0);
  // The crowd starts far away, so the origin must follow it too.
  for (MovingCircle& circle : arena.circles) circle.x += far;
  Contents contents = contents_of(arena);
  Random random(3);
  for (int round = 0; round < 30; ++round) {
    for (std::size_t slot = 0; slot < arena.circles.size(); ++slot) {
      MovingCircle& circle = arena.circles[slot];
      const MovingCircle drawn = field.circle(random, 1);
      circle =
          round < 10 ? Circle(drawn) : Circle{circle.x + drawn.vx, circle.y + drawn.vy, circle.r};
      contents.circles.set(slot, circle);
    }
    ASSERT_LT(cost_of(contents), 2 * cost_of(contents_of(arena))) << round;
  }
}

// A large BVH is also built again when it runs out of nodes. A small one relies on its wear alone.
TEST(Culling, TheOriginFollowsASmallCrowdThatMovesOneByOne) {
  const Arena arena = plain_arena(40, 0);
  Contents contents = contents_of(arena);
  for (std::size_t slot = 0; slot < arena.circles.size(); ++slot) {
    MovingCircle circle = arena.circles[slot];
    circle.x += far;
    contents.circles.set(slot, circle);
  }
  EXPECT_NEAR(contents.circles.bvh().core().origin.x, far, field.side);
}

}  // namespace
}  // namespace carom::test
