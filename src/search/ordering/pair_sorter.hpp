// Merges the workers' pair buffers into one list in the canonical order, which makes the result
// independent of the plan and of the threads.
#pragma once

#include <vector>

#include "search/workers.hpp"

namespace carom::search {

class PairSorter {
 public:
  /// By (a, b). The buffers must hold only pairs at time 0.
  void sort(Workers& workers, std::vector<Pair>& out);
  /// By (time, a, b).
  void sort(Workers& workers, std::vector<PairHit>& out);

 private:
  /// Sets `out` to the pairs at time 0, followed by room for `more` results.
  template <class Result>
  void sort_at_zero(Workers& workers, std::size_t more, std::vector<Result>& out);
  void sort_later(std::span<const PairHit> hits, std::span<PairHit> out, Worker& worker);
  void sort_close_times(std::span<PairHit> hits, Worker& worker);

  std::vector<std::size_t> offsets_;
  Buffer<Key> keys_;
  std::vector<std::span<PairHit>> close_times_;
};

}  // namespace carom::search
