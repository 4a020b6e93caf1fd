// What an edit to a level costs, and what queries cost on a tile map, beside the same outline as
// walls. The two must give the same times of impact.
#include <fmt/core.h>

#include <carom/carom.hpp>
#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "scenes/dice.hpp"

namespace carom::bench {
namespace {

constexpr std::uint32_t side = 1'000;
constexpr std::size_t box_count = 5'000;
constexpr double radius = 0.4;

/// Random rectangles of up to 6 × 6 tiles cover about a quarter of it.
Tiles random_map(scenes::Dice& dice, std::uint32_t width) {
  Tiles tiles{width, width, std::vector<std::uint8_t>(std::size_t{width} * width)};
  const auto below = [&](std::size_t end) {
    return static_cast<std::size_t>(dice() * static_cast<double>(end));
  };
  for (std::size_t i = 0; i < tiles.grid.size() / 42; ++i) {
    const std::array drawn{below(width - 6), below(width - 6), 1 + below(6), 1 + below(6)};
    for (std::size_t row = drawn[1]; row < drawn[1] + drawn[3]; ++row)
      std::fill_n(&tiles.grid[row * width + drawn[0]], drawn[2], 1);
  }
  return tiles;
}

/// One wall for each straight run of the outline.
std::vector<Wall> outline_as_walls(const Tiles& tiles) {
  const auto width = static_cast<int>(tiles.columns);
  std::vector<Wall> walls;
  for (const bool upright : {false, true}) {
    const auto is_solid = [&](int along, int across) {
      return across >= 0 && across < width && along < width &&
             tiles.grid[upright ? along * width + across : across * width + along] != 0;
    };
    for (int line = 0; line <= width; ++line) {
      int start = 0;
      for (int along = 0; along <= width; ++along) {
        if (is_solid(along, line - 1) != is_solid(along, line)) continue;
        const Wall flat{1.0 * start, 1.0 * line, 1.0 * along, 1.0 * line};
        if (start < along)
          walls.push_back(upright ? Wall{flat.y1, flat.x1, flat.y2, flat.x2} : flat);
        start = along + 1;
      }
    }
  }
  return walls;
}

void print_edits(scenes::Dice& dice, const Tiles& tiles, std::size_t calls, const Effort& effort) {
  Index index;
  const SolidId map = index.add_solid(tiles);
  const auto box_at = [](Vec2 at) { return Box{at.x, at.y, at.x + 1, at.y + 2}; };
  std::vector<SolidId> boxes;
  while (boxes.size() < box_count) boxes.push_back(index.add_solid(box_at(dice.within(side))));
  std::vector<Vec2> places;
  while (places.size() < calls) places.push_back(dice.within(tiles.columns));

  Table table({"Call", "ns"}, 1);
  const auto add = [&](const char* name, const auto& edit) {
    const auto edit_all = [&] {
      for (std::size_t i = 0; i < calls; ++i) edit(boxes[i * 997 % box_count], places[i]);
    };
    table.add(
        {name, figure(best_times({{edit_all}}, effort)[0] * 1e9 / static_cast<double>(calls))});
  };
  bool solid = false;
  add("`set_tile`", [&](SolidId /*box*/, Vec2 at) {
    solid = dice() < 0.5;
    index.set_tile(map, static_cast<std::uint32_t>(at.x), static_cast<std::uint32_t>(at.y), solid);
  });
  add("`enable_solid`, off and on again", [&](SolidId box, Vec2 /*at*/) {
    index.enable_solid(box, false);
    index.enable_solid(box, true);
  });
  add("`move_solid`, by 0.125", [&](SolidId box, Vec2 /*at*/) {
    index.move_solid(box, {0.125, 0});
  });
  add("`remove_solid`, and `add_solid` anywhere", [&](SolidId& box, Vec2 at) {
    index.remove_solid(box);
    box = index.add_solid(box_at(at));
  });
  const auto fill = [&] {
    Index grown;
    for (const Vec2 at : places) grown.add_circle({at.x, at.y, radius});
  };
  table.add({fmt::format("`add_circle`, from none to {}", with_commas(calls)),
             figure(best_times({{fill}}, effort)[0] * 1e9 / static_cast<double>(calls))});
  fmt::print("### Edits to a level\n\nIt has a map of {0} × {0} tiles, and {1} boxes.\n\n",
             with_commas(tiles.columns), with_commas(box_count));
  table.print();
}

void print_queries(scenes::Dice& dice, const Tiles& tiles, std::size_t count,
                   const Effort& effort) {
  Index map;
  map.add_solid(tiles);
  const Index walls({}, outline_as_walls(tiles));
  std::vector<MovingCircle> movers;
  while (movers.size() < count) {
    const std::array drawn{dice.within(tiles.columns), dice.heading(1)};
    const MovingCircle mover{drawn[0].x, drawn[0].y, radius, drawn[1].x, drawn[1].y};
    if (!map.any_hit(mover, 0)) movers.push_back(mover);
  }

  Table table({"Query", "On the map", "Among walls"}, 1);
  const auto add = [&](const char* name, const auto& ask) {
    double sums[2] = {};
    const auto ask_all = [&](const Index& index, double& sum) {
      sum = 0;
      for (const MovingCircle& mover : movers) sum += ask(index, mover);
    };
    const auto seconds =
        best_times({{[&] { ask_all(map, sums[0]); }}, {[&] { ask_all(walls, sums[1]); }}}, effort);
    if (std::abs(sums[0] - sums[1]) > 1e-6 * static_cast<double>(count))
      throw std::runtime_error(fmt::format("{}: a map and its outline disagree", name));
    const double scale = 1e9 / static_cast<double>(count);
    table.add({name, figure(seconds[0] * scale), figure(seconds[1] * scale)});
  };
  add("A ray, 100 long", [](const Index& index, const MovingCircle& c) {
    return index.first_hit({c.x, c.y, 0, c.vx, c.vy}, 100).value_or(CastHit{}).time;
  });
  add("A bullet, 3 long", [](const Index& index, const MovingCircle& c) {
    return index.first_hit({c.x, c.y, 0.05, c.vx, c.vy}, 3).value_or(CastHit{}).time;
  });
  add("A `slide`, 0.15 long", [](const Index& index, const MovingCircle& c) {
    return index.slide(c, {0.15 * c.vx, 0.15 * c.vy}, 0.004).position.x;
  });
  add("A `bounce`, 10 long", [](const Index& index, const MovingCircle& c) {
    return index.bounce({c.x, c.y, 0, c.vx, c.vy}, 10).circle.x;
  });
  add("A `push_out` of radius 0.9", [](const Index& index, const MovingCircle& c) {
    return index.push_out({c.x, c.y, 0.9}, 0.5).value_or(Vec2{}).x;
  });
  fmt::print("### Queries on that map, and on its outline as walls, ns\n\n");
  table.print();
}

}  // namespace

void run_section(const Mode& mode) {
  scenes::Dice dice(1);
  const Tiles tiles = random_map(dice, mode.quick ? side / 10 : side);
  const Effort effort = mode.effort({.turns = 5, .time_limit = 0.3});
  print_edits(dice, tiles, mode.count(100'000), effort);
  print_queries(dice, tiles, mode.count(20'000), effort);
}

}  // namespace carom::bench
