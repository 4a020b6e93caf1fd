// Runs the jobs of a parallel loop, and carries their first exception back to the calling thread.
#include "support/parallel_for.hpp"

#include <atomic>
#include <carom/validate.hpp>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

#include "support/math.hpp"

namespace carom {
namespace {

/// The calling thread runs job 0. The jobs share one counter of items, so if some threads cannot be
/// started, the other jobs do all the work.
void run_on_new_threads([[maybe_unused]] std::size_t count,
                        const std::function<void(std::size_t)>& job) {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
  // No thread can start, and the code that would say so is kilobytes to download.
  job(0);
#else
  std::vector<std::thread> threads;
  threads.reserve(count - 1);
  try {
    for (std::size_t index = 1; index < count; ++index) threads.emplace_back(std::cref(job), index);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): see above
  }
  job(0);
  for (std::thread& thread : threads) thread.join();
#endif
}

}  // namespace

std::size_t worker_count(unsigned threads, std::size_t most_useful) {
  if (most_useful <= 1) return 1;  // Spares small inputs the system call that counts the cores.
  if (threads == 0) threads = math::max(1U, std::thread::hardware_concurrency());
  return math::min<std::size_t>(most_useful, threads);
}

void parallel_for(std::size_t items, std::size_t workers, const JobRunner& run_jobs,
                  JobSetUp set_up, FunctionRef<void(std::size_t worker, std::size_t item)> work) {
  const std::size_t jobs = math::min(workers, items);
  if (jobs <= 1) {
    for (std::size_t item = 0; item < items; ++item) work(0, item);
    return;
  }

  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto job = [&](std::size_t worker) {
    try {
      set_up([&] {
        for (std::size_t item = next++; item < items && !failed; item = next++) work(worker, item);
      });
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  // Wrapping a reference keeps std::function from allocating.
  const std::function<void(std::size_t)> borrowed = std::cref(job);
  run_jobs ? run_jobs(jobs, borrowed) : run_on_new_threads(jobs, borrowed);
  if (failure) std::rethrow_exception(failure);
  if (next < items) throw InvalidInput("run_jobs returned without running its jobs");
}

}  // namespace carom
