// Makes the bindings' cases. Those of tracks and of periodic boxes have files of their own.
#include "determinism/cases.hpp"

#include <carom/carom.hpp>
#include <string>
#include <vector>

#include "determinism/corpus.hpp"
#include "determinism/forced_worlds.hpp"
#include "determinism/json.hpp"
#include "oracle/families.hpp"
#include "oracle/random.hpp"

namespace carom::corpus {
namespace {

using oracle::Random;

void add_pairs(Cases& cases) {
  std::vector<MovingCircle> first;
  std::vector<MovingCircle> second;
  for (const auto& [a, b, tolerance, until, family] :
       oracle::hard_pairs(120 * oracle::family_count)) {
    const auto start = static_cast<Start>(first.size() % 3);
    const Json within = object({{"tolerance", tolerance}});
    const Json starting = object({{"tolerance", tolerance}, {"start", start}});
    const Wall wall{b.x, b.y, b.vx, b.vy, b.r};
    cases.add("collides", {a, b}, within, collides(a, b, {tolerance}));
    cases.add("relation", {a, b}, within, relation(a, b, {tolerance}));
    cases.add("contact", {a, b}, within, contact(a, b, {tolerance}));
    cases.add("contains", {a, b}, within, contains(a, b, {tolerance}));
    cases.add("crossings", {a, b}, within, crossings(a, b, {tolerance}));
    cases.add("contact_times", {a, b}, within, contact_times(a, b, {tolerance}));
    cases.add("first_hit", {a, b, until}, starting, first_hit(a, b, until, {tolerance, start}));
    cases.add("closest_approach", {a, b, until}, within,
              closest_approach(a, b, until, {tolerance}));
    cases.add("wall_contact", {a, wall}, within, wall_contact(a, wall, {tolerance}));
    cases.add("first_wall_hit", {a, wall, until}, starting,
              first_wall_hit(a, wall, until, {tolerance, start}));
    first.push_back(a);
    second.push_back(b);
  }
  std::vector<double> times(first.size());
  batch::first_hit_time(first, second, times);
  cases.add("batch.first_hit_time", {first, second}, none, times);
  first.resize(200);
  second.resize(200);
  cases.add("find_collisions", {first}, none, find_collisions(first));
  cases.add("find_hits_between", {first, second, 1.0}, none, find_hits_between(first, second, 1));
}

std::vector<MovingCircle> crowd(Random& random, std::size_t count, double side) {
  std::vector<MovingCircle> circles(count);
  for (MovingCircle& circle : circles) {
    circle = {random.uniform(0, side), random.uniform(0, side), random.uniform(0.1, 1),
              random.uniform(-3, 3), random.uniform(-3, 3)};
  }
  return circles;
}

std::vector<Wall> scattered_walls(Random& random, std::size_t count, double side) {
  std::vector<Wall> walls;
  for (const MovingCircle& end : crowd(random, count, side)) {
    walls.push_back({end.x, end.y, end.x + 9 * end.vx, end.y + 9 * end.vy, end.r / 4});
  }
  return walls;
}

/// One in eight is a dead slot.
template <class Shape>
ShapeList<Shape> with_filters(Random& random, const std::vector<Shape>& shapes) {
  ShapeList<Shape> list{shapes, {}, {}, {}};
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    list.layers.push_back(random.between(0U, 7U));
    list.masks.push_back(random.between(1U, 7U));
    list.groups.push_back(random.between(0U, 3U));
  }
  return list;
}

void add_searches(Cases& cases, Random& random) {
  const auto many = crowd(random, 5000, 200);
  const auto few = crowd(random, 700, 200);
  cases.add("find_collisions", {many}, none, find_collisions(many));
  cases.add("find_hits", {many, 0.5}, none, find_hits(many, 0.5));
  cases.add("find_collisions_between", {few, many}, none, find_collisions_between(few, many));
  cases.add("find_hits_between", {few, many, 2.0}, none, find_hits_between(few, many, 2));

  const auto list = with_filters(random, many);
  const Circles filtered(list.shapes, list.filters());
  cases.add("find_hits", {list, 1.0}, object({{"tolerance", 0.125}, {"start", Start::skip}}),
            find_hits(filtered, 1, {.tolerance = 0.125, .start = Start::skip}));
  cases.add("find_collisions_between", {list, few}, object({{"tolerance", 0.125}}),
            find_collisions_between(filtered, few, {.tolerance = 0.125}));
}

/// `given` is the JSON of `options`.
void add_queries(Cases& cases, const Index& index, const std::vector<MovingCircle>& shots,
                 const QueryOptions& options, const Json& given) {
  cases.add("index.circles", {}, none, index.circles());
  cases.add("index.walls", {}, none, index.walls());
  std::vector<Target> targets;
  std::vector<Neighbour> nearest;
  std::vector<CastHit> hits;
  for (const MovingCircle& shot : shots) {
    index.collisions(shot, targets, options);
    cases.add("index.collisions", {shot}, given, targets);
    index.collisions(shot, targets, {.tolerance = 0.5});
    cases.add("index.collisions", {shot}, object({{"tolerance", 0.5}}), targets);
    index.nearest(shot, 3, nearest, options);
    cases.add("index.nearest", {shot, 3U}, given, nearest);
    index.all_hits(shot, 4, hits, options);
    cases.add("index.all_hits", {shot, 4.0}, given, hits);
    cases.add("index.any_hit", {shot, 1.0}, given, index.any_hit(shot, 1, options));
    cases.add("index.first_hit", {shot}, none, index.first_hit(shot));
    const auto first = index.first_hit(shot, 4, options);
    cases.add("index.first_hit", {shot, 4.0}, given, first);
    if (first && options.hold_still) {
      cases.add("index.describe_cast", {shot, *first}, given,
                index.describe_cast(shot, *first, options));
    } else if (first) {
      cases.add("index.describe", {shot, *first}, none, index.describe(shot, *first));
    }
    const Vec2 move{4 * shot.vx, 4 * shot.vy};
    cases.add("index.slide", {shot, move, 0.01}, given, index.slide(shot, move, 0.01, options));
  }
  std::vector<std::optional<CastHit>> firsts(shots.size());
  index.first_hits(shots, 4, firsts, options);
  cases.add("index.first_hits", {shots, 4.0}, given, firsts);
}

void add_indexes(Cases& cases, Random& random) {
  const auto few = crowd(random, 100, 25);
  const auto few_walls = scattered_walls(random, 3, 25);
  cases.add("Index", {few, few_walls}, none, none);
  add_queries(cases, Index(few, few_walls), crowd(random, 200, 25), {}, none);

  const auto circles = with_filters(random, crowd(random, 4000, 200));
  const auto walls = with_filters(random, scattered_walls(random, 100, 200));
  cases.add("Index", {circles, walls}, none, none);
  const Index index({circles.shapes, circles.filters()}, {walls.shapes, walls.filters()});
  add_queries(cases, index, crowd(random, 500, 200),
              {.mask = 5, .group = 1, .start = Start::if_approaching},
              object({{"mask", 5U}, {"group", 1U}, {"start", Start::if_approaching}}));
}

void add_state(Cases& cases, const World& world) {
  cases.add("world.options", {}, none, world.options());
  cases.add("world.walls", {}, none, world.walls());
  cases.add("world.handles", {}, none, world.handles());
  for (const Handle handle : world.handles()) {
    cases.add("world.disc", {handle}, none, world.disc(handle));
  }
  // As text, because JavaScript's numbers do not hold 64 bits.
  cases.add("world.hash", {}, none, std::to_string(world.hash()).c_str());
  cases.add("world.save", {}, none, world.save());
}

void add_world(Cases& cases, Random& random, Boundary boundary) {
  const ShapeList<Wall> walls{{{3, 4, 17, 9, 0.125}, {17, 9, 12, 18, 0}, {2, 15, 9, 16, 0.5}},
                              {1, 3, 2},
                              {3, 7, 1},
                              {0, 0, 4}};
  World world({.boundary = boundary, .width = 20, .height = 21, .time = 1},
              {walls.shapes, walls.filters()});
  cases.add("World", {walls},
            object({{"boundary", boundary}, {"width", 20.0}, {"height", 21.0}, {"time", 1.0}}),
            none);
  for (std::uint32_t i = 0; i < 81; ++i) {
    const std::uint32_t row = i / 9;
    const Disc disc{.x = 2.0 + 2 * (i % 9),
                    .y = 2.0 + 2 * row,
                    .r = random.uniform(0.2, 0.6),
                    .vx = random.uniform(-1, 1),
                    .vy = random.uniform(-1, 1),
                    .mass = random.uniform(1, 3),
                    .restitution = random.one_in(9) ? 0.9 : 1,
                    .layer = 1 + i % 3,
                    .mask = i % 7 == 0 ? 1U : 3U,
                    .group = i % 5,
                    .sensor = random.one_in(12)};
    cases.add("world.add", {disc}, none, world.add(disc));
  }
  cases.add("world.advance_to", {20.0}, none, world.advance_to(20));
  add_state(cases, world);

  // A binding sees nothing of this stretch but the save at its end.
  world.remove(world.handles()[7]);
  static_cast<void>(world.advance_to(50));
  cases.add("World.load", {world.save()}, none, none);
  cases.add("world.advance_to", {100.0}, none, world.advance_to(100));
  add_state(cases, world);
}

/// A binding loads the world as it is at `saved`, and runs it to `end` in two stretches.
void add_resumed(Cases& cases, World world, double saved, double end) {
  static_cast<void>(world.advance_to(saved));
  cases.add("World.load", {world.save()}, none, none);
  for (const double time : {(saved + end) / 2, end}) {
    cases.add("world.advance_to", {time}, none, world.advance_to(time));
    cases.add("world.hash", {}, none, std::to_string(world.hash()).c_str());
  }
}

/// A solid of each type in turn, within a square of 40.
Solid some_solid(Random& random, std::uint32_t number) {
  const auto [x, y] = Vec2{random.uniform(0, 32), random.uniform(0, 32)};
  const auto [w, h] = Vec2{random.uniform(1, 6), random.uniform(1, 6)};
  if (number % 5 == 0) return Wall{x, y, x + w, y + h, random.uniform(0, 0.3)};
  if (number % 5 == 1) return Box{x, y, x + w, y + h};
  if (number % 5 == 2)
    return Polygon{{{x, y}, {x + w, y + h / 3}, {x, y + h}, {x + w / 3, y + h / 2}}};
  if (number % 5 == 3) return Ring{x, y, w};
  Tiles tiles{7, 5, std::vector<std::uint8_t>(35), w / 4, {x, y}};
  for (std::uint8_t& tile : tiles.grid) tile = random.one_in(3) ? 1 : 0;
  return tiles;
}

/// Adds 15 solids and 20 circles, and then makes each kind of edit.
void add_edits(Cases& cases, Random& random, Index& index) {
  std::vector<SolidId> ids;
  for (std::uint32_t i = 0; i < 15; ++i) {
    const Solid solid = some_solid(random, i);
    const Filter filter = i < 7 ? Filter{} : Filter{1 + i % 7, 3, i % 3};
    ids.push_back(index.add_solid(solid, filter));
    cases.add("index.add_solid", {solid}, i < 7 ? none : Json(filter), ids.back());
  }
  std::uint32_t slot = 0;
  for (const MovingCircle& circle : crowd(random, 20, 40)) {
    const bool is_plain = random.one_in(2);
    const Filter filter = is_plain ? Filter{} : Filter{6, 5, 2};
    slot = static_cast<std::uint32_t>(index.add_circle(circle, filter));
    cases.add("index.add_circle", {circle}, is_plain ? none : Json(filter), slot);
  }
  index.remove_circle(slot - 1);
  cases.add("index.remove_circle", {slot - 1}, none, none);
  for (std::size_t i = 0; i < 5; ++i) {
    const Vec2 offset{random.uniform(-2, 2), random.uniform(-2, 2)};
    index.move_solid(ids[i], offset);
    cases.add("index.move_solid", {ids[i], offset}, none, none);
    index.enable_solid(ids[5 + i], i % 2 == 0);
    cases.add("index.enable_solid", {ids[5 + i], i % 2 == 0}, none, none);
    index.remove_solid(ids[10 + i]);
    cases.add("index.remove_solid", {ids[10 + i]}, none, none);
  }
  for (std::uint32_t i = 0; i < 20; ++i) {
    index.set_tile(ids[4], i % 7, i % 5, i % 3 == 0);
    cases.add("index.set_tile", {ids[4], i % 7, i % 5, i % 3 == 0}, none, none);
  }
  cases.add("index.solids", {}, none, index.solids());
}

void add_level_queries(Cases& cases, Random& random, const Index& index) {
  add_queries(cases, index, crowd(random, 60, 40), {.hold_still = true},
              object({{"hold_still", true}}));
  const BounceOptions options{
      .mask = 5, .hold_still = true, .restitution = 0.75, .max_bounces = 2, .stop_mask = 4};
  const Json given = object({{"mask", options.mask},
                             {"hold_still", options.hold_still},
                             {"restitution", options.restitution},
                             {"max_bounces", options.max_bounces},
                             {"stop_mask", options.stop_mask}});
  for (const MovingCircle& shot : crowd(random, 60, 40)) {
    cases.add("index.push_out", {shot}, none, index.push_out(shot));
    cases.add("index.push_out", {shot, 0.5}, object({{"mask", 5U}}),
              index.push_out(shot, 0.5, {.mask = 5}));
    cases.add("index.bounce", {shot, 30.0}, given, index.bounce(shot, 30, options));
    const Bounce bounce = index.bounce(shot, 10);
    cases.add("index.bounce", {shot, 10.0}, none, bounce);
    if (bounce.met.empty() || bounce.met[0].target.kind != Kind::wall) continue;
    cases.add("index.solid_of", {bounce.met[0].target}, none, index.solid_of(bounce.met[0].target));
  }
}

/// They all run at the middle of the level. Every other stretch of ticks has filters and options.
void add_crowd(Cases& cases, Random& random, const Index& index) {
  auto list = with_filters(random, crowd(random, 300, 40));
  std::vector<double> masses(list.shapes.size());
  for (double& mass : masses) mass = random.one_in(50) ? forever : random.uniform(1, 4);
  Crowd horde;
  cases.add("Crowd", {}, none, none);
  std::vector<Vec2> moves(masses.size());
  std::vector<Vec2> ends(masses.size());
  for (std::uint32_t tick = 0; tick < 24; ++tick) {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      moves[i] = {(20 - list.shapes[i].x) / 64, (20 - list.shapes[i].y) / 64};
    }
    if (tick / 6 % 2 == 0) {
      horde.step(list.shapes, moves, index, ends);
      cases.add("crowd.step", {list.shapes, moves}, none, ends);
    } else {
      horde.step({list.shapes, list.filters()}, moves, index, ends,
                 {.mass = masses, .passes = 5, .skin = 0.125});
      cases.add("crowd.step", {list, moves},
                object({{"mass", masses}, {"passes", 5U}, {"skin", 0.125}}), ends);
    }
    for (std::size_t i = 0; i < ends.size(); ++i) {
      list.shapes[i] = {ends[i].x, ends[i].y, list.shapes[i].r};
    }
    if (tick % 5 != 0) continue;
    const std::vector<CrowdContact> contacts(horde.contacts().begin(), horde.contacts().end());
    cases.add("crowd.contacts", {}, none, contacts);
    cases.add("crowd.save", {}, none, horde.save());
    if (tick == 15) cases.add("Crowd.load", {horde.save()}, none, none);
  }
}

