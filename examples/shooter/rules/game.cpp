#include "rules/game.hpp"

#include <algorithm>
#include <bit>

namespace shooter {

void Input::aim(double x, double y) {
  const double longer = std::max({std::abs(x), std::abs(y), 1e-9});
  aim_x = static_cast<std::int8_t>(std::lround(127 * x / longer));
  aim_y = static_cast<std::int8_t>(std::lround(127 * y / longer));
}

void Enemy::spawn() {
  const auto between = [this](double low, double high) {
    seed = seed * 1664525 + 1013904223;
    return low + (high - low) * (seed / 0x1p32);
  };
  const carom::Box& den = dens.at(static_cast<std::size_t>(between(0, dens.size())));
  x = between(den.x0, den.x1);
  y = between(den.y0, den.y1);
  stride = {};
  speed = between(0.7, 1.2);
  health = breed().health;
}

Game::Game(int player_count, Mode game_mode)
    : mode(game_mode), enemies(mode == Mode::horde ? horde_size : 0) {
  for (int seat = 0; seat < player_count; ++seat) {
    const auto [x, y] = spawns(mode).at(seat);
    players.push_back({.x = x, .y = y, .facing = unit(-x, -y)});
  }
  for (std::uint32_t i = 0; i < enemies.size(); ++i) {
    enemies[i] = {.seed = i * i * 0x9E3779B9, .is_brute = i % 50 == 0};
    enemies[i].spawn();
  }
}

std::uint64_t hash(const Game& game, std::uint64_t seed) {
  const auto mix_bits = [&seed](std::uint64_t bits) {
    seed = (seed ^ bits) * 0x9E3779B97F4A7C15;
    seed ^= seed >> 32;
  };
  // Every integer here fits a double exactly.
  const auto mix = [&](auto... values) {
    (mix_bits(std::bit_cast<std::uint64_t>(static_cast<double>(values))), ...);
  };
  mix(game.mode, game.tick, game.hits, game.players.size(), game.bullets.size());
  for (const Player& p : game.players) {
    mix(p.x, p.y, p.vx, p.vy, p.facing.x, p.facing.y, p.health, p.score, p.wait, p.bitten, p.gone);
  }
  for (const auto& [path, owner, bounced, power] : game.bullets) {
    mix(path.x, path.y, path.vx, path.vy, owner, bounced, power);
  }
  for (const auto& [open_for, strain] : game.doors) mix(open_for, strain);
  for (const auto& [x, y, stride, speed, random, health, wait, is_brute] : game.enemies) {
    mix(x, y, stride.x, stride.y, speed, random, health, wait, is_brute);
  }
  if (game.mode == Mode::versus) return seed;

  // The crowd's bytes go in eight at a time.
  std::uint64_t word = 0;
  std::size_t count = 0;
  for (const std::byte byte : game.crowd.save()) {
    word = word << 8 | std::to_integer<std::uint64_t>(byte);
    if (++count % 8 == 0) mix_bits(word);
  }
  mix_bits(word);
  return seed;
}

}  // namespace shooter
