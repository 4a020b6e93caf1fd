// How the time grows with the crowd.
#include <fmt/core.h>

#include "harness/crowd_search.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"

namespace carom::bench {

void run_section(const Mode& mode) {
  Table table({"Circles", "Collisions, ms", "Growth", "Hits, ms", "Growth"}, 1);
  std::vector<double> before(queries.size(), unmeasured);
  for (const std::size_t circles : mode.scaling_counts()) {
    const scenes::Crowd crowd = scenes::named("uniform").make(circles);
    CrowdSearch collisions(crowd, Query::collisions);
    CrowdSearch hits(crowd, Query::hits);
    const std::vector<double> seconds =
        best_times({collisions.entrant(), hits.entrant()}, mode.effort({.patience = 4}));
    table.add({with_commas(circles), figure(seconds[0] * 1e3), multiple(seconds[0] / before[0]),
               figure(seconds[1] * 1e3), multiple(seconds[1] / before[1])});
    before = seconds;
  }
  fmt::print("The uniform crowd. Growth is the time over that of the row above.\n\n");
  table.print();
}

}  // namespace carom::bench