void add_level(Cases& cases, Random& random) {
  const auto circles = crowd(random, 10, 40);
  const auto walls = scattered_walls(random, 2, 40);
  Index index(circles, walls);
  cases.add("Index", {circles, walls}, none, none);
  add_edits(cases, random, index);
  add_level_queries(cases, random, index);
  const std::vector<SolidSlot> earlier = index.solids();
  // These fill the slots that the first edits freed.
  add_edits(cases, random, index);
  add_level_queries(cases, random, index);
  index.set_solids(earlier);
  cases.add("index.set_solids", {earlier}, none, none);
  cases.add("index.solids", {}, none, index.solids());
  add_level_queries(cases, random, index);
  add_crowd(cases, random, index);
}

void add_separations(Cases& cases, Random& random) {
  const auto heap = crowd(random, 100, 10);
  cases.add("separate", {heap}, none, separate(heap));
  cases.add("separate", {heap}, object({{"max_iterations", 3U}}),
            separate(heap, {.max_iterations = 3}));
  const auto list = with_filters(random, heap);
  const Box box{-3, 0, 14, 12};
  const Circle circle{5, 6, 9};
  cases.add("separate", {list},
            object({{"gap", 0.125}, {"inside", box}, {"inside_circle", circle}}),
            separate({list.shapes, list.filters()},
                     {.gap = 0.125, .inside = box, .inside_circle = circle}));
}

