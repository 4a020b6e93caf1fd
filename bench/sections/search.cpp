// Carom against its peers on the standard scenes.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "comparison/comparison.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"

namespace carom::bench {
namespace {

struct Line {
  std::string scene;
  Query query;
  Results results;
};

double seconds_of(const Line& line, Contestant who) { return line.results[who].seconds; }

double best_library(const Line& line) {
  return std::fmin(seconds_of(line, box2d),
                   std::fmin(seconds_of(line, chipmunk), seconds_of(line, cgal)));
}

void print_times(std::size_t circles, const std::vector<Line>& lines, bool mark_single_runs) {
  const bool small = circles < 10'000;
  fmt::print("### {} circles, {}\n\n", with_commas(circles), small ? "µs" : "ms");
  Row header{"Scene", "Query"};
  header.insert(header.end(), contestant_names.begin(), contestant_names.end());
  header.insert(header.end(), {"Grid ÷ AVX2", "Grid ÷ Carom"});
  Table table(header, 2);
  for (const Line& line : lines) {
    Row row{line.scene, name_of(line.query)};
    for (const Result& result : line.results) {
      const bool mark = mark_single_runs && result.runs == 1;
      row.push_back(figure(result.seconds * (small ? 1e6 : 1e3)) + (mark ? "†" : ""));
    }
    for (const Contestant who : {carom_avx2, carom_best}) {
      row.push_back(multiple(seconds_of(line, grid) / seconds_of(line, who)));
    }
    table.add(row);
  }
  table.print();
}

/// A mean over only some of the lines says how many.
std::string mean_of(std::vector<double> ratios) {
  const std::size_t skipped = std::erase_if(ratios, [](double ratio) { return std::isnan(ratio); });
  if (ratios.empty()) return figure(unmeasured);
  std::string mean = multiple(geometric_mean(ratios));
  if (skipped == 0) return mean;
  return fmt::format("{} ({} of {})", mean, ratios.size(), ratios.size() + skipped);
}

Row summary_row(std::size_t circles, Contestant carom, const std::vector<Line>& lines) {
  std::array<std::vector<double>, contestant_count> ratios;
  std::vector<double> over_best_library;
  double worst = unmeasured;
  for (const Line& line : lines) {
    const double ours = seconds_of(line, carom);
    for (const Contestant peer : {grid, box2d, chipmunk, cgal}) {
      ratios[peer].push_back(seconds_of(line, peer) / ours);
    }
    over_best_library.push_back(best_library(line) / ours);
    worst = std::fmin(worst, ratios[grid].back());
  }
  return {with_commas(circles),      contestant_names[carom],    mean_of(ratios[grid]),
          multiple(worst),           mean_of(over_best_library), mean_of(ratios[box2d]),
          mean_of(ratios[chipmunk]), mean_of(ratios[cgal])};
}

}  // namespace

void run_section(const Mode& mode) {
  const std::size_t tuning_limit = mode.count(100'000);
  const std::size_t largest = mode.quick ? 2 * tuning_limit : 1'000'000;
  std::vector<Comparison> comparisons;
  for (std::size_t i = 0; i < scenes::standard().size(); ++i) {
    for (const Query query : queries) comparisons.emplace_back(query, tuning_limit, mode.effort());
  }

  Table summary({"Circles", "Against", "Hand grid", "Grid, least", "Best library", "Box2D",
                 "Chipmunk", "CGAL"},
                2);
  for (const std::size_t circles : std::array<std::size_t, 4>{100, 1'000, tuning_limit, largest}) {
    std::vector<Line> lines;
    for (const scenes::Scene& scene : scenes::standard()) {
      const Workload workload = make_workload(scene, circles, mode.count(100'000));
      for (const Query query : queries) {
        const Results results = comparisons[lines.size()].run(workload);
        fmt::print(stderr, "{} {} {}: grid {}; Chipmunk {}; CGAL {}\n", circles, scene.name,
                   name_of(query), results[grid].setting, results[chipmunk].setting,
                   results[cgal].setting);
        lines.push_back({std::string(scene.name), query, results});
      }
    }
    print_times(circles, lines, !mode.quick);
    for (const Contestant who : {carom_avx2, carom_best}) {
      summary.add(summary_row(circles, who, lines));
    }
  }
  fmt::print(
      "† Timed once, because it takes seconds. – Skipped, as slower still, or unable to run.\n\n");
  fmt::print(
      "### Summary\n\nEach peer's time over Carom's: geometric means of the rows above.\n\n");
  summary.print();
}

}  // namespace carom::bench
