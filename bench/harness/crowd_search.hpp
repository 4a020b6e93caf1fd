#pragma once

#include <algorithm>
#include <carom/search.hpp>
#include <span>
#include <utility>

#include "harness/query.hpp"
#include "harness/timing.hpp"
#include "scenes/scenes.hpp"

namespace carom::bench {

/// One search of a whole crowd, to repeat with the same Searcher. The crowd must outlive it.
class CrowdSearch {
 public:
  CrowdSearch(const scenes::Crowd& crowd, Query query, SearchOptions options = {})
      : crowd_(crowd), query_(query), options_(std::move(options)) {}

  void run() {
    if (query_ == Query::hits) {
      hits_ = searcher_.find_hits(crowd_.view(), crowd_.until, options_);
    } else {
      collisions_ = searcher_.find_collisions(crowd_.view(), options_);
    }
  }

  [[nodiscard]] TimedTask task() {
    return {[this] { run(); }};
  }

  /// How many the last run found.
  [[nodiscard]] std::size_t pairs() const { return collisions_.size() + hits_.size(); }

  /// Whether the last runs found the same pairs and times, in the same order.
  [[nodiscard]] bool matches(const CrowdSearch& other) const {
    const auto same = [](PairHit p, PairHit q) {
      return p.a == q.a && p.b == q.b && p.time == q.time;
    };
    return std::ranges::equal(collisions_, other.collisions_) &&
           std::ranges::equal(hits_, other.hits_, same);
  }

 private:
  const scenes::Crowd& crowd_;
  Query query_;
  SearchOptions options_;
  Searcher searcher_;
  std::span<const Pair> collisions_;
  std::span<const PairHit> hits_;
};

}  // namespace carom::bench
