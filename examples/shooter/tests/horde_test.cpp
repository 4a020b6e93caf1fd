#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "rules/bot.hpp"
#include "tests/playing.hpp"
#include "tests/schoolbook.hpp"
#include "tests/scripted.hpp"

namespace shooter {
namespace {

std::size_t alive(const Game& game) {
  return static_cast<std::size_t>(
      std::count_if(game.enemies.begin(), game.enemies.end(), std::mem_fn(&Enemy::alive)));
}

TEST(Dens, AreClearOfTheWallsForTheLargestEnemy) {
  for (const carom::Box& den : dens) {
    for (int x = 0; x <= static_cast<int>(den.x1 - den.x0); x += 5) {
      for (int y = 0; y <= static_cast<int>(den.y1 - den.y0); y += 5) {
        ASSERT_GT(gap_to_scenery({den.x0 + x, den.y0 + y, brute.radius}, {}), 0);
      }
    }
  }
}

TEST(Enemies, FindAPlayerFromEveryTile) {
  for (const carom::Vec2 place : {carom::Vec2{-110, 0}, {-400, -130}}) {
    Game game = game_at({place}, Mode::horde);
    game.players[0].health = 1000;
    for (int tile = 0; tile < rows * columns; ++tile) {
      const carom::Box box = tile_box(tile % columns, tile / columns);
      const Enemy enemy{.x = box.x0 + 10, .y = box.y0 + 10, .speed = 3, .is_brute = tile % 7 == 0};
      if (gap_to_scenery(enemy.body(), game.doors) > 0) game.enemies.push_back(enemy);
    }
    ASSERT_GT(game.enemies.size(), 1300U);
    // Those who arrive are taken away, to let the others through.
    while (!game.enemies.empty() && game.tick < 600) {
      for (Door& door : game.doors) door.open();
      play(game, 1);
      std::erase_if(game.enemies, [place](const Enemy& enemy) {
        return std::hypot(enemy.x - place.x, enemy.y - place.y) < 24;
      });
    }
    for (const Enemy& enemy : game.enemies) ADD_FAILURE() << enemy.x << ", " << enemy.y;
  }
}

TEST(Enemies, BiteAPlayerToDeathWhoThenRespawnsWithABlast) {
  Game game = game_at({{-150, 0}}, Mode::horde);
  game.enemies = {{.x = -190, .y = 0}};
  while (game.players[0].health == full_health && game.tick < 100) play(game, 1);
  EXPECT_NEAR(game.enemies[0].x, -150 - player_radius - runner.radius, 0.5);
  play(game, (full_health - 1) * bite_time - 1);
  EXPECT_EQ(game.players[0].health, 1);
  play(game, 1);
  EXPECT_FALSE(game.players[0].alive());
  game.enemies.push_back({.x = 0, .y = 100});
  play(game, respawn_time);
  EXPECT_EQ(game.players[0].health, full_health);
  EXPECT_FALSE(game.enemies[0].alive());
  EXPECT_TRUE(game.enemies[1].alive());
}

TEST(Enemies, DieEightToABulletAndComeBackInADen) {
  Game game = game_at({{-400, 240}, {-360, 240}}, Mode::horde);
  for (int i = 0; i < 10; ++i) game.enemies.push_back({.x = -300.0 + 15 * i, .y = 240});
  play(game, 2, {fire_right});
  for (int i = 0; i < 10; ++i) EXPECT_EQ(game.enemies[i].alive(), i >= 8) << i;
  EXPECT_EQ(game.players[0].score, 8);
  EXPECT_EQ(game.players[1].health, full_health);
  EXPECT_TRUE(game.bullets.empty());
  play(game, enemy_respawn_time);
  EXPECT_EQ(alive(game), 10U);
  const Enemy& enemy = game.enemies[0];
  EXPECT_TRUE(std::any_of(dens.begin(), dens.end(), [&](const carom::Box& den) {
    return enemy.x > den.x0 - 2 && enemy.x < den.x1 + 2 && enemy.y > den.y0 - 2 &&
           enemy.y < den.y1 + 2;
  }));
}

TEST(Brutes, TakeFourBulletsAndShieldThoseBehind) {
  Game game = game_at({{-400, 240}}, Mode::horde);
  game.enemies = {{.x = -300, .y = 240, .speed = 0, .health = brute.health, .is_brute = true},
                  {.x = -280, .y = 240, .speed = 0}};
  play(game, 3 * reload_time(game.mode), {fire_right});
  EXPECT_TRUE(game.enemies[0].alive());
  play(game, reload_time(game.mode), {fire_right});
  EXPECT_FALSE(game.enemies[0].alive());
  EXPECT_TRUE(game.enemies[1].alive());
}

TEST(Hordes, AreHashedWithTheirCrowdAndDoors) {
  Game game(1, Mode::horde);
  play(game, 2);
  const auto changes_hash = [&](void (*change)(Game&)) {
    Game copy = game;
    change(copy);
    return hash(copy) != hash(game);
  };
  EXPECT_FALSE(changes_hash([](Game&) {}));
  EXPECT_TRUE(changes_hash([](Game& g) { g.crowd = {}; }));
  EXPECT_TRUE(changes_hash([](Game& g) { g.doors.back().open(); }));
  EXPECT_TRUE(changes_hash([](Game& g) { ++g.doors.back().strain; }));
  EXPECT_TRUE(changes_hash([](Game& g) { g.enemies.back().y += 1e-9; }));
  EXPECT_TRUE(changes_hash([](Game& g) { ++g.enemies.back().seed; }));
}

TEST(Hordes, StayOutOfTheWallsKeepTheirNumberAndGiveTheSameBitsEverywhere) {
  Game game(4, Mode::horde);
  std::uint64_t chain = 0;
  int doors_shut = 0;
  int bites = 0;
  std::size_t pressed = 0;
  while (game.tick < 1200) {
    for (const Door& door : game.doors) doors_shut += door.open_for == 1 ? 1 : 0;
    Inputs inputs;
    for (int seat = 0; seat < 4; ++seat) inputs[seat] = scripted(seat, game.tick);
    play(game, 1, inputs);
    chain = hash(game, chain);

    double least = carom::forever;
    for (const Player& player : game.players) {
      bites += player.bitten == bite_time ? 1 : 0;
      if (player.alive()) least = std::min(least, gap_to_scenery(player.body(), game.doors));
    }
    for (const Enemy& enemy : game.enemies) {
      const double gap = enemy.alive() ? gap_to_scenery(enemy.body(), game.doors) : 1;
      least = std::min(least, gap);
      pressed += gap < 0.1 ? 1 : 0;
    }
    ASSERT_GT(least, -1e-12) << "at tick " << game.tick;
    ASSERT_GT(alive(game), horde_size * 4 / 5) << "at tick " << game.tick;
  }
  EXPECT_GT(doors_shut, 5);
  EXPECT_GT(bites, 10);
  EXPECT_GT(pressed, 50'000U);
  EXPECT_GT(game.hits, 500U);
  // If the rules, or Crowd, are meant to change this, raise protocol_version too.
  EXPECT_EQ(chain, 11987309171037254600U);
}

TEST(Bots, ShootTheHorde) {
  Game game = game_at({{-110, 0}}, Mode::horde);
  for (const double y : {-90.0, 0.0, 90.0}) game.enemies.push_back({.x = -210, .y = y});
  Bot bot(1);
  while (game.tick < 120) play(game, 1, {bot(game, 0)});
  EXPECT_GE(game.players[0].score, 3);
}

}  // namespace
}  // namespace shooter
