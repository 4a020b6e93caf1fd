#include "rules/flow_field.hpp"

#include <array>
#include <bit>
#include <numbers>

#include "rules/level.hpp"

namespace shooter {
namespace {

struct Step {
  int x;
  int y;
  /// 7 / 5 is near enough to the square root of 2.
  int length;
};

constexpr std::array<Step, 8> steps{
    {{1, 0, 5}, {-1, 0, 5}, {0, 1, 5}, {0, -1, 5}, {1, 1, 7}, {-1, -1, 7}, {1, -1, 7}, {-1, 1, 7}}};

/// From this near, which is two tiles, no wall is in the way, and the field points at the goal.
constexpr int close_range = 10;

int tile_at(carom::Vec2 place) {
  return static_cast<int>((place.y + half_height) / tile_size) * columns +
         static_cast<int>((place.x + half_width) / tile_size);
}

}  // namespace

FlowField::FlowField(const carom::Index& level) {
  const auto is_clear = [&level](int column, int row) {
    const carom::Box box = tile_box(column, row);
    const carom::Circle middle{box.x0 + tile_size / 2, box.y0 + tile_size / 2, 0};
    return !level.any_hit(middle, 0, {.mask = wall_layer});
  };
  // The search enters a tile that a pillar partly covers, so that whoever stands there has a way
  // out, but it does not go on from there. No diagonal step cuts a corner.
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      unsigned exits = 0;
      for (std::size_t i = 0; i < steps.size() && is_clear(column, row); ++i) {
        const auto [x, y, length] = steps[i];
        if (is_solid(column + x, row + y)) continue;
        if (x == 0 || y == 0 || (is_clear(column + x, row) && is_clear(column, row + y))) {
          exits |= 1U << i;
        }
      }
      exits_.push_back(static_cast<std::uint8_t>(exits));
    }
  }
  set_goals({});
}

/// Bellman and Ford's search, with a queue. The steps are so alike that few tiles are queued twice.
void FlowField::set_goals(std::span<const carom::Vec2> goals) {
  goals_.assign(goals.begin(), goals.end());
  routes_.assign(exits_.size(), {});
  queue_.clear();
  for (const carom::Vec2 goal : goals) {
    routes_.at(tile_at(goal)) = {.distance = 0, .goal = static_cast<std::uint8_t>(queue_.size())};
    queue_.push_back(tile_at(goal));
  }
  for (std::size_t head = 0; head < queue_.size(); ++head) {
    const int tile = queue_[head];
    const Route here = routes_[tile];
    for (unsigned exits = exits_[tile]; exits != 0; exits &= exits - 1) {
      const auto step = static_cast<std::uint8_t>(std::countr_zero(exits));
      const int next = tile + steps[step].y * columns + steps[step].x;
      const auto distance = static_cast<std::uint16_t>(here.distance + steps[step].length);
      if (distance >= routes_[next].distance) continue;
      routes_[next] = {distance, here.goal, step};
      queue_.push_back(next);
    }
  }
}

carom::Vec2 FlowField::direction(carom::Vec2 place) const {
  const auto [distance, goal, step] = routes_.at(tile_at(place));
  if (distance == Route{}.distance) return {};
  if (distance <= close_range) return unit(goals_[goal].x - place.x, goals_[goal].y - place.y);
  const auto [x, y, length] = steps[step];
  const double scale = length == 5 ? -1 : -std::numbers::sqrt2 / 2;
  return {x * scale, y * scale};
}

}  // namespace shooter
