// What it costs to keep an Index up to date, and whether edits or far and huge shapes slow its
// queries. Each index must give the answers of a plain one.
#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "arena/arena.hpp"
#include "harness/section.hpp"
#include "harness/table.hpp"

namespace carom::bench {
namespace {

constexpr std::size_t game_size = 5'000;
/// A player's move in one tick.
constexpr double pace = 0.15;
constexpr double far = 1e9;
/// The far and huge shapes are in this group. So are the queries, whose answers then stay the same.
constexpr std::uint32_t stray_group = 1;

/// Four kinds of query, at more places than a branch predictor can learn.
class Probes {
 public:
  Probes(Arena& arena, std::size_t count) {
    while (rays_.size() < count) {
      rays_.push_back(arena.draw(0, 100));
      bullets_.push_back(arena.draw(bullet_radius, bullet_speed));
    }
  }

  /// The time of each kind in `index`, over that in `plain`.
  Row slowdowns(const Index& index, const Index& plain, const Effort& effort) const {
    Row row;
    for (const auto ask : {&Probes::rays, &Probes::bullets, &Probes::points, &Probes::nearest}) {
      std::uint64_t answers[2] = {};
      const auto seconds = best_times({{[&] { answers[0] = (this->*ask)(index); }},
                                       {[&] { answers[1] = (this->*ask)(plain); }}},
                                      effort);
      if (answers[0] != answers[1]) throw std::runtime_error("two equal indexes disagree");
      row.push_back(multiple(seconds[0] / seconds[1]));
    }
    return row;
  }

  static Row headed(Row first) {
    first.insert(first.end(), {"A ray, 100 long", "`first_hits`", "A point", "`nearest`"});
    return first;
  }

 private:
  static constexpr QueryOptions options{.group = stray_group};

  /// Each kind returns a hash of the targets that it found.
  static void mix(std::uint64_t& hash, Target target) {
    hash = hash * 1'000'003 + std::uint64_t{target.index} * 2 + (target.kind == Kind::wall ? 1 : 0);
  }

  [[nodiscard]] std::uint64_t rays(const Index& index) const {
    std::uint64_t hash = 0;
    for (const MovingCircle& ray : rays_)
      mix(hash, index.first_hit(ray, 1, options).value_or(CastHit{}).target);
    return hash;
  }

  [[nodiscard]] std::uint64_t bullets(const Index& index) const {
    std::vector<std::optional<CastHit>> hits(bullets_.size());
    index.first_hits(bullets_, 1, hits, options);
    std::uint64_t hash = 0;
    for (const auto& hit : hits) mix(hash, hit.value_or(CastHit{}).target);
    return hash;
  }

  [[nodiscard]] std::uint64_t points(const Index& index) const {
    std::vector<Target> found;
    std::uint64_t hash = 0;
    for (const MovingCircle& bullet : bullets_) {
      index.collisions({bullet.x + bullet.vx, bullet.y + bullet.vy, 0}, found, options);
      for (const Target target : found) mix(hash, target);
    }
    return hash;
  }

  [[nodiscard]] std::uint64_t nearest(const Index& index) const {
    std::vector<Neighbour> found;
    std::uint64_t hash = 0;
    for (const MovingCircle& bullet : bullets_) {
      index.nearest(bullet, 1, found, options);
      mix(hash, found.at(0).target);
    }
    return hash;
  }

