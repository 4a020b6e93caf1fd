// Looks for kinds of crowd on which the search is far slower than on the uniform one.
#include <fmt/format.h>

#include <carom/search.hpp>
#include <stdexcept>
#include <utility>

#include "harness/crowd_search.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"

namespace carom::bench {
namespace {

/// A cost above this multiple of the uniform crowd's is printed in bold.
constexpr double bold_above = 5;

/// Returns three cells: the pairs found, the milliseconds if `show_time`, and the cost of a circle
/// or pair relative to the uniform crowd's. The two crowds take turns, so that the ratio holds even
/// if the machine's speed drifts.
Row measure(const scenes::Crowd& crowd, const scenes::Crowd& uniform, Query query, bool show_time,
            Effort effort) {
  CrowdSearch search(crowd, query);
  CrowdSearch usual(uniform, query);
  try {
    const std::vector<double> seconds = best_times({search.task(), usual.task()}, effort);
    const double cost = seconds[0] / static_cast<double>(crowd.circles.size() + search.pairs());
    const double base = seconds[1] / static_cast<double>(uniform.circles.size() + usual.pairs());
    const std::string ratio = multiple(cost / base);
    return {with_commas(search.pairs()), figure(show_time ? seconds[0] * 1e3 : unmeasured),
            cost > bold_above * base ? "**" + ratio + "**" : ratio};
  } catch (const TooManyPairs&) {
    return {"too many", figure(unmeasured), figure(unmeasured)};
  }
}

void print_crowds(const Mode& mode) {
  const std::size_t circles = mode.count(100'000);
  const scenes::Crowd uniform = scenes::named("uniform").make(circles);
  Table table({"Scene", "What it is", "Collisions", "ms", "Cost", "Hits", "ms", "Cost"}, 2);
  // The search section gives the times of the standard scenes, so they are not repeated here.
  for (const auto& [family, show_time] :
       {std::pair(scenes::standard(), false), std::pair(scenes::awkward(), true)}) {
    for (const scenes::Scene& scene : family) {
      fmt::print(stderr, "{}\n", scene.name);
      const scenes::Crowd crowd = scene.make(circles);
      Row row{std::string(scene.name), std::string(scene.description)};
      for (const Query query : queries) {
        const Row cells = measure(crowd, uniform, query, show_time, mode.effort({.turns = 4}));
        row.insert(row.end(), cells.begin(), cells.end());
      }
      table.add(row);
    }
  }
  fmt::print(
      "{} circles. Cost is the time per circle plus reported pair, as a multiple of the uniform\n"
      "crowd's. Costs above {}× are bold. The times of the standard scenes are under Search.\n\n",
      with_commas(circles), bold_above);
  table.print();
}

/// Times how long `TooManyPairs` takes to be thrown. It uses no warm Searcher, because a program
/// meets this error on its first call.
void print_refusal(const Mode& mode) {
  const std::vector<MovingCircle> heap(mode.count(1'000'000), {0, 0, 1});
  SearchOptions options;
  if (mode.quick) options.max_pairs = 100'000;
  const auto refused = [](const Work& search) {
    return TimedTask{[search] {
      try {
        search();
      } catch (const TooManyPairs&) {
        return;
      }
      throw std::runtime_error("circles on one spot did not raise TooManyPairs");
    }};
  };
  const std::vector<double> seconds =
      best_times({refused([&] { (void)find_collisions(heap, options); }),
                  refused([&] { (void)find_hits(heap, 1, options); })},
                 mode.effort({.turns = 1}));
  fmt::print(
      "{} circles on one spot pass the limit of {} pairs. `TooManyPairs` is thrown after\n"
      "{} ms for collisions and {} ms for hits.\n\n",
      with_commas(heap.size()), with_commas(options.max_pairs), figure(seconds[0] * 1e3),
      figure(seconds[1] * 1e3));
}

}  // namespace

void run_section(const Mode& mode) {
  print_crowds(mode);
  print_refusal(mode);
}

}  // namespace carom::bench
