// Seeded random worlds with forces and solids, at any scale, and edits to them. Their discs start
// apart.
#pragma once

#include <carom/world.hpp>
#include <cmath>
#include <vector>

#include "oracle/random.hpp"

namespace carom::test {

class RandomForces {
 public:
  RandomForces(oracle::Random& random, int most_discs) : random_(random) {
    if (random.one_in(3)) side = random.magnitude(-40, 40);
    if (random.one_in(3)) speed_ = side * random.magnitude(-20, 20);
    WorldOptions options;
    options.boundary = static_cast<Boundary>(random.between(0, 2));
    if (options.boundary != Boundary::open) options.width = options.height = side;
    if (random.one_in(6)) options.time = random.magnitude(0, 20) * side / speed_;
    if (random.one_in(2)) options.gravity = gravity();
    if (random.one_in(2)) options.friction = random.uniform(0, 1);
    if (random.one_in(8)) options.rest_speed = speed_ * random.magnitude(-8, -3);
    if (random.one_in(8)) options.collapse_time = random.between(0, 1) * 1e-6 * side / speed_;
    options.stop_pushers = !random.one_in(3);
    options.leave_on_remove = random.one_in(2);
    options.save_totals = random.one_in(2);
    options.jam_bounces = 500;
    world = World(options);
    // An open world has a floor or a ring, so that its discs go on meeting.
    const bool has_ring = options.boundary == Boundary::open && random.one_in(2);
    solids_.push_back(world.add_solid(has_ring ? Solid(Ring{side / 2, side / 2, side * 0.75})
                                               : Solid(Wall{0, side / 64, side, side / 32})));
    for (int count = random.between(0, 5); count > 0; --count) add_solid();
    restitution_ = random.one_in(4) ? random.between(0, 1) : random.uniform(0, 0.9);
    for (int count = random.between(1, most_discs); count > 0; --count) add_disc();
  }

  double later() { return world.time() + random_.magnitude(-4, 3) * side / speed_; }

  /// It draws the same numbers for worlds that are the same.
  void edit() {
    if (random_.one_in(4)) add_disc();
    if (random_.one_in(6)) add_solid();
    if (random_.one_in(2)) edit_solid(solids_[random_.between<std::size_t>(0, solids_.size() - 1)]);
    if (random_.one_in(10) && has_gravity()) world.set_gravity(gravity());
    for (const Handle handle : world.handles()) {
      if (!random_.one_in(6)) continue;
      const double r = world.disc(handle).r;
      if (random_.one_in(3)) world.set_velocity(handle, velocity());
      if (random_.one_in(5)) world.set_radius(handle, r < side * 1e-9 ? 0 : r / 2);
      if (random_.one_in(5)) world.set_growth(handle, growth());
      if (const Vec2 to = place(); random_.one_in(4) && world.collisions({to.x, to.y, r}).empty())
        world.set_position(handle, to);
      if (random_.one_in(5)) world.remove(handle);
    }
  }

  World world;
  double side = 16;

 private:
  [[nodiscard]] bool has_gravity() const { return world.options().gravity.y != 0; }
  double acceleration() { return speed_ * speed_ / side * random_.magnitude(-2, 4); }
  Vec2 gravity() { return {random_.one_in(2) ? 0 : acceleration() / 64, -acceleration()}; }
  double growth() { return random_.between(-1, 1) * speed_ * random_.magnitude(-9, -4); }
  Vec2 velocity() { return {random_.uniform(-speed_, speed_), random_.uniform(-speed_, speed_)}; }

  /// Half of the places are on a lattice, which makes ties and exact touches.
  Vec2 place() {
    if (random_.one_in(2))
      return {random_.uniform(0.2, 0.8) * side, random_.uniform(0.1, 0.8) * side};
    return {random_.between(4, 12) * side / 16, random_.between(2, 12) * side / 16};
  }

  Solid solid() {
    const auto [x, y] = place();
    const double size = side / 16 * random_.between(1, 2);
    switch (random_.between(0, 4)) {
      case 0:
        return Box{x, y, x + size, y + size / 2};
      case 1:
        return Polygon{{{x, y}, {x + size, y}, {x + size, y + size}, {x + size / 2, y + size / 4}}};
      case 2:
        return Ring{x, y + size / 2, size};
      case 3: {
        Tiles tiles{4, 3, {}, size / 4, {x, y}};
        while (tiles.grid.size() < 12) tiles.grid.push_back(random_.one_in(2) ? 1 : 0);
        return tiles;
      }
      default:
        const Vec2 end = random_.one_in(4) ? Vec2{x, y} : place();
        return Wall{x, y, end.x, end.y, random_.between(0, 1) * size / 8};
    }
  }

  void add_solid() {
    solids_.push_back(world.add_solid(solid(), {.layer = random_.between(1U, 3U)}));
    if (random_.one_in(4)) world.set_wall_restitution(solids_.back(), random_.uniform(0, 1.1));
  }

  void edit_solid(SolidId id) {
    const SolidSlot slot = world.solids()[id.index];
    if (id.index == 0 || !slot.solid || slot.generation != id.generation) return;
    if (std::holds_alternative<Tiles>(*slot.solid)) {
      world.set_tile(id, random_.between(0U, 3U), random_.between(0U, 2U), random_.one_in(2));
    } else if (random_.one_in(2)) {
      world.enable_solid(id, !slot.enabled);
    } else if (random_.one_in(2)) {
      world.move_solid(id, {random_.either_sign(side / 256), side / 256});
    } else {
      world.remove_solid(id);
    }
  }

  void add_disc() {
    const auto [x, y] = place();
    const auto [vx, vy] = random_.one_in(4) ? Vec2{} : velocity();
    Disc disc{x, y, side / 32, vx, vy, 1, restitution_};
    if (random_.one_in(3)) disc.r = random_.one_in(4) ? 0 : side * random_.magnitude(-12, -5);
    if (random_.one_in(4)) disc.mass = random_.one_in(3) ? forever : random_.magnitude(-3, 3);
    if (random_.one_in(10)) disc.mask = random_.between(1U, 3U);
    if (random_.one_in(10)) disc.group = 1;
    if (random_.one_in(20)) disc.vx *= 1000;
    disc.sensor = random_.one_in(10);
    if (!disc.sensor && !world.collisions({x, y, disc.r * (1 - 0x1p-50)}).empty()) return;
    const Handle handle = world.add(disc);
    if (random_.one_in(10)) world.set_growth(handle, growth());
    if (!has_gravity() && !random_.one_in(4)) world.set_deceleration(handle, acceleration() / 16);
  }

  oracle::Random& random_;
  double speed_ = 8;
  double restitution_ = 1;
  std::vector<SolidId> solids_;
};

}  // namespace carom::test
