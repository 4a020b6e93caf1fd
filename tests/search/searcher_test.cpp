// Memory, limits and threads.
#include <algorithm>
#include <cmath>
#include <thread>

#include "search/brute_force.hpp"

namespace carom::test {
namespace {

TEST(Searcher, AMovedFromSearcherStillWorks) {
  const std::vector<Circle> circles(3, {0, 0, 1});
  Searcher first;
  const auto pairs = first.find_collisions(circles);
  const Searcher second = std::move(first);
  EXPECT_EQ(first.find_collisions(circles).size(), 3U);  // NOLINT(*-use-after-move,*.Move)
  EXPECT_EQ(pairs[2], (Pair{1, 2}));
}

TEST(Searcher, ItWorksAfterAnError) {
  Crowd crowd = scenes::named("mixed").make(2000);
  Searcher searcher;
  EXPECT_THROW((void)searcher.find_hits(crowd.view(), 1, {.max_pairs = 300}), TooManyPairs);
  EXPECT_TRUE(same(searcher.find_hits(crowd.view(), 1), brute_force(crowd, nullptr, 1)));
}

TEST(Limit, ExactlyMaxPairsIsAllowed) {
  const std::vector<Circle> stack(200, {0, 0, 1});
  EXPECT_EQ(find_collisions(stack, {.max_pairs = 19'900}).size(), 19'900U);
  EXPECT_THROW((void)find_collisions(stack, {.max_pairs = 19'899}), TooManyPairs);
}

TEST(Limit, AMillionCirclesOnOneSpotStopAtIt) {
  const std::vector<Circle> stack(1'000'000, {0, 0, 1});
  EXPECT_THROW((void)find_collisions(stack, {.threads = 2, .max_pairs = 100'000}), TooManyPairs);
}

TEST(Threads, TheyChangeNoResult) {
  for (const char* name :
       {"uniform", "mixed", "shooter", "cross", "giants", "fast-few", "volleys"}) {
    SCOPED_TRACE(name);
    const Crowd crowd = scenes::named(name).make(70'000);
    const auto alone = find_hits(crowd.view(), 1);
    for (const unsigned threads : {0, 3}) {
      EXPECT_TRUE(same(find_hits(crowd.view(), 1, {.threads = threads}), alone));
    }
    EXPECT_EQ(find_collisions(crowd.view(), {.threads = 2}), find_collisions(crowd.view()));
  }
}

TEST(Threads, TheCallersJobSystemMayRunJobsInAnyOrder) {
  const Crowd crowd = scenes::named("mixed").make(70'000);
  std::size_t most_jobs = 0;
  const JobRunner backwards = [&](std::size_t count, const auto& job) {
    most_jobs = std::max(most_jobs, count);
    while (count > 0) std::thread(job, --count).join();
  };
  EXPECT_TRUE(same(find_hits(crowd.view(), 1, {.threads = 3, .run_jobs = backwards}),
                   find_hits(crowd.view(), 1)));
  EXPECT_EQ(most_jobs, 3U);
}

TEST(Threads, AJobSystemThatRunsNothingIsAnErrorAndNotAnEmptyResult) {
  const Crowd crowd = scenes::named("uniform").make(70'000);
  const JobRunner idle = [](std::size_t, const auto&) {};
  EXPECT_THROW((void)find_collisions(crowd.view(), {.threads = 2, .run_jobs = idle}), InvalidInput);
}

TEST(Threads, TheFirstBadCircleIsNamedWhicheverThreadMeetsOne) {
  Crowd crowd = scenes::named("uniform").make(70'000);
  crowd.circles[4095].x = crowd.circles[4096].x = NAN;
  try {
    (void)find_collisions(crowd.view(), {.threads = 4});
    FAIL();
  } catch (const InvalidInput& error) {
    EXPECT_STREQ(error.what(), "circles[4095].x is NaN");
  }
}

}  // namespace
}  // namespace carom::test
