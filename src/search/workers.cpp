// Sizes the set of workers for a search, hands their memory to `parallel_for`, and enforces
// `max_pairs`.
#include "search/workers.hpp"

#include <string>

#include "exact/environment.hpp"
#include "support/math.hpp"
#include "support/parallel_for.hpp"

namespace carom::search {
namespace {

/// The counting sort's counters have 32 bits.
constexpr std::size_t max_results = 0xFFFFFFFF;

void set_arithmetic(FunctionRef<void()> job) { exact::with_ieee_arithmetic(job); }

}  // namespace

void Workers::begin(const SearchOptions& options, std::size_t circles, KeyLayout layout) {
  options_ = &options;
  results_.store(0, std::memory_order_relaxed);
  size_ = worker_count(options.threads, circles / grain_);
  while (workers_.size() < size_) {
    // Reserving first keeps the four lists equally long if memory runs out.
    primaries_.reserve(size_);
    probes_.reserve(size_);
    pairs_at_zero_.reserve(size_);
    Worker& worker = *workers_.emplace_back(std::make_unique<Worker>());
    worker.index = workers_.size() - 1;
    primaries_.push_back(&worker.primaries);
    probes_.push_back(&worker.probes);
    pairs_at_zero_.push_back(&worker.pairs.at_zero);
  }
  for (const auto& worker : all()) worker->pairs.reset(layout);
}

void Workers::run(std::size_t items, std::size_t load,
                  FunctionRef<void(Worker&, std::size_t)> work) {
  parallel_for(items, math::min(size_, load / grain_), options_->run_jobs, set_arithmetic,
               [&](std::size_t worker, std::size_t item) { work(*workers_[worker], item); });
}

void Workers::count_results(std::size_t results) {
  const std::size_t limit = math::min(options_->max_pairs, max_results);
  if (results_.fetch_add(results, std::memory_order_relaxed) + results > limit) {
    throw TooManyPairs("more than " + std::to_string(limit) +
                       " pairs collide: raise max_pairs, or use filters to leave pairs out");
  }
}

}  // namespace carom::search
