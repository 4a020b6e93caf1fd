#include "scenes/random_crowd.hpp"

#include <algorithm>
#include <carom/shapes.hpp>
#include <cmath>
#include <limits>

namespace carom::scenes {
namespace {

using oracle::Random;
using Bodies = std::vector<Body>;

double finite(double value) {
  constexpr double largest = std::numeric_limits<double>::max();
  return std::clamp(value, -largest, largest);
}

/// Mostly 1, and else a number from 2^low to 2^high.
double factor(Random& random, int one_in, int low, int high) {
  return random.one_in(one_in) ? random.magnitude(low, high) : 1;
}

/// A named scene, with its radii, speeds and place changed.
void add_population(Random& random, std::size_t count, Bodies& bodies) {
  const std::span<const Scene> list = random.one_in(5) ? standard() : awkward();
  const Scene& scene = list[random.between<std::size_t>(0, list.size() - 1)];
  const Crowd crowd = scene.make(count, random.between(1U, 1'000'000U));
  const double size = factor(random, 4, -12, 3);
  const double pace = factor(random, 3, -8, 12);
  const double zoom = factor(random, 5, -20, 20);
  const double offset = factor(random, 5, 0, 60) - 1;
  const double drift = factor(random, 5, 0, 30) - 1;
  const bool transposed = random.one_in(2);
  for (std::size_t i = 0; i < count; ++i) {
    Body body = crowd[i];
    const auto [x, y, r, vx, vy] = body.circle;
    const Vec2 p{x * zoom + offset, y * zoom};
    const Vec2 v{vx * pace * zoom, vy * pace * zoom - drift};
    body.circle = transposed ? MovingCircle{p.y, p.x, r * size * zoom, v.y, v.x}
                             : MovingCircle{p.x, p.y, r * size * zoom, v.x, v.y};
    bodies.push_back(body);
  }
}

/// Gives a circle a sweep or a radius of up to 2^`exponent`, or sends it that far away.
void make_stray(Random& random, int exponent, MovingCircle& circle) {
  const double huge = random.magnitude(exponent * 3 / 4, exponent);
  switch (random.between(0, 7)) {
    case 0:
      circle.r = huge;
      break;
    case 1:
      circle.x = random.either_sign(huge);
      circle.vx = -circle.x;
      break;
    case 2:
      circle.vx = random.either_sign(huge);
      break;
    case 3:
      circle.vy = random.either_sign(huge);
      break;
    default:
      circle.vx = huge * random.uniform(-1, 1);
      circle.vy = huge * random.uniform(-1, 1);
  }
}

/// Radii so large that the sum of two overflows.
void inflate(Random& random, Bodies& bodies) {
  const double least = random.magnitude(1022, 1023);
  for (Body& body : bodies) body.circle.r = finite(least * random.uniform(1, 1.1));
  bodies.resize(std::min<std::size_t>(bodies.size(), 170));  // All pairs collide.
}

/// A power of two for a unit, often near either end of the range.
int random_exponent(Random& random) {
  switch (random.between(0, 7)) {
    case 0:
      return random.between(-1074, -1000);
    case 1:
      return random.between(990, 1023);
    case 2:
      return random.between(-1000, 990);
    case 3:
      return random.between(-160, 160);
    default:
      return 0;
  }
}

}  // namespace

Crowd random_crowd(Random& random, std::size_t count) {
  const int length = random_exponent(random);
  const int speed = random.one_in(2) ? length : random_exponent(random);
  // At the very ends of the range a search may try every pair in big integers, which is slow.
  if (std::max(std::abs(length), std::abs(speed)) > 980) count = std::min<std::size_t>(count, 240);

  Bodies bodies;
  const std::size_t populations = random.one_in(2) ? 1 : random.between(2, 3);
  for (std::size_t k = 0; k < populations; ++k) add_population(random, count / populations, bodies);
  for (std::size_t i = 1; i < bodies.size(); ++i) {
    std::swap(bodies[i], bodies[random.between<std::size_t>(0, i)]);
  }
  const int strays = random.one_in(3) ? 0 : 1 << random.between(0, 4);
  // Most strays are of a length that the grid can still tile, but that wraps its coordinates
  // around.
  const int exponent = random.one_in(4) ? random.between(4, 1023) : random.between(10, 15);
  for (int k = 0; k < strays; ++k) {
    make_stray(random, exponent, bodies[random.between<std::size_t>(0, bodies.size() - 1)].circle);
  }

  for (Body& body : bodies) {
    MovingCircle& c = body.circle;
    for (double* value : {&c.x, &c.y, &c.r}) *value = finite(std::ldexp(*value, length));
    for (double* value : {&c.vx, &c.vy}) *value = finite(std::ldexp(*value, speed));
  }
  if (random.one_in(16)) inflate(random, bodies);

  Crowd crowd;
  crowd.until = random.one_in(6) ? forever : std::ldexp(factor(random, 3, -10, 20), length - speed);
  const bool shuffled_tags = random.one_in(8);
  const bool tagged = shuffled_tags || std::any_of(bodies.begin(), bodies.end(), [](const Body& b) {
                        return b.layer != 1 || b.group != 0;
                      });
  for (const Body& body : bodies) {
    crowd.circles.push_back(body.circle);
    if (!tagged) continue;
    crowd.layers.push_back(shuffled_tags ? random.between(0U, 7U) : body.layer);
    crowd.masks.push_back(shuffled_tags ? random.between(0U, 7U) : body.mask);
    crowd.groups.push_back(shuffled_tags ? random.between(0U, 3U) : body.group);
  }
  return crowd;
}

}  // namespace carom::scenes
