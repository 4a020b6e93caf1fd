// Prints calls of the C++ API and their results as JSON, for replay.js to make again.
#include <carom/carom.hpp>
#include <iostream>
#include <string>
#include <vector>

#include "json.hpp"
#include "oracle/families.hpp"
#include "oracle/random.hpp"

namespace carom::sample {
namespace {

class Record {
 public:
  void call(const char* name, const std::vector<Json>& arguments, const Json& result) {
    calls_.push_back(object({{"name", name}, {"args", arguments}, {"result", result}}));
  }

  /// For a call that returns nothing, or makes the object that later calls use.
  void act(const char* name, const std::vector<Json>& arguments) {
    calls_.push_back(object({{"name", name}, {"args", arguments}}));
  }

  void print() const { std::cout << Json(calls_).text << '\n'; }

 private:
  std::vector<Json> calls_;
};

void pairs(Record& record) {
  std::vector<MovingCircle> first;
  std::vector<MovingCircle> second;
  for (const auto& [a, b, tolerance, until, family] : oracle::hard_pairs(1000)) {
    const auto start = static_cast<Start>(first.size() % 3);
    const Json within = object({{"tolerance", tolerance}});
    const Json starting = object({{"tolerance", tolerance}, {"start", start}});
    const Wall wall{b.x, b.y, b.vx, b.vy, b.r};
    record.call("collides", {a, b, within}, collides(a, b, {tolerance}));
    record.call("relation", {a, b, within}, relation(a, b, {tolerance}));
    record.call("contact", {a, b, within}, contact(a, b, {tolerance}));
    record.call("contains", {a, b, within}, contains(a, b, {tolerance}));
    record.call("crossings", {a, b, within}, crossings(a, b, {tolerance}));
    record.call("contactTimes", {a, b, within}, contact_times(a, b, {tolerance}));
    record.call("firstHit", {a, b, until, starting}, first_hit(a, b, until, {tolerance, start}));
    record.call("closestApproach", {a, b, until, within},
                closest_approach(a, b, until, {tolerance}));
    record.call("wallContact", {a, wall, within}, wall_contact(a, wall, {tolerance}));
    record.call("firstWallHit", {a, wall, until, starting},
                first_wall_hit(a, wall, until, {tolerance, start}));
    first.push_back(a);
    second.push_back(b);
  }
  std::vector<double> times(first.size());
  batch::first_hit_time(first, second, times);
  record.call("batch.firstHitTime", {first, second}, times);
  first.resize(200);
  second.resize(200);
  record.call("findCollisions", {first}, find_collisions(first));
  record.call("findHitsBetween", {first, second, 1.0}, find_hits_between(first, second, 1));
}

std::vector<MovingCircle> crowd(oracle::Random& random, std::size_t count, double side) {
  std::vector<MovingCircle> circles(count);
  for (MovingCircle& circle : circles) {
    circle = {random.uniform(0, side), random.uniform(0, side), random.uniform(0.1, 0.6),
              random.uniform(-1, 1), random.uniform(-1, 1)};
  }
  return circles;
}

void searches(Record& record, oracle::Random& random) {
  const std::vector<MovingCircle> many = crowd(random, 5000, 120);
  const std::vector<MovingCircle> few = crowd(random, 700, 120);
  record.call("findCollisions", {many}, find_collisions(many));
  record.call("findHits", {many, 0.5}, find_hits(many, 0.5));
  record.call("findCollisionsBetween", {few, many}, find_collisions_between(few, many));
  record.call("findHitsBetween", {many, few, 2.0}, find_hits_between(many, few, 2));
}

const std::vector<Wall> walls{{3, 4, 17, 9, 0.125}, {17, 9, 12, 18, 0}, {2, 15, 9, 16, 0.5}};

void queries(Record& record, oracle::Random& random) {
  const std::vector<MovingCircle> circles = crowd(random, 100, 20);
  const std::vector<MovingCircle> shots = crowd(random, 200, 20);
  const Index index(circles, walls);
  record.act("new Index", {circles, walls});
  std::vector<Target> targets;
  std::vector<Neighbour> nearest;
  std::vector<CastHit> hits;
  for (const MovingCircle& shot : shots) {
    index.collisions(shot, targets);
    index.nearest(shot, 3, nearest);
    index.all_hits(shot, 9, hits);
    record.call("it.collisions", {shot}, targets);
    record.call("it.nearest", {shot, 3U}, nearest);
    record.call("it.allHits", {shot, 9.0}, hits);
    record.call("it.anyHit", {shot, 1.0}, index.any_hit(shot, 1));
    record.call("it.firstHit", {shot}, index.first_hit(shot));
    if (!hits.empty()) record.call("it.describe", {shot, hits[0]}, index.describe(shot, hits[0]));
    const Vec2 move{4 * shot.vx, 4 * shot.vy};
    record.call("it.slide", {shot, move, 0.01}, index.slide(shot, move, 0.01));
  }
  std::vector<std::optional<CastHit>> firsts(shots.size());
  index.first_hits(shots, 2, firsts);
  record.call("it.firstHits", {shots, 2.0}, firsts);
}

void run_on(Record& record, World& world, double time) {
  record.call("it.advanceTo", {time}, world.advance_to(time));
  for (const Handle handle : world.handles()) record.call("it.disc", {handle}, world.disc(handle));
  record.call("it.hash", {}, std::to_string(world.hash()).c_str());
  record.call("it.save", {}, world.save());
}

void worlds(Record& record, oracle::Random& random, Boundary boundary) {
  World world({.boundary = boundary, .width = 20, .height = 20}, walls);
  record.act("new World",
             {object({{"boundary", boundary}, {"width", 20.0}, {"height", 20.0}}), walls});
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      const Disc disc{.x = 2.0 + 2 * column,
                      .y = 2.0 + 2 * row,
                      .r = random.uniform(0.2, 0.6),
                      .vx = random.uniform(-1, 1),
                      .vy = random.uniform(-1, 1),
                      .mass = random.uniform(1, 3),
                      .restitution = random.one_in(9) ? 0.9 : 1,
                      .sensor = random.one_in(12)};
      record.call("it.add", {disc}, world.add(disc));
    }
  }
  run_on(record, world, 20);

  // JavaScript sees nothing of this stretch but the save at its end.
  world.remove(world.handles()[7]);
  static_cast<void>(world.advance_to(50));
  record.act("World.load", {world.save()});
  run_on(record, world, 100);
}

}  // namespace
}  // namespace carom::sample

int main() {
  using namespace carom::sample;
  Record record;
  carom::oracle::Random random(1);
  pairs(record);
  searches(record, random);
  queries(record, random);
  worlds(record, random, carom::Boundary::reflect);
  worlds(record, random, carom::Boundary::wrap);
  record.print();
}
