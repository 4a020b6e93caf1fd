// However a world gets to a time, it arrives with the same bits.
#include "scenes/gas.hpp"
#include "scenes/zoo.hpp"
#include "support/targets.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

constexpr double end = 8;

/// The gas is large enough for the event queue to sample and the engine to prefetch.
std::vector<World> worlds() {
  std::vector<World> worlds{scenes::gas(50, 0.2).in_box(Boundary::wrap)};
  for (const Boundary boundary : boundaries) {
    for (const std::uint32_t seed : {1, 2, 3}) worlds.push_back(scenes::zoo(boundary, seed));
  }
  return worlds;
}

std::uint64_t hash_at_end(World world) {
  EXPECT_GT(events_until(world, end).size(), 50U);
  return world.hash();
}

TEST(Replay, AThousandStepsGiveTheBitsOfOne) {
  for (World& world : worlds()) {
    const std::uint64_t expected = hash_at_end(world);
    EXPECT_NE(world.hash(), expected);
    for (int step = 1; step <= 1000; ++step) bounces_until(world, end * step / 1000);
    EXPECT_EQ(world.hash(), expected);
  }
}

TEST(Replay, SavingAndLoadingAtAnyEventChangesNothing) {
  for (World& world : worlds()) {
    const std::uint64_t expected = hash_at_end(world);
    while (world.advance_to(end, {.max_events = world.size()}).status != Status::reached) {
      const World loaded = World::load(world.save());
      ASSERT_EQ(loaded.hash(), world.hash());
      world = loaded;
    }
    EXPECT_EQ(world.hash(), expected);
  }
}

TEST(Replay, PausingAtEveryChanceChangesNothing) {
  for (World& world : worlds()) {
    World straight = world;
    const std::size_t expected = events_until(straight, end).size();
    std::size_t events = 0;
    for (Advance advance{Status::paused, {}, {}}; advance.status != Status::reached;) {
      advance = world.advance_to(end, {.should_pause = [] { return true; }});
      ASSERT_LE(advance.events.size(), 1U);
      events += advance.events.size();
    }
    EXPECT_EQ(events, expected);
    EXPECT_EQ(world.hash(), straight.hash());
  }
}

TEST(Replay, AWorldCanBePausedAndSavedOnALongWayToItsFirstEvent) {
  const std::vector<Wall> wall{{5000, -99, 5000, 99}};
  World world({}, wall);
  // A column of discs flies between two rows of pegs, and touches none.
  for (int i = 0; i < 10; ++i) world.add({3.0 * i, 0, 1, 1, 0});
  for (int i = 0; i < 1500; ++i) world.add({3.0 * i, i % 2 == 0 ? 3.0 : -3.0, 1, 0, 0, forever});
  World straight = world;

  int asked = 0;
  const Advance advance = world.advance_to(1e12, {.should_pause = [&] { return ++asked == 9; }});
  EXPECT_EQ(advance.status, Status::paused);
  EXPECT_TRUE(advance.events.empty());
  EXPECT_GT(world.time(), 0);

  world = World::load(world.save());
  EXPECT_EQ(events_until(world, 5000).at(0).time, 5000 - 27 - 1);
  events_until(straight, 5000);
  EXPECT_EQ(world.hash(), straight.hash());
}

TEST(Replay, ALoadedWorldTellsItsOptionsAndWalls) {
  const std::vector<Wall> walls{{1, 2, 3, 4, 0.5}, {5, 5, 6, 5}};
  const std::vector<std::uint32_t> layers{4, 2};
  World world({Boundary::wrap, 20, 10, 3, 0.25, 1000}, {walls, {layers, 6, 9}});
  events_until(world, 7);

  const World loaded = World::load(world.save());
  const WorldOptions options = loaded.options();
  EXPECT_EQ(std::tuple(options.boundary, options.width, options.height, options.time,
                       options.collapse_time, options.jam_bounces),
            std::tuple(Boundary::wrap, 20.0, 10.0, 7.0, 0.25, 1000U));
  const ShapeList<Wall> told = loaded.walls();
  EXPECT_EQ(told.layers, layers);
  EXPECT_EQ(World(options, {told.shapes, told.filters()}).save(), world.save());
}

TEST(Replay, EveryInstructionSetGivesTheSameBits) {
  for (const World& world : worlds()) {
    const std::uint64_t expected = hash_at_end(world);
    for_each_target([&] { EXPECT_EQ(hash_at_end(world), expected); });
  }
}

TEST(Replay, EventsComeInOrderAndStreamAlike) {
  for (World& world : worlds()) {
    World copy = world;
    const auto events = events_until(world, end);
    std::size_t count = 0;
    std::size_t wrong = 0;
    const auto compare = [&](const Event& event) {
      const Event& listed = events.at(count);
      wrong += event.time != listed.time || event.a != listed.a || event.b != listed.b ||
               event.time != copy.time() || (count > 0 && event.time < events[count - 1].time);
      ++count;
    };
    EXPECT_TRUE(copy.advance_to(end, {.on_event = compare}).events.empty());
    EXPECT_EQ(count, events.size());
    EXPECT_EQ(wrong, 0U);
  }
}

// A loaded world builds its Verlet lists afresh, so this finds any that an edit left stale.
TEST(Replay, AnEditedWorldGoesOnAsItsSaveDoes) {
  for (const Boundary boundary : boundaries) {
    World world = scenes::zoo(boundary, 4);
    scenes::Dice dice(5);
    for (int round = 0; round < 60; ++round) {
      const auto handles = world.handles();
      const auto any = [&] { return handles[static_cast<std::size_t>(dice() * 100)]; };
      world.set_position(any(), dice.within(scenes::zoo_side));
      world.set_velocity(any(), dice.within(9));
      world.remove(any());
      world.add(scenes::zoo_disc(dice));
      World loaded = World::load(world.save());
      const double time = world.time() + dice() / 2;
      ASSERT_EQ(events_until(world, time).size(), events_until(loaded, time).size());
      ASSERT_EQ(world.hash(), loaded.hash());
    }
  }
}

TEST(Replay, TheHashSeesOneUnitInTheLastPlace) {
  World a;
  World b;
  a.add({0, 0, 1, 1, 0});
  b.add({0, 0, 1, 1 + 0x1p-52, 0});
  EXPECT_NE(a.hash(), b.hash());
}

}  // namespace
}  // namespace carom::test
