// The results of a search for encounters: their limit, and their order.
#pragma once

#include <carom/search.hpp>
#include <carom/tracks.hpp>
#include <string>

#include "support/sort.hpp"

namespace carom::tracks {

class EncounterList {
 public:
  explicit EncounterList(const TrackOptions& options) : limit_(options.max_encounters) {}

  /// Throws TooManyPairs if so many more would not fit.
  void check_room_for(std::size_t count) const {
    if (found_.size() + count > limit_) {
      throw TooManyPairs("there are more than " + std::to_string(limit_) +
                         " encounters: raise max_encounters, or lower the tolerance");
    }
  }

  void add(const Encounter& encounter) {
    check_room_for(1);
    found_.push_back(encounter);
  }

  /// Two encounters of one pair can be less than an ulp apart, so the other fields break ties.
  std::vector<Encounter> take_sorted() {
    compact_sort(found_.begin(), found_.end(), [](const Encounter& p, const Encounter& q) {
      if (p.enter != q.enter) return p.enter < q.enter;
      if (p.a != q.a) return p.a < q.a;
      if (p.b != q.b) return p.b < q.b;
      if (p.exit != q.exit) return p.exit < q.exit;
      return p.gap != q.gap ? p.gap < q.gap : p.relation < q.relation;
    });
    return std::move(found_);
  }

 private:
  std::size_t limit_;
  std::vector<Encounter> found_;
};

}  // namespace carom::tracks
