// Bounces a second in a gas of equal discs.
#include <fmt/format.h>

#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "scenes/gas.hpp"

namespace carom::bench {
namespace {

void run_for(World& world, std::uint64_t bounces) {
  std::uint64_t count = 0;
  const auto tally = [&](const Event& event) { count += event.type == EventType::bounce ? 1 : 0; };
  while (count < bounces) {
    if (world.advance_to(1e9, {tally, bounces - count}).status != Status::paused) {
      throw std::runtime_error("the gas has stopped");
    }
  }
}

}  // namespace

void run_section(const Mode& mode) {
  Table table({"Discs", "Area fraction", "Million bounces a second", "With AVX2"}, 2);
  const std::uint64_t bounces = mode.count(200'000);
  for (const auto& [rows, cover] :
       {std::pair(30, 0.5), std::pair(100, 0.1), std::pair(100, 0.3), std::pair(100, 0.5),
        std::pair(100, 0.7), std::pair(1000, 0.5)}) {
    World world = scenes::gas(mode.quick ? rows / 10 : rows, cover).in_box(Boundary::wrap);
    run_for(world, std::max(bounces, 5 * std::uint64_t{world.size()}));
    const Work work = [&] { run_for(world, bounces); };
    const std::vector<double> seconds =
        best_times({{work}, {work, true}}, mode.effort({.turns = 4, .time_limit = 2}));
    table.add({with_commas(world.size()), fmt::format("{}", cover),
               figure(static_cast<double>(bounces) / seconds[0] / 1e6),
               figure(static_cast<double>(bounces) / seconds[1] / 1e6)});
  }
  fmt::print(
      "The discs start on a lattice in a wrapping box. Timing starts after ten or more bounces for "
      "each disc.\n\n");
  table.print();
}

}  // namespace carom::bench
