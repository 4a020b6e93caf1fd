// A world's solids and their edits, and queries on a world.
#include <cmath>

#include "pair/compare.hpp"
#include "scenes/gas.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

/// A floor of ten tiles, from (0, 0) to (10, 1).
Tiles floor_tiles() { return {10, 1, std::vector<std::uint8_t>(10, 1)}; }

TEST(WorldSolids, ADiscBouncesOffEachKindThatAnIndexHad) {
  Index index;
  index.add_solid(Box{6, -1, 8, 1});
  index.add_solid(Polygon{{{6, 9}, {9, 10}, {6, 11}}});
  index.add_solid(Tiles{2, 1, {0, 1}, 2, {4, 19}});
  index.add_solid(Ring{0, 40, 6});
  index.add_solid(Ring{12, 60, 6});
  index.add_solid(Wall{7, 79, 7, 81, 1});
  World world;
  world.set_solids(index.solids());
  for (const double y : {0, 10, 20, 40, 60, 80}) world.add({0, y, 1, 5, 0});
  const auto events = events_until(world, 1.5);
  ASSERT_EQ(events.size(), 6U);
  for (std::uint32_t i = 0; i < 6; ++i) {
    EXPECT_TRUE(events[i].party == Party::wall && events[i].time == 1 && events[i].point.x == 6);
    const SolidPart part = world.solid_of({Kind::wall, events[i].b.index});
    EXPECT_TRUE(part.solid.index == i && part.column == (i == 2 ? 1U : 0U));
    EXPECT_EQ(world.disc({i, 0}).vx, -5);
  }
}

TEST(WorldSolids, ADiscSlidesOverTilesWithoutCatchingOnASeam) {
  World world(falling());
  world.add_solid(floor_tiles());
  const Handle ball = world.add({0.5, 1.5, 0.5, 1, 0, 1, 0});
  for (const Event& event : events_until(world, 9)) EXPECT_EQ(event.normal.y, -1);
  EXPECT_EQ(world.disc(ball).vx, 1);
}

TEST(WorldSolids, ASleeperFallsHoweverItsFloorGoes) {
  const SolidId map{0, 0};
  const std::vector<std::function<void(World&)>> edits{
      [&](World& world) { world.set_tile(map, 4, 0, false); },
      [&](World& world) { world.remove_solid(map); },
      [&](World& world) { world.enable_solid(map, false); },
      [&](World& world) {
        world.move_solid(map, {20, 0});
      },
      [&](World& world) { world.set_solids({}); }};
  World asleep(falling());
  asleep.add_solid(floor_tiles());
  const Handle ball = asleep.add({4.5, 2, 0.25, 0, 0, 1, 0});
  bounces_until(asleep, 10);
  for (const auto& edit : edits) {
    World world = asleep;
    edit(world);
    EXPECT_EQ(bounces_until(world, 11), 0U);
    EXPECT_NEAR(world.disc(ball).y, 1.25 - 5, 1e-12);
  }
  // The copies shared its level, and an edit elsewhere leaves it asleep.
  asleep.set_tile(map, 8, 0, false);
  EXPECT_TRUE(asleep.motion(ball).asleep);
  EXPECT_EQ(asleep.collisions({4.5, 0.5}).size(), 1U);
}

TEST(WorldSolids, ADoorThatClosesBehindADiscDoesNotPullItBack) {
  World world;
  const SolidId door = world.add_solid(Box{4, -5, 5, 5});
  world.enable_solid(door, false);
  const Handle ball = world.add({0, 0, 1, 1, 0});
  bounces_until(world, 6.5);
  world.enable_solid(door, true);
  EXPECT_EQ(bounces_until(world, 10), 0U);
  world.set_velocity(ball, {-1, 0});
  EXPECT_EQ(events_until(world, 20).at(0).time, 14);
}

TEST(WorldSolids, APointAtAMillionNeverLeavesItsRoom) {
  for (const Solid& room : {Solid(Ring{0.1, 0.2, 7}), Solid(Wall{})}) {
    World world({.gravity = {3e10, -1e11}});
    if (std::holds_alternative<Ring>(room)) world.add_solid(room);
    const std::array<Vec2, 4> corners{{{-6.1, -5.3}, {6.7, -4.1}, {0.3, 6.9}, {-6.1, -5.3}}};
    for (std::size_t i = 0; i < 3 && std::holds_alternative<Wall>(room); ++i)
      world.add_solid(Wall{corners[i].x, corners[i].y, corners[i + 1].x, corners[i + 1].y});
    for (const double restitution : {0.0, 0.9, 1.0})
      world.add({0, 0, 0, 6e5, 8e5, 1, restitution, 1, 1, 1});
    EXPECT_GT(bounces_until(world, 0.004), 1000U);
    for (const Disc& disc : world.discs()) EXPECT_LT(std::hypot(disc.x, disc.y), 8.1);
  }
}

