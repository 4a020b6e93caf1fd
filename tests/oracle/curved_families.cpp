#include "oracle/curved_families.hpp"

#include <sstream>
#include <utility>

#include "oracle/curved_draft.hpp"

namespace carom::oracle {
namespace curved_draft {
namespace {

/// b is thrown towards where a will be, give or take.
Draft thrown(Random& random) {
  const auto circle = [&] {
    return Trajectory{random.uniform(-8, 8), random.uniform(-8, 8), random.uniform(0, 2),
                      random.uniform(-2, 2), random.uniform(-2, 2), random.uniform(-2, 2),
                      random.uniform(-2, 2)};
  };
  Draft draft{circle(), circle()};
  if (random.one_in(4)) draft.a = {draft.a.x, draft.a.y, draft.a.r};
  const double time = random.uniform(0.5, 6);
  const Vec2 target = centre_at(draft.a, time);
  const Vec2 shot = centre_at(draft.b, time);
  draft.b.vx += (target.x - shot.x + random.uniform(-6, 6)) / time;
  draft.b.vy += (target.y - shot.y + random.uniform(-6, 6)) / time;
  if (random.one_in(4)) draft.tolerance = random.magnitude(-30, 0);
  if (random.one_in(4)) draft.until = random.uniform(0, 6);
  return draft;
}

Draft small_integer_pair(Random& random) {
  Draft draft{small_integer_circle(random), small_integer_circle(random)};
  if (random.one_in(4)) draft.tolerance = whole(1, 2, random);
  if (random.one_in(3)) draft.until = whole(0, 4, random);
  return draft;
}

/// Gives both circles one more motion, which changes no time unless one of them stops.
Draft carried(Draft draft, Random& random) {
  if (draft.a.stop != forever || draft.a.growth < 0 || random.one_in(3)) return draft;
  const Whole size = two_to(random.between(0, 20));
  for (double Trajectory::*field :
       {&Trajectory::vx, &Trajectory::vy, &Trajectory::ax, &Trajectory::ay}) {
    const double extra = whole(-size, size, random);
    draft.a.*field += extra;
    draft.b.*field += extra;
  }
  return draft;
}

/// Hides a meeting at the origin, without rounding.
Draft disguised(Draft draft, Random& random) {
  if (draft.a.stop == forever && random.one_in(2)) draft = hastened(draft, whole(3, 15, random));
  return rescaled(carried(placed(draft, random), random), random);
}

template <int Order>
Draft multiple_root(Random& random) {
  return disguised(root_of_order(Order, some_time(random), random), random);
}

Draft any_root(double time, Random& random) {
  return root_of_order(random.between(1, 4), time, random);
}

Draft nudged_roots(Random& random) {
  const int order = random.between(2, 4);
  return nudged(disguised(root_of_order(order, some_time(random), random), random), random);
}

Draft rounded_graze(Random& random) {
  const int order = random.one_in(4) ? random.between(3, 4) : 2;
  Draft draft = scaled(root_of_order(order, random.uniform(0, 4), random), -8, 0);
  draft = roughly_placed(draft, random);
  // Some cut a little deeper or pass a little wider, across the range where a fast stage gives up.
  if (random.one_in(2)) draft.a.r *= 1 + random.either_sign(random.magnitude(-52, -10));
  return draft;
}

Draft roughly_at_rest(Random& random) {
  const Draft draft = rest_in_touch(random);
  if (random.one_in(2)) return nudged(disguised(draft, random), random);
  return roughly_placed(hastened(draft, random.uniform(1, 9)), random);
}

Draft stops(Random& random) {
  Draft draft = thrown(random);
  for (Trajectory* c : {&draft.a, &draft.b}) {
    if (!random.one_in(4)) c->stop = random.one_in(6) ? 0 : random.uniform(0, 7);
  }
  if (random.one_in(6)) draft.a.stop = draft.b.stop;
  if (random.one_in(6)) draft.a.stop = std::nextafter(draft.b.stop, forever);
  return draft;
}

/// One of them stops at the moment of a root, or within an ulp of it.
Draft stop_at_root(Random& random) {
  const double time = some_time(random);
  Draft draft = carried(placed(any_root(time, random), random), random);
  draft.a.stop = random.one_in(3) ? pair_draft::nudged(time, 1, random) : time;
  if (random.one_in(3)) draft.b.stop = random.one_in(2) ? time : time + some_time(random);
  return rescaled(draft, random);
}

/// A pair of families.hpp, whose ties survive an acceleration that both circles share.
Draft falling_alike(Random& random) {
  const HardPair pair = hard_pair(random.bits() >> 8U);
  const Vec2 gravity{random.uniform(-10, 10), random.one_in(2) ? 0 : random.uniform(-10, 10)};
  const auto lift = [&](const MovingCircle& c) {
    return Trajectory{c.x, c.y, c.r, c.vx, c.vy, gravity.x, gravity.y};
  };
  return {lift(pair.a), lift(pair.b), pair.tolerance, pair.until};
}

/// A pair that would meet or graze in straight lines.
Draft straight(Random& random) {
  constexpr std::array kinds{Family::ordinary, Family::rounded_grazes, Family::small_integers};
  const Family family = kinds[random.between(0, 2)];
  const auto [a, b, tolerance, until, kind] = hard_pair(family, random.bits());
  return {{a.x, a.y, a.r, a.vx, a.vy}, {b.x, b.y, b.r, b.vx, b.vy}, tolerance, until};
}

Draft nearly_equal_accelerations(Random& random) {
  Draft draft = straight(random);
  draft.a.ax = draft.b.ax = random.uniform(-10, 10);
  draft.a.ay = random.uniform(-10, 10);
  draft.b.ay = pair_draft::nudged(draft.a.ay, 3, random);
  if (random.one_in(2)) draft.b.ax *= 1 + random.magnitude(-52, -20);
  return draft;
}

Draft vanishing_accelerations(Random& random) {
  Draft draft = straight(random);
  const int power = random.one_in(8) ? random.between(-1074, -120) : random.between(-120, -20);
  draft.a.ax = math::ldexp(random.uniform(-2, 2), power);
  if (!random.one_in(4)) draft.b.ay = math::ldexp(random.uniform(-2, 2), power);
  // Some fly straight apart, and are brought back after a very long time.
  if (random.one_in(4)) {
    const double side = random.either_sign(1);
    draft.a.vx = side * random.uniform(0, 2);
    draft.a.vy = draft.b.vx = draft.b.vy = draft.b.ay = 0;
  }
  return draft;
}

Draft growing(Random& random) {
  Draft draft = random.one_in(3) ? straight(random) : thrown(random);
  draft.a.growth = random.uniform(0, 3);
  if (random.one_in(3)) draft.a.r = 0;
  if (random.one_in(3)) draft.a.stop = random.uniform(0, 7);
  if (random.one_in(3)) draft.b.growth = random.one_in(3) ? -draft.a.growth : random.uniform(-1, 1);
  return draft;
}

/// Some become points just as their centres meet.
Draft shrinking(Random& random) {
  if (random.one_in(2)) {
    Draft draft = thrown(random);
    draft.a.growth = -random.uniform(0, 1);
    if (random.one_in(2)) draft.b.growth = -random.uniform(0, 1);
    return draft;
  }
  const auto draw = [&] { return whole(-9, 9, random); };
  const Trajectory then{0, 0, 0, draw(), draw(), draw(), draw(), -whole(1, 9, random)};
  return rescaled(placed(meeting(then, some_time(random), random), random), random);
}

/// The square of the time drops out of the clearance, or nearly so.
Draft wave_and_runner(Random& random) {
  const Triple way = pythagorean(8, random);
  const auto draw = [&] { return whole(-99, 99, random); };
  Draft draft{{.r = whole(0, 9, random), .growth = real(way.length)},
              {draw(), draw(), whole(0, 9, random), real(way.x), real(way.y)}};
  if (random.one_in(3)) {
    // The runner is straight ahead of the wave, or stays on its very edge.
    draft.b.x = real(way.x);
    draft.b.y = real(way.y);
    if (random.one_in(2)) draft.a.r = std::max(real(way.length) - draft.b.r, 0.0);
  }
  if (random.one_in(6)) draft.b.ax = random.either_sign(random.magnitude(-80, 0));
  if (random.one_in(6)) draft.a.stop = some_time(random);
  if (random.one_in(4)) return roughly_placed(draft, random);
  draft = rescaled(draft, random);
  return random.one_in(3) ? nudged(draft, random) : draft;
}

Draft roughly_in_touch(Random& random) {
  const Draft draft = start_in_touch(random);
  return random.one_in(2) ? nudged(disguised(draft, random), random)
                          : roughly_placed(draft, random);
}

Draft points_and_rays(Random& random) {
  Draft draft = disguised(ray_through_origin(random), random);
  return random.one_in(4) ? nudged(draft, random) : draft;
}

/// They draw level up to four times, and the gap is the same each time.
Draft parallel_lanes(Random& random) {
  const bool integers = random.one_in(2);
  const auto draw = [&](Whole size) {
    return integers ? whole(-size, size, random) : random.uniform(-real(size), real(size));
  };
  const double lane = random.one_in(4) ? 0 : std::abs(draw(4));
  Draft draft{{draw(9), 0, std::abs(draw(2)), draw(9), 0, draw(3)},
              {draw(9), lane, std::abs(draw(2)), draw(9), 0, draw(3)}};
  if (random.one_in(3)) draft.b.r = lane - draft.a.r;
  for (double* time : {&draft.a.stop, &draft.b.stop, &draft.until}) {
    if (random.one_in(3)) *time = std::abs(draw(9));
  }
  // A parabola is as near to a point on its axis on the way up as on the way down.
  if (random.one_in(4)) {
    const Trajectory apex{0, draw(9), std::abs(draw(4)), draw(4), 0, 0, draw(3)};
    draft = meeting(apex, whole(1, 9, random), random);
  }
  if (integers) draft = placed(draft, random);
  return random.one_in(6) ? nudged(draft, random) : draft;
}

Draft assorted_pair(Random& random) {
  constexpr std::array kinds{thrown, stops, growing, rounded_graze};
  return kinds[random.between(0, 3)](random);
}

Draft far_pair(Random& random) {
  Draft draft = assorted_pair(random);
  const double drift = random.one_in(3) ? random.magnitude(10, 54) : 0;
  draft.a.vx += drift;
  draft.b.vx += drift;
  return shifted(draft, {random.magnitude(10, 54), random.magnitude(0, 54)});
}

/// The contact lasts less than an ulp of time, or not much more.
Draft tiny_target(Random& random) {
  Draft draft = ray_through_origin(random);
  const Triple way = pythagorean(4, random);
  draft = hastened(turned(draft, real(way.x), real(way.y), 1), whole(1, 15, random));
  const int size = random.one_in(8) ? random.between(-1070, -100) : random.between(-100, -10);
  draft.b = {math::ldexp(random.uniform(-1, 1), size), math::ldexp(random.uniform(-1, 1), size),
             math::ldexp(random.uniform(0, 2), size)};
  return draft;
}

/// They touch at 1 + δ, which is halfway between two doubles. a is at t² − 1 − 2δ − δ² from where
/// it then is, and b's centre holds the δ².
Draft midpoint_root(Random& random) {
  const double delta = math::ldexp(real(random.between<Whole>(0, two_to(24)) | 1), -53);
  const Triple offset = pythagorean(10, random);
  const double x = random.one_in(4) ? 0 : math::ldexp(real(offset.x), -22);
  const double y = math::ldexp(real(x == 0 ? offset.length : offset.y), -22);
  Draft draft{{x - 1 - 2 * delta, y, math::ldexp(real(offset.length), -22), 0, 0, 2},
              {delta * delta}};
  if (random.one_in(2)) draft.b.x = pair_draft::nudged(draft.b.x, 1, random);
  if (random.one_in(4)) draft.until = 1 + (delta - 0x1p-53);
  const int length = random.between(-40, 40);
  return scaled(draft, length, random.between(-40, 40));
}

Draft window_end(Random& random) {
  const double time = some_time(random);
  Draft draft = any_root(time, random);
  draft.until = time;
  draft = disguised(draft, random);
  if (!random.one_in(3)) draft.until = pair_draft::nudged(draft.until, 1, random);
  return draft;
}

constexpr std::array<Recipe, curved_family_count> pair_recipes{{
    {"ordinary", thrown},
    {"small integers", small_integer_pair},
    {"double roots", multiple_root<2>},
    {"triple roots", multiple_root<3>},
    {"fourfold roots", multiple_root<4>},
    {"nudged roots", nudged_roots},
    {"rounded grazes", rounded_graze},
    {"rest in touch", [](Random& random) { return disguised(rest_in_touch(random), random); }},
    {"rest near touch", roughly_at_rest},
    {"stops", stops},
    {"stop at a root", stop_at_root},
    {"falling alike", falling_alike},
    {"nearly alike", nearly_equal_accelerations},
    {"all but straight", vanishing_accelerations},
    {"growing", growing},
    {"shrinking to 0", shrinking},
    {"wave and runner", wave_and_runner},
    {"start in touch", [](Random& random) { return disguised(start_in_touch(random), random); }},
    {"start near touch", roughly_in_touch},
    {"points and rays", points_and_rays},
    {"parallel lanes", parallel_lanes},
    {"far from origin", far_pair},
    {"tiny target", tiny_target},
    {"midpoint roots", midpoint_root},
    {"window ends", window_end},
    {"huge and tiny",
     [](Random& random) {
       const Draft draft = assorted_pair(random);
       return random.one_in(2) ? made_huge(draft, random) : made_tiny(draft, random);
     }},
    {"own exponents", own_exponents},
    {"zeros and limits", zeros_and_limits},
}};

}  // namespace
}  // namespace curved_draft

CurvedPair curved_pair(std::uint64_t index, std::uint64_t seed) {
  const curved_draft::Recipe& recipe =
      curved_draft::pair_recipes.at(static_cast<std::size_t>(index % curved_family_count));
  Random random(Random(Random(seed).bits() + index).bits());
  curved_draft::Draft draft = finished(recipe.make(random), random);
  if (random.one_in(2)) std::swap(draft.a, draft.b);
  return {draft.a, draft.b, draft.tolerance, draft.until, recipe.name};
}

std::string describe(const CurvedPair& pair) {
  std::ostringstream text;
  text << std::hexfloat << pair.family << ": ";
  curved_draft::print(text, pair.a);
  curved_draft::print(text, pair.b);
  text << "tolerance " << pair.tolerance << ", until " << pair.until;
  return text.str();
}

}  // namespace carom::oracle
