#include <sstream>
#include <utility>

#include "oracle/curved_draft.hpp"
#include "oracle/curved_families.hpp"

namespace carom::oracle {
namespace curved_draft {
namespace {

/// A circle is thrown towards the middle of the wall, give or take.
Draft thrown_at_wall(Random& random) {
  const auto draw = [&](double size) { return random.uniform(-size, size); };
  Draft draft{{draw(8), draw(8), random.uniform(0, 2), 0, 0, draw(2), draw(2)},
              {draw(8), draw(8), random.one_in(3) ? 0 : random.uniform(0, 1)}};
  draft.end = {draw(8), draw(8)};
  const double time = random.uniform(0.5, 6);
  const Vec2 shot = centre_at(draft.a, time);
  draft.a.vx = ((draft.b.x + draft.end.x) / 2 - shot.x + draw(8)) / time;
  draft.a.vy = ((draft.b.y + draft.end.y) / 2 - shot.y + draw(8)) / time;
  if (random.one_in(4)) draft.a.growth = random.uniform(-0.5, 1.5);
  if (random.one_in(4)) draft.a.stop = random.uniform(0, 7);
  if (random.one_in(4)) draft.tolerance = random.magnitude(-30, 0);
  if (random.one_in(4)) draft.until = random.uniform(0, 6);
  return draft;
}

Draft small_integer_wall(Random& random) {
  const auto draw = [&] { return whole(-4, 4, random); };
  Draft draft{small_integer_circle(random), {draw(), draw(), whole(0, 1, random)}};
  draft.end = {draw(), draw()};
  if (random.one_in(4)) draft.tolerance = 1;
  if (random.one_in(3)) draft.until = whole(0, 4, random);
  return draft;
}

// These make a wall of the circle at the origin, which a meets from straight above.

double some_length(Random& random) { return whole(1, two_to(random.between(0, 16)), random); }

Draft on_face(Draft draft, Random& random) {
  draft.b.x = -some_length(random);
  draft.end = {some_length(random), 0};
  return draft;
}

Draft on_end(Draft draft, Random& random) {
  draft.end = {random.either_sign(some_length(random)), -some_length(random)};
  return draft;
}

/// They meet just where the face joins the round end.
Draft on_junction(Draft draft, Random& random) {
  draft.end = {random.either_sign(some_length(random)), 0};
  return draft;
}

Draft on_any_part(const Draft& draft, Random& random) {
  constexpr std::array parts{on_face, on_end, on_junction};
  return parts[random.between(0, 2)](draft, random);
}

/// Hides a meeting at the origin, without rounding.
Draft hidden(Draft draft, Random& random) {
  if (draft.a.stop == forever && random.one_in(2)) draft = hastened(draft, whole(3, 15, random));
  return rescaled(placed(draft, random), random);
}

Draft some_root(Random& random) {
  const int order = random.between(1, 4);
  return root_of_order(order, some_time(random), random);
}

/// The circle runs along the face in touch, perhaps from beyond an end, and perhaps back again.
Draft sliding(Random& random) {
  const double reach = random.one_in(4) ? 0 : whole(1, 99, random);
  Trajectory then{0, reach, reach, whole(-20, 20, random), 0, whole(-9, 9, random)};
  const double time = random.one_in(3) ? 0 : whole(1, 9, random);
  if (random.one_in(4) && reach >= time) then.vy = then.growth = 1;
  Draft draft = meeting(then, time, random);
  if (random.one_in(4)) draft.a.stop = whole(0, 12, random);
  return random.one_in(2) ? on_face(draft, random) : on_junction(draft, random);
}

Draft starting_in_touch(Random& random) { return on_any_part(start_in_touch(random), random); }

Draft any_tie(Random& random) {
  if (random.one_in(4)) return sliding(random);
  if (random.one_in(3)) return starting_in_touch(random);
  return on_any_part(random.one_in(3) ? rest_in_touch(random) : some_root(random), random);
}

/// The wall's length need not be whole, since there is no radius to scale by it.
Draft no_thickness(Random& random) {
  const Draft draft = on_any_part(ray_through_origin(random), random);
  const Vec2 way{whole(1, 20, random), whole(0, 20, random)};
  const Draft result = hidden(turned(draft, way.x, way.y, 1), random);
  return random.one_in(4) ? nudged(result, random) : result;
}

Draft no_length(Random& random) {
  Draft draft = hidden(random.one_in(4) ? ray_through_origin(random) : some_root(random), random);
  if (random.one_in(3)) draft.end.x = pair_draft::nudged(draft.end.x, 3, random);
  return draft;
}

Draft assorted_wall(Random& random) {
  if (random.one_in(2)) return thrown_at_wall(random);
  return roughly_placed(scaled(any_tie(random), -8, 0), random);
}

Draft very_long(Random& random) {
  Draft draft = on_face(some_root(random), random);
  const int size = random.one_in(8) ? random.between(60, 900) : random.between(10, 60);
  draft.b.x = math::ldexp(draft.b.x, size);
  draft.end.x = math::ldexp(draft.end.x, size);
  const Triple way = pythagorean(4, random);
  return turned(draft, real(way.x), real(way.y), real(way.length));
}

Draft nearly_straight(Random& random) {
  Draft draft = random.one_in(2) ? sliding(random) : thrown_at_wall(random);
  const int power = random.one_in(8) ? random.between(-1074, -120) : random.between(-120, -20);
  draft.a.ax = math::ldexp(random.uniform(-2, 2), power);
  draft.a.ay = math::ldexp(random.uniform(-2, 2), power);
  return draft;
}

constexpr std::array<Recipe, curved_wall_family_count> wall_recipes{{
    {"ordinary", thrown_at_wall},
    {"small integers", small_integer_wall},
    {"face", [](Random& random) { return hidden(on_face(some_root(random), random), random); }},
    {"end", [](Random& random) { return hidden(on_end(some_root(random), random), random); }},
    {"junction",
     [](Random& random) { return hidden(on_junction(some_root(random), random), random); }},
    {"sliding", [](Random& random) { return hidden(sliding(random), random); }},
    {"rest in touch",
     [](Random& random) { return hidden(on_any_part(rest_in_touch(random), random), random); }},
    {"start in touch", [](Random& random) { return hidden(starting_in_touch(random), random); }},
    {"nudged ties", [](Random& random) { return nudged(hidden(any_tie(random), random), random); }},
    {"rounded ties", [](Random& random) { return roughly_placed(any_tie(random), random); }},
    {"no thickness", no_thickness},
    {"no length", no_length},
    {"very long", very_long},
    {"all but straight", nearly_straight},
    {"far from origin",
     [](Random& random) {
       const Draft draft = assorted_wall(random);
       return shifted(draft, {random.magnitude(10, 54), random.magnitude(0, 54)});
     }},
    {"huge and tiny",
     [](Random& random) {
       const Draft draft = assorted_wall(random);
       return random.one_in(2) ? made_huge(draft, random) : made_tiny(draft, random);
     }},
    {"own exponents", own_exponents},
    {"zeros and limits", zeros_and_limits},
}};

}  // namespace
}  // namespace curved_draft

CurvedWall curved_wall(std::uint64_t index, std::uint64_t seed) {
  const curved_draft::Recipe& recipe =
      curved_draft::wall_recipes.at(static_cast<std::size_t>(index % curved_wall_family_count));
  Random random(Random(Random(~seed).bits() + index).bits());
  const auto [a, b, tolerance, until, end] = finished(recipe.make(random), random);
  const Wall wall =
      random.one_in(2) ? Wall{b.x, b.y, end.x, end.y, b.r} : Wall{end.x, end.y, b.x, b.y, b.r};
  return {a, wall, tolerance, until, recipe.name};
}

std::string describe(const CurvedWall& hard) {
  std::ostringstream text;
  text << std::hexfloat << hard.family << ": ";
  curved_draft::print(text, hard.circle);
  const Wall& w = hard.wall;
  text << "wall {" << w.x1 << ", " << w.y1 << ", " << w.x2 << ", " << w.y2 << ", " << w.r
       << "}, tolerance " << hard.tolerance << ", until " << hard.until;
  return text.str();
}

}  // namespace carom::oracle
