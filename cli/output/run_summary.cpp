// Sums over the discs, and leaves out each line that says nothing of this run.
#include "output/run_summary.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "output/format.hpp"
#include "output/row_names.hpp"
#include "output/streams.hpp"

namespace carom::cli {
namespace {

double area_fraction(const World& world, Vec2 box) {
  double squares = 0;
  for (const Disc& disc : world.discs()) squares += disc.r * disc.r;
  return std::numbers::pi * squares / (box.x * box.y);
}

std::string slow_bounces_text(const World& world) {
  const auto count = static_cast<std::size_t>(world.totals().slow_bounces);
  const double collapse_time = world.options().collapse_time;
  const bool goes_by_time = collapse_time != 0 && collapse_time != WorldOptions{}.collapse_time;
  return fmt::format("{} {} made more elastic, so that the bouncing would not be endless",
                     counted(count, goes_by_time ? "slow or frequent bounce" : "slow bounce"),
                     count == 1 ? "was" : "were");
}

}  // namespace

std::string energy_and_momentum(const World& world) {
  const Vec2 gravity = world.options().gravity;
  double kinetic = 0;
  double potential = 0;
  Vec2 momentum;
  for (const Handle handle : world.handles()) {
    const Disc disc = world.disc(handle);
    if (std::isinf(disc.mass)) continue;
    kinetic += disc.mass * (disc.vx * disc.vx + disc.vy * disc.vy) / 2;
    momentum.x += disc.mass * disc.vx;
    momentum.y += disc.mass * disc.vy;
    // A disc that falls through a side of a wrapping box keeps on losing height.
    const Vec2 place = world.motion(handle).unwrapped;
    potential -= disc.mass * (gravity.x * place.x + gravity.y * place.y);
  }
  // A judgement: enough to show a real loss, and few enough to hide rounding in the sums.
  constexpr int digits = 10;
  std::string text = fmt::format("energy {}, momentum ({}, {})", rounded(kinetic, digits),
                                 rounded(momentum.x, digits), rounded(momentum.y, digits));
  if (gravity.x != 0 || gravity.y != 0) text += ", potential energy " + rounded(potential, digits);
  return text;
}

void print_run_summary(const World& world, const Physics& physics, const std::string& before) {
  const WorldTotals totals = world.totals();
  print_to_stderr(fmt::format("{}: {} by time {}", counted(world.size(), "disc"),
                              counted(static_cast<std::size_t>(totals.bounces), "bounce"),
                              world.time()));
  if (totals.slow_bounces > 0) print_to_stderr(slow_bounces_text(world));
  if (physics.has_gravity() || physics.deceleration > 0) {
    const std::size_t asleep = world.size() - world.awake();
    print_to_stderr(fmt::format("{} of {} {} asleep", grouped(asleep),
                                counted(world.size(), "disc"),
                                asleep == 1 || world.size() == 1 ? "is" : "are"));
  }
  if (physics.growth != 0 && physics.box) {
    print_to_stderr("The area fraction in the box is " +
                    rounded(area_fraction(world, *physics.box)));
  }
  print_to_stderr("Before: " + before);
  print_to_stderr("After:  " + energy_and_momentum(world));
}

std::string jam_message(const Simulation& simulation, const Physics& physics, const Event& jam) {
  const std::string a = name_in(simulation.file(), simulation.row_of(jam.a));
  const std::string b = jam.party == Party::disc
                            ? name_in(simulation.file(), simulation.row_of(jam.b))
                            : obstacle_of(jam);
  if (physics.growth > 0) {
    return fmt::format("carom: the packing jammed at time {}: {} has no room to grow against {}",
                       simulation.world.time(), a, b);
  }
  return fmt::format(
      "carom: jammed at time {}: {} bounces without end against {}. A disc is stuck or being "
      "crushed; give it room, or raise --jam-bounces if the squeeze would end",
      simulation.world.time(), a, b);
}

}  // namespace carom::cli