/// The circle, which may also accelerate, grow or shrink, and stop.
Trajectory curve(Random& random, const MovingCircle& circle) {
  Trajectory path{circle.x, circle.y, circle.r, circle.vx, circle.vy};
  if (random.one_in(8)) return path;
  path.ax = random.uniform(-2, 2);
  path.ay = random.uniform(-2, 2);
  if (random.one_in(3)) path.stop = random.uniform(0, 4);
  if (random.one_in(4)) path.growth = path.stop < 2 ? -path.r / 4 : random.uniform(0, 1);
  return path;
}

std::vector<Trajectory> curves(Random& random, std::size_t count, double side) {
  std::vector<Trajectory> paths;
  for (const MovingCircle& circle : crowd(random, count, side))
    paths.push_back(curve(random, circle));
  return paths;
}

void add_curved_pair(Cases& cases, Trajectory a, Trajectory b, double until, HitOptions options) {
  const Json within = object({{"tolerance", options.tolerance}});
  const Json starting = joined(within, object({{"start", options.start}}));
  const Wall wall{b.x, b.y, b.vx, b.vy, b.r};
  cases.add("first_curved_hit", {a, b, until}, starting, first_curved_hit(a, b, until, options));
  cases.add("first_curved_wall_hit", {a, wall, until}, starting,
            first_curved_wall_hit(a, wall, until, options));
  cases.add("curved_contacts", {a, b, until}, within,
            curved_contacts(a, b, until, {options.tolerance}));
  cases.add("curved_contacts", {a, b}, none, curved_contacts(a, b));
  const Circle gun{a.x, a.y, a.r};
  cases.add("intercept", {gun, 3.0, b, until}, none, intercept(gun, 3, b, until));
  a.growth = b.growth = 0;
  cases.add("closest_curved_approach", {a, b, until}, within,
            closest_curved_approach(a, b, until, {options.tolerance}));
}

