#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "rules/bot.hpp"
#include "tests/playing.hpp"
#include "tests/schoolbook.hpp"
#include "tests/scripted.hpp"

namespace shooter {
namespace {

TEST(Bullets, HitAtEveryRangeThoughTheyCrossSixWidthsATick) {
  for (int range = 30; range < 600; range += 7) {
    Game game = game_at({{-520, 240}, {-520.0 + range, 240}});
    play(game, 1, {fire_right});
    const double reach = range - player_radius - bullet_radius;
    play(game, static_cast<Tick>(std::ceil(reach / bullet_speed)) - 1);
    EXPECT_EQ(game.players[1].health, full_health - 1) << range;
  }
}

TEST(Bullets, HitOnAnExactGrazeAndMissByAHair) {
  const double graze = 240 + player_radius + bullet_radius;
  for (const double y : {graze, std::nextafter(graze, 300)}) {
    Game game = game_at({{-520, 240}, {-420, y}});
    play(game, 1, {fire_right});
    EXPECT_EQ(game.hits, y == graze ? 1U : 0U);
  }
}

TEST(Bullets, MeetAPlayerWhereItIsInMidTick) {
  // It is 17 from the line of fire, and 4.5 nearer by the end of the tick.
  for (const double range : {32.0, 160.0}) {
    Game game = game_at({{-520, 240}, {-520 + range, 223}});
    game.players[1].vy = player_speed;
    play(game, 1, {fire_right, Input{Input::down}});
    EXPECT_EQ(game.hits, range > 100 ? 1U : 0U);
  }
}

TEST(Bullets, DoNotPassAShutDoorEvenPointBlank) {
  Game game = game_at({{0, -148}, {0, -112}});
  play(game, 60, {Input{Input::fire, 0, 127}});
  EXPECT_EQ(game.hits, 0U);
  EXPECT_FALSE(game.traces.empty());
}

TEST(Bullets, CaromBackThroughTheirOwnerIntoAnother) {
  Game game = game_at({{500, 240}, {400, 240}});
  play(game, 1, {fire_right});
  play(game, 10);
  EXPECT_EQ(game.players[0].health, full_health);
  EXPECT_EQ(game.players[1].health, full_health - 1);
  EXPECT_TRUE(game.bullets.empty());
}

TEST(Players, SlideAlongAWallAndRestInACorner) {
  Game game = game_at({{-400, -266}});
  play(game, 20, {Input{Input::up | Input::left}});
  EXPECT_LT(game.players[0].x, -440);
  play(game, 100, {Input{Input::up | Input::left}});
  EXPECT_NEAR(game.players[0].x, -546, 0.2);
  EXPECT_NEAR(game.players[0].y, -266, 0.2);
}

TEST(Players, ScoreAKillAndRespawnFarAway) {
  Game game = game_at({{-520, 240}, {-420, 240}});
  play(game, (full_health - 1) * reload_time(game.mode), {fire_right});
  EXPECT_EQ(game.players[1].health, 1);
  EXPECT_EQ(game.players[0].score, 0);
  play(game, respawn_time, {fire_right});
  EXPECT_FALSE(game.players[1].alive());
  EXPECT_EQ(game.players[0].score, 1);
  EXPECT_EQ(game.hits, 4U);
  play(game, 1);
  EXPECT_EQ(game.players[1].health, full_health);
  EXPECT_EQ(game.players[1].x, 520);
  EXPECT_EQ(game.players[1].y, -240);
}

TEST(Players, WhoLeaveBlockNothingAndNeverReturn) {
  Game game = game_at({{-520, 240}, {-420, 240}});
  play(game, 2 * respawn_time, {Input{Input::right}, Input{Input::gone}});
  EXPECT_GT(game.players[0].x, -300);
  EXPECT_FALSE(game.players[1].alive());
}

/// Returns how many players it found pressed against something.
int expect_nothing_passes_through(const Game& game) {
  int pressed = 0;
  for (const Player& player : game.players) {
    if (!player.alive()) continue;
    double gap = gap_to_scenery(player.body(), game.doors);
    for (const Player& other : game.players) {
      if (&other == &player || !other.alive()) continue;
      gap = std::min(gap, std::hypot(player.x - other.x, player.y - other.y) - 2 * player_radius);
    }
    EXPECT_GT(gap, -1e-12) << "at tick " << game.tick;
    pressed += gap < 1 ? 1 : 0;
  }
  for (const Trace& trace : game.traces) {
    if (trace.tick + 1 != game.tick) continue;
    // The samples are closer together than a door is thick.
    for (int i = 0; i <= 24; ++i) {
      const carom::Circle bullet{std::lerp(trace.from.x, trace.to.x, i / 24.0),
                                 std::lerp(trace.from.y, trace.to.y, i / 24.0), bullet_radius};
      EXPECT_GT(gap_to_scenery(bullet, game.doors), -1e-9) << "at tick " << game.tick;
    }
  }
  return pressed;
}

TEST(Players, NeverOverlapInAScrum) {
  Game game(max_players);
  Rules rules;
  int pressed = 0;
  while (game.tick < 3000 && !HasFailure()) {
    // All press towards one of the spawns, which changes now and then.
    const carom::Vec2 goal = versus_spawns[game.tick / 400];
    Inputs inputs;
    for (int seat = 0; seat < max_players; ++seat) {
      inputs[seat].keys = (game.players[seat].x < goal.x ? Input::right : Input::left) |
                          (game.players[seat].y < goal.y ? Input::down : Input::up);
    }
    rules.step(game, inputs);
    pressed += expect_nothing_passes_through(game);
  }
  EXPECT_GT(pressed, 5000);
}

TEST(Games, OfWildInputsBreakNoRuleAndGiveTheSameBitsEverywhere) {
  Game game(max_players);
  Rules rules;
  std::uint64_t chain = 0;
  while (game.tick < 5000 && !HasFailure()) {
    Inputs inputs;
    for (int seat = 0; seat < max_players; ++seat) inputs[seat] = scripted(seat, game.tick);
    rules.step(game, inputs);
    expect_nothing_passes_through(game);
    chain = hash(game, chain);
  }
  EXPECT_GT(game.hits, 50U);
  // If the rules are meant to change this, raise protocol_version too.
  EXPECT_EQ(chain, 5141032426753076669U);
}

TEST(Bots, FindAndKillEachOther) {
  Game game(2);
  Rules rules;
  Bot first(1);
  Bot second(2);
  while (game.tick < 3600) rules.step(game, {first(game, 0), second(game, 1)});
  EXPECT_GT(game.players[0].score, 0);
  EXPECT_GT(game.players[1].score, 0);
}

}  // namespace
}  // namespace shooter
