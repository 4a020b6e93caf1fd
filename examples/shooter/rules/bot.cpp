#include "rules/bot.hpp"

#include <cmath>

namespace shooter {
namespace {

constexpr Tick reaction_time = 28;
constexpr double fighting_distance = 260;

}  // namespace

Bot::Bot(std::uint64_t seed) : walls_({}, walls), seed_(seed) {}

double Bot::random() {
  seed_ = seed_ * 6364136223846793005 + 1442695040888963407;
  return static_cast<double>(seed_ >> 32) / 0x1p31 - 1;
}

Input Bot::operator()(const Game& game, int seat) {
  const Player& self = game.players[seat];
  if (!self.alive()) {
    watched_ = 0;
    return {};
  }

  // The way to the nearest enemy in sight, or else to the nearest at all.
  carom::Vec2 enemy{-self.x, -self.y};
  bool in_sight = false;
  double nearest = carom::forever;
  for (const Player& other : game.players) {
    if (&other == &self || !other.alive()) continue;
    const carom::Vec2 way{other.x - self.x, other.y - self.y};
    const bool seen = !walls_.any_hit({self.x, self.y, bullet_radius, way.x, way.y}, 1);
    const double gap = carom::contact(self.body(), other.body()).gap;
    if (seen == in_sight ? gap < nearest : seen) {
      enemy = way;
      in_sight = seen;
      nearest = gap;
    }
  }

  if (game.tick >= next_decision_) {
    next_decision_ = game.tick + static_cast<Tick>(20 + 8 * random());
    aim_error_ = 0.16 * random();
    choose_course(self, enemy, in_sight);
  }
  watched_ = in_sight ? watched_ + 1 : 0;

  Input input{.keys = course_};
  if (watched_ > reaction_time) input.keys |= Input::fire;
  input.aim(enemy.x - aim_error_ * enemy.y, enemy.y + aim_error_ * enemy.x);
  return input;
}

/// The best of the eight ways: open, towards a distant enemy, and a little by chance.
void Bot::choose_course(const Player& self, carom::Vec2 enemy, bool in_sight) {
  const double distance = std::sqrt(enemy.x * enemy.x + enemy.y * enemy.y) + 1;
  const double pull = in_sight && distance < fighting_distance ? -0.3 : 1;
  constexpr std::array<std::uint8_t, 3> across{Input::left, 0, Input::right};
  constexpr std::array<std::uint8_t, 3> along{Input::up, 0, Input::down};
  double best = -carom::forever;
  for (int x = -1; x <= 1; ++x) {
    for (int y = -1; y <= 1; ++y) {
      if (x == 0 && y == 0) continue;
      const bool blocked = walls_.any_hit({self.x, self.y, player_radius, 60.0 * x, 60.0 * y}, 1);
      const double towards = (x * enemy.x + y * enemy.y) / distance;
      const double merit = pull * towards + random() - (blocked ? 3 : 0);
      if (merit > best) {
        best = merit;
        course_ = static_cast<std::uint8_t>(across[x + 1] | along[y + 1]);
      }
    }
  }
}

}  // namespace shooter
