#include <array>

#include "scenes/dice.hpp"
#include "scenes/scenes.hpp"

namespace carom::scenes {
namespace {

using std::size_t;

double real(size_t value) { return static_cast<double>(value); }

MovingCircle moved(MovingCircle c, Vec2 by, Vec2 drift = {}) {
  return {c.x + by.x, c.y + by.y, c.r, c.vx + drift.x, c.vy + drift.y};
}

MovingCircle with_velocity(MovingCircle c, Vec2 v) { return {c.x, c.y, c.r, v.x, v.y}; }

Body plain(Dice& dice, size_t /*i*/, size_t count) { return {stroller(dice, count)}; }

Body giants(Dice& dice, size_t i, size_t count) {
  MovingCircle c = stroller(dice, count);
  if (i < 10) c.r = side_for(real(count)) / 5;
  return {c};
}

Body dust_and_rocks(Dice& dice, size_t i, size_t count) {
  MovingCircle c = stroller(dice, count / 2);
  if (i % 2 == 0) c = {c.x, c.y, 1e-4, c.vx * 1e-4, c.vy * 1e-4};
  return {c};
}

Body octaves(Dice& dice, size_t /*i*/, size_t count) {
  const double size = std::exp2(-20 * dice());
  const MovingCircle c = stroller(dice, count / 20);
  return {{c.x, c.y, c.r * size, c.vx * size, c.vy * size}};
}

template <size_t OneIn, int Crossings>
Body fast_few(Dice& dice, size_t i, size_t count) {
  const MovingCircle c = stroller(dice, count);
  return {i % OneIn == 0 ? with_velocity(c, dice.heading(Crossings * side_for(real(count)))) : c};
}

Body hot_gas(Dice& dice, size_t /*i*/, size_t count) {
  const MovingCircle c = stroller(dice, count);
  return {with_velocity(c, dice.heading(20 * dice()))};
}

Body thin_gas(Dice& dice, size_t /*i*/, size_t count) {
  MovingCircle c = stroller(dice, count);
  c.r = 0.005;
  return {with_velocity(c, dice.heading(20 * dice()))};
}

Body far_apart(Dice& dice, size_t i, size_t count) {
  return {moved(stroller(dice, count / 4), {real(i % 2) * 1e12, real(i / 2 % 2) * -3e11})};
}

Body far_out(Dice& dice, size_t /*i*/, size_t count) {
  return {moved(stroller(dice, count), {1e12, -1e12})};
}

Body fleets(Dice& dice, size_t i, size_t count) {
  const double angle = real(i % 8) * std::numbers::pi / 4 + 0.3;
  const Vec2 way{std::cos(angle), std::sin(angle)};
  const double distance = 3 * side_for(real(count / 8));
  return {moved(stroller(dice, count / 8), {way.x * distance, way.y * distance},
                {way.x * 200, way.y * 200})};
}

Body streams(Dice& dice, size_t i, size_t count) {
  const double way = i % 2 == 0 ? 1 : -1;
  return {moved(stroller(dice, count), {}, {8 * way, 6 * way})};
}

template <bool Slanted>
Body lanes(Dice& dice, size_t /*i*/, size_t count) {
  const double side = side_for(real(count));
  const double lane = std::floor(dice() * side / 2);
  const double along = dice() * side;
  const double speed = (std::fmod(lane, 2) == 0 ? 30 : -30) + dice() / 2;
  const Vec2 way = Slanted ? Vec2{0.8, 0.6} : Vec2{1, 0};
  return {{along * way.x - 2 * lane * way.y, along * way.y + 2 * lane * way.x, 0.5, speed * way.x,
           speed * way.y}};
}

Body whirl(Dice& dice, size_t /*i*/, size_t count) {
  const double half = side_for(real(count)) / 2;
  const MovingCircle c = moved(stroller(dice, count), {-half, -half});
  return {moved(c, {}, {-0.1 * c.y, 0.1 * c.x})};
}

Body explosion(Dice& dice, size_t /*i*/, size_t count) {
  const double half = side_for(real(count)) / 2;
  const MovingCircle c = moved(stroller(dice, count), {-half, -half});
  return {moved(c, {}, {0.5 * c.x, 0.5 * c.y})};
}

Body diagonal(Dice& dice, size_t /*i*/, size_t count) {
  const double along = dice() * real(count) / 2;
  const Vec2 centre{along + dice(), along};
  return {circle_at(centre, 0.5, dice.stroll())};
}

Body ring(Dice& dice, size_t /*i*/, size_t count) {
  const Vec2 centre = dice.heading(real(count) / 6 + dice());
  return {circle_at(centre, 0.5, dice.stroll())};
}

Body friction(Dice& dice, size_t /*i*/, size_t count) {
  const MovingCircle c = stroller(dice, count);
  return {with_velocity(c, dice.heading(std::exp2(-1074 * dice())))};
}

Body subnormal_speeds(Dice& dice, size_t /*i*/, size_t count) {
  const MovingCircle c = stroller(dice, count);
  return {with_velocity(c, dice.heading(1e-320))};
}

Body stacked_bullets(Dice& dice, size_t i, size_t count) {
  if (i % 10 != 0) return {stroller(dice, count), 1, 3};
  const double middle = side_for(real(count)) / 2;
  return {circle_at({middle, middle}, 0.05, dice.heading(0.5)), 2, 1};
}

Body volleys(Dice& dice, size_t i, size_t count) {
  const auto shooter = static_cast<std::uint32_t>(i % 64);
  const double spacing = side_for(real(count)) / 8;
  const Vec2 muzzle{spacing * real(shooter % 8), spacing * real(shooter / 8)};
  return {circle_at(muzzle, 0.5, dice.stroll()), 1, 1, shooter + 1};
}

Body masked_shooter(Dice& dice, size_t i, size_t count) {
  return named("shooter").body(dice, i, count);
}

Body sparse_pool(Dice& dice, size_t i, size_t count) {
  if (i % 10 != 0) return {{}, 0};
  return {stroller(dice, count / 10)};
}

Body points(Dice& dice, size_t /*i*/, size_t count) {
  const MovingCircle c = stroller(dice, count);
  return {{c.x, c.y, 0}};
}

Body honeycomb(Dice& /*dice*/, size_t i, size_t count) {
  const auto width = static_cast<size_t>(std::sqrt(real(count)));
  const size_t row = i / width;
  return {{0.2 * real(i % width) + 0.1 * real(row % 2), 0.1 * std::sqrt(3.0) * real(row), 0.1}};
}

Body closing_lattice(Dice& /*dice*/, size_t i, size_t count) {
  const auto width = static_cast<size_t>(std::sqrt(real(count)));
  return {{2 * real(i % width), real(2 * (i / width)), 0.5, i % width % 2 == 0 ? 1.0 : -1.0, 0}};
}

Body wide_lattice(Dice& /*dice*/, size_t i, size_t count) {
  const auto width = static_cast<size_t>(std::sqrt(real(count)));
  return {{65536 * real(i % width), real(65536 * (i / width)), 0.5}};
}

Body heap(Dice& dice, size_t /*i*/, size_t count) { return {stroller(dice, count / 30)}; }

constexpr std::array scenes{
    Scene{"giants", "Ten circles that each cover an eighth of the crowd", giants},
    Scene{"dust-and-rocks", "Half of the circles are 5,000 times smaller", dust_and_rocks},
    Scene{"octaves", "As many circles in each of 20 octaves of size", octaves},
    Scene{"fast-few", "One in 1,000 crosses the whole crowd in a tick", fast_few<1000, 1>},
    Scene{"fast-many", "One in 50 does", fast_few<50, 1>},
    Scene{"hitscan", "One in 1,000 is a million times faster than that", fast_few<1000, 1000000>},
    Scene{"hot-gas", "All move up to 20 diameters a tick", hot_gas},
    Scene{"thin-gas", "The same, with circles 100 times smaller", thin_gas},
    Scene{"far-apart", "Four crowds, 1e12 apart", far_apart},
    Scene{"far-out", "One crowd, 1e12 from the origin", far_out},
    Scene{"fleets", "Eight crowds drifting apart at 200 diameters a tick", fleets},
    Scene{"streams", "Two crowds passing through each other at 20 diameters a tick", streams},
    Scene{"lanes", "Opposing lanes of traffic at 30 diameters a tick", lanes<false>},
    Scene{"slanted-lanes", "The same, at an angle to the axes", lanes<true>},
    Scene{"whirl", "A crowd turning by 0.1 radians a tick", whirl},
    Scene{"explosion", "A crowd growing by half in a tick", explosion},
    Scene{"diagonal", "One slanted queue", diagonal},
    Scene{"ring", "One thin ring", ring},
    Scene{"friction", "Speeds of every magnitude from 1 down to 5e-324", friction},
    Scene{"subnormal-speeds", "All speeds are 1e-320", subnormal_speeds},
    Scene{"stacked-bullets", "A tenth are on one spot, and their masks ignore each other",
          stacked_bullets},
    Scene{"volleys", "64 groups, each stacked on a spot of its own", volleys},
    Scene{"masked-shooter", "The shooter scene as one set with masks", masked_shooter},
    Scene{"sparse-pool", "Nine in ten slots are dead", sparse_pool},
    Scene{"points", "Radius 0, at rest", points},
    Scene{"honeycomb", "A hexagonal packing in which all neighbours touch to within rounding",
          honeycomb},
    Scene{"closing-lattice", "Every hit is at the same time", closing_lattice},
    Scene{"wide-lattice", "A grid with a spacing of 65,536 diameters", wide_lattice},
    Scene{"heap", "Each circle overlaps 36 others", heap},
    Scene{"endless", "The uniform crowd, with no end to the window", plain, forever},
};

}  // namespace

std::span<const Scene> awkward() { return scenes; }

}  // namespace carom::scenes
