// Worlds that are hard on neighbour lists. Each is timed at two sizes, so that a cost which grows
// faster than the number of discs shows.
#include <fmt/core.h>

#include <algorithm>
#include <carom/world.hpp>
#include <cmath>
#include <functional>
#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "scenes/dice.hpp"

namespace carom::bench {
namespace {

using scenes::Dice;

void run_until(World& world, double time) {
  if (world.advance_to(time, {.on_event = [](const Event&) {}}).status != Status::reached) {
    throw std::runtime_error("a world has jammed");
  }
}

double side_of(std::size_t count, double spacing) {
  return spacing * std::ceil(std::sqrt(static_cast<double>(count)));
}

/// A square of discs, each up to a tenth of the spacing off a lattice, with speeds of up to 1.
/// `adjust(disc, i)` has the last word on each.
World crowd(std::size_t count, double spacing, Boundary boundary,
            const std::function<void(Disc&, std::size_t)>& adjust) {
  const auto rows = static_cast<std::size_t>(side_of(count, 1));
  const double side = boundary == Boundary::open ? 0 : side_of(count, spacing);
  World world({.boundary = boundary, .width = side, .height = side});
  Dice dice(1);
  for (std::size_t i = 0; i < count; ++i) {
    const auto place = [&](std::size_t row) {
      return spacing * (static_cast<double>(row) + 0.4 + dice() / 5);
    };
    const Vec2 velocity = dice.heading(dice());
    Disc disc{place(i % rows), place(i / rows), 0.5, velocity.x, velocity.y};
    adjust(disc, i);
    world.add(disc);
  }
  return world;
}

/// Every second disc has the radius `other`.
World sparse(std::size_t count, double r, double other) {
  return crowd(count, 4, Boundary::reflect,
               [&](Disc& disc, std::size_t i) { disc.r = i % 2 == 0 ? r : other; });
}

/// Makes the work to time. What it does before it returns is not timed.
using Scene = std::function<Work(std::size_t)>;

/// Times making a world, and running it.
Scene from_nothing(double until, const std::function<World(std::size_t)>& make) {
  return [=](std::size_t count) {
    return [=] {
      World world = make(count);
      run_until(world, until);
    };
  };
}

Scene sparse_scene(double r, double other) {
  return from_nothing(1, [=](std::size_t count) { return sparse(count, r, other); });
}

Work rollback(std::size_t count) {
  World world = sparse(count, 0, 0.001);
  run_until(world, 1);
  return [bytes = world.save()] {
    World loaded = World::load(bytes);
    run_until(loaded, 1 + 1.0 / 60);
  };
}

Scene sparks(std::uint32_t group, std::uint32_t mask) {
  return from_nothing(100, [=](std::size_t count) {
    return crowd(count, 0, Boundary::open, [&](Disc& disc, std::size_t) {
      disc.group = group;
      disc.mask = mask;
    });
  });
}

/// Each disc flies straight out from the middle, at a speed of (distance / half the side)^power.
Scene explosion(double power) {
  return from_nothing(1e5, [=](std::size_t count) {
    const double half = side_of(count, 2) / 2;
    return crowd(count, 2, Boundary::open, [&](Disc& disc, std::size_t) {
      const double rate =
          std::pow(std::hypot(disc.x - half, disc.y - half) / half, power - 1) / half;
      disc.vx = rate * (disc.x - half);
      disc.vy = rate * (disc.y - half);
    });
  });
}

/// For one unit of time, in which the discs keep their own motion in proportion to `heat`.
Scene drift(double distance, double heat) {
  return from_nothing(1, [=](std::size_t count) {
    return crowd(count, 2, Boundary::open, [&](Disc& disc, std::size_t) {
      disc.vx = heat * disc.vx + 0.8 * distance;
      disc.vy = heat * disc.vy + 0.6 * distance;
    });
  });
}

/// The sensor has this speed, and is also put a step further on in each of this many frames.
Scene sensor(double speed, int moves) {
  return [=](std::size_t count) {
    return [=] {
      World world = crowd(count, 1.6, Boundary::reflect, [](Disc&, std::size_t) {});
      const double side = world.options().width;
      const Handle zone =
          world.add({.x = side / 2, .y = side / 2, .r = 0.4 * side, .vx = speed, .sensor = true});
      for (int move = 1; move <= moves; ++move) {
        run_until(world, static_cast<double>(move) / moves);
        world.set_position(zone, {side / 2 + move, side / 2});
      }
      run_until(world, 2);
    };
  };
}

}  // namespace

void run_section(const Mode& mode) {
  const std::size_t few = mode.count(10'000);
  Table table(
      {"World", with_commas(few) + " discs, ms", with_commas(10 * few) + " discs, ms", "Ratio"}, 1);
  const std::pair<const char*, Scene> cases[] = {
      {"Points, 4 apart", sparse_scene(0, 0)},
      {"Radius 0.001, 4 apart", sparse_scene(0.001, 0.001)},
      {"Radii 0.001 and 1, 4 apart", sparse_scene(0.001, 1)},
      {"Loading tiny discs, and one frame", rollback},
      {"Sparks of one group from one point", sparks(1, 0xFFFFFFFF)},
      {"The same, kept apart by their masks", sparks(0, 2)},
      {"An explosion, faster farther out", explosion(1)},
      {"An explosion at one speed", explosion(0)},
      {"A formation that drifts 1,000", drift(1e3, 0)},
      {"A formation that drifts 1,000,000", drift(1e6, 0)},
      {"A gas that drifts 1,000", drift(1e3, 1)},
      {"A gas that drifts 1,000,000", drift(1e6, 1)},
      {"A sensor over half the box", sensor(0, 0)},
      {"The same, flying", sensor(5, 0)},
      {"The same, moved five times", sensor(0, 5)}};
  for (const auto& [name, scene] : cases) {
    const std::vector<double> seconds =
        best_times({{scene(few)}, {scene(10 * few)}}, mode.effort({.turns = 2, .time_limit = 0.5}));
    table.add({name, figure(seconds[0] * 1e3), figure(seconds[1] * 1e3),
               multiple(seconds[1] / seconds[0])});
  }
  table.print();
}

}  // namespace carom::bench
