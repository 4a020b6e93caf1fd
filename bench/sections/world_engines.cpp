// One gas in Carom and in two engines that take time steps.
#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "peers/stepper.hpp"
#include "scenes/gas.hpp"

namespace carom::bench {
namespace {

constexpr double duration = 5;

std::vector<MovingCircle> circles_of(const World& world) {
  std::vector<MovingCircle> circles;
  for (const Handle handle : world.handles()) {
    const Disc disc = world.disc(handle);
    circles.push_back({disc.x, disc.y, disc.r, disc.vx, disc.vy});
  }
  return circles;
}

double energy_of(const std::vector<MovingCircle>& discs) {
  double energy = 0;
  for (const MovingCircle& disc : discs) energy += (disc.vx * disc.vx + disc.vy * disc.vy) / 2;
  return energy;
}

}  // namespace

void run_section(const Mode& mode) {
  const scenes::Gas gas = scenes::gas(mode.quick ? 14 : 100, 0.5);
  World world = gas.in_box(Boundary::reflect);
  if (world.advance_to(2).status != Status::reached) throw std::runtime_error("the gas jammed");
  const std::vector<MovingCircle> start = circles_of(world);

  Table table(
      {"Engine", "Step", "Simulated time a second", "Carom's lead", "Energy drift", "Escaped"}, 2);
  const double carom = seconds_for([&] {
    static_cast<void>(world.advance_to(2 + duration, {.on_event = [](const Event&) {}}));
  });
  const auto report = [&](const char* name, const std::string& step, double seconds,
                          const std::vector<MovingCircle>& end) {
    const auto escaped = std::count_if(end.begin(), end.end(), [&](const MovingCircle& disc) {
      return !(disc.x >= 0 && disc.x <= gas.side && disc.y >= 0 && disc.y <= gas.side);
    });
    table.add({name, step, figure(duration / seconds), multiple(seconds / carom),
               fmt::format("{:.2g}", energy_of(end) / energy_of(start) - 1),
               with_commas(static_cast<std::size_t>(escaped))});
  };
  report("Carom", "None", carom, circles_of(world));
  for (const auto& [name, make] :
       {std::pair("Box2D", &box2d_stepper), std::pair("Chipmunk", &chipmunk_stepper)}) {
    for (const int rate : {60, 10, 2}) {
      const auto stepper = make(start, gas.side);
      const double seconds = seconds_for([&] {
        for (int step = 0; step < duration * rate; ++step) stepper->step(1.0 / rate);
      });
      report(name, fmt::format("1/{}", rate), seconds, stepper->discs());
    }
  }
  fmt::print(
      "\n{} elastic discs of diameter 1 and mean speed 1.25 cover half of a closed box, for {} "
      "units of time. The drift is relative.\n\n",
      with_commas(start.size()), duration);
  table.print();
}

}  // namespace carom::bench
