// The forms in which a search takes its circles, and what it makes of bad ones.
#include <array>
#include <cmath>

#include "pair/compare.hpp"
#include "search/brute_force.hpp"

namespace carom::test {
namespace {

using Pairs = std::vector<Pair>;

TEST(Search, EmptyInputGivesAnEmptyResult) {
  const std::vector<MovingCircle> none;
  const std::vector<MovingCircle> one(1);
  EXPECT_TRUE(find_collisions(none).empty());
  EXPECT_TRUE(find_collisions({}).empty());
  EXPECT_TRUE(find_hits(none, 1).empty());
  EXPECT_TRUE(find_collisions_between(none, one).empty());
  EXPECT_TRUE(find_hits_between(one, none, forever).empty());
}

TEST(Search, TwoFastCirclesThatCrossInMidStepAreFound) {
  const std::array<MovingCircle, 2> circles{{{-10, 0, 0.5, 20, 0}, {0, -10, 0.5, 0, 20}}};
  EXPECT_TRUE(find_collisions(circles).empty());
  EXPECT_TRUE(same(find_hits(circles, 1), std::vector<PairHit>{{0, 1, 0.46464466094067264}}));
}

TEST(Search, ASetAgainstItselfGivesEachPairBothWays) {
  const std::array<Circle, 2> circles{{{0, 0, 1}, {1, 0, 1}}};
  EXPECT_EQ(find_collisions_between(circles, circles), (Pairs{{0, 0}, {0, 1}, {1, 0}, {1, 1}}));
}

TEST(Views, FloatStructsColumnsAndConstantsGiveTheSameHits) {
  struct Player {
    char name[3];
    float y, x;
    std::array<float, 2> velocity;
  };
  const Crowd crowd = scenes::named("uniform").make(1000);
  std::vector<Player> players;
  std::vector<double> xs;
  std::vector<float> ys;
  std::vector<Circle> still;
  for (const MovingCircle& c : crowd.circles) {
    players.push_back({"",
                       static_cast<float>(c.y),
                       static_cast<float>(c.x),
                       {static_cast<float>(c.vx), static_cast<float>(c.vy)}});
    xs.push_back(c.x);
    ys.push_back(static_cast<float>(c.y));
    still.push_back(c);
  }
  const Columns structs{.x = {players, &Player::x},
                        .y = {players, &Player::y},
                        .r = 0.5,
                        .vx = {players[0].velocity.data(), 1000, sizeof(Player)},
                        .vy = {&players[0].velocity[1], 1000, sizeof(Player)}};
  EXPECT_TRUE(same(find_hits(structs, 1), brute_force(crowd, nullptr, 1)));
  const auto now = brute_force(crowd, nullptr, 0);
  EXPECT_TRUE(same(find_collisions(Columns{.x = xs, .y = ys, .r = 0.5}), now));
  EXPECT_TRUE(same(find_collisions(still), now));
  EXPECT_TRUE(same(find_hits(still, forever), now));
}

TEST(Views, ANegativeStrideReadsBackwards) {
  const std::array<double, 3> xs{0, 1, 9};
  EXPECT_EQ(find_collisions(Columns{.x = {&xs[2], 3, -8}, .y = 0, .r = 1}), (Pairs{{1, 2}}));
}

TEST(Views, TagsMayBeNarrowIntegersOrEnums) {
  enum class Layer : std::uint8_t { player = 1, bullet = 2 };
  const std::vector<Circle> circles(4, {0, 0, 1});
  const std::array layers{Layer::player, Layer::bullet, Layer::bullet, Layer::player};
  const std::array<std::uint16_t, 4> masks{3, 1, 1, 3};
  const std::array groups{-7, -7, 0, 0};
  EXPECT_EQ(find_collisions({circles, {.layer = layers, .mask = masks, .group = groups}}),
            (Pairs{{0, 2}, {0, 3}, {1, 3}, {2, 3}}));
}

TEST(Views, ConstantTagsApplyToAll) {
  const std::vector<Circle> circles(2, {0, 0, 1});
  EXPECT_TRUE(find_collisions({circles, {.layer = 0}}).empty());
  EXPECT_TRUE(find_collisions({circles, {.layer = 2, .mask = 1}}).empty());
  EXPECT_TRUE(find_collisions({circles, {.group = 5}}).empty());
  EXPECT_EQ(find_collisions_between({circles, {.layer = 2, .mask = 1}}, circles).size(), 4U);
}

TEST(Views, DeadSlotsAreSkippedUnread) {
  Crowd pool = scenes::named("sparse-pool").make(5000);
  const auto expected = brute_force(pool, nullptr, 1);
  for (std::size_t i = 0; i < 5000; ++i) {
    if (pool.layers[i] == 0) pool.circles[i] = {NAN, INFINITY, -1, NAN, NAN};
  }
  EXPECT_FALSE(validate(pool.view()));
  EXPECT_TRUE(same(find_hits(pool.view(), 1), expected));
}

TEST(SearchErrors, ABadCircleAnywhereInAnyCrowdIsNamed) {
  for (const char* name : {"uniform", "mixed", "volleys", "stacked-bullets", "fleets"}) {
    for (const std::size_t count : {1, 50, 3000}) {
      for (const std::size_t bad : {std::size_t{0}, count / 3, count - 1}) {
        Crowd crowd = scenes::named(name).make(count);
        const std::string element = "circles[" + std::to_string(bad) + "]";
        crowd.circles[bad].vy = NAN;
        EXPECT_EQ(error_of([&] { return find_hits(crowd.view(), 1); }), element + ".vy is NaN");
        crowd.circles[bad].r = -5e-324;
        EXPECT_EQ(error_of([&] { return find_collisions(crowd.view()); }),
                  element + ".r is negative");
      }
    }
  }
}

TEST(SearchErrors, TheSetAndTheArgumentAreNamed) {
  const std::vector<Circle> none;
  const std::vector<Circle> bad{{0, 0, 1}, {INFINITY, 0, 1}};
  const std::vector<double> three(3);
  const std::vector<float> two(2);
  EXPECT_EQ(error_of([&] { return find_collisions_between(none, bad); }),
            "second[1].x is infinite");
  EXPECT_EQ(error_of([&] { return find_collisions_between(bad, bad); }), "first[1].x is infinite");
  EXPECT_EQ(error_of([&] { return find_hits(none, -1); }), "until is negative");
  EXPECT_EQ(error_of([&] { return find_collisions(none, {.tolerance = NAN}); }),
            "tolerance is NaN");
  EXPECT_EQ(error_of([&] {
              return find_collisions(Columns{three, two, 1});
            }),
            "circles[2].y is missing: its column is shorter than the others");
}

}  // namespace
}  // namespace carom::test
