#include "arena/arena.hpp"

#include <cmath>
#include <numeric>

namespace carom::bench {
namespace {

double as_float(double value) {
  const volatile auto rounded = static_cast<float>(value);
  return rounded;
}

MovingCircle in_floats(Vec2 centre, double radius, Vec2 velocity) {
  return {as_float(centre.x), as_float(centre.y), as_float(radius), as_float(velocity.x),
          as_float(velocity.y)};
}

MovingCircle advanced(const MovingCircle& circle, Vec2 velocity) {
  return in_floats({circle.x + circle.vx, circle.y + circle.vy}, circle.r, velocity);
}

}  // namespace

Arena::Arena(std::size_t player_count, std::size_t wall_count)
    : side(std::round(std::sqrt(80.0 * static_cast<double>(wall_count)))) {
  constexpr double thickness = 0.125;
  constexpr int fence_pieces = 10;
  for (int piece = 0; piece < fence_pieces; ++piece) {
    const double from = as_float(side * piece / fence_pieces);
    const double to = as_float(side * (piece + 1) / fence_pieces);
    for (const double edge : {0.0, side}) {
      walls.push_back({from, edge, to, edge, thickness});
      walls.push_back({edge, from, edge, to, thickness});
    }
  }
  while (walls.size() < wall_count) {
    const Vec2 end = dice.within(side);
    const Vec2 along = dice.heading(2 + 6 * dice());
    walls.push_back({as_float(end.x), as_float(end.y), as_float(end.x + along.x),
                     as_float(end.y + along.y), thickness});
  }
  index = Index(players, walls);
  while (players.size() < player_count) players.push_back(draw(player_radius, 0));
  index.set_circles(players);
}

MovingCircle Arena::draw(double radius, double speed) {
  while (true) {
    const Vec2 centre = dice.within(side);
    const MovingCircle circle = in_floats(centre, radius, dice.heading(speed));
    if (!index.any_hit(circle, 0)) return circle;
  }
}

Ticker::Ticker(const Arena& arena) : index_(arena.index), groups_(arena.players.size()) {
  std::iota(groups_.begin(), groups_.end(), 1U);
}

void Ticker::tick(const Frame& frame) {
  players = frame.players;
  index_.set_circles({players, {.group = groups_}});
  for (std::size_t i = 0; i < players.size(); ++i) {
    MovingCircle& player = players[i];
    const Vec2 end =
        index_.slide(player, {player.vx, player.vy}, skin, {.group = groups_[i]}).position;
    index_.set_circle(i, {end.x, end.y, player.r});
    player.vx = end.x - player.x;
    player.vy = end.y - player.y;
  }
  for (std::size_t i = 0; i < players.size(); ++i) index_.set_circle(i, players[i]);
  hits.resize(frame.bullets.size());
  index_.first_hits({frame.bullets, {.group = frame.owners}}, 1, hits);
}

std::vector<Frame> play(Arena& arena, std::size_t bullets, std::size_t frames) {
  constexpr double pace = 0.15;
  constexpr int ticks_apart = 60;
  scenes::Dice& dice = arena.dice;
  Frame now{arena.players, std::vector<MovingCircle>(bullets), std::vector<std::uint32_t>(bullets)};
  const auto fire = [&](std::size_t i) {
    const auto owner = static_cast<std::uint32_t>(dice() * static_cast<double>(now.players.size()));
    const MovingCircle& shooter = now.players[owner];
    now.bullets[i] = in_floats({shooter.x, shooter.y}, bullet_radius, dice.heading(bullet_speed));
    now.owners[i] = owner + 1;
  };
  for (MovingCircle& player : now.players) player = advanced(player, dice.heading(pace));
  for (std::size_t i = 0; i < bullets; ++i) fire(i);

  Ticker ticker(arena);
  std::vector<Frame> kept;
  for (int tick = 1; kept.size() < frames; ++tick) {
    ticker.tick(now);
    for (std::size_t i = 0; i < now.players.size(); ++i) {
      const Vec2 wish{now.players[i].vx, now.players[i].vy};
      now.players[i] = advanced(ticker.players[i], dice() < 0.01 ? dice.heading(pace) : wish);
    }
    for (std::size_t i = 0; i < bullets; ++i) {
      now.bullets[i] = advanced(now.bullets[i], {now.bullets[i].vx, now.bullets[i].vy});
      if (ticker.hits[i]) fire(i);
    }
    if (tick % ticks_apart == 0) kept.push_back(now);
  }
  return kept;
}

}  // namespace carom::bench