void add_curved_pairs(Cases& cases, Random& random) {
  for (const auto& [a, b, tolerance, until, family] :
       oracle::hard_pairs(5 * oracle::family_count)) {
    const Trajectory first = curve(random, a);
    add_curved_pair(cases, first, curve(random, b), until, {tolerance});
  }
  const auto first = curves(random, 300, 4);
  const auto second = curves(random, 300, 4);
  for (std::size_t i = 0; i < first.size(); ++i) {
    add_curved_pair(cases, first[i], second[i], i % 2 == 0 ? forever : 2,
                    {i % 5 == 0 ? 0.125 : 0, static_cast<Start>(i % 3)});
  }
  for (const MovingCircle& circle : crowd(random, 50, 4)) {
    cases.add("brake", {circle, circle.r}, none, brake(circle, circle.r));
  }
  std::vector<double> times(first.size());
  batch::first_curved_hit_time(first, second, times);
  cases.add("batch.first_curved_hit_time", {first, second}, none, times);
  std::vector<std::optional<Hit>> hits(first.size());
  batch::first_curved_hit(first, second, hits, 2, {.start = Start::skip});
  cases.add("batch.first_curved_hit", {first, second, 2.0}, object({{"start", Start::skip}}), hits);
}

void add_curved_searches(Cases& cases, Random& random) {
  const auto many = curves(random, 1000, 100);
  const auto few = curves(random, 200, 100);
  cases.add("find_curved_hits", {many, 1.0}, none, find_curved_hits(many, 1));
  cases.add("find_curved_hits_between", {few, many, 3.0}, none,
            find_curved_hits_between(few, many, 3));
  const auto list = with_filters(random, many);
  cases.add("find_curved_hits", {list, 1.0}, object({{"tolerance", 0.125}, {"start", Start::skip}}),
            find_curved_hits({list.shapes, list.filters()}, 1,
                             {.tolerance = 0.125, .start = Start::skip}));
}

