// What forces cost a World: a bounce in a gas, and a pile until it is asleep.
#include <fmt/format.h>

#include <carom/search.hpp>
#include <cmath>
#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "peers/stepper.hpp"
#include "scenes/gas.hpp"
#include "scenes/pile.hpp"

namespace carom::bench {
namespace {

void run_events(World& world, std::uint64_t count) {
  if (world.advance_to(1e9, {.max_events = count, .keep_events = false}).status != Status::paused)
    throw std::runtime_error("the gas has stopped");
}

void print_gases(const Mode& mode) {
  const scenes::Gas gas = scenes::gas(mode.quick ? 10 : 50, 0.5);
  std::vector<World> worlds(4, gas.in_box(Boundary::reflect));
  worlds[1].set_gravity({0, -0.01});
  for (const Handle disc : worlds[0].handles()) {
    worlds[2].set_deceleration(disc, 1e-6);
    worlds[3].set_growth(disc, 1e-6);
  }
  const std::uint64_t bounces = mode.count(100'000);
  std::array<double, 4> seconds{forever, forever, forever, forever};
  for (int turn = 0; turn < (mode.quick ? 1 : 6); ++turn) {
    for (std::size_t i = 0; i < worlds.size(); ++i)
      seconds[i] = std::min(seconds[i], seconds_for([&] { run_events(worlds[i], bounces); }));
  }
  Table table({fmt::format("{} discs that cover half of a box", with_commas(gas.discs.size())),
               "Million bounces a second", "Cost"},
              1);
  const std::array names{"No forces", "Gravity", "Deceleration", "Growth"};
  for (std::size_t i = 0; i < worlds.size(); ++i) {
    table.add({names[i], figure(static_cast<double>(bounces) / seconds[i] / 1e6),
               multiple(seconds[i] / seconds[0])});
  }
  table.print();
}

std::vector<MovingCircle> circles_of(const World& world) {
  std::vector<MovingCircle> circles;
  for (const Disc& disc : world.discs())
    circles.push_back({disc.x, disc.y, disc.r, disc.vx, disc.vy});
  return circles;
}

std::string deepest_overlap(const std::vector<MovingCircle>& circles) {
  double deepest = 0;
  for (const auto [a, b] : find_collisions(circles))
    deepest = std::max(deepest, -contact(circles[a], circles[b]).gap);
  return fmt::format("{:.1g}", deepest);
}

void print_piles(const Mode& mode) {
  Table table({"Discs", "Bounces", "Asleep by t =", "All frames, s", "Worst frame, ms",
               "Then a frame, ms", "Overlap", "Box2D's frames, s", "Its overlap"},
              1);
  for (const int count : {25, 50, 100, 200, 400, 2000}) {
    if (mode.quick && count > 50) break;
    const double width = std::sqrt(count) + 0.1;
    World world = scenes::pile(count, width, 0.5, 0.1);
    const auto peer = box2d_pile(circles_of(world), width, 0.5, 0.1);
    int frames = 0;
    const auto frame = [&] { (void)world.advance_to(++frames / 60.0, {.keep_events = false}); };
    double total = 0;
    double worst = 0;
    double peers_total = 0;
    while (world.awake() > 0) {
      if (frames > 6000) throw std::runtime_error("the pile has not settled");
      const double seconds = seconds_for(frame);
      total += seconds;
      worst = std::max(worst, seconds);
      peers_total += seconds_for([&] { peer->step(1.0 / 60); });
    }
    const double asleep_by = world.time();
    const double thousand_frames = seconds_for([&] {
      for (int i = 0; i < 1000; ++i) frame();
    });
    table.add({with_commas(world.size()), with_commas(world.totals().bounces), figure(asleep_by),
               figure(total), figure(1e3 * worst), fmt::format("{:.5f}", thousand_frames),
               deepest_overlap(circles_of(world)), figure(peers_total),
               deepest_overlap(peer->discs())});
  }
  table.print();
}

}  // namespace

void run_section(const Mode& mode) {
  print_gases(mode);
  fmt::print("\n");
  print_piles(mode);
}

}  // namespace carom::bench
