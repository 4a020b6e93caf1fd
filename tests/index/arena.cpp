#include "index/arena.hpp"

#include <algorithm>
#include <cmath>

namespace carom::test {
namespace {

/// In the order of targets.
template <class OnCircle, class OnWall>
void each_seen(const Arena& arena, const QueryOptions& options, OnCircle on_circle,
               OnWall on_wall) {
  for (std::uint32_t i = 0; i < arena.circles.size(); ++i) {
    const Target target{Kind::circle, i};
    if (arena.circle_tags.seen(target, options)) on_circle(target, arena.circles[i]);
  }
  for (std::uint32_t i = 0; i < arena.walls.size(); ++i) {
    const Target target{Kind::wall, i};
    if (arena.wall_tags.seen(target, options)) on_wall(target, arena.walls[i]);
  }
}

}  // namespace

void TagColumns::add(std::uint32_t layer, std::uint32_t mask, std::uint32_t group) {
  layers.push_back(layer);
  masks.push_back(mask);
  groups.push_back(group);
}

bool TagColumns::seen(Target target, const QueryOptions& options) const {
  const std::uint32_t i = target.index;
  return (layers[i] & options.mask) != 0 && (masks[i] & options.layer) != 0 &&
         (options.group == 0 || groups[i] != options.group) &&
         std::count(options.ignore.begin(), options.ignore.end(), target) == 0;
}

std::vector<Target> Arena::collisions(const Circle& circle, const QueryOptions& options) const {
  std::vector<Target> found;
  each_seen(
      *this, options,
      [&](Target target, const Circle& other) {
        if (collides(circle, other, {options.tolerance})) found.push_back(target);
      },
      [&](Target target, const Wall& wall) {
        if (wall_contact(circle, wall, {options.tolerance}).relation != Relation::separate)
          found.push_back(target);
      });
  return found;
}

std::vector<Neighbour> Arena::by_gap(const Circle& circle, const QueryOptions& options) const {
  std::vector<Neighbour> found;
  each_seen(
      *this, options,
      [&](Target target, const Circle& other) {
        found.push_back({target, contact(circle, other).gap});
      },
      [&](Target target, const Wall& wall) {
        found.push_back({target, wall_contact(circle, wall).gap});
      });
  std::stable_sort(found.begin(), found.end(), [](auto a, auto b) { return a.gap < b.gap; });
  return found;
}

std::vector<CastHit> Arena::hits(const MovingCircle& shot, double until,
                                 const QueryOptions& options) const {
  std::vector<CastHit> found;
  const auto add = [&](Target target, const std::optional<Hit>& hit) {
    if (hit) found.push_back({target, hit->time});
  };
  each_seen(
      *this, options,
      [&](Target target, const MovingCircle& other) {
        add(target, first_hit(shot, other, until, {options.tolerance, options.start}));
      },
      [&](Target target, const Wall& wall) {
        add(target, first_wall_hit(shot, wall, until, {options.tolerance, options.wall_start}));
      });
  std::stable_sort(found.begin(), found.end(), [](auto a, auto b) { return a.time < b.time; });
  return found;
}

double Layout::draw(Random& random, double low, double high) const {
  const double value = random.uniform(low, high);
  return (step > 0 ? std::round(value / step) * step : value) * scale;
}

MovingCircle Layout::circle(Random& random, double top_speed) const {
  return {draw(random, 0, side) + shift, draw(random, 0, side) - shift,
          draw(random, 0, random.one_in(40) ? 10 : 1.5),
          draw(random, -top_speed, top_speed) * speed, draw(random, -top_speed, top_speed) * speed};
}

Arena Layout::arena(Random& random, std::size_t circles, std::size_t walls) const {
  Arena arena;
  const auto add_tags = [&](TagColumns& tags) {
    const std::array drawn{random.between(0U, 7U), random.between(0U, 7U), random.between(0U, 3U)};
    tags.add(drawn[0], drawn[1], drawn[2]);
  };
  while (arena.circles.size() < circles) {
    arena.circles.push_back(circle(random, 2));
    add_tags(arena.circle_tags);
  }
  while (arena.walls.size() < walls) {
    const Circle end = circle(random, 0);
    arena.walls.push_back({end.x, end.y, end.x + draw(random, -6, 6), end.y + draw(random, -6, 6),
                           random.one_in(2) ? 0 : end.r / 2});
    add_tags(arena.wall_tags);
  }
  return arena;
}

}  // namespace carom::test