TEST(WorldSolids, ABadEditChangesNothing) {
  World world(box(Boundary::wrap, 10, 10));
  const auto refusal_of = [&](const auto& edit) {
    const std::uint64_t hash = world.hash();
    std::string message = error_of(edit);
    EXPECT_EQ(world.hash(), hash);
    return message;
  };
  EXPECT_EQ(refusal_of([&] {
              world.add_solid(Box{1, 1, 0, 2});
            }),
            "box.x1 is not greater than box.x0");
  EXPECT_EQ(refusal_of([&] {
              world.add_solid(Ring{1, 1, 2});
            }),
            "solid reaches outside the wrapping box");
  EXPECT_EQ(refusal_of([&] {
              world.set_wall_restitution({0, 0}, 1);
            }),
            "solid 0 is not in the index");
  const SolidId crate = world.add_solid(Box{1, 1, 2, 2});
  EXPECT_EQ(refusal_of([&] {
              world.move_solid(crate, {9, 0});
            }),
            "once it is moved by offset, the solid reaches outside the wrapping box");
  EXPECT_EQ(refusal_of([&] { world.set_tile(crate, 0, 0, true); }),
            "solid 0 is not a map of tiles");
  EXPECT_EQ(refusal_of([&] { world.set_wall_restitution(crate, -1); }), "restitution is negative");
  world.set_wall_restitution(crate, 2);
  world.remove_solid(crate);
  EXPECT_FALSE(world.wall_restitution(world.add_solid(Box{1, 1, 2, 2})));
}

TEST(WorldQueries, AnAimingLineSeesDiscsWallsAndSidesInOrder) {
  const std::vector<Wall> walls{{20, 0, 20, 10}};
  for (const bool has_level : {false, true}) {
    World world(box(Boundary::reflect, 30, 10), walls);
    if (has_level) world.set_wall_restitution({0, 0}, 1);
    const Handle cue = world.add({2, 5, 1});
    const Handle pocket = world.add({.x = 6, .y = 5, .r = 1, .sensor = true});
    const Handle ball = world.add({12, 5, 1, -1, 0});
    const Trajectory shot{2, 5, 1, 1, 0};
    const auto hits = world.all_hits(shot, forever, {.ignore = {&cue, 1}, .hold_still = true});
    ASSERT_EQ(hits.size(), 3U);
    EXPECT_TRUE(hits[0].target == (WorldTarget{Party::disc, ball}) && hits[0].time == 8);
    EXPECT_TRUE(hits[0].point.x == 11 && hits[0].normal.x == 1);
    EXPECT_TRUE(hits[1].target == (WorldTarget{Party::wall, {0, 0}}) && hits[1].time == 17);
    EXPECT_TRUE(hits[2].target == (WorldTarget{Party::side, {1, 0}}) && hits[2].time == 27);
    EXPECT_EQ(world.first_hit(shot)->target.handle, cue);
    EXPECT_EQ(world.first_hit(shot, forever, {.start = Start::skip})->time, 4);
    EXPECT_FALSE(world.first_hit(shot, 3, {.start = Start::skip}));
    EXPECT_EQ(world.first_hit(shot, 3, {.start = Start::skip, .sensors = true})->target.handle,
              pocket);
    EXPECT_EQ(world.collisions({16, 5, 4}).size(), 2U);
  }
}

TEST(WorldQueries, ACastForetellsTheBounceOfAThrownDisc) {
  World world(falling());
  world.add({8, 9, 1, -1, 2});
  const WorldHit hit = world.first_hit({0, 0, 1, 7, 10, 0, -10}).value();
  world.add({0, 0, 1, 7, 10});
  const Event bounce = events_until(world, 2).at(0);
  EXPECT_DOUBLE_EQ(bounce.time, hit.time);
  EXPECT_NEAR(bounce.point.y, hit.point.y, 1e-13);
}

TEST(WorldQueries, LookAcrossTheSeamsOfAWrappingBox) {
  World world(box(Boundary::wrap, 10, 10));
  world.add({0.5, 9.5, 1});
  world.add_solid(Box{1, 4, 2, 6});
  EXPECT_EQ(world.collisions({9.5, 0.5, 0.5}).size(), 1U);
  const auto hits = world.all_hits({5, 5, 1, 1, 0}, 30);
  ASSERT_EQ(hits.size(), 1U);
  EXPECT_TRUE(hits[0].time == 5 && hits[0].point.x == 11);
  EXPECT_EQ(error_of([&] {
              return world.first_hit({5, 5, 1, 1, 0});
            }),
            "the query spans more than 64 images of the wrapping box: give it an earlier until");
}

}  // namespace
}  // namespace carom::test
