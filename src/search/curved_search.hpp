// The search for hits among trajectories. It cuts the time into windows, and in each gives the
// engine straight proxies and a narrow phase that tests the trajectories themselves.
#pragma once

#include "search/engine.hpp"

namespace carom::search {

/// Like the engine, it keeps only memory from one search to the next.
class CurvedSearch {
 public:
  /// Checks the input. `second` is null for a search within `first`.
  void find(Engine& engine, const Trajectories& first, const Trajectories* second, double until,
            const SearchOptions& options, std::vector<PairHit>& out);

 private:
  std::array<std::vector<MovingCircle>, 2> proxies_;
};

}  // namespace carom::search
