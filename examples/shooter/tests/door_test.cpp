// Door 0 is the west door of the keep, from x = -234 to -226.
#include <gtest/gtest.h>

#include "tests/playing.hpp"
#include "tests/schoolbook.hpp"

namespace shooter {
namespace {

TEST(Doors, OpenToAPlayerWhoWalksIntoThemAndShutAfterTheirTime) {
  Game game = game_at({{-270, 0}});
  while (game.doors[0].shut() && game.tick < 60) play(game, 1, {Input{Input::right}});
  EXPECT_NEAR(game.players[0].x, -234 - player_radius, 0.2);
  play(game, 30, {Input{Input::right}});
  EXPECT_GT(game.players[0].x, -200);
  play(game, door_time - 31);
  for (const Door& door : game.doors) EXPECT_EQ(door.shut(), &door != game.doors.data());
  play(game, 1);
  EXPECT_TRUE(game.doors[0].shut());
}

TEST(Doors, LetBulletsThroughOnlyWhileOpen) {
  for (const bool open : {true, false}) {
    Game game = game_at({{-290, 0}, {-170, 0}});
    if (open) game.doors[0].open();
    play(game, 5, {fire_right});
    EXPECT_EQ(game.hits, open ? 1U : 0U);
  }
}

TEST(Doors, PushAPlayerOutToTheNearerSide) {
  for (const double x : {-231.0, -229.0}) {
    Game game = game_at({{x, 5}});
    game.doors[0].open_for = 1;
    play(game, 1);
    EXPECT_TRUE(game.doors[0].shut());
    EXPECT_NEAR(game.players[0].x, x < -230 ? -248 : -212, 1e-9);
    EXPECT_NEAR(game.players[0].y, 5, 1e-9);
  }
}

TEST(Doors, StayOpenUntilThePlayerInThemHasSomewhereToGo) {
  Game game = game_at({{-230, 0}, {-256, 14}, {-256, -14}, {-204, 14}, {-204, -14}});
  game.doors[0].open_for = 1;
  play(game, 10);
  EXPECT_FALSE(game.doors[0].shut());
  play(game, 10, {Input{}, Input{Input::left}, Input{Input::left}});
  EXPECT_TRUE(game.doors[0].shut());
  EXPECT_LE(game.players[0].x, -248);
}

TEST(Doors, CutAStreamOfEnemiesInTwo) {
  Game game = game_at({{-110, 0}}, Mode::horde);
  for (int x = -262; x <= -198; x += 8) {
    for (int y = -36; y <= 36; y += 8) game.enemies.push_back({.x = x + y / 16.0, .y = y + 0.0});
  }
  game.doors[0].open_for = 1;
  play(game, 1);
  ASSERT_TRUE(game.doors[0].shut());
  for (const Enemy& enemy : game.enemies) EXPECT_GE(gap_to_scenery(enemy.body(), game.doors), 0);
}

TEST(Doors, HoldTenEnemiesForATenthOfTheirStrength) {
  Game game = game_at({{-110, 0}}, Mode::horde);
  for (int y = -35; y <= 35; y += 7) {
    if (y != 0) game.enemies.push_back({.x = -240, .y = y + 0.0});
  }
  play(game, door_strength / 10);
  EXPECT_TRUE(game.doors[0].shut());
  for (const Enemy& enemy : game.enemies) EXPECT_LE(enemy.x, -238);
  while (game.doors[0].shut() && game.tick < door_strength / 5) play(game, 1);
  play(game, 40);
  for (const Enemy& enemy : game.enemies) EXPECT_GT(enemy.x, -226);
}

}  // namespace
}  // namespace shooter
