// Many discs, against the exact searches and against published figures.
#include "scenes/gas.hpp"

#include <carom/index.hpp>
#include <carom/search.hpp>
#include <cmath>
#include <cstdlib>

#include "scenes/zoo.hpp"
#include "world/worlds.hpp"

namespace carom::test {
namespace {

/// The compressibility factor over the next `duration`, from the virial.
double pressure(World& world, double duration, std::uint64_t& bounces) {
  const auto count = static_cast<double>(world.size());
  double virial = 0;
  const auto add = [&](const Event& event) {
    virial += event.impulse;
    bounces += event.type == EventType::bounce ? 1 : 0;
  };
  EXPECT_EQ(world.advance_to(world.time() + duration, {.on_event = add}).status, Status::reached);
  return 1 + (count - 1) / count * virial / (2 * scenes::kinetic_energy(world) * duration);
}

// Kolafa and Rottner, Molecular Physics 104, 3435 (2006).
TEST(Gas, ObeysTheEquationOfStateOfHardDiscs) {
  for (const auto& [cover, published] : {std::pair(0.3, 2.0633), std::pair(0.5, 4.1064)}) {
    World world = scenes::gas(30, cover).in_box(Boundary::wrap);
    std::uint64_t bounces = bounces_until(world, 20);
    EXPECT_NEAR(pressure(world, 100, bounces) / published, 1, 0.005);
  }
}

TEST(Gas, KeepsItsEnergyOverTenMillionBounces) {
  if (std::getenv("CAROM_SLOW_TESTS") == nullptr) GTEST_SKIP() << "set CAROM_SLOW_TESTS=1";
  World world = scenes::gas(32, 0.5).in_box(Boundary::wrap);
  const double energy = scenes::kinetic_energy(world);
  std::uint64_t bounces = 0;
  EXPECT_NEAR(pressure(world, 2800, bounces) / 4.1064, 1, 0.001);
  EXPECT_GT(bounces, 10'000'000U);
  EXPECT_NEAR(scenes::kinetic_energy(world) / energy, 1, 1e-10);
}

TEST(Gas, ReachesItsTimeWithNoRestitution) {
  for (const double cover : {0.1, 0.3}) {
    scenes::Gas gas = scenes::gas(15, cover);
    gas.discs.resize(200);
    for (Disc& disc : gas.discs) disc.restitution = 0;
    World world = gas.in_box(Boundary::reflect);
    EXPECT_GT(bounces_until(world, 1000), 200U);
    EXPECT_LT(scenes::kinetic_energy(world), 1);
  }
}

TEST(Gas, OverlapsByMereRoundingHoweverLateTheClock) {
  for (const double start : {0.0, 1e9}) {
    const scenes::Gas gas = scenes::gas(10, 0.6);
    WorldOptions options = box(Boundary::reflect, gas.side, gas.side);
    options.time = start;
    World world(options);
    for (const Disc& disc : gas.discs) world.add(disc);
    double worst = 0;
    const auto measure = [&](const Event& event) {
      if (event.party != Party::disc) return;
      const Disc a = world.disc(event.a);
      const Disc b = world.disc(event.b);
      worst = std::max(worst, std::abs(contact({a.x, a.y, a.r}, {b.x, b.y, b.r}).gap));
    };
    EXPECT_EQ(world.advance_to(start + 20, {.on_event = measure}).status, Status::reached);
    EXPECT_GT(worst, 0);
    EXPECT_LT(worst, 0x1p-48 * gas.side);
  }
}

/// The solid discs as they are now, a hair smaller, and their images if the box wraps.
struct Still {
  Still(const World& world, bool wraps) {
    for (const double x : {0, -1, 1}) {
      for (const double y : {0, -1, 1}) {
        if (!wraps && (x != 0 || y != 0)) continue;
        for (const Handle handle : world.handles()) {
          Disc disc = world.disc(handle);
          disc.x += x * scenes::zoo_side;
          disc.y += y * scenes::zoo_side;
          disc.r -= 1e-9;
          const double out = std::max(std::abs(disc.x - 20), std::abs(disc.y - 20)) - 20;
          if (!disc.sensor && (!wraps || out < 4)) discs.push_back(disc);
        }
      }
    }
  }

  [[nodiscard]] std::size_t bounces_within(double duration, const Index& walls) const {
    const Circles circles(Columns{{discs, &Disc::x},
                                  {discs, &Disc::y},
                                  {discs, &Disc::r},
                                  {discs, &Disc::vx},
                                  {discs, &Disc::vy}},
                          {{discs, &Disc::layer}, {discs, &Disc::mask}, {discs, &Disc::group}});
    std::size_t count = 0;
    for (const PairHit hit : find_hits(circles, duration, {.start = Start::if_approaching})) {
      count += std::min(discs[hit.a].mass, discs[hit.b].mass) < forever ? 1 : 0;
    }
    for (const Disc& disc : discs) {
      const bool hits = walls.any_hit({disc.x, disc.y, disc.r, disc.vx, disc.vy}, duration,
                                      {.mask = disc.mask, .wall_start = Start::if_approaching});
      count += hits && disc.mass < forever ? 1 : 0;
    }
    return count;
  }

  std::vector<Disc> discs;
};

TEST(Gas, TheExactSearchFindsNoBounceBetweenTwoEvents) {
  const Index walls({}, scenes::zoo_walls());
  for (const Boundary boundary : boundaries) {
    World world = scenes::zoo(boundary, 1 + static_cast<std::uint32_t>(boundary));
    ASSERT_GT(Still(world, false).bounces_within(1, walls), 10U);
    std::size_t missed = 0;
    for (int event = 0; event < 1500 && world.time() < 100; ++event) {
      const Still before(world, boundary == Boundary::wrap);
      const double start = world.time();
      static_cast<void>(world.advance_to(100, {.max_events = 1}));
      if (world.time() > start) missed += before.bounces_within(world.time() - start, walls);
    }
    EXPECT_EQ(missed, 0U);
  }
}

}  // namespace
}  // namespace carom::test
