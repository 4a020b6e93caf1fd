// The rules of docs/crowds.md, on cases that are small enough to work out by hand.
#include <gtest/gtest.h>

#include <carom/crowd.hpp>
#include <carom/search.hpp>
#include <cmath>
#include <string>

#include "support/seeds.hpp"

namespace carom::test {
namespace {

using Moves = std::vector<Vec2>;
using Contacts = std::vector<CrowdContact>;

const std::vector<Circle> touching{{0, 0, 1}, {2, 0, 1}};
const Moves first_walks{{0.4, 0}, {0, 0}};

Moves first_step(const Circles& circles, const Moves& moves, const Index& index = Index(),
                 const CrowdOptions& options = {}) {
  Moves ends(moves.size());
  Crowd().step(circles, moves, index, ends, options);
  return ends;
}

Circle after(int ticks, Circle circle, Vec2 move, const Index& index) {
  Crowd crowd;
  for (int tick = 0; tick < ticks; ++tick) {
    Vec2 end;
    crowd.step(std::span(&circle, 1), std::span(&move, 1), index, std::span(&end, 1));
    circle = {end.x, end.y, circle.r};
  }
  return circle;
}

Contacts contacts_of(const Crowd& crowd) {
  return {crowd.contacts().begin(), crowd.contacts().end()};
}

TEST(Crowd, ACircleThatMeetsNothingMakesExactlyItsMove) {
  const std::vector<Circle> circles{{0.1, 0.2, 1}, {2.11, 0.2, 1}, {50, 0, 0}, {-9, 0, 1}};
  const Moves moves{{-0.3, 1e-30}, {0.1, 0.7}, {0.3, 0.1}, {-1e9 / 3, 0}};
  const Moves ends = first_step(circles, moves);
  for (std::size_t i = 0; i < circles.size(); ++i) {
    EXPECT_EQ(ends[i].x, circles[i].x + moves[i].x);
    EXPECT_EQ(ends[i].y, circles[i].y + moves[i].y);
  }
  EXPECT_TRUE(first_step(std::vector<Circle>(), {}).empty());
}

TEST(Crowd, TwoThatMeetMoveAsTheirCentreOfMassDoes) {
  const auto expect_shift = [](double first, double second, double shift) {
    const std::vector<double> masses{first, second};
    const Moves ends = first_step(touching, first_walks, Index(), {.mass = masses});
    EXPECT_NEAR(ends[0].x, shift, 1e-6);
    EXPECT_NEAR(ends[1].x, 2 + shift, 1e-6);
  };
  expect_shift(1, 1, 0.2);
  expect_shift(3, 1, 0.3);
  expect_shift(1e-200, 3e-200, 0.1);
  expect_shift(1e200, 3e200, 0.1);
  expect_shift(forever, 1, 0.4);
  expect_shift(1, forever, 0);
}

TEST(Crowd, TwoOfInfiniteMassPassThroughEachOther) {
  const Moves ends = first_step(touching, first_walks, Index(), {.mass = forever});
  EXPECT_EQ(ends[0].x, 0.4);
  EXPECT_EQ(ends[1].x, 2);
}

TEST(Crowd, TwoThatMoveByADiameterDoNotPassThroughEachOther) {
  const Moves ends = first_step(std::vector<Circle>{{-1.5, 0, 1}, {1.5, 0, 1}}, {{2, 0}, {-2, 0}});
  EXPECT_NEAR(ends[0].x, -1, 1e-6);
  EXPECT_NEAR(ends[1].x, 1, 1e-6);
}

TEST(Crowd, FiltersAndDeadSlotsKeepCirclesFromPushing) {
  const auto pushes = [](const Filters& filters) {
    return first_step({touching, filters}, first_walks)[1].x > 2;
  };
  const std::vector<std::uint32_t> layers{1, 2};
  EXPECT_TRUE(pushes({.layer = layers, .mask = 3}));
  EXPECT_FALSE(pushes({.layer = layers, .mask = 1}));
  EXPECT_FALSE(pushes({.group = 7}));
  EXPECT_TRUE(pushes({.group = layers}));

  const double nan = std::nan("");
  const std::vector<Circle> circles{{nan, nan, nan}, {0, 0, 1}, {2, 0, 1}};
  const std::vector<std::uint32_t> alive{0, 1, 0};
  const std::vector<double> masses{nan, 1, -1};
  const Moves ends = first_step({circles, {.layer = alive}}, {{nan, nan}, {0.4, 0}, {1, 1}},
                                Index(), {.mass = masses});
  EXPECT_EQ(ends[1].x, 0.4);
  for (const Vec2 end : {ends[0], ends[2]}) EXPECT_TRUE(end.x == 0 && end.y == 0);
}

TEST(Crowd, OnlyEnabledSolidsThatPassTheFiltersBlock) {
  const std::vector<Circle> one{{0, 0, 1}};
  Index index(std::vector<Circle>{{2, 0, 1}});
  const SolidId door = index.add_solid(Box{1.5, -5, 3, 5}, {.layer = 2});
  for (const double move : {1.0, 10.0}) {
    const auto reached = [&](const Filters& filters) {
      return first_step({one, filters}, {{move, 0}}, index)[0].x;
    };
    EXPECT_NEAR(reached({}), 0.49, 1e-6);
    EXPECT_EQ(reached({.mask = 1}), move);
    index.enable_solid(door, false);
    EXPECT_EQ(reached({}), move);
    index.enable_solid(door, true);
  }
}

TEST(Crowd, AWallHoldsThoseBehindTheOneThatTouchesIt) {
  Index index;
  index.add_solid(Wall{3.1, -9, 3.1, 9});
  const Moves ends = first_step(touching, first_walks, index, {.passes = 50, .skin = 0.05});
  EXPECT_NEAR(ends[0].x, 0.05, 1e-4);
  EXPECT_NEAR(ends[1].x, 2.05, 1e-4);
}

TEST(Crowd, ACircleSlidesAlongAWallAtFullSpeed) {
  Index index;
  index.add_solid(Tiles{.columns = 40, .rows = 1, .grid = std::vector<std::uint8_t>(40, 1)});
  const Circle end = after(100, {2, 1.6, 0.5}, {0.25, -0.25}, index);
  EXPECT_NEAR(end.x, 27, 1e-4);
  EXPECT_NEAR(end.y, 1.505, 1e-4);
}

TEST(Crowd, ACircleFindsItsWayIntoACorridorThatIsBarelyWideEnough) {
  Index index;
  index.add_solid(Box{0, 0.51, 9, 5});
  index.add_solid(Box{0, -5, 9, -0.51});
  EXPECT_GT(after(150, {-1, 0.3, 0.5}, {0.125, 0}, index).x, 10);
}

TEST(Crowd, ARingHoldsFromBothSides) {
  Index index;
  index.add_solid(Ring{0, 0, 6});
  EXPECT_NEAR(after(50, {0, 0, 1}, {0.25, 0}, index).x, 4.99, 1e-4);
  EXPECT_NEAR(after(50, {-9, 0, 1}, {0.25, 0}, index).x, -7.01, 1e-4);
}

TEST(Crowd, ACircleInASolidIsPushedOutOrMayWalkOut) {
  Index index;
  index.add_solid(Box{0, 0, 10, 10});
  EXPECT_NEAR(after(3, {-0.2, 5, 1}, {}, index).x, -1.01, 1e-6);
  EXPECT_EQ(after(3, {0.5, 5, 1}, {}, index).x, 0.5);
  EXPECT_LT(after(30, {3, 5, 1}, {-0.25, 0}, index).x, -1);
}

TEST(Crowd, TheContactsAreThoseThatPushed) {
  Index index;
  index.add_solid(Wall{50, -9, 50, 9});
  const SolidId map =
      index.add_solid(Tiles{.columns = 1, .rows = 3, .grid = {1, 1, 1}, .origin = {3.1, -1.5}});
  // The third is a neighbour of the first, but is left behind. The fourth meets a far wall.
  const std::vector<Circle> circles{{0, 0, 1}, {2, 0, 1}, {-2.1, 0, 1}, {20, 0, 1}};
  Moves moves{{0.4, 0}, {0, 0}, {0, 0}, {40, 0}};
  Crowd crowd;
  EXPECT_TRUE(crowd.contacts().empty());
  crowd.step(circles, moves, index, moves);
  const Contacts contacts = contacts_of(crowd);
  ASSERT_EQ(contacts.size(), 3U);
  EXPECT_EQ(contacts[0], (CrowdContact{0, {Kind::circle, 1}}));
  EXPECT_EQ(contacts[1].circle, 1U);
  EXPECT_EQ(index.solid_of(contacts[1].other).solid, map);
  EXPECT_EQ(index.solid_of(contacts[1].other).row, 1U);
  EXPECT_EQ(contacts[2], (CrowdContact{3, {Kind::wall, 0}}));

  moves = {{-0.05, 0}, {0, 0}, {0, 0}, {0, 0}};
  crowd.step(circles, moves, index, moves);
  EXPECT_TRUE(crowd.contacts().empty());
}

TEST(Crowd, BadInputIsNamedAndChangesNothing) {
  Crowd crowd;
  Moves out(2);
  crowd.step(touching, first_walks, Index(), out);
  const std::vector<std::byte> saved = crowd.save();
  out = {{7, 7}, {7, 7}};
  const auto expect_refusal = [&](const char* words, const Circles& circles, const Moves& moves,
                                  const CrowdOptions& options = {}) {
    try {
      crowd.step(circles, moves, Index(), out, options);
      ADD_FAILURE() << words;
    } catch (const InvalidInput& error) {
      EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << error.what();
    }
  };
  expect_refusal("circles[1].r", std::vector<Circle>{{0, 0, 1}, {0, 0, -1}}, first_walks);
  expect_refusal("out has 2 elements for 1", std::vector<Circle>(1), Moves(1));
  expect_refusal("moves has 3 elements for 2", touching, Moves(3));
  expect_refusal("moves[1].y", touching, {{0, 0}, {0, forever}});
  expect_refusal("mass is 0", touching, first_walks, {.mass = 0.0});
  expect_refusal("mass is NaN", touching, first_walks, {.mass = std::nan("")});
  const std::vector<double> masses{1, -1, 1};
  expect_refusal("mass has 3", touching, first_walks, {.mass = masses});
  expect_refusal("mass[1]", touching, first_walks, {.mass = std::span(masses).first(2)});
  expect_refusal("passes is 0", touching, first_walks, {.passes = 0});
  expect_refusal("passes is 1001", touching, first_walks, {.passes = 1001});
  expect_refusal("skin", touching, first_walks, {.skin = -1});
  expect_refusal("skin is above 1", touching, first_walks, {.skin = 1.5});
  EXPECT_THROW(crowd.step(touching, first_walks, Index(), out, {.max_pairs = 0}), TooManyPairs);
  EXPECT_EQ(crowd.save(), saved);
  EXPECT_TRUE(out[0].x == 7 && out[1].x == 7);
}

TEST(Crowd, NumbersOfAnySizeGiveFinitePlacesAndASaveThatLoads) {
  for_each_seed(150, [](oracle::Random& random) {
    const int low = random.one_in(4) ? -1074 : random.between(-1074, 1023);
    const int high = std::min(1023, low + (random.one_in(2) ? 4 : random.between(0, 2100)));
    const auto size = [&] {
      return random.one_in(12) ? 0 : random.magnitude(random.one_in(3) ? high : low, high);
    };
    const auto any = [&] { return random.either_sign(size()); };
    Index index;
    for (int i = 0; i < 2; ++i) index.add_solid(Wall{any(), any(), any(), any(), size()});
    index.add_solid(Ring{any(), any(), random.magnitude(low, high)});
    index.add_solid(Box{0, 0, random.magnitude(low, high), random.magnitude(low, high)});

    std::vector<Circle> circles(8);
    std::vector<double> masses(8);
    Moves moves(8);
    Crowd crowd;
    for (int tick = 0; tick < 4; ++tick) {
      for (std::size_t i = 0; i < circles.size(); ++i) {
        if (tick == 0 || random.one_in(5)) circles[i] = {any(), any(), size()};
        masses[i] = random.one_in(5) ? forever : random.magnitude(-1074, 1023);
        moves[i] = {any(), any()};
      }
      crowd.step(circles, moves, index, moves, {.mass = masses, .passes = random.between(1U, 20U)});
      for (std::size_t i = 0; i < circles.size(); ++i) {
        ASSERT_TRUE(std::isfinite(moves[i].x) && std::isfinite(moves[i].y));
        circles[i] = {moves[i].x, moves[i].y, circles[i].r};
      }
      crowd = Crowd::load(crowd.save());
    }
  });
}

}  // namespace
}  // namespace carom::test
