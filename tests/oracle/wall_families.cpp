#include "oracle/wall_families.hpp"

#include <sstream>

#include "oracle/exact_wall.hpp"
#include "oracle/wall_draft.hpp"

namespace carom::oracle {
namespace {

using namespace wall_draft;

/// The circle heads for the wall, give or take.
HardWall ordinary(Random& random) {
  const auto place = [&] { return random.uniform(-8, 8); };
  const auto radius = [&] { return random.one_in(4) ? 0 : random.uniform(0, 2); };
  HardWall hard{{place(), place(), radius(), place() / 8, place() / 8},
                {place(), place(), place(), place(), radius()}};
  const double aim = random.uniform(-0.2, 0.8);
  hard.circle.vx += ((hard.wall.x1 + hard.wall.x2) / 2 - hard.circle.x) * aim;
  hard.circle.vy += ((hard.wall.y1 + hard.wall.y2) / 2 - hard.circle.y) * aim;
  if (random.one_in(4)) hard.tolerance = random.magnitude(-30, 0);
  if (random.one_in(4)) hard.until = random.uniform(0, 4);
  return hard;
}

HardWall small_integers(Random& random) {
  const auto draw = [&](double low, double high) { return whole(low, high, random); };
  return {{draw(-4, 4), draw(-4, 4), draw(0, 2), draw(-2, 2), draw(-2, 2)},
          {draw(-3, 3), draw(-3, 3), draw(-3, 3), draw(-3, 3), draw(0, 1)},
          random.one_in(3) ? draw(1, 2) : 0,
          random.one_in(3) ? draw(0, 4) : forever};
}

/// The centre is at `spot` now, or gets there at a whole time, past or future.
HardWall passing(const Frame& frame, double end, const Vec2& spot, const Vec2& velocity,
                 Random& random) {
  const double time = random.one_in(3) ? 0 : whole(-1, 9, random);
  const double pace = whole(1, 7, random);
  HardWall hard = frame.place(end, {spot.x - velocity.x * time, spot.y - velocity.y * time},
                              {velocity.x * pace, velocity.y * pace});
  if (random.one_in(4)) hard.until = time / pace;
  return hard;
}

/// Either coordinate is often 0.
Vec2 some_velocity(double limit, Random& random) {
  const auto draw = [&] { return random.one_in(4) ? 0 : whole(-limit, limit, random); };
  return {draw(), draw()};
}

/// The path meets a side: within it, or just where it joins an end.
HardWall on_side(bool at_joint, Random& random) {
  const Frame frame = any_frame(random);
  const double limit = some_limit(24, random);
  const double end = whole(1, limit, random);
  const Vec2 spot{at_joint ? 0 : whole(0, end, random), whole(0, limit, random)};
  HardWall hard = passing(frame, end, spot, some_velocity(limit, random), random);
  share_reach(hard, spot.y * frame.length, random);
  // The other edge of touching.
  if (random.one_in(6)) hard.circle.r += 2 * hard.tolerance;
  return disguised(hard, random);
}

HardWall face_touches(Random& random) { return on_side(false, random); }

HardWall joints(Random& random) { return on_side(true, random); }

/// The path touches or grazes the circle about one end, whichever way the wall leads from there.
HardWall end_touches(Random& random) {
  const Frame frame = pythagorean(8, random);
  const double limit = some_limit(24, random);
  const Vec2 spot{0, whole(0, limit, random)};
  Vec2 velocity = some_velocity(limit, random);
  if (random.one_in(2)) velocity.y = 0;
  HardWall hard = passing(frame, 0, spot, velocity, random);
  const Vec2 other = frame.at(random.either_sign(limit), -limit);
  const double jitter = limit * frame.length;
  hard.wall.x2 = other.x + whole(-jitter, jitter, random);
  hard.wall.y2 = other.y + whole(-jitter, jitter, random);
  share_reach(hard, spot.y * frame.length, random);
  return disguised(hard, random);
}

/// It slides along a side, or a step inside or outside it, or along the axis.
HardWall lengthwise(bool on_axis, Random& random) {
  const Frame frame = any_frame(random);
  const double limit = some_limit(24, random);
  const double aside = whole(0, limit, random);
  const double end = whole(1, limit, random);
  const Vec2 centre{whole(-3 * limit, limit, random), on_axis ? 0 : aside};
  HardWall hard = frame.place(end, centre, {whole(-limit / 4, limit, random), 0});
  const double reach = aside * frame.length + (random.one_in(3) ? whole(-1, 1, random) : 0);
  share_reach(hard, on_axis && random.one_in(2) ? 0 : std::abs(reach), random);
  return disguised(hard, random);
}

HardWall parallel(Random& random) { return lengthwise(false, random); }

HardWall along_the_axis(Random& random) { return lengthwise(true, random); }

/// With full mantissas, it closes on a side at a shallow angle, across the range in which a fast
/// stage must give up.
HardWall nearly_parallel(Random& random) {
  HardWall hard = ordinary(random);
  const Wall& w = hard.wall;
  const double ex = w.x2 - w.x1;
  const double ey = w.y2 - w.y1;
  const Frame frame{ex, ey, std::sqrt(ex * ex + ey * ey)};
  const double slope = random.magnitude(-58, -4);
  const double along = random.uniform(-1, 1);
  const double meeting = random.uniform(-0.2, 1.2);
  const double reach = hard.circle.r + w.r + hard.tolerance;
  const Vec2 p = frame.at(along, reach / frame.length + slope * (meeting - along));
  const Vec2 v = frame.at(1, -slope);
  hard.circle = {w.x1 + p.x, w.y1 + p.y, hard.circle.r, v.x, v.y};
  return hard;
}

/// With full mantissas, it is near to touching the line of the wall, or to grazing an end.
HardWall rounded_ties(Random& random) {
  HardWall hard = ordinary(random);
  MovingCircle& c = hard.circle;
  Wall& w = hard.wall;
  const Vec2 way = random.one_in(2) ? Vec2{w.x2 - w.x1, w.y2 - w.y1} : Vec2{c.vx, c.vy};
  const double cross = way.x * (c.y - w.y1) - way.y * (c.x - w.x1);
  const double distance = std::abs(cross) / std::sqrt(way.x * way.x + way.y * way.y);
  const double depth = random.one_in(2) ? 0 : random.either_sign(random.magnitude(-52, -10));
  const double radii = distance * (1 + depth) - hard.tolerance;
  c.r = radii * random.uniform(0, 1);
  w.r = radii - c.r;
  return hard;
}

/// A point against a wall of no thickness, aimed at an end, between the ends, or just past them.
HardWall rays(Random& random) {
  const Frame frame = any_frame(random);
  const double limit = some_limit(24, random);
  const double end = whole(1, limit, random);
  const Vec2 spot{random.one_in(2) ? whole(-1, 1, random) : whole(0, end, random), 0};
  return disguised(passing(frame, end, spot, some_velocity(limit, random), random), random);
}

HardWall centre_on_segment(Random& random) {
  const Frame frame = any_frame(random);
  const double limit = some_limit(24, random);
  const double end = whole(1, limit, random);
  HardWall hard = frame.place(end, {whole(0, end, random), 0}, some_velocity(limit, random));
  share_reach(hard, whole(0, limit * frame.length, random), random);
  return disguised(hard, random);
}

/// The wall has no length, or next to none.
HardWall short_walls(Random& random) {
  const HardPair pair = hard_pair(random.bits());
  HardWall hard{
      pair.a, {pair.b.x, pair.b.y, pair.b.x, pair.b.y, pair.b.r}, pair.tolerance, pair.until};
  hard.circle.vx -= pair.b.vx;
  hard.circle.vy -= pair.b.vy;
  if (random.one_in(2)) hard.wall.x2 = std::nextafter(pair.b.x, random.either_sign(forever));
  if (random.one_in(3)) hard.wall.y2 = std::nextafter(pair.b.y, random.either_sign(forever));
  return hard;
}

/// It crosses a side halfway between two doubles: at an odd number of 54 bits, or at an odd
/// multiple of 2^−1075.
HardWall midpoint_times(Random& random) {
  const Frame frame = pythagorean(3, random);
  const bool subnormal = random.one_in(8);
  const bool below_a_power_of_two = !subnormal && random.one_in(8);
  // The time is high − low, and its sum with the reach is short enough for a double.
  double high = std::ldexp(whole(0x1p29 + 1, 0x1p30, random), 24);
  double low = 2 * whole(0, 0x1p20, random) + 1;
  int exponent = random.between(-70, -40);
  if (subnormal) {
    high = 0x1p24;
    exponent = -1075;
  } else if (below_a_power_of_two) {
    high = 0x1p54;
    low = 1;
    if (random.one_in(2)) exponent = 970;
  }
  const double pace = whole(1, 15, random);
  const Vec2 velocity{whole(-7, 7, random), -pace};
  HardWall hard = frame.place(32 * high, {16 * high, high * pace}, velocity);
  share_reach(hard, low * pace * frame.length, random);
  if (random.one_in(4)) hard.until = high - low + random.either_sign(1);
  if (random.one_in(2)) hard.tolerance += random.magnitude(-70, -20);
  const int speed = -exponent / 2 + random.between(-30, 0);
  return scaled(hard, speed + exponent, speed);
}

/// On a generic slant, the tolerance brings the hit next to the midpoint of two doubles.
HardWall near_midpoints(Random& random) {
  for (;;) {
    HardWall hard = ordinary(random);
    hard.tolerance = 0;
    const ExactWall exact(hard.circle, hard.wall, 0);
    if (!exact.enters_by_face() || sign(exact.times()->enter) <= 0) continue;
    const double time = nearest_double(exact.times()->enter);
    const mpf_class early =
        approximate(exact.times()->enter) - time + (time - std::nextafter(time, 0)) / 2;
    const ExactVec2 normal = exact.hit_normals().front();
    const double closing =
        hard.circle.vx * nearest_double(normal[0]) + hard.circle.vy * nearest_double(normal[1]);
    hard.tolerance = early.get_d() * closing * (1 + random.either_sign(random.magnitude(-60, -8)));
    return hard;
  }
}

HardWall exact_ties(Random& random) {
  constexpr std::array makers{face_touches,   joints, end_touches,      parallel,
                              along_the_axis, rays,   centre_on_segment};
  return makers.at(random.between<std::size_t>(0, makers.size() - 1))(random);
}

HardWall assorted(Random& random) {
  constexpr std::array makers{ordinary, small_integers, rounded_ties, nearly_parallel};
  return makers.at(random.between<std::size_t>(0, makers.size() - 1))(random);
}

HardWall far_from_origin(Random& random) {
  HardWall hard = assorted(random);
  if (random.one_in(2)) return shifted(hard, {random.magnitude(10, 54), random.magnitude(0, 54)});
  // Only the ends are far away.
  const int size = random.one_in(4) ? random.between(60, 1000) : random.between(4, 60);
  Wall& w = hard.wall;
  const Vec2 end{std::ldexp(w.x1, size), std::ldexp(w.y1, size)};
  w = random.one_in(2) ? Wall{end.x, end.y, -end.x, -end.y, w.r}
                       : Wall{end.x, end.y, w.x2, w.y2, w.r};
  return hard;
}

HardWall huge(Random& random) {
  const int length = random.one_in(3) ? random.between(1018, 1021) : random.between(100, 1021);
  const int speed = random.one_in(2) ? length : random.between(-20, 1021);
  return scaled(assorted(random), length, speed);
}

HardWall tiny(Random& random) {
  const int small = random.one_in(3) ? random.between(-1076, -1015) : random.between(-1015, -100);
  const int other = random.one_in(2) ? small : random.between(-1076, 60);
  const HardWall hard = assorted(random);
  return random.one_in(2) ? scaled(hard, small, other) : scaled(hard, other, small);
}

HardWall own_exponents(Random& random) {
  constexpr std::array<int, 4> ranges{20, 100, 400, 1074};
  const int range = ranges[random.between(0, 3)];
  const auto draw = [&] { return random.magnitude(-range, std::min(range, 1023)); };
  HardWall hard;
  for (double* x : numbers(hard)) *x = random.one_in(8) ? 0 : random.either_sign(draw());
  if (random.one_in(3)) hard.tolerance = draw();
  if (random.one_in(3)) hard.until = draw();
  return hard;
}

HardWall zeros_and_limits(Random& random) {
  constexpr std::array<double, 6> values{
      1, 1, 2, Limits::denorm_min(), Limits::min(), Limits::max()};
  const int last = random.one_in(4) ? 2 : 5;
  const auto draw = [&] {
    return random.either_sign(random.one_in(2) ? 0 : values[random.between(0, last)]);
  };
  HardWall hard;
  for (double* x : numbers(hard)) *x = draw();
  if (random.one_in(2)) hard.tolerance = draw();
  if (random.one_in(2)) hard.until = draw();
  return hard;
}

struct Recipe {
  std::string_view name;
  HardWall (*make)(Random&);
};

constexpr std::array<Recipe, wall_family_count> recipes{{
    {"ordinary", ordinary},
    {"small integers", small_integers},
    {"face touches", face_touches},
    {"joints", joints},
    {"end touches", end_touches},
    {"parallel", parallel},
    {"along the axis", along_the_axis},
    {"rays", rays},
    {"centre on segment", centre_on_segment},
    {"nudged ties", [](Random& random) { return nudged(exact_ties(random), random); }},
    {"nudged joints", [](Random& random) { return nudged(joints(random), random); }},
    {"nudged parallel", [](Random& random) { return nudged(parallel(random), random); }},
    {"nearly parallel", nearly_parallel},
    {"rounded ties", rounded_ties},
    {"short walls", short_walls},
    {"midpoint times", midpoint_times},
    {"near midpoints", near_midpoints},
    {"far from origin", far_from_origin},
    {"huge", huge},
    {"tiny", tiny},
    {"own exponents", own_exponents},
    {"zeros and limits", zeros_and_limits},
}};

}  // namespace

HardWall hard_wall(std::uint64_t index, std::uint64_t seed) {
  const Recipe& recipe = recipes.at(index % wall_family_count);
  Random random(Random(Random(seed).bits() + index).bits());
  HardWall hard = recipe.make(random);
  hard.family = recipe.name;
  shuffle(hard, random);
  make_valid(hard);
  return hard;
}

std::string describe(const HardWall& hard) {
  const MovingCircle& c = hard.circle;
  const Wall& w = hard.wall;
  std::ostringstream text;
  text << std::hexfloat << hard.family << ": {" << c.x << ", " << c.y << ", " << c.r << ", " << c.vx
       << ", " << c.vy << "}, {" << w.x1 << ", " << w.y1 << ", " << w.x2 << ", " << w.y2 << ", "
       << w.r << "}, tolerance " << hard.tolerance << ", until " << hard.until;
  return text.str();
}

}  // namespace carom::oracle
