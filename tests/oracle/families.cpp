#include "oracle/families.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "oracle/pair_draft.hpp"
#include "support/ldexp.hpp"

namespace carom::oracle {
namespace {

using namespace pair_draft;

/// b heads for a, give or take.
HardPair ordinary(Random& random) {
  const auto circle = [&] {
    return MovingCircle{random.uniform(-8, 8), random.uniform(-8, 8), random.uniform(0, 4),
                        random.uniform(-2, 2), random.uniform(-2, 2)};
  };
  HardPair pair{circle(), circle()};
  const double aim = random.uniform(-0.2, 0.8);
  pair.b.vx += (pair.a.x - pair.b.x) * aim;
  pair.b.vy += (pair.a.y - pair.b.y) * aim;
  if (random.one_in(4)) pair.a.vx = pair.a.vy = 0;
  if (random.one_in(4)) pair.tolerance = random.magnitude(-30, 1);
  if (random.one_in(4)) pair.until = random.uniform(0, 4);
  return pair;
}

HardPair small_integers(Random& random) {
  const auto draw = [&](Whole low, Whole high) { return real(random.between(low, high)); };
  const auto circle = [&] {
    return MovingCircle{draw(-4, 4), draw(-4, 4), draw(0, 4), draw(-2, 2), draw(-2, 2)};
  };
  return {circle(), circle(), random.one_in(3) ? draw(1, 4) : 0,
          random.one_in(3) ? draw(0, 4) : forever};
}

HardPair exact_ties(Random& random) {
  const Triple d = pythagorean(25, random);
  const std::array<std::array<Whole, 2>, 4> velocities{
      {{0, 0}, {-d.y, d.x}, {-d.x, -d.y}, {random.between(-999, 999), random.between(-999, 999)}}};
  const auto [vx, vy] = velocities[random.between(0, 3)];
  HardPair pair = relative(d.x, d.y, vx, vy, random);

  const Whole tolerance = some_tolerance(d.length, random);
  const Whole slack = random.one_in(2) ? tolerance : -tolerance;
  pair.tolerance = real(tolerance);
  if (!random.one_in(3)) {
    share_radii(pair, d.length + slack, random);
  } else {
    const auto inner = random.between<Whole>(0, d.length);
    pair.b.r = real(inner);
    pair.a.r = real(inner + d.length + slack);
    // The edge of `everywhere`: |d| + |a.r − b.r| is the tolerance.
    if (random.one_in(4)) {
      pair.a.r = real(inner + tolerance);
      pair.tolerance = real(d.length + tolerance);
    }
  }
  if (random.one_in(4)) pair.until = real(random.between(0, 2));
  return rescaled(pair, random);
}

HardPair rounded_ties(Random& random) {
  HardPair pair = ordinary(random);
  const double distance = norm(pair.b.x - pair.a.x, pair.b.y - pair.a.y);
  const double radii = distance + random.either_sign(pair.tolerance);
  pair.a.r = radii * random.uniform(0, 1);
  pair.b.r = random.one_in(4) ? radii + pair.a.r : radii - pair.a.r;
  // Sliding past makes d·v cancel too.
  if (random.one_in(4)) {
    pair.b.vx = pair.a.vx - (pair.b.y - pair.a.y);
    pair.b.vy = pair.a.vy + (pair.b.x - pair.a.x);
  }
  return pair;
}

HardPair exact_grazes(Random& random) {
  const Triple way = pythagorean(12, random);
  const Whole limit = two_to(random.between(1, 25));
  const auto ahead = random.between<Whole>(-limit / 4, limit);
  const auto aside = random.one_in(8) ? 0 : random.between<Whole>(1, limit);
  const auto speed = random.between<Whole>(1, limit);
  HardPair pair = relative(-ahead * way.x - aside * way.y, -ahead * way.y + aside * way.x,
                           speed * way.x, speed * way.y, random);
  const Whole least = aside * way.length;
  share_reach(pair, least, random);
  // The other edge of touching, for `closest_approach`.
  if (random.one_in(6)) share_radii(pair, least + static_cast<Whole>(pair.tolerance), random);
  if (random.one_in(4)) pair.until = real(ahead) / real(speed);
  return rescaled(pair, random);
}

HardPair rounded_grazes(Random& random) {
  HardPair pair = ordinary(random);
  const double vx = pair.b.vx - pair.a.vx;
  const double vy = pair.b.vy - pair.a.vy;
  const double cross = (pair.b.x - pair.a.x) * vy - (pair.b.y - pair.a.y) * vx;
  // Some cut a little deeper, across the depths at which a fast stage must give up.
  const double depth = random.one_in(2) ? 0 : random.magnitude(-52, -10);
  const double radii = std::abs(cross) / norm(vx, vy) * (1 + depth) - pair.tolerance;
  pair.a.r = radii * random.uniform(0, 1);
  pair.b.r = radii - pair.a.r;
  return pair;
}

/// An odd number of 54 bits lies halfway between two doubles, as does any odd multiple of 2^−1075.
HardPair midpoint_roots(Random& random) {
  Whole time = random.between(two_to(53), two_to(54) - 1) | 1;
  int exponent = random.between(-70, -40);
  if (random.one_in(8)) {
    time = random.between<Whole>(0, two_to(random.between(1, 52))) | 1;
    exponent = -1075;
  } else if (random.one_in(8)) {
    // Just below a power of two, where the spacing changes, or where the doubles end.
    time = two_to(54) - 1;
    if (random.one_in(2)) exponent = 970;
  }

  Triple offset = pythagorean(25, random);
  auto vx = random.between<Whole>(1, 127);
  auto vy = random.between<Whole>(-127, 127);
  if (random.one_in(4)) {
    // A graze, so that the closest approach is at the midpoint too.
    const Triple way = pythagorean(3, random);
    const auto aside = random.between<Whole>(0, two_to(random.between(0, 44)));
    offset = {-way.y * aside, way.x * aside, way.length * aside};
    vx = way.x;
    vy = way.y;
  }
  HardPair pair = relative(offset.x - vx * time, offset.y - vy * time, vx, vy, random);
  share_reach(pair, offset.length, random);
  const int speed = -exponent / 2 + random.between(-30, 0);
  pair = scaled(pair, speed + exponent, speed);
  if (random.one_in(4)) pair.until = math::ldexp(real(time / 2), exponent + 1);
  return pair;
}

HardPair nudged_midpoints(Random& random) {
  HardPair pair = midpoint_roots(random);
  // a's coordinates are far smaller than the offset, and so are their ulps.
  double& number = random.one_in(2) ? pair.a.x : pair.a.y;
  number = nudged(number, 3, random);
  return pair;
}

/// An ordinary pair, or one next to a tie or a graze.
HardPair assorted(Random& random) {
  if (random.one_in(2)) return ordinary(random);
  return random.one_in(2) ? rounded_ties(random) : rounded_grazes(random);
}

HardPair float32(Random& random) {
  HardPair pair = assorted(random);
  for (double* number : numbers(pair)) {
    // Without `volatile`, GCC 12's vectoriser drops the rounding of adjacent doubles.
    const volatile auto rounded = static_cast<float>(*number);
    *number = rounded;
  }
  return pair;
}

HardPair far_from_origin(Random& random) {
  HardPair pair = assorted(random);
  const Vec2 shift{random.magnitude(10, 54), random.magnitude(0, 54)};
  const double drift = random.one_in(3) ? random.magnitude(10, 54) : 0;
  for (MovingCircle* circle : {&pair.a, &pair.b}) {
    circle->x += shift.x;
    circle->y += shift.y;
    circle->vx += drift;
  }
  return pair;
}

/// The tiny circle is near the origin, and so is the giant's outline.
HardPair giant_and_tiny(Random& random) {
  HardPair pair = ordinary(random);
  const int size = random.one_in(4) ? random.between(60, 960) : random.between(10, 60);
  if (random.one_in(2)) {
    const Triple centre = pythagorean(4, random);
    pair.a.x = math::ldexp(real(centre.x), size);
    pair.a.y = math::ldexp(real(centre.y), size);
    pair.a.r = math::ldexp(real(centre.length), size);
  } else {
    pair.a.r = math::ldexp(norm(pair.a.x, pair.a.y), size);
    pair.a.x = math::ldexp(pair.a.x, size);
    pair.a.y = math::ldexp(pair.a.y, size);
  }
  if (random.one_in(3)) pair.b.r = random.magnitude(-80, 0);
  return pair;
}

HardPair decayed_speeds(Random& random) {
  const int speed = random.one_in(2) ? random.between(-1076, -1010) : random.between(-1010, -100);
  HardPair pair = scaled(assorted(random), 0, speed);
  if (random.one_in(6)) pair.a.vx = random.uniform(-2, 2);
  if (random.one_in(6)) pair.b.vx = pair.a.vx;
  return pair;
}

HardPair huge(Random& random) {
  const int length = random.one_in(3) ? random.between(1018, 1021) : random.between(240, 1021);
  const int speed = random.one_in(2) ? length : random.between(-20, 1021);
  return scaled(assorted(random), length, speed);
}

HardPair tiny(Random& random) {
  const int length = random.one_in(3) ? random.between(-1076, -1015) : random.between(-1015, -240);
  const int speed = random.one_in(2) ? length : random.between(-1076, 60);
  return scaled(assorted(random), length, speed);
}

HardPair own_exponents(Random& random) {
  constexpr std::array<int, 4> ranges{20, 100, 400, 1074};
  const int range = ranges[random.between(0, 3)];
  const auto draw = [&] { return random.magnitude(-range, std::min(range, 1023)); };
  HardPair pair;
  for (double* number : numbers(pair)) *number = random.either_sign(draw());
  if (random.one_in(3)) pair.tolerance = draw();
  if (random.one_in(3)) pair.until = draw();
  return pair;
}

HardPair zeros_and_limits(Random& random) {
  constexpr std::array<double, 6> values{
      1, 1, 2, Limits::denorm_min(), Limits::min(), Limits::max()};
  const int last = random.one_in(2) ? 2 : 5;
  const auto draw = [&] {
    return random.either_sign(random.one_in(2) ? 0 : values[random.between(0, last)]);
  };
  HardPair pair;
  for (double* number : numbers(pair)) *number = draw();
  if (random.one_in(2)) pair.tolerance = draw();
  if (random.one_in(2)) pair.until = draw();
  return pair;
}

/// They meet, or come closest, at ahead / speed, which one division rounds correctly.
HardPair window_ends(Random& random) {
  const Triple way = pythagorean(10, random);
  const Whole limit = two_to(random.between(2, 28));
  const auto ahead = random.between<Whole>(1, limit);
  const auto speed = random.between<Whole>(1, limit);
  const Triple offset = pythagorean(20, random);
  const Whole vx = way.x * speed;
  const Whole vy = way.y * speed;
  HardPair pair;
  if (random.one_in(4)) {
    const auto aside = random.between<Whole>(0, limit);
    pair = relative(-way.x * ahead - way.y * aside, -way.y * ahead + way.x * aside, vx, vy, random);
    share_reach(pair, random.between<Whole>(0, 2 * aside * way.length), random);
  } else {
    // Of the two opposite offsets, the one against the motion is where they enter.
    const Whole side = offset.x * way.x + offset.y * way.y > 0 ? -1 : 1;
    pair =
        relative(side * offset.x - way.x * ahead, side * offset.y - way.y * ahead, vx, vy, random);
    share_reach(pair, offset.length, random);
  }
  pair.until = real(ahead) / real(speed);
  if (!random.one_in(3)) pair.until = nudged(pair.until, 1, random);
  return rescaled(pair, random);
}

struct Recipe {
  std::string_view name;
  HardPair (*make)(Random&);
};

/// In the order of Family.
constexpr std::array<Recipe, family_count> recipes{{
    {"ordinary", ordinary},
    {"small integers", small_integers},
    {"float32", float32},
    {"exact ties", exact_ties},
    {"nudged ties", [](Random& random) { return nudged(exact_ties(random), random); }},
    {"rounded ties", rounded_ties},
    {"exact grazes", exact_grazes},
    {"nudged grazes", [](Random& random) { return nudged(exact_grazes(random), random); }},
    {"rounded grazes", rounded_grazes},
    {"midpoint roots", midpoint_roots},
    {"nudged midpoints", nudged_midpoints},
    {"far from origin", far_from_origin},
    {"giant and tiny", giant_and_tiny},
    {"decayed speeds", decayed_speeds},
    {"huge", huge},
    {"tiny", tiny},
    {"own exponents", own_exponents},
    {"zeros and limits", zeros_and_limits},
    {"window ends", window_ends},
}};

}  // namespace

std::string_view name(Family family) { return recipes.at(static_cast<std::size_t>(family)).name; }

HardPair hard_pair(Family family, std::uint64_t index, std::uint64_t seed) {
  const auto number = static_cast<std::size_t>(family);
  Random random(Random(Random(Random(seed).bits() + number).bits() + index).bits());
  HardPair pair = recipes.at(number).make(random);
  pair.family = family;
  shuffle(pair, random);
  make_valid(pair);
  return pair;
}

HardPair hard_pair(std::uint64_t index, std::uint64_t seed) {
  return hard_pair(static_cast<Family>(index % family_count), index / family_count, seed);
}

std::vector<HardPair> hard_pairs(std::size_t count, std::uint64_t seed) {
  std::vector<HardPair> pairs(count);
  for (std::size_t i = 0; i < count; ++i) pairs[i] = hard_pair(i, seed);
  return pairs;
}

std::string describe(const HardPair& pair) {
  std::ostringstream text;
  text << std::hexfloat << name(pair.family) << ": ";
  for (const MovingCircle& c : {pair.a, pair.b}) {
    text << '{' << c.x << ", " << c.y << ", " << c.r << ", " << c.vx << ", " << c.vy << "}, ";
  }
  text << "tolerance " << pair.tolerance << ", until " << pair.until;
  return text.str();
}

}  // namespace carom::oracle
