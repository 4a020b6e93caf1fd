#include "rules/game.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace shooter {
namespace {

constexpr std::uint32_t player_layer = 1;
constexpr std::uint32_t wall_layer = 2;
constexpr double skin = player_radius / 100;
/// The share of the way to the wanted velocity that a player goes in a tick.
constexpr double grip = 0.25;

/// A player and its bullets share a group, and so never meet. Group 0 would mean none.
std::uint32_t group_of(int seat) { return static_cast<std::uint32_t>(seat) + 1; }

carom::Vec2 unit(double x, double y) {
  const double length = std::sqrt(x * x + y * y);
  return length == 0 ? carom::Vec2{} : carom::Vec2{x / length, y / length};
}

double held(Input input, std::uint8_t key) { return (input.keys & key) != 0 ? 1 : 0; }

void shoot(Game& game, int seat, Input input) {
  Player& player = game.players[seat];
  if (input.aim_x != 0 || input.aim_y != 0) player.facing = unit(input.aim_x, input.aim_y);
  if ((input.keys & Input::fire) == 0 || player.wait > 0) return;
  player.wait = reload_time;
  // From the centre, because a muzzle could poke through a thin wall.
  game.bullets.push_back({.path = {player.x, player.y, bullet_radius,
                                   player.facing.x * bullet_speed, player.facing.y * bullet_speed},
                          .owner = seat});
}

Trace::End wound(Game& game, Player& victim, Player& attacker) {
  if (!victim.alive()) return Trace::End::wound;  // Another bullet killed it in this tick.
  ++game.hits;
  if (--victim.health > 0) return Trace::End::wound;
  victim.wait = respawn_time;
  ++attacker.score;
  return Trace::End::kill;
}

}  // namespace

void Input::aim(double x, double y) {
  const double longer = std::max({std::abs(x), std::abs(y), 1e-9});
  aim_x = static_cast<std::int8_t>(std::lround(127 * x / longer));
  aim_y = static_cast<std::int8_t>(std::lround(127 * y / longer));
}

Game::Game(int player_count) {
  for (int seat = 0; seat < player_count; ++seat) {
    const auto [x, y] = spawns.at(seat);
    players.push_back({.x = x, .y = y, .facing = unit(-x, -y)});
  }
}

std::uint64_t hash(const Game& game, std::uint64_t seed) {
  // Every integer here fits a double exactly.
  const auto mix = [&seed](auto... values) {
    for (const double value : {static_cast<double>(values)...}) {
      seed = (seed ^ std::bit_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15;
      seed ^= seed >> 32;
    }
  };
  mix(game.tick, game.hits, game.players.size(), game.bullets.size());
  for (const Player& p : game.players) {
    mix(p.x, p.y, p.vx, p.vy, p.facing.x, p.facing.y, p.health, p.score, p.wait, p.gone);
  }
  for (const auto& [path, owner, bounced] : game.bullets) {
    mix(path.x, path.y, path.vx, path.vy, owner, bounced);
  }
  return seed;
}

Rules::Rules() : index_({}, {walls, {.layer = wall_layer}}) {}

void Rules::step(Game& game, const Inputs& inputs) {
  const int count = static_cast<int>(game.players.size());
  std::erase_if(game.traces, [&](const Trace& t) { return game.tick - t.tick >= trace_time; });

  for (int seat = 0; seat < count; ++seat) {
    Player& player = game.players[seat];
    if (player.wait > 0) --player.wait;
    if ((inputs[seat].keys & Input::gone) != 0) {
      player.gone = true;
      player.health = 0;
    }
    if (!player.alive() && !player.gone && player.wait == 0) respawn(game, seat);
    if (player.alive()) shoot(game, seat, inputs[seat]);
  }

  // Players move one at a time, each among the others as they then stand.
  std::vector<Player> paths = game.players;
  index_players(game.players);
  for (int seat = 0; seat < count; ++seat) {
    Player& player = game.players[seat];
    if (player.alive()) move(player, seat, inputs[seat]);
    paths[seat].vx = player.vx;
    paths[seat].vy = player.vy;
  }

  // Bullets meet the players on their way from where they stood to where they now stand.
  index_players(paths);
  for (Bullet bullet : std::exchange(game.bullets, {})) {
    if (fly(game, bullet)) game.bullets.push_back(bullet);
  }
  ++game.tick;
}

void Rules::index_players(const std::vector<Player>& players) {
  std::vector<std::uint32_t> layers;
  std::vector<std::uint32_t> groups;
  for (const Player& player : players) {
    layers.push_back(player.alive() ? player_layer : 0);
    groups.push_back(group_of(static_cast<int>(groups.size())));
  }
  index_.set_circles({carom::Columns{.x = {players, &Player::x},
                                     .y = {players, &Player::y},
                                     .r = player_radius,
                                     .vx = {players, &Player::vx},
                                     .vy = {players, &Player::vy}},
                      {.layer = layers, .group = groups}});
}

/// At the spawn that is farthest from anyone alive.
void Rules::respawn(Game& game, int seat) {
  index_players(game.players);
  carom::Vec2 best;
  double most_room = -carom::forever;
  for (const carom::Vec2 spawn : spawns) {
    index_.nearest({spawn.x, spawn.y, player_radius}, 1, neighbours_, {.mask = player_layer});
    const double room = neighbours_.empty() ? 0 : neighbours_.front().gap;
    if (room > most_room) {
      most_room = room;
      best = spawn;
    }
  }
  Player& player = game.players[seat];
  player = {.x = best.x, .y = best.y, .facing = player.facing, .score = player.score};
}

void Rules::move(Player& player, int seat, Input input) {
  const carom::Vec2 wish = unit(held(input, Input::right) - held(input, Input::left),
                                held(input, Input::down) - held(input, Input::up));
  carom::Vec2 stride{player.vx + (wish.x * player_speed - player.vx) * grip,
                     player.vy + (wish.y * player_speed - player.vy) * grip};
  if (std::abs(stride.x) + std::abs(stride.y) < skin) stride = {};

  const auto [x, y] = index_.slide(player.body(), stride, skin, {.group = group_of(seat)}).position;
  player.vx = x - player.x;
  player.vy = y - player.y;
  player.x = x;
  player.y = y;
  index_.set_circle(seat, player.body());
}

/// Whether the bullet flies on. One that bounces spends the rest of the tick at the wall.
bool Rules::fly(Game& game, Bullet& bullet) const {
  const carom::MovingCircle shot = bullet.path;
  // After a bounce it may overlap the wall by a rounding error, but it is then on its way out.
  const auto hit = index_.first_hit(
      shot, 1, {.group = group_of(bullet.owner), .wall_start = carom::Start::if_approaching});
  const double time = hit ? hit->time : 1;
  bullet.path.x += shot.vx * time;
  bullet.path.y += shot.vy * time;
  Trace& trace = game.traces.emplace_back(
      Trace{{shot.x, shot.y}, {bullet.path.x, bullet.path.y}, bullet.owner, game.tick});
  if (!hit) return true;

  if (hit->target.kind == carom::Kind::circle) {
    trace.end = wound(game, game.players[hit->target.index], game.players[bullet.owner]);
    return false;
  }
  trace.end = Trace::End::wall;
  const carom::Vec2 normal = index_.describe(shot, *hit).normal;
  const double inward = shot.vx * normal.x + shot.vy * normal.y;
  bullet.path.vx -= 2 * inward * normal.x;
  bullet.path.vy -= 2 * inward * normal.y;
  return !std::exchange(bullet.bounced, true);
}

}  // namespace shooter