void add_curved_casts(Cases& cases, Random& random) {
  const auto circles = crowd(random, 50, 40);
  const auto walls = scattered_walls(random, 2, 40);
  Index index(circles, walls);
  cases.add("Index", {circles, walls}, none, none);
  add_edits(cases, random, index);
  const QueryOptions options{.mask = 5, .start = Start::if_approaching, .hold_still = true};
  const Json given = object({{"mask", 5U}, {"start", options.start}, {"hold_still", true}});
  std::vector<CastHit> hits;
  for (const Trajectory& shot : curves(random, 100, 40)) {
    cases.add("index.first_curved_hit", {shot}, none, index.first_curved_hit(shot));
    cases.add("index.first_curved_hit", {shot, 4.0}, given,
              index.first_curved_hit(shot, 4, options));
    index.all_curved_hits(shot, 4, hits, options);
    cases.add("index.all_curved_hits", {shot, 4.0}, given, hits);
    if (hits.empty()) continue;
    cases.add("index.describe_curved_cast", {shot, hits.back()}, given,
              index.describe_curved_cast(shot, hits.back(), options));
  }
}

}  // namespace

std::string binding_cases() {
  Cases cases;
  Random random(1);
  add_pairs(cases);
  add_searches(cases, random);
  add_indexes(cases, random);
  add_world(cases, random, Boundary::reflect);
  add_world(cases, random, Boundary::wrap);
  cases.add("World", {}, none, none);
  add_state(cases, World());
  add_level(cases, random);
  add_separations(cases, random);
  add_curved_pairs(cases, random);
  add_curved_searches(cases, random);
  add_curved_casts(cases, random);
  add_resumed(cases, pile(), 1.5, 6);
  add_resumed(cases, pool(), 0.375, 6);
  add_resumed(cases, packing(), 4, 8);
  add_resumed(cases, collapse(), 4, 30);
  add_resumed(cases, air_hockey(), 3, 6);
  add_tracks(cases);
  add_periodic_boxes(cases);
  return cases.text();
}

}  // namespace carom::corpus
