// The parallel loop by itself, with no search around it.
#include "support/parallel_for.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <carom/validate.hpp>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

namespace carom::test {
namespace {

thread_local bool is_set_up = false;

void set_up(FunctionRef<void()> job) {
  struct Scope {
    Scope() { is_set_up = true; }
    ~Scope() { is_set_up = false; }
  } const scope;
  job();
}

void run_backwards(std::size_t count, const std::function<void(std::size_t)>& job) {
  std::vector<std::thread> threads;
  while (count > 0) threads.emplace_back(job, --count);
  for (std::thread& thread : threads) thread.join();
}

TEST(Threads, TheWorkerCountKeepsToTheLimitAndToTheWork) {
  EXPECT_EQ(worker_count(4, 0), 1U);
  EXPECT_EQ(worker_count(4, 3), 3U);
  EXPECT_EQ(worker_count(4, 100), 4U);
  EXPECT_EQ(worker_count(0, 100'000), std::max(1U, std::thread::hardware_concurrency()));
}

TEST(Threads, ParallelForGivesEachItemToOneWorkerThatIsSetUp) {
  for (const JobRunner& runner : {JobRunner(), JobRunner(run_backwards)}) {
    std::vector<std::vector<std::size_t>> taken(3);
    parallel_for(5000, taken.size(), runner, set_up, [&](std::size_t worker, std::size_t item) {
      if (is_set_up) taken.at(worker).push_back(item);
    });
    std::vector<std::size_t> all;
    for (const auto& items : taken) all.insert(all.end(), items.begin(), items.end());
    std::sort(all.begin(), all.end());
    std::vector<std::size_t> expected(5000);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(all, expected);
  }
}

TEST(Threads, ParallelForStartsNoMoreJobsThanItemsAndNoneForOne) {
  const auto jobs_for = [](std::size_t items, std::size_t workers) {
    std::size_t jobs = 0;
    std::atomic<std::size_t> done = 0;
    const JobRunner counting = [&](std::size_t count, const auto& job) {
      jobs = count;
      run_backwards(count, job);
    };
    parallel_for(items, workers, counting, set_up, [&](std::size_t, std::size_t) { ++done; });
    EXPECT_EQ(done, items);
    return jobs;
  };
  EXPECT_EQ(jobs_for(9, 4), 4U);
  EXPECT_EQ(jobs_for(2, 4), 2U);
  EXPECT_EQ(jobs_for(1, 4), 0U);
  EXPECT_EQ(jobs_for(0, 4), 0U);
  EXPECT_EQ(jobs_for(9, 1), 0U);
  EXPECT_EQ(jobs_for(9, 0), 0U);
}

TEST(Threads, ParallelForRethrowsOnTheCallingThread) {
  const auto fail = [](std::size_t, std::size_t) { throw std::range_error("failed"); };
  EXPECT_THROW(parallel_for(100, 1, nullptr, set_up, fail), std::range_error);
  EXPECT_THROW(parallel_for(100, 3, nullptr, set_up, fail), std::range_error);
  EXPECT_THROW(parallel_for(100, 3, run_backwards, set_up, fail), std::range_error);
}

TEST(Threads, ParallelForTakesNoItemAfterAnException) {
  const JobRunner in_turn = [](std::size_t count, const auto& job) {
    for (std::size_t i = 0; i < count; ++i) EXPECT_NO_THROW(job(i));
  };
  std::size_t calls = 0;
  const auto work = [&](std::size_t, std::size_t item) {
    ++calls;
    if (item == 7) throw std::range_error("failed");
  };
  EXPECT_THROW(parallel_for(100, 3, in_turn, set_up, work), std::range_error);
  EXPECT_EQ(calls, 8U);
}

TEST(Threads, ParallelForRejectsAJobSystemThatRunsNothing) {
  const JobRunner idle = [](std::size_t, const auto&) {};
  EXPECT_THROW(parallel_for(9, 2, idle, set_up, [](std::size_t, std::size_t) {}), InvalidInput);
}

}  // namespace
}  // namespace carom::test
