// The ordering pass: from the workers' findings to the one canonical list.
#pragma once

#include <vector>

#include "search/crew.hpp"

namespace carom::search {

class Orderer {
 public:
  /// By (a, b).
  void order(Crew& crew, std::vector<Pair>& out);
  /// By (time, a, b).
  void order(Crew& crew, std::vector<PairHit>& out);

 private:
  template <class Result>
  void order_at_once(Crew& crew, std::size_t more, std::vector<Result>& out);
  void order_later(std::span<const PairHit> hits, std::span<PairHit> out, Worker& worker);
  void order_close_times(std::span<PairHit> hits, Worker& worker);

  std::vector<std::size_t> offsets_;
  Buffer<Key> keys_;
  std::vector<std::span<PairHit>> close_times_;
};

}  // namespace carom::search
