// Runs each part of the corpus, and folds the bits of every result into a hash.
#include "determinism/corpus.hpp"

#include <carom/carom.hpp>

#include "determinism/digest.hpp"
#include "determinism/forced_worlds.hpp"
#include "oracle/curved_families.hpp"
#include "oracle/families.hpp"
#include "scenes/gas.hpp"
#include "scenes/horde.hpp"
#include "scenes/zoo.hpp"

namespace carom::corpus {
namespace {

using scenes::Dice;

/// Every fourth is on a lattice of quarters, where ties are common.
std::vector<MovingCircle> crowd(Dice& dice, std::size_t count, double side, double speed) {
  std::vector<MovingCircle> circles;
  for (std::size_t i = 0; i < count; ++i) {
    const auto draw = [&](double low, double high) {
      const double value = low + (high - low) * dice();
      return i % 4 == 0 ? std::floor(4 * value) / 4 : value;
    };
    circles.push_back({draw(0, side), draw(0, side), draw(0, i % 500 == 0 ? 9 : 0.8),
                       draw(-speed, speed), draw(-speed, speed)});
  }
  return circles;
}

Index arena(Dice& dice) {
  std::vector<Wall> walls;
  for (const MovingCircle& c : crowd(dice, 150, 60, 6)) {
    walls.push_back({c.x, c.y, c.x + c.vx, c.y + c.vy, c.r / 4});
  }
  return Index(crowd(dice, 400, 60, 1), walls);
}

/// Adds a map of tiles, and then a few of each other kind of solid. Returns their ids in that
/// order.
std::vector<SolidId> add_solids(Dice& dice, Index& index) {
  Tiles map{.columns = 30, .rows = 20, .grid = {}, .size = 1.1, .origin = {0.3, 4}};
  for (int i = 0; i < 600; ++i) map.grid.push_back(dice() < 0.15 ? 1 : 0);
  std::vector<SolidId> ids{index.add_solid(map), index.add_solid(Ring{30, 30, 43})};
  for (const MovingCircle& c : crowd(dice, 10, 60, 3)) {
    ids.push_back(index.add_solid(Box{c.x, c.y, c.x + 4 + c.vx, c.y + 4 + c.vy}));
    ids.push_back(index.add_solid(Ring{c.y, c.x, 1 + c.r}));
    const double x = 60 - c.x;
    ids.push_back(index.add_solid(
        Polygon{{{x, c.y}, {x + 8 + c.vx, c.y - 3}, {x + 2, c.y}, {x + 5, c.y + 4 + c.vy}}}));
  }
  return ids;
}

void run(World& world, double time, std::uint64_t most_events, Digest& digest) {
  const auto note = [&](const Event& event) { digest.add(event); };
  digest.add(static_cast<unsigned>(world.advance_to(time, {note, most_events}).status));
  for (const Handle handle : world.handles()) {
    digest.add(world.disc(handle).x, world.disc(handle).y);
  }
  for (const std::byte byte : world.save()) digest.add(static_cast<unsigned>(byte));
}

/// As `run`, and then takes the totals, each disc's motion, and a few queries.
void run_and_query(World& world, double time, Digest& digest) {
  run(world, time, 5000, digest);
  const WorldTotals totals = world.totals();
  digest.add(totals.bounces, totals.slow_bounces, totals.virial, totals.wall_impulse,
             world.awake());
  for (const Handle handle : world.handles()) {
    const DiscMotion motion = world.motion(handle);
    digest.add(motion.acceleration, motion.growth, motion.unwrapped);
  }
  const Trajectory shot{0.75, 2.5, 0.125, 3, 1, 0, -1};
  digest.add(
      world.collisions({3, 1, 1.5}, {.sensors = true}), world.all_hits(shot, 3),
      world.first_hit(shot, 3, {.start = Start::skip, .hold_still = true}).value_or(WorldHit{}));
}

}  // namespace

std::uint64_t pairs() {
  Digest digest;
  std::vector<MovingCircle> first;
  std::vector<MovingCircle> second;
  for (const auto& [a, b, tolerance, until, family] : oracle::hard_pairs(3800)) {
    const auto start = static_cast<Start>(first.size() % 3);
    digest.add(collides(a, b, {tolerance}), contact(a, b, {tolerance}), contains(a, b, {tolerance}),
               crossings(a, b, {tolerance}), contact_times(a, b, {tolerance}),
               first_hit(a, b, until, {tolerance, start}),
               closest_approach(a, b, until, {tolerance}));
    first.push_back(a);
    second.push_back(b);
  }
  std::vector<Relation> relations(first.size());
  std::vector<Contact> contacts(first.size());
  std::vector<std::optional<Hit>> hits(first.size());
  std::vector<double> times(first.size());
  batch::relation(first, second, relations);
  batch::contact(first, second, contacts);
  batch::first_hit(first, second, hits);
  batch::first_hit_time(first, second, times);
  digest.add(relations, contacts, hits, times);
  return digest.hash();
}

std::uint64_t walls() {
  Digest digest;
  for (const auto& [a, b, tolerance, until, family] : oracle::hard_pairs(1900, 2)) {
    const Wall wall{b.x, b.y, b.vx, b.vy, b.r};
    digest.add(wall_contact(a, wall, {tolerance}), first_wall_hit(a, wall, until, {tolerance}));
  }
  return digest.hash();
}

std::uint64_t searches(unsigned threads) {
  Dice dice(1);
  const auto many = crowd(dice, 40'000, 400, 1);
  const auto few = crowd(dice, 2'000, 400, 8);
  Digest digest;
  digest.add(find_collisions(many, {.threads = threads}), find_hits(many, 1, {.threads = threads}),
             find_collisions_between(few, many, {.tolerance = 0.25, .threads = threads}),
             find_hits_between(few, many, 1, {.start = Start::skip, .threads = threads}));
  return digest.hash();
}

std::uint64_t queries() {
  Dice dice(2);
  const Index index = arena(dice);
  const auto shots = crowd(dice, 2000, 60, 12);
  Digest digest;
  std::vector<Target> targets;
  std::vector<Neighbour> neighbours;
  std::vector<CastHit> hits;
  for (const MovingCircle& shot : shots) {
    index.collisions(shot, targets);
    index.nearest(shot, 3, neighbours);
    index.all_hits(shot, 1, hits);
    digest.add(targets, neighbours, hits, index.any_hit(shot, 0.25));
    if (const auto hit = index.first_hit(shot, 1)) digest.add(*hit, index.describe(shot, *hit));
  }
  std::vector<std::optional<CastHit>> firsts(shots.size());
  index.first_hits(shots, 1, firsts, {.start = Start::if_approaching});
  digest.add(firsts);
  return digest.hash();
}

std::uint64_t slides() {
  Dice dice(3);
  const Index index = arena(dice);
  Digest digest;
  for (MovingCircle player : crowd(dice, 400, 60, 1)) {
    for (int tick = 0; tick < 8; ++tick) {
      const Slide slide = index.slide(player, {player.vx, player.vy}, 0.005);
      player.x = slide.position.x;
      player.y = slide.position.y;
      digest.add(slide.position, slide.count);
      for (std::size_t i = 0; i < slide.count; ++i) {
        digest.add(slide.met[i].target, slide.met[i].normal);
      }
    }
  }
  return digest.hash();
}

std::uint64_t solids() {
  Dice dice(5);
  Index index(crowd(dice, 50, 60, 1));
  std::vector<SolidId> ids = add_solids(dice, index);
  const auto below = [&](std::size_t count) {
    return static_cast<std::uint32_t>(dice() * static_cast<double>(count));
  };
  Digest digest;
  std::vector<Target> targets;
  std::vector<Neighbour> neighbours;
  std::vector<CastHit> hits;
  for (const MovingCircle& shot : crowd(dice, 500, 60, 8)) {
    const std::uint32_t column = below(30);
    const std::uint32_t row = below(20);
    index.set_tile(ids[0], column, row, dice() < 0.15);
    SolidId& id = ids[2 + below(ids.size() - 2)];
    index.move_solid(id, {shot.vx / 8, shot.vy / 8});
    index.enable_solid(id, dice() < 0.9);
    if (dice() < 0.03) {
      index.remove_solid(id);
      id = index.add_solid(Wall{shot.y, shot.x, shot.y + shot.vx, shot.x + shot.vy, shot.r});
    }

    index.collisions(shot, targets);
    index.nearest(shot, 3, neighbours);
    index.all_hits(shot, 1, hits);
    digest.add(targets, neighbours, hits);
    if (const auto hit = index.first_hit(shot, 1, {.wall_start = Start::skip}))
      digest.add(*hit, index.describe(shot, *hit));
    const std::optional<Vec2> free = index.push_out(shot, 8);
    if (!free) continue;
    const MovingCircle placed{free->x, free->y, shot.r, shot.vx, shot.vy};
    const Slide slide = index.slide(placed, {shot.vx, shot.vy}, 0.005);
    const Bounce bounce = index.bounce(placed, 4, {.restitution = 0.9, .max_bounces = 20});
    digest.add(*free, slide.position, slide.count, bounce.circle.x, bounce.circle.y,
               bounce.circle.vx, bounce.circle.vy, bounce.time, bounce.met);
  }
  return digest.hash();
}

std::uint64_t curves() {
  Digest digest;
  std::vector<Trajectory> first;
  std::vector<Trajectory> second;
  for (std::uint64_t i = 0; i < 560; ++i) {
    const oracle::CurvedPair pair = oracle::curved_pair(i);
    const oracle::CurvedWall wall = oracle::curved_wall(i / 3);
    const auto start = static_cast<Start>(i % 3);
    digest.add(first_curved_hit(pair.a, pair.b, pair.until, {pair.tolerance, start}),
               first_curved_wall_hit(wall.circle, wall.wall, wall.until, {wall.tolerance, start}));
    for (const auto [enter, exit] : curved_contacts(pair.a, pair.b, pair.until, {pair.tolerance}))
      digest.add(enter, exit);
    if (!pair.grows())
      digest.add(closest_curved_approach(pair.a, pair.b, pair.until, {pair.tolerance}));
    first.push_back(pair.a);
    second.push_back(pair.b);
  }
  std::vector<double> times(first.size());
  batch::first_curved_hit_time(first, second, times);
  digest.add(times);

  Dice dice(9);
  Index index(crowd(dice, 50, 60, 1));
  add_solids(dice, index);
  std::vector<Trajectory> shots;
  std::vector<CastHit> hits;
  for (const MovingCircle& c : crowd(dice, 200, 60, 8)) {
    const Trajectory thrown{
        c.x, c.y, c.r, c.vx, c.vy, 4 * dice() - 2, -9.81, dice() < 0.2 ? 0.5 : 0};
    const Trajectory& shot = shots.emplace_back(shots.size() % 3 == 0 ? brake(c, 3) : thrown);
    index.all_curved_hits(shot, 2, hits, {.wall_start = Start::if_approaching});
    digest.add(hits);
    if (const auto hit = index.first_curved_hit(shot))
      digest.add(*hit, index.describe_curved_cast(shot, *hit));
    if (const auto aim = intercept({30, 30, 0.1}, 20, shot)) digest.add(aim->time, aim->velocity);
  }
  digest.add(find_curved_hits(shots, 2));
  return digest.hash();
}

std::uint64_t crowds() {
  Dice dice(6);
  Index index;
  add_solids(dice, index);
  scenes::Horde horde;
  std::vector<double> masses;
  for (const MovingCircle& circle : crowd(dice, 600, 40, 0)) {
    // The first 80 spawn on one spot.
    horde.circles.push_back(horde.circles.size() < 80 ? Circle{45, 45, 0.5} : Circle(circle));
    masses.push_back(masses.size() % 50 == 49 ? forever : 0.5 + circle.r);
  }
  Digest digest;
  Crowd pusher;
  std::vector<Vec2> moves;
  for (int tick = 0; tick < 100; ++tick) {
    horde.goal = {20 + 0.1 * tick, 20};
    horde.aim(moves);
    pusher.step(horde.circles, moves, index, moves, {.mass = masses});
    horde.place(moves);
    digest.add(moves);
    if (tick == 50) pusher = Crowd::load(pusher.save());
  }
  for (const CrowdContact& contact : pusher.contacts()) digest.add(contact);
  digest.add(pusher.save());
  return digest.hash();
}

std::uint64_t layouts() {
  Dice dice(7);
  Digest digest;
  for (const SeparateOptions& options :
       {SeparateOptions{.gap = 0.1},
        {.inside = Box{0, 0, 24, 30}},
        {.inside_circle = Circle{10, 10, 12}, .max_iterations = 40}}) {
    const Separation result = separate(crowd(dice, 200, 20, 0), options);
    digest.add(result.positions, result.separated, result.iterations);
  }
  return digest.hash();
}

std::uint64_t worlds() {
  Digest digest;
  World gas = scenes::gas(20, 0.5).in_box(Boundary::reflect);
  run(gas, 1e6, 100'000, digest);
  for (const Boundary boundary : {Boundary::open, Boundary::reflect, Boundary::wrap}) {
    World zoo = scenes::zoo(boundary, 4);
    run(zoo, 100, 3000, digest);
  }
  return digest.hash();
}

std::uint64_t resumed() {
  static constexpr unsigned char bytes[] = {
#include "saved_world.inc"
  };
  World world = World::load(std::as_bytes(std::span(bytes)));
  Digest digest;
  run(world, 1e6, 3000, digest);
  return digest.hash();
}

std::uint64_t forces() {
  Digest digest;
  for (const auto make : {pool, packing, collapse, air_hockey}) {
    World world = make();
    run_and_query(world, 1, digest);
    world = World::load(world.save());
    run_and_query(world, 30, digest);
  }

  World world = pile();
  run_and_query(world, 10, digest);
  // Each of these edits wakes some of the pile.
  const std::vector<Handle> handles = world.handles();
  world.remove(handles[0]);
  world.remove(handles[1]);
  world.set_tile({0, 0}, 3, 0, false);
  world.enable_solid({2, 0}, false);
  world.move_solid({1, 0}, {0.25, 0.5});
  world.remove_solid({3, 0});
  const auto thrown = std::span(handles).subspan(2, 2);
  world.set_positions(thrown, std::vector<Vec2>{{2, 9}, {3.5, 9}});
  world.set_velocities(thrown, std::vector<Vec2>{{1, 2}, {-1, 0}});
  run_and_query(world, 11, digest);
  world.set_gravity({4, -9});
  run_and_query(world, 12, digest);
  return digest.hash();
}

}  // namespace carom::corpus
