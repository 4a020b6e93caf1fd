// How the time grows with the crowd. It prints a time only for the largest crowd, because the
// search section gives those of the smaller ones.
#include <fmt/format.h>

#include "harness/crowd_search.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"

namespace carom::bench {

void run_section(const Mode& mode) {
  Table table({"Circles", "Collisions, growth", "Hits, growth"}, 1);
  std::vector<double> previous;
  for (const std::size_t circles : mode.scaling_counts()) {
    const scenes::Crowd crowd = scenes::named("uniform").make(circles);
    CrowdSearch collisions(crowd, Query::collisions);
    CrowdSearch hits(crowd, Query::hits);
    const std::vector<double> seconds =
        best_times({collisions.task(), hits.task()}, mode.effort({.time_limit = 4}));
    if (!previous.empty()) {
      table.add({with_commas(circles), multiple(seconds[0] / previous[0]),
                 multiple(seconds[1] / previous[1])});
    }
    previous = seconds;
  }
  fmt::print("The uniform crowd. Growth is the time over that of a crowd a tenth as large.\n\n");
  table.print();
  fmt::print("{} circles take {} ms for collisions and {} ms for hits.\n\n",
             with_commas(mode.scaling_counts().back()), figure(previous[0] * 1e3),
             figure(previous[1] * 1e3));
}

}  // namespace carom::bench
