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
