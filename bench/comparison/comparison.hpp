// Times Carom and each peer on one workload, after finding the peer's fastest setting. It also
// checks that they all find the same pairs.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "comparison/workload.hpp"
#include "harness/query.hpp"
#include "harness/timing.hpp"
#include "peers/peer.hpp"

namespace carom::bench {

enum Contestant { carom_best, carom_avx2, grid, box2d, chipmunk, cgal, contestant_count };

inline constexpr std::array<const char*, contestant_count> contestant_names{
    "Carom", "Carom AVX2", "Hand grid", "Box2D", "Chipmunk", "CGAL"};

struct Result {
  /// For one frame; `unmeasured` for a contestant that was skipped.
  double seconds = unmeasured;
  int runs = 0;
  std::string setting;
};

using Results = std::array<Result, contestant_count>;

struct Trial {
  Setting setting;
  /// Measured on the last workload on which this setting was tried.
  double seconds_per_circle = 0;
};

/// One query on one scene, at growing sizes.
class Comparison {
 public:
  /// Up to `tuning_limit` circles, every setting is tried. Beyond it, only the fastest so far are,
  /// and a peer that would take many seconds is skipped.
  Comparison(Query query, std::size_t tuning_limit, Effort effort);

  /// Throws if any contestant's set of pairs differs from Carom's in any frame.
  Results run(const Workload& workload);

 private:
  Query query_;
  std::size_t tuning_limit_;
  Effort effort_;
  /// Each peer's settings, with the fastest first.
  std::array<std::vector<Trial>, contestant_count> trials_;
};

}  // namespace carom::bench
