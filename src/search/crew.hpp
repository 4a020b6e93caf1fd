// The threads of a search, and the memory that each one works in.
#pragma once

#include <atomic>
#include <carom/search.hpp>
#include <memory>
#include <vector>

#include "search/findings.hpp"
#include "search/key_sort.hpp"
#include "search/tape.hpp"
#include "support/function_ref.hpp"

namespace carom::search {

/// Aligned, so that two threads never write to one cache line.
struct alignas(128) Worker {
  Bins<Entry> residents;
  Bins<Entry> probes;
  Extremes extremes;
  TapeMemory tape;
  Buffer<Slot> mailboxes;
  Findings findings;
  SortMemory sort;
};

class Crew {
 public:
  /// About 100 microseconds of one pass: starting a thread for less does not pay.
  static constexpr std::size_t usual_grain = 16'384;

  /// Each thread is given at least `grain` circles.
  explicit Crew(std::size_t grain = usual_grain) : grain_(grain) {}

  /// Starts a search, with as many workers as `options` allows and `circles` can keep busy.
  void begin(const SearchOptions& options, std::size_t circles, KeyLayout layout);

  /// Calls `work(worker, item)` for each item below `items`, in parallel if the total `load`, in
  /// circles, is worth it. The first exception ends the run, and is thrown again here.
  void run(std::size_t items, std::size_t load, FunctionRef<void(Worker&, std::size_t)> work);

  /// Counts pairs that were found. Throws TooManyPairs past the limit.
  void count(std::size_t pairs);

  [[nodiscard]] std::span<const std::unique_ptr<Worker>> workers() const {
    return {workers_.data(), size_};
  }

  [[nodiscard]] Pile<Entry> residents(std::size_t bin) const {
    return {{residents_.data(), size_}, bin};
  }
  [[nodiscard]] Pile<Entry> probes(std::size_t bin) const { return {{probes_.data(), size_}, bin}; }
  [[nodiscard]] Pile<Key> found_at_once(std::size_t bin) const {
    return {{found_.data(), size_}, bin};
  }

 private:
  void run_jobs(std::size_t count, const std::function<void(std::size_t)>& job) const;

  std::size_t grain_;
  const SearchOptions* options_ = nullptr;
  std::size_t size_ = 0;
  std::atomic<std::size_t> pairs_ = 0;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::vector<const Bins<Entry>*> residents_;
  std::vector<const Bins<Entry>*> probes_;
  std::vector<const Bins<Key>*> found_;
};

}  // namespace carom::search
