#include "scenes/horde.hpp"

#include <algorithm>
#include <carom/search.hpp>
#include <cmath>

#include "scenes/dice.hpp"

namespace carom::scenes {
namespace {

/// Circles start on a square lattice, each shifted a little.
constexpr double spacing = 1.4;

void add_square(std::vector<Wall>& walls, Vec2 centre, double half) {
  const double left = centre.x - half;
  const double right = centre.x + half;
  const double low = centre.y - half;
  const double high = centre.y + half;
  walls.insert(walls.end(), {{left, low, right, low},
                             {left, high, right, high},
                             {left, low, left, high},
                             {right, low, right, high}});
}

Horde make_horde(std::size_t count, bool has_pillars) {
  Dice dice(7);
  const double room = static_cast<double>(count) * (has_pillars ? 1.2 : 1);
  const int side = static_cast<int>(std::ceil(std::sqrt(room))) + (has_pillars ? 2 : 0);
  const double half = side * spacing / 2;
  Horde horde;
  horde.ticks = static_cast<int>(half / Horde::speed) + 200;
  add_square(horde.walls, {}, half);

  // The pillars stand at odd multiples of 5.
  const int pillars = has_pillars ? static_cast<int>((half + 2) / 10) : 0;
  for (int i = -pillars; i < pillars; ++i) {
    for (int j = -pillars; j < pillars; ++j)
      add_square(horde.walls, {10.0 * i + 5, 10.0 * j + 5}, 1);
  }
  const auto is_level_with_a_pillar = [&](double at) {
    return std::abs(at) < 10 * pillars && std::abs(std::fmod(std::abs(at), 10) - 5) < 1.65;
  };

  for (int i = 0; i < side; ++i) {
    for (int j = 0; j < side; ++j) {
      const Vec2 shift = dice.within(0.18);
      const double x = (i + 0.5) * spacing - half + shift.x - 0.09;
      const double y = (j + 0.5) * spacing - half + shift.y - 0.09;
      if (is_level_with_a_pillar(x) && is_level_with_a_pillar(y)) continue;
      horde.circles.push_back({x, y, has_pillars ? 0.4 + 0.2 * dice() : 0.5});
    }
  }
  for (std::size_t left = horde.circles.size(); left > 1; --left) {
    const auto chosen = static_cast<std::size_t>(dice() * static_cast<double>(left));
    std::swap(horde.circles[left - 1], horde.circles[chosen]);
  }
  horde.circles.resize(std::min(count, horde.circles.size()));
  return horde;
}

}  // namespace

void Horde::aim(std::vector<Vec2>& moves) const {
  moves.resize(circles.size());
  for (std::size_t i = 0; i < circles.size(); ++i) {
    const Vec2 way{goal.x - circles[i].x, goal.y - circles[i].y};
    const double part = speed / std::max(speed, std::sqrt(way.x * way.x + way.y * way.y));
    moves[i] = {way.x * part, way.y * part};
  }
}

void Horde::place(std::span<const Vec2> centres) {
  for (std::size_t i = 0; i < circles.size(); ++i)
    circles[i] = {centres[i].x, centres[i].y, circles[i].r};
}

Horde horde_in_a_room(std::size_t count) { return make_horde(count, false); }

Horde horde_among_pillars(std::size_t count) { return make_horde(count, true); }

Horde horde_at_a_door(std::size_t count, double width) {
  Horde horde = make_horde(count, false);
  const Wall whole = horde.walls.back();
  horde.walls.back().y2 = -width / 2;
  horde.walls.push_back({whole.x1, width / 2, whole.x2, whole.y2});
  horde.goal = {3 * whole.x1, 0};
  return horde;
}

Overlaps overlaps_among(std::span<const Circle> circles) {
  Overlaps overlaps;
  const std::vector<Pair> pairs = find_collisions(circles);
  for (const Pair pair : pairs) {
    const Circle& a = circles[pair.a];
    const Circle& b = circles[pair.b];
    const double depth = -contact(a, b).gap / ((a.r + b.r) / 2);
    overlaps.mean += depth / static_cast<double>(pairs.size());
    overlaps.deepest = std::max(overlaps.deepest, depth);
  }
  return overlaps;
}

double jitter(std::span<const Circle> first, std::span<const Circle> second,
              std::span<const Circle> third) {
  double sum = 0;
  for (std::size_t i = 0; i < first.size(); ++i) {
    const Vec2 change{third[i].x - 2 * second[i].x + first[i].x,
                      third[i].y - 2 * second[i].y + first[i].y};
    sum += std::sqrt(change.x * change.x + change.y * change.y);
  }
  return sum / 2 / Horde::speed / static_cast<double>(first.size());
}

}  // namespace carom::scenes
