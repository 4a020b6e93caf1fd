// What a periodic box costs, against the open search of the same circles.
#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

#include "harness/crowd_search.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"
#include "scenes/dice.hpp"

namespace carom::bench {
namespace {

/// The same crowd, with each circle in one of 100 × 100 copies of the box.
scenes::Crowd unwrapped(scenes::Crowd crowd, double side) {
  scenes::Dice dice(1);
  for (MovingCircle& circle : crowd.circles) {
    circle.x += side * std::floor(100 * dice());
    circle.y += side * std::floor(100 * dice());
  }
  return crowd;
}

void add_rows(Table& table, std::size_t circles, const Effort& effort) {
  const scenes::Crowd crowd = scenes::named("uniform").make(circles);
  // Every number of the scene is a float. With a side that is one too, unwrapping is exact.
  const double side = static_cast<float>(scenes::side_for(static_cast<double>(circles)));
  const scenes::Crowd spread = unwrapped(crowd, side);
  for (const Query query : queries) {
    CrowdSearch open(crowd, query);
    CrowdSearch in_box(crowd, query, {.period = {side, side}});
    CrowdSearch outside(spread, query, {.period = {side, side}});
    const auto seconds = best_times({open.task(), in_box.task(), outside.task()}, effort);
    if (!in_box.matches(outside) || in_box.pairs() < open.pairs())
      throw std::runtime_error(fmt::format("the periodic {} are wrong", name_of(query)));
    table.add({with_commas(circles), name_of(query), with_commas(in_box.pairs()),
               with_commas(in_box.pairs() - open.pairs()), multiple(seconds[1] / seconds[0]),
               multiple(seconds[2] / seconds[0])});
  }
}

}  // namespace

void run_section(const Mode& mode) {
  Table table({"Circles", "Query", "Pairs", "Across a seam", "Cost ratio", "Unwrapped"}, 2);
  add_rows(table, 1'000, mode.effort({.turns = 300}));
  add_rows(table, mode.count(100'000), mode.effort({.turns = 30}));
  fmt::print(
      "The uniform scene. Cost ratio is the time in a periodic box over that of the open search.\n"
      "Unwrapped is the same ratio, with the circles spread over 10,000 copies of the box.\n\n");
  table.print();
}

}  // namespace carom::bench
