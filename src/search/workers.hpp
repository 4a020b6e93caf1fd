// The workers of a search: the scratch memory of each thread, kept from one search to the next.
// `parallel_for` runs them.
#pragma once

#include <atomic>
#include <carom/search.hpp>
#include <memory>
#include <vector>

#include "search/broad_phase/sweep_array.hpp"
#include "search/ordering/bucket_sort.hpp"
#include "search/ordering/pair_buffer.hpp"
#include "support/function_ref.hpp"

namespace carom::search {

/// Aligned so that two threads never write to one cache line. Lines have up to 128 bytes.
struct alignas(128) Worker {
  /// Its position among the workers.
  std::size_t index = 0;
  Bins<GridEntry> primaries;
  Bins<GridEntry> probes;
  SizeBounds sizes;
  SweepArrayMemory sweep_array;
  Buffer<Slot> mailboxes;
  PairBuffer pairs;
  SortMemory sort;
};

class Workers {
 public:
  /// The fewest circles that are worth a thread. One pass over this many takes about 100
  /// microseconds, and starting a thread for less does not pay.
  static constexpr std::size_t default_grain = 16'384;

  /// Each thread is given at least `grain` circles.
  explicit Workers(std::size_t grain = default_grain) : grain_(grain) {}

  /// Starts a search, with as many workers as `options` allows and `circles` can keep busy.
  /// `options` must outlive the search.
  void begin(const SearchOptions& options, std::size_t circles, KeyLayout layout);

  /// A `parallel_for` over the items below `items`, in IEEE arithmetic. `load` is the number of
  /// circles in all the items together, and limits the number of threads.
  void run(std::size_t items, std::size_t load, FunctionRef<void(Worker&, std::size_t)> work);

  /// Adds to the number of results, from any thread. Throws TooManyPairs past `max_pairs`.
  void count_results(std::size_t results);

  [[nodiscard]] std::span<const std::unique_ptr<Worker>> all() const {
    return {workers_.data(), size_};
  }

  /// Each of these reads one bin across all the workers.
  [[nodiscard]] BinView<GridEntry> primaries(std::size_t bin) const {
    return {{primaries_.data(), size_}, bin};
  }
  [[nodiscard]] BinView<GridEntry> probes(std::size_t bin) const {
    return {{probes_.data(), size_}, bin};
  }
  [[nodiscard]] BinView<Key> pairs_at_zero(std::size_t bin) const {
    return {{pairs_at_zero_.data(), size_}, bin};
  }

 private:
  std::size_t grain_;
  const SearchOptions* options_ = nullptr;
  std::size_t size_ = 0;
  std::atomic<std::size_t> results_ = 0;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::vector<const Bins<GridEntry>*> primaries_;
  std::vector<const Bins<GridEntry>*> probes_;
  std::vector<const Bins<Key>*> pairs_at_zero_;
};

}  // namespace carom::search
