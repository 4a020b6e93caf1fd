// Prints seeded inputs and the library's answers. A line is a tag, then numbers in hexadecimal.
#include <carom/carom.hpp>
#include <carom/world.hpp>
#include <cstdio>
#include <ranges>
#include <type_traits>
#include <vector>

#include "oracle/families.hpp"
#include "oracle/random.hpp"

namespace {

using namespace carom;

template <class... Values>
void put_all(const Values&... values);

template <class Number>
requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
void put(Number number) { std::printf(" %a", static_cast<double>(number)); }

void put(Vec2 v) { put_all(v.x, v.y); }
void put(const MovingCircle& c) { put_all(c.x, c.y, c.r, c.vx, c.vy); }
void put(const Wall& w) { put_all(w.x1, w.y1, w.x2, w.y2, w.r); }
void put(const Contact& c) { put_all(c.relation, c.gap, c.point, c.normal); }
void put(const Crossings& c) { put_all(std::span(c.points).first(c.count), c.everywhere); }
void put(const Interval& i) { put_all(i.enter, i.exit); }
void put(const Approach& a) { put_all(a.time, a.gap, a.relation); }
void put(Pair p) { put_all(p.a, p.b); }
void put(const PairHit& h) { put_all(h.a, h.b, h.time); }
void put(Target t) { put_all(t.kind, t.index); }
void put(const CastHit& h) { put_all(h.target, h.time); }
void put(const Neighbour& n) { put_all(n.target, n.gap); }
void put(const Obstacle& o) { put_all(o.target, o.normal); }
void put(const Slide& s) { put_all(s.position, std::span(s.met).first(s.count)); }
void put(Handle h) { put_all(h.index, h.generation); }

void put(const Hit& h) {
  put_all(h.time, h.exit, h.point, h.normal, h.started_in_contact, h.approaching);
}

void put(const Disc& d) {
  put_all(d.x, d.y, d.r, d.vx, d.vy, d.mass, d.restitution, d.layer, d.mask, d.group, d.sensor);
}

void put(const Event& e) {
  put_all(e.type, e.party, e.time, e.a);
  e.party == Party::disc ? put(e.b) : put(e.b.index);
  put_all(e.point, e.normal, e.impulse);
}

template <class Value>
void put(const std::optional<Value>& value) {
  if (value) put(*value);
}

template <std::ranges::range Range>
void put(const Range& values) {
  for (const auto& value : values) put(value);
}

template <class... Values>
void put_all(const Values&... values) {
  (put(values), ...);
}

template <class... Values>
void line(const char* tag, const Values&... values) {
  std::printf("%s", tag);
  put_all(values...);
  std::printf("\n");
}

void print_pairs() {
  for (std::uint64_t i = 0; i < 120 * oracle::family_count; ++i) {
    const auto [a, b, tolerance, until, family] = oracle::hard_pair(i);
    const HitOptions options{tolerance, static_cast<Start>(i % 3)};
    const Wall wall{b.x, b.y, b.vx, b.vy, b.r};
    line("pair", a, b, tolerance, until, options.start);
    line("collides", collides(a, b, {tolerance}));
    line("relation", relation(a, b, {tolerance}));
    line("contact", contact(a, b, {tolerance}));
    line("contains", contains(a, b, {tolerance}));
    line("crossings", crossings(a, b, {tolerance}));
    line("contact_times", contact_times(a, b, {tolerance}));
    line("first_hit", first_hit(a, b, until, options));
    line("first_hit_time", first_hit(a, b, until, options).value_or(Hit{forever, 0, {}, {}}).time);
    line("closest_approach", closest_approach(a, b, until, {tolerance}));
    line("wall_contact", wall_contact(a, wall, {tolerance}));
    line("first_wall_hit", first_wall_hit(a, wall, until, options));
  }
}

std::vector<MovingCircle> crowd(const char* tag, oracle::Random& random, std::size_t count) {
  std::vector<MovingCircle> circles(count);
  for (MovingCircle& circle : circles) {
    circle = {random.uniform(0, 200), random.uniform(0, 200), random.uniform(0.1, 1),
              random.uniform(-3, 3), random.uniform(-3, 3)};
    line(tag, circle);
  }
  return circles;
}

void print_queries(const Index& index, const std::vector<MovingCircle>& shots) {
  const QueryOptions options{.mask = 5, .group = 1, .start = Start::if_approaching};
  std::vector<Target> targets;
  std::vector<Neighbour> neighbours;
  std::vector<CastHit> hits;
  for (const MovingCircle& shot : shots) {
    index.collisions(shot, targets, {.tolerance = 0.5});
    index.nearest(shot, 3, neighbours, options);
    index.all_hits(shot, 4, hits, options);
    const auto first = index.first_hit(shot, 4, options);
    line("collisions", targets);
    line("nearest", neighbours);
    line("all_hits", hits);
    line("cast", first);
    line("describe", first ? std::optional(index.describe(shot, *first)) : std::nullopt);
    line("slide", index.slide(shot, {4 * shot.vx, 4 * shot.vy}, 0.01));
  }
}

void print_crowds() {
  oracle::Random random(7);
  const std::vector<MovingCircle> circles = crowd("circle", random, 4000);
  const std::vector<MovingCircle> shots = crowd("shot", random, 500);
  std::vector<std::uint32_t> layers;
  std::vector<std::uint32_t> masks;
  std::vector<std::uint32_t> groups;
  for (std::size_t i = 0; i < circles.size(); ++i) {
    layers.push_back(random.between(0U, 7U));
    masks.push_back(random.between(1U, 7U));
    groups.push_back(random.between(0U, 3U));
    line("filters", layers[i], masks[i], groups[i]);
  }
  const Circles filtered(circles, {layers, masks, groups});
  line("find_collisions", find_collisions(circles));
  line("find_hits", find_hits(filtered, 1, {.tolerance = 0.125, .start = Start::skip}));
  line("find_collisions_between", find_collisions_between(filtered, shots, {.tolerance = 0.125}));
  line("find_hits_between", find_hits_between(shots, circles, 2));

  std::vector<Wall> walls;
  for (const MovingCircle& end : crowd("wall_end", random, 100)) {
    walls.push_back({end.x, end.y, end.x + 9 * end.vx, end.y + 9 * end.vy, end.r / 4});
    line("wall", walls.back());
  }
  print_queries(Index(filtered, walls), shots);
}

void print_world() {
  line("empty_world", World().save());
  const std::vector<Wall> walls{{5, 33, 35, 36, 0.25}};
  World world({.boundary = Boundary::reflect, .width = 40, .height = 41, .time = 1}, walls);
  line("world_wall", walls);
  oracle::Random random(8);
  for (std::uint32_t i = 0; i < 100; ++i) {
    const std::uint32_t row = i / 10;
    const Disc disc{2.0 + 4 * (i % 10),
                    2.0 + 3 * row,
                    random.uniform(0.5, 1),
                    random.uniform(-3, 3),
                    random.uniform(-3, 3),
                    random.uniform(1, 5),
                    random.uniform(0.95, 1),
                    1 + i % 3,
                    i % 7 == 0 ? 1U : 3U,
                    i % 5,
                    i % 25 == 0};
    line("disc", disc);
    world.add(disc);
  }
  line("events_before", world.advance_to(20).events);
  line("saved", world.save());
  line("events_after", world.advance_to(60).events);
  for (const Handle handle : world.handles()) line("disc_after", handle, world.disc(handle));
  line("saved_after", world.save());
  line("hash_after", world.hash() >> 32U, world.hash() & 0xFFFFFFFFU);
}

}  // namespace

int main() {
  print_pairs();
  print_crowds();
  print_world();
}
