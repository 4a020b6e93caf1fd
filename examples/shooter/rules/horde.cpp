// The enemies follow a flow field to the players, and a Crowd moves them all at once.
#include <algorithm>

#include "rules/rules.hpp"

namespace shooter {
namespace {

/// The share of the way to the wanted stride that an enemy goes in a tick.
constexpr double agility = 0.125;

void kill(Enemy& enemy) {
  enemy.health = 0;
  enemy.wait = enemy_respawn_time;
}

void bite(Player& player) {
  if (player.bitten > 0) return;
  player.bitten = bite_time;
  if (--player.health == 0) player.wait = respawn_time;
}

}  // namespace

/// The players have moved. They are in the crowd too, with infinite mass, to push enemies aside.
void Rules::move_horde(Game& game) {
  const std::size_t players = game.players.size();
  std::vector<carom::Vec2> goals;
  moves_.clear();
  for (const Player& player : game.players) {
    if (player.alive()) goals.push_back({player.x, player.y});
    moves_.push_back({player.vx, player.vy});
  }
  flow_.set_goals(goals);

  for (Enemy& enemy : game.enemies) {
    if (!enemy.alive() && --enemy.wait == 0) enemy.spawn();
    const carom::Vec2 way = flow_.direction({enemy.x, enemy.y});
    enemy.stride.x += (way.x * enemy.speed - enemy.stride.x) * agility;
    enemy.stride.y += (way.y * enemy.speed - enemy.stride.y) * agility;
    moves_.push_back(enemy.stride);
    bodies_.push_back({.x = enemy.x,
                       .y = enemy.y,
                       .r = enemy.breed().radius,
                       .mass = enemy.breed().mass,
                       .layer = enemy.alive() ? enemy_layer : 0});
  }

  ends_.resize(bodies_.size());
  game.crowd.step(bodies(), moves_, index_, ends_, {.mass = {bodies_, &Body::mass}});
  for (std::size_t slot = players; slot < bodies_.size(); ++slot) {
    Enemy& enemy = game.enemies[slot - players];
    if (!enemy.alive()) continue;
    bodies_[slot].vx = ends_[slot].x - enemy.x;
    bodies_[slot].vy = ends_[slot].y - enemy.y;
    enemy.x = ends_[slot].x;
    enemy.y = ends_[slot].y;
  }

  // A pair is listed under its earlier slot, which is the player's.
  for (const auto [slot, other] : game.crowd.contacts()) {
    if (slot < players) {
      if (other.kind == carom::Kind::circle && other.index >= players) bite(game.players[slot]);
    } else if (Door* door = door_of(game, other); door && door->shut()) {
      if (++door->strain == door_strength) door->open();
    }
  }
}

/// Whether the bullet has power left to go on, in which case the enemy is dead.
bool Rules::wound_enemy(Game& game, std::uint32_t slot, Bullet& bullet) {
  Enemy& enemy = game.enemies[slot - game.players.size()];
  const int damage = std::min(bullet.power, enemy.health);
  bullet.power -= damage;
  enemy.health -= damage;
  ++game.hits;
  if (!enemy.alive()) {
    kill(enemy);
    index_.remove_circle(slot);
    ++game.players[bullet.owner].score;
  }
  return bullet.power > 0;
}

/// Without it, a player would respawn under the enemies that have overrun the keep.
void Rules::blast(Game& game, int seat) {
  const carom::Vec2 centre{game.players[seat].x, game.players[seat].y};
  for (Enemy& enemy : game.enemies) {
    if (enemy.alive() && carom::collides(enemy.body(), {centre.x, centre.y, blast_radius})) {
      kill(enemy);
    }
  }
  game.traces.push_back({centre, centre, seat, game.tick, Trace::End::blast});
}

}  // namespace shooter
