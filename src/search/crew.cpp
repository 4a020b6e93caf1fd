#include "search/crew.hpp"

#include <algorithm>
#include <carom/validate.hpp>
#include <exception>
#include <string>
#include <thread>

#include "exact/environment.hpp"
#include "support/math.hpp"

namespace carom::search {
namespace {

/// Sorting counts in 32 bits.
constexpr std::size_t most_pairs = 0xFFFFFFFF;

}  // namespace

void Crew::begin(const SearchOptions& options, std::size_t circles, KeyLayout layout) {
  options_ = &options;
  pairs_.store(0, std::memory_order_relaxed);
  size_ = math::max<std::size_t>(1, circles / grain_);
  if (size_ > 1) {
    const unsigned threads =
        options.threads != 0 ? options.threads : math::max(1U, std::thread::hardware_concurrency());
    size_ = math::min<std::size_t>(size_, threads);
  }
  while (workers_.size() < size_) {
    // Reserving first keeps the four lists equally long if memory runs out.
    residents_.reserve(size_);
    probes_.reserve(size_);
    found_.reserve(size_);
    const Worker& worker = *workers_.emplace_back(std::make_unique<Worker>());
    residents_.push_back(&worker.residents);
    probes_.push_back(&worker.probes);
    found_.push_back(&worker.findings.at_once);
  }
  for (const auto& worker : workers()) worker->findings.reset(layout);
}

void Crew::run(std::size_t items, std::size_t load, FunctionRef<void(Worker&, std::size_t)> work) {
  const std::size_t jobs = std::min({size_, items, load / grain_});
  if (jobs <= 1) {
    for (std::size_t item = 0; item < items; ++item) work(*workers_[0], item);
    return;
  }

  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto job = [&](std::size_t index) {
    try {
      exact::with_ieee_arithmetic([&] {
        for (std::size_t item = next++; item < items && !failed; item = next++) {
          work(*workers_[index], item);
        }
      });
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  run_jobs(jobs, std::cref(job));
  if (failure) std::rethrow_exception(failure);
  if (next < items) throw InvalidInput("run_jobs returned without running its jobs");
}

void Crew::run_jobs(std::size_t count, const std::function<void(std::size_t)>& job) const {
  if (options_->run_jobs) return options_->run_jobs(count, job);
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
  // No thread can start, and the code that would say so is kilobytes to download.
  job(0);
#else
  std::vector<std::thread> threads;
  threads.reserve(count - 1);
  try {
    for (std::size_t index = 1; index < count; ++index) threads.emplace_back(std::cref(job), index);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // Jobs share one queue of items, so those that did start do all the work.
  }
  job(0);
  for (std::thread& thread : threads) thread.join();
#endif
}

void Crew::count(std::size_t pairs) {
  const std::size_t limit = math::min(options_->max_pairs, most_pairs);
  if (pairs_.fetch_add(pairs, std::memory_order_relaxed) + pairs > limit) {
    throw TooManyPairs("more than " + std::to_string(limit) +
                       " pairs collide: raise max_pairs, or use filters to leave pairs out");
  }
}

}  // namespace carom::search
