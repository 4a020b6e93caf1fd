// A door opens when a player walks into it or the horde bursts it, and later shuts by itself.
#include "rules/rules.hpp"

namespace shooter {
namespace {

/// The farthest that a door shoves anyone.
constexpr double shove = 2 * player_radius;

}  // namespace

/// Counts the open doors down, and leaves the index with the doors of this game.
void Rules::shut_doors(Game& game) {
  for (Door& door : game.doors) {
    if (door.shut() || --door.open_for > 0) continue;
    set_doors(index_, game);
    // If someone has nowhere to go, the door tries again in the next tick.
    if (!push_everyone_out(game)) door.open_for = 1;
  }
  set_doors(index_, game);
}

/// Whether all found room. Those who are in no door's way stay where they are.
bool Rules::push_everyone_out(Game& game) {
  const auto push_out = [this](auto& who, const carom::QueryOptions& options) {
    const auto place = index_.push_out(who.body(), shove, options);
    if (!place) return false;
    who.x = place->x;
    who.y = place->y;
    return true;
  };
  for (int seat = 0; seat < static_cast<int>(game.players.size()); ++seat) {
    Player& player = game.players[seat];
    index_players(game);
    if (player.alive() && !push_out(player, {.group = group_of(seat)})) return false;
  }
  // An enemy may land on others, since the crowd will part them.
  for (Enemy& enemy : game.enemies) {
    if (enemy.alive() && !push_out(enemy, {.mask = scenery})) return false;
  }
  return true;
}

}  // namespace shooter
