// What the edits of a level allocate, and what is left if that fails.
#include <gtest/gtest.h>

#include <carom/carom.hpp>
#include <functional>
#include <new>

#include "support/allocations.hpp"

namespace carom::test {
namespace {

Polygon comb() {
  Polygon polygon{{{20, -1}, {0, -1}}};
  for (int i = 0; i <= 20; ++i) polygon.corners.push_back({1.0 * i, 1.0 + i % 2});
  return polygon;
}

/// It is a copy, so it has no room to spare.
Index level() {
  Index index;
  index.add_solid(comb());
  index.add_solid(Tiles{2, 1, {1, 0}});
  index.add_solid(Box{4, 0, 5, 1});
  index.add_circle({7, 0, 1});
  return {std::as_const(index)};
}

auto hits_of(const Index& index) {
  std::vector<CastHit> hits;
  index.all_hits({-5, 0.5, 0, 1, 0}, forever, hits);
  std::vector<std::pair<Target, double>> rows;
  rows.reserve(hits.size());
  for (const auto& [target, time] : hits) rows.emplace_back(target, time);
  return std::tuple(rows, index.solids().size(), index.circles().shapes.size());
}

TEST(OutOfMemory, ALevelIsUnchangedByAnEditThatFails) {
  const Solid polygon = comb();
  const Solid tiles = Tiles{1, 1, {1}};
  const std::vector<SolidSlot> slots{{polygon}, {tiles}};
  const std::function<void(Index&)> edits[] = {[&](Index& index) { index.add_solid(polygon); },
                                               [&](Index& index) { index.add_solid(tiles); },
                                               [](Index& index) { index.add_circle({}); },
                                               [](Index& index) {
                                                 index.move_solid({0}, {1, 0});
                                               },
                                               [&](Index& index) { index.set_solids(slots); }};
  for (const auto& edit : edits) {
    Index edited = level();
    edit(edited);
    std::size_t failures = 0;
    for (bool failed = true; failed; failures += failed ? 1 : 0) {
      Index index = level();
      try {
        const Shortage shortage(failures, true);
        edit(index);
        failed = false;
      } catch (const std::bad_alloc&) {
        EXPECT_EQ(hits_of(index), hits_of(level()));
        edit(index);
      }
      EXPECT_EQ(hits_of(index), hits_of(edited));
    }
    EXPECT_GT(failures, 0U);
  }
}

TEST(Memory, DoorsAndTilesAndQueriesAmongThemAllocateNothing) {
  Index index = level();
  const std::size_t before = allocations().calls;
  for (int tick = 0; tick < 100; ++tick) {
    index.set_tile({1}, 1, 0, tick % 2 == 0);
    index.enable_solid({0}, tick % 2 == 0);
    index.move_solid({1}, {0.1, 0});
    index.move_solid({2}, {0.1, 0});
    index.remove_circle(0);
    index.add_circle({7.0 + tick, 0, 1});
    EXPECT_TRUE(index.first_hit({-5, 0.3, 0.1, 1.1, 0.001}));
    EXPECT_GT(index.slide({-5, 0.3, 0.1}, {50.1, 0.01}, 0.001).count, 0U);
  }
  EXPECT_EQ(allocations().calls, before);
}

}  // namespace
}  // namespace carom::test
