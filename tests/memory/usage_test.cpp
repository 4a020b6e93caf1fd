#include <gtest/gtest.h>

#include <carom/carom.hpp>

#include "scenes/scenes.hpp"
#include "support/allocations.hpp"

namespace carom::test {
namespace {

TEST(Memory, AWarmSearcherDoesNotAllocate) {
  for (const char* name :
       {"uniform", "shooter", "mixed", "lattice", "honeycomb", "fast-few", "volleys"}) {
    const scenes::Crowd crowd = scenes::named(name).make(5000);
    Searcher searcher;
    const auto search = [&] {
      const std::size_t before = allocations().calls;
      (void)searcher.find_collisions(crowd.view());
      (void)searcher.find_hits(crowd.view(), 1);
      (void)searcher.find_hits_between(crowd.view(), std::span(crowd.circles).first(500), 1);
      return allocations().calls - before;
    };
    EXPECT_GT(search(), 0U) << name;
    EXPECT_EQ(search(), 0U) << name;
  }
}

TEST(Memory, AWarmSearcherDoesNotAllocateInAPeriodicBox) {
  scenes::Crowd crowd = scenes::named("uniform").make(500);
  crowd.circles[0].vx = 50;
  // The crowd fills the first box, and is wrapped into the second. The fast circle is left out of
  // the windows, of which there are several if the search lasts until 20.
  for (const double side : {36.2, 25.0}) {
    const SearchOptions options{.period = {side, side}};
    Searcher searcher;
    const auto search = [&] {
      const std::size_t before = allocations().calls;
      (void)searcher.find_collisions(crowd.view(), options);
      for (const double until : {0.1, 20.0}) (void)searcher.find_hits(crowd.view(), until, options);
      return allocations().calls - before;
    };
    EXPECT_GT(search(), 0U) << side;
    EXPECT_EQ(search(), 0U) << side;
  }
}

TEST(Memory, AnIndexTakesNewCirclesAndAnswersWithoutAllocating) {
  const std::vector<Wall> walls{{0, 0, 50, 50, 0.1}};
  const scenes::Crowd crowd = scenes::named("uniform").make(5000);
  Index index(crowd.view(), walls);
  std::vector<std::optional<CastHit>> hits(5000);
  std::vector<Neighbour> nearest(5);
  const std::size_t before = allocations().calls;
  for (const std::size_t count : {17, 4097, 257, 4999, 0, 5000}) {
    index.set_circles(std::span(crowd.circles).first(count));
    if (count > 0) index.set_circle(count - 1, {3, 9, 1, 2, 0});
    index.nearest({20, 20.7, 0.5}, 5, nearest);
    index.first_hits(crowd.view(), 1, hits);
    (void)index.slide({20, 20.7, 0.5}, {3, -1}, 0.01);
  }
  EXPECT_EQ(allocations().calls, before);
}

TEST(Memory, ACopyOfAnIndexIsEditedWithoutAllocating) {
  const scenes::Crowd crowd = scenes::named("uniform").make(1000);
  const Index original(crowd.view());
  Index index = original;
  const std::size_t before = allocations().calls;
  for (std::size_t edit = 0; edit < 30'000; ++edit)
    index.set_circle(edit % 1000, crowd.circles[edit * edit % 997]);
  EXPECT_EQ(allocations().calls, before);
}

TEST(Memory, ASearchWorksInAHundredBytesACircleBesideItsResult) {
  constexpr std::size_t count = 100'000;
  for (const scenes::Scene& scene : scenes::standard()) {
    const scenes::Crowd crowd = scene.make(count);
    reset_peak();
    const auto hits = find_hits(crowd.view(), 1);
    EXPECT_LE(allocations().peak_bytes - allocations().bytes, 100 * count) << scene.name;
  }
}

}  // namespace
}  // namespace carom::test
