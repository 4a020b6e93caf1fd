#include "rules/bot.hpp"

#include <algorithm>
#include <array>

#include "rules/level.hpp"

namespace shooter {
namespace {

constexpr Tick reaction_time = 28;
constexpr double fighting_distance = 230;
constexpr double fleeing_distance = 80;
/// Beyond this it notices only the nearest foe, which saves a cast for most of a horde.
constexpr double range_of_sight = 300;

}  // namespace

Bot::Bot(std::uint64_t seed) : level_(make_level()), flow_(level_), seed_(seed) {}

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

  // The way to the nearest foe in sight, or else to the nearest at all.
  set_doors(level_, game);
  carom::Vec2 foe{-self.x, -self.y};
  bool in_sight = false;
  double nearest = 4 * half_width;
  const auto consider = [&](const carom::Circle& other) {
    const double range = in_sight ? nearest : std::max(nearest, range_of_sight);
    if (!carom::collides({self.x, self.y, std::max(player_radius + range, 0.0)}, other)) return;
    const double gap = carom::contact(self.body(), other).gap;
    const carom::Vec2 way{other.x - self.x, other.y - self.y};
    const bool seen = !level_.any_hit({self.x, self.y, bullet_radius, way.x, way.y}, 1);
    if (seen == in_sight ? gap < nearest : seen) {
      foe = way;
      in_sight = seen;
      nearest = gap;
    }
  };
  for (const Player& other : game.players) {
    if (game.mode == Mode::versus && &other != &self && other.alive()) consider(other.body());
  }
  for (const Enemy& enemy : game.enemies) {
    if (enemy.alive()) consider(enemy.body());
  }

  if (game.tick >= next_decision_) {
    next_decision_ = game.tick + static_cast<Tick>(16 + 8 * random());
    aim_error_ = 0.16 * random();
    flow_.set_goals(std::array{carom::Vec2{self.x + foe.x, self.y + foe.y}});
    const carom::Vec2 way = flow_.direction({self.x, self.y});
    double pull = in_sight && nearest < fighting_distance ? -0.3 : 1.5;
    if (game.mode == Mode::horde) pull = nearest < fleeing_distance ? -2 : 0;
    choose_course(self, {pull * way.x, pull * way.y});
  }
  watched_ = in_sight ? watched_ + 1 : 0;

  Input input{.keys = course_};
  if (watched_ > (game.mode == Mode::horde ? 0 : reaction_time)) input.keys |= Input::fire;
  input.aim(foe.x - aim_error_ * foe.y, foe.y + aim_error_ * foe.x);
  return input;
}

/// The best of the eight ways: open or through a door, along the wish, and a little by chance.
void Bot::choose_course(const Player& self, carom::Vec2 wish) {
  constexpr std::array<std::uint8_t, 3> across{Input::left, 0, Input::right};
  constexpr std::array<std::uint8_t, 3> along{Input::up, 0, Input::down};
  double best = -carom::forever;
  for (int x = -1; x <= 1; ++x) {
    for (int y = -1; y <= 1; ++y) {
      if (x == 0 && y == 0) continue;
      const bool blocked = level_.any_hit({self.x, self.y, player_radius, 40.0 * x, 40.0 * y}, 1,
                                          {.mask = wall_layer});
      const double merit = x * wish.x + y * wish.y + random() - (blocked ? 3 : 0);
      if (merit > best) {
        best = merit;
        course_ = static_cast<std::uint8_t>(across[x + 1] | along[y + 1]);
      }
    }
  }
}

}  // namespace shooter