  std::vector<MovingCircle> rays_, bullets_;
};

Row joined(Row row, const Row& rest) {
  row.insert(row.end(), rest.begin(), rest.end());
  return row;
}

void print_upkeep(Arena& arena, const Effort& effort) {
  // Each frame has the circles in a new order, so that no build gains from the last.
  std::vector frames(8, arena.players);
  for (auto& frame : frames) {
    for (std::size_t i = 0; i < frame.size(); ++i) {
      std::swap(frame[i], frame[static_cast<std::size_t>(arena.dice() * static_cast<double>(i))]);
    }
  }
  std::vector<std::uint32_t> groups(game_size);
  std::iota(groups.begin(), groups.end(), 1U);
  Index rebuilt = arena.index;
  const Index game({arena.players, {.group = groups}}, arena.walls);

  std::vector<std::pair<std::uint32_t, Vec2>> moves[2];
  const auto slide = [&](std::uint32_t i, Vec2 move) {
    return game.slide(arena.players[i], move, skin, {.group = groups[i]});
  };
  for (int round = 0; round < 40; ++round) {
    for (std::uint32_t i = 0; i < game_size; ++i) {
      const Vec2 move = arena.dice.heading(pace);
      auto& kind = moves[slide(i, move).count == 0 ? 0 : 1];
      if (kind.size() < 2 * game_size) kind.emplace_back(i, move);
    }
  }
  const auto slide_all = [&](const auto& kind) {
    for (const auto& [i, move] : kind) static_cast<void>(slide(i, move));
  };
  const auto rebuild = [&] {
    for (const auto& frame : frames) rebuilt.set_circles({frame, {.group = groups}});
  };
  const auto seconds = best_times(
      {{rebuild}, {[&] { slide_all(moves[0]); }}, {[&] { slide_all(moves[1]); }}}, effort);

  Table table({"Call", "ns"}, 1);
  const auto add = [&](const char* name, double time, std::size_t count) {
    table.add({name, figure(time * 1e9 / static_cast<double>(count))});
  };
  add("`set_circles`, for each circle", seconds[0], frames.size() * game_size);
  add("A `slide` that meets nothing", seconds[1], moves[0].size());
  add("A `slide` that is blocked", seconds[2], moves[1].size());
  fmt::print("### A game of {0} circles and {0} walls\n\n", with_commas(game_size));
  table.print();
}

void print_edits(Arena& arena, const Probes& probes, std::size_t calls, const Effort& effort) {
  Table table(Probes::headed({"Each call", "ns a call"}), 1);
  const auto add = [&](const char* name, const auto& place_after) {
    std::vector<MovingCircle> circles = arena.players;
    std::vector<std::pair<std::size_t, MovingCircle>> edits;
    while (edits.size() < calls) {
      const auto slot = static_cast<std::size_t>(arena.dice() * game_size);
      const Vec2 place = place_after(circles[slot]);
      edits.emplace_back(slot, circles[slot] = {place.x, place.y, player_radius});
    }
    Index index;
    TimedTask editing;
    for (int turn = 0; turn < effort.turns; ++turn) {
      index = arena.index;
      editing.record(seconds_for([&] {
        for (const auto& [slot, circle] : edits) index.set_circle(slot, circle);
      }));
    }
    table.add(joined({name, figure(editing.best * 1e9 / static_cast<double>(calls))},
                     probes.slowdowns(index, Index(circles, arena.walls), effort)));
  };
  const auto step_of = [&](double length) {
    return [&arena, length](const Circle& from) {
      const Vec2 step = arena.dice.heading(length);
      return Vec2{from.x + step.x, from.y + step.y};
    };
  };
  add("Steps by 0.15", step_of(pace));
  add("Steps by 5", step_of(5));
  add("Jumps anywhere", [&](const Circle& /*from*/) { return arena.dice.within(arena.side); });
  add("Jumps, one in ten to 10⁹ away", [&](const Circle& /*from*/) {
    return arena.dice() < 0.1 ? arena.dice.heading(far) : arena.dice.within(arena.side);
  });
  fmt::print("### Queries after {} calls of `set_circle`, against a new index\n\n",
             with_commas(calls));
  table.print();
}

void print_strays(Arena& arena, const Probes& probes, const Effort& effort) {
  Table table(Probes::headed({"Added"}), 1);
  const auto add = [&](const char* name, const std::vector<Circle>& far_circles,
                       const std::vector<Wall>& far_walls) {
    // The strays come first in the lists. The plain index has dead slots there instead.
    const auto index_with = [&](std::uint32_t stray_layer) {
      const auto listed = [&]<class Shape>(const auto& strays, const std::vector<Shape>& rest) {
        ShapeList<Shape> list{{strays.begin(), strays.end()}, {}, {}, {}};
        list.shapes.insert(list.shapes.end(), rest.begin(), rest.end());
        for (std::size_t i = 0; i < list.shapes.size(); ++i) {
          list.layers.push_back(i < strays.size() ? stray_layer : 1);
          list.masks.push_back(0xFFFFFFFF);
          list.groups.push_back(i < strays.size() ? stray_group : 0);
        }
        return list;
      };
      const auto circles = listed(far_circles, arena.players);
      const auto walls = listed(far_walls, arena.walls);
      return Index({circles.shapes, circles.filters()}, {walls.shapes, walls.filters()});
    };
    table.add(joined({name}, probes.slowdowns(index_with(1), index_with(0), effort)));
  };
  std::vector<Circle> scattered;
  while (scattered.size() < 100) {
    const Vec2 place = arena.dice.heading(far);
    scattered.push_back({place.x, place.y, player_radius});
  }
  add("A floor 2×10⁹ long", {}, {{-far, -1, far, -1}});
  add("A slanted wall as long", {}, {{-far, -far, far, far}});
  add("Four walls 10⁹ away", {},
      {{-far, -far, far, -far},
       {far, -far, far, far},
       {far, far, -far, far},
       {-far, far, -far, -far}});
  add("A planet of radius 10⁹", {{0, -far - 1, far}}, {});
  add("100 circles 10⁹ away", scattered, {});
  add("20,000 circles parked on one far spot", std::vector<Circle>(20'000, {far, far, 1}), {});
  fmt::print("### Queries among far and huge shapes, against the index without them\n\n");
  table.print();
}

}  // namespace

void run_section(const Mode& mode) {
  Arena arena(game_size, game_size);
  const Probes probes(arena, mode.count(8'192));
  const Effort effort = mode.effort({.turns = 5, .time_limit = 0.1});
  print_upkeep(arena, effort);
  print_edits(arena, probes, 100'000, effort);
  print_strays(arena, probes, effort);
}

}  // namespace carom::bench
