// What a second thread gains. It prints only ratios, because the search section gives the times.
#include <fmt/format.h>

#include <stdexcept>

#include "harness/crowd_search.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"

namespace carom::bench {

void run_section(const Mode& mode) {
  const std::size_t circles = mode.count(1'000'000);
  Table table({"Scene", "Query", "Gain"}, 2);
  std::vector<double> gains;
  for (const scenes::Scene& scene : scenes::standard()) {
    const scenes::Crowd crowd = scene.make(circles);
    for (const Query query : queries) {
      CrowdSearch one(crowd, query, {.threads = 1});
      CrowdSearch two(crowd, query, {.threads = 2});
      const std::vector<double> seconds =
          best_times({one.task(), two.task()}, mode.effort({.turns = 4}));
      if (!one.matches(two)) {
        throw std::runtime_error(
            fmt::format("{} of {}: two threads differ from one", name_of(query), scene.name));
      }
      gains.push_back(seconds[0] / seconds[1]);
      table.add({std::string(scene.name), name_of(query), multiple(gains.back())});
    }
  }
  table.add({"Geometric mean", "", multiple(geometric_mean(gains))});
  fmt::print(
      "{} circles. Gain is the time on one thread over the time on two. The pairs, their times "
      "and\n"
      "their order are identical.\n\n",
      with_commas(circles));
  table.print();
}

}  // namespace carom::bench
