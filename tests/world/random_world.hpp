// Seeded random worlds, and edits to them, that strain the neighbour lists and the queue: crowds of
// every scale and density that rest, jostle, drift or fly apart, among walls and sensors.
#pragma once

#include <carom/world.hpp>
#include <cmath>
#include <vector>

#include "oracle/random.hpp"

namespace carom::test {

class RandomWorld {
 public:
  /// Each of its crowds has up to `most` discs.
  RandomWorld(oracle::Random& random, int most) : random_(random) {
    if (random.one_in(3)) side_ = random.magnitude(-100, 100);
    if (random.one_in(3)) speed_ = side_ * random.magnitude(-30, 30);
    options_.boundary = static_cast<Boundary>(random.between(0, 2));
    options_.collapse_time = 1e-6 * side_ / speed_;
    if (random.one_in(5)) options_.time = random.magnitude(0, 30) * side_ / speed_;
    if (is_open()) {
      if (random.one_in(3)) origin_ = random.either_sign(random.magnitude(0, 36)) * side_;
    } else {
      options_.width = side_;
      options_.height = side_ * (random.one_in(2) ? 1 : random.uniform(1, 3));
    }
    std::vector<Wall> walls(random.one_in(2) ? 0 : random.between(1, 12));
    for (Wall& wall : walls) {
      const Vec2 from = place();
      const Vec2 to = place();
      wall = {from.x, from.y, to.x, to.y, random.one_in(2) ? 0 : side_ * random.magnitude(-12, -4)};
      // A far wall ends a long drift.
      if (is_open() && random.one_in(2)) {
        wall.x1 = wall.x2 = origin_ + random.either_sign(random.uniform(2, 20)) * side_;
        wall.y1 = origin_ - 20 * side_;
        wall.y2 = origin_ + 20 * side_;
      }
    }
    world = World(options_, walls);
    for (int crowds = random.between(1, 3); crowds > 0; --crowds)
      add_crowd(random.between(1, most));
  }

  /// A time by which the discs have flown from a small part of the box to several boxes.
  double later() { return world.time() + random_.magnitude(-8, 2) * side_ / speed_; }

  void edit() {
    if (random_.one_in(10)) add_crowd(random_.between(1, 20));
    if (random_.one_in(10)) world = random_.one_in(2) ? World(world) : World::load(world.save());
    const int one_in = 1 << random_.between(0, 7);
    for (const Handle handle : world.handles()) {
      if (!random_.one_in(one_in)) continue;
      if (random_.one_in(3)) world.set_position(handle, place());
      if (random_.one_in(3)) world.set_velocity(handle, velocity(random_.between(0, 1)));
      if (random_.one_in(6)) world.remove(handle);
    }
  }

  World world;

 private:
  [[nodiscard]] bool is_open() const { return options_.boundary == Boundary::open; }

  Vec2 place() {
    return {origin_ + random_.uniform(0, side_), origin_ + random_.uniform(0, side_)};
  }

  Vec2 velocity(double most) {
    return {random_.uniform(-most, most) * speed_, random_.uniform(-most, most) * speed_};
  }

  void add_crowd(int count) {
    const int rows = static_cast<int>(std::ceil(std::sqrt(count)));
    const double width = side_ * (random_.one_in(2) ? 1 : random_.magnitude(-10, -1));
    const double spacing = random_.one_in(10) ? 0 : width / rows;
    const Vec2 corner{origin_ + random_.uniform(0, side_ - width),
                      origin_ + random_.uniform(0, side_ - width)};
    // A lattice with no jitter makes ties.
    const double jitter = random_.one_in(3) ? 0 : 0.2;
    const double r =
        random_.one_in(8) ? 0 : width / rows * random_.magnitude(random_.one_in(4) ? -12 : -3, -2);
    const Vec2 drift = velocity(random_.between(0, 1) * 4);
    const double heat = random_.one_in(3) ? 0 : random_.magnitude(random_.one_in(2) ? -12 : -1, 0);
    const double expansion = random_.one_in(4) ? random_.uniform(-1, 4) * speed_ / width : 0;
    const bool is_mixed = random_.one_in(2);
    Disc disc;
    if (random_.one_in(4)) disc.restitution = random_.uniform(0.5, 1);
    if (spacing == 0 || random_.one_in(6)) disc.group = random_.between(1U, 2U);
    if (random_.one_in(4)) disc.layer = random_.between(1U, 3U);
    if (random_.one_in(4)) disc.mask = random_.between(1U, 3U);
    for (int i = 0; i < count; ++i) {
      const int row = i / rows;
      const Vec2 offset{spacing * (i % rows + 0.5 + random_.uniform(-jitter, jitter)),
                        spacing * (row + 0.5 + random_.uniform(-jitter, jitter))};
      const Vec2 own = velocity(heat);
      Disc next = disc;
      next.x = corner.x + offset.x;
      next.y = corner.y + offset.y;
      next.vx = drift.x + own.x + expansion * offset.x;
      next.vy = drift.y + own.y + expansion * offset.y;
      next.r = r;
      if (is_mixed && random_.one_in(12)) vary(next);
      world.add(next);
    }
  }

  void vary(Disc& disc) {
    disc.sensor = random_.one_in(3);
    if (random_.one_in(2)) disc.r = side_ * random_.magnitude(-12, disc.sensor ? -2 : -4);
    disc.mass = random_.one_in(3) ? forever : random_.magnitude(-4, 4);
    if (random_.one_in(3)) disc.group = random_.between(0U, 2U);
    if (random_.one_in(3)) disc.vx = disc.vy = 0;
    if (random_.one_in(8)) disc.vx += 30 * speed_;
  }

  oracle::Random& random_;
  WorldOptions options_;
  double side_ = 64;
  double speed_ = 8;
  double origin_ = 0;
};

}  // namespace carom::test
