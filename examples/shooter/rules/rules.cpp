// One tick, and the part that players and bullets have in it.
#include "rules/rules.hpp"

#include <cmath>
#include <span>
#include <utility>

namespace shooter {
namespace {

constexpr double skin = player_radius / 100;
/// The share of the way to the wanted velocity that a player goes in a tick.
constexpr double grip = 0.25;

double held(Input input, std::uint8_t key) { return (input.keys & key) != 0 ? 1 : 0; }

void shoot(Game& game, int seat, Input input) {
  Player& player = game.players[seat];
  if (input.aim_x != 0 || input.aim_y != 0) player.facing = unit(input.aim_x, input.aim_y);
  if ((input.keys & Input::fire) == 0 || player.wait > 0) return;
  player.wait = reload_time(game.mode);
  // From the centre, because a muzzle could poke through a door.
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

void Rules::step(Game& game, const Inputs& inputs) {
  const int count = static_cast<int>(game.players.size());
  std::erase_if(game.traces, [&](const Trace& t) { return game.tick - t.tick >= trace_time; });
  shut_doors(game);

  for (int seat = 0; seat < count; ++seat) {
    Player& player = game.players[seat];
    if (player.wait > 0) --player.wait;
    if (player.bitten > 0) --player.bitten;
    if ((inputs[seat].keys & Input::gone) != 0) {
      player.gone = true;
      player.health = 0;
    }
    if (!player.alive() && !player.gone && player.wait == 0) respawn(game, seat);
    if (player.alive()) shoot(game, seat, inputs[seat]);
  }

  // Players move one at a time, each among the others as they then stand. The horde makes way.
  index_players(game);
  for (int seat = 0; seat < count; ++seat) {
    if (game.players[seat].alive()) move(game, seat, inputs[seat]);
  }
  if (game.mode == Mode::horde) move_horde(game);

  // Bullets meet everyone on the way from where they stood to where they now stand.
  if (!game.bullets.empty()) index_.set_circles(bodies());
  for (Bullet bullet : std::exchange(game.bullets, {})) {
    if (fly(game, bullet)) game.bullets.push_back(bullet);
  }
  ++game.tick;
}

carom::Circles Rules::bodies() const {
  return {carom::Columns{.x = {bodies_, &Body::x},
                         .y = {bodies_, &Body::y},
                         .r = {bodies_, &Body::r},
                         .vx = {bodies_, &Body::vx},
                         .vy = {bodies_, &Body::vy}},
          {.layer = {bodies_, &Body::layer}, .group = {bodies_, &Body::group}}};
}

/// Makes the players, at rest, the only bodies and the only circles of the index.
void Rules::index_players(const Game& game) {
  bodies_.clear();
  for (const Player& player : game.players) {
    bodies_.push_back({.x = player.x,
                       .y = player.y,
                       .r = player_radius,
                       .layer = player.alive() ? player_layer : 0,
                       .group = group_of(static_cast<int>(bodies_.size()))});
  }
  index_.set_circles(bodies());
}

/// At the spawn that is farthest from any player alive.
void Rules::respawn(Game& game, int seat) {
  index_players(game);
  carom::Vec2 best;
  double most_room = -carom::forever;
  for (const carom::Vec2 spawn : spawns(game.mode)) {
    index_.nearest({spawn.x, spawn.y, player_radius}, 1, neighbours_, {.mask = player_layer});
    const double room = neighbours_.empty() ? 0 : neighbours_.front().gap;
    if (room > most_room) {
      most_room = room;
      best = spawn;
    }
  }
  Player& player = game.players[seat];
  player = {.x = best.x, .y = best.y, .facing = player.facing, .score = player.score};
  if (game.mode == Mode::horde) blast(game, seat);
}

void Rules::move(Game& game, int seat, Input input) {
  Player& player = game.players[seat];
  const carom::Vec2 wish = unit(held(input, Input::right) - held(input, Input::left),
                                held(input, Input::down) - held(input, Input::up));
  const double speed = player.bitten > 0 ? player_speed / 2 : player_speed;
  carom::Vec2 stride{player.vx + (wish.x * speed - player.vx) * grip,
                     player.vy + (wish.y * speed - player.vy) * grip};
  if (std::abs(stride.x) + std::abs(stride.y) < skin) stride = {};

  const auto [end, count, met] =
      index_.slide(player.body(), stride, skin, {.group = group_of(seat)});
  bodies_[seat].vx = player.vx = end.x - player.x;
  bodies_[seat].vy = player.vy = end.y - player.y;
  player.x = end.x;
  player.y = end.y;
  index_.set_circle(seat, player.body());
  for (const carom::Obstacle& obstacle : std::span(met).first(count)) {
    if (Door* door = door_of(game, obstacle.target)) door->open();
  }
}

/// Whether the bullet flies on.
bool Rules::fly(Game& game, Bullet& bullet) {
  const bool horde = game.mode == Mode::horde;
  const carom::BounceOptions options{.mask = scenery | (horde ? enemy_layer : player_layer),
                                     .group = group_of(bullet.owner),
                                     .max_bounces = bullet.bounced ? 0U : 1U};
  const auto struck = [](const carom::Bounce& flight) {
    return flight.stopped && flight.met.back().target.kind == carom::Kind::circle;
  };
  // To go through an enemy that it has killed, the bullet flies the whole tick again without it.
  carom::Bounce flight = index_.bounce(bullet.path, 1, options);
  while (horde && struck(flight) && wound_enemy(game, flight.met.back().target.index, bullet)) {
    flight = index_.bounce(bullet.path, 1, options);
  }

  carom::Vec2 from{bullet.path.x, bullet.path.y};
  const auto trace = [&](carom::Vec2 to, Trace::End end) {
    game.traces.push_back({std::exchange(from, to), to, bullet.owner, game.tick, end});
  };
  for (const carom::BounceHit& hit : flight.met) {
    if (hit.target.kind == carom::Kind::wall) {
      trace(hit.position, Trace::End::wall);
    } else if (horde) {
      trace(hit.position, Trace::End::wound);
    } else {
      trace(hit.position, wound(game, game.players[hit.target.index], game.players[bullet.owner]));
    }
  }
  if (flight.stopped) return false;
  trace({flight.circle.x, flight.circle.y}, Trace::End::air);
  bullet.path = flight.circle;
  bullet.bounced |= !flight.met.empty();
  return true;
}

}  // namespace shooter
