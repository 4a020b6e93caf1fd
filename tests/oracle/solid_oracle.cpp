#include "oracle/solid_oracle.hpp"

#include <algorithm>

#include "oracle/oracle.hpp"
#include "oracle/surd.hpp"

namespace carom::oracle {
namespace {

using Rational = mpq_class;

struct Place {
  Rational x, y;
};

Place place_of(Vec2 point) { return {point.x, point.y}; }
Place operator-(const Place& a, const Place& b) { return {a.x - b.x, a.y - b.y}; }
Rational inner(const Place& a, const Place& b) { return a.x * b.x + a.y * b.y; }
Rational outer(const Place& a, const Place& b) { return a.x * b.y - a.y * b.x; }
int turn(const Place& a, const Place& b, const Place& c) { return sgn(outer(b - a, c - a)); }
int compare(const Rational& a, const Rational& b) { return sgn(Rational(a - b)); }

Rational squared_distance(const Place& point, const Place& a, const Place& b) {
  const Place along = b - a;
  const Place from_a = point - a;
  if (inner(from_a, along) <= 0) return inner(from_a, from_a);
  const Place from_b = point - b;
  if (inner(from_b, along) >= 0) return inner(from_b, from_b);
  const Rational height = outer(along, from_a);
  return height * height / inner(along, along);
}

Place corner(const Polygon& polygon, std::size_t i) {
  return place_of(polygon.corners[i % polygon.corners.size()]);
}

Rational squared_distance(Vec2 point, const Polygon& polygon) {
  const Place place = place_of(point);
  Rational least = squared_distance(place, corner(polygon, 0), corner(polygon, 1));
  for (std::size_t i = 1; i < polygon.corners.size(); ++i)
    least = std::min(least, squared_distance(place, corner(polygon, i), corner(polygon, i + 1)));
  return least;
}

/// It sums the quarter turns that the outline makes around a point that is not on it.
bool winds_around(const Polygon& polygon, Vec2 point) {
  const auto quadrant = [&](std::size_t i) {
    const auto [x, y] = polygon.corners[i % polygon.corners.size()];
    if (x > point.x && y >= point.y) return 0;
    if (x <= point.x && y > point.y) return 1;
    return x < point.x && y <= point.y ? 2 : 3;
  };
  int quarters = 0;
  for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
    const int step = (quadrant(i + 1) - quadrant(i) + 4) % 4;
    if (step == 2)
      quarters += 2 * turn(place_of(point), corner(polygon, i), corner(polygon, i + 1));
    if (step % 2 == 1) quarters += 2 - step;
  }
  return quarters != 0;
}

double root_of(const Rational& square) {
  return nearest_double({0, 1, square.get_num() * square.get_den(), square.get_den()});
}

bool segments_meet(const Place& a, const Place& b, const Place& c, const Place& d) {
  return (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) ||
         squared_distance(a, c, d) == 0 || squared_distance(b, c, d) == 0 ||
         squared_distance(c, a, b) == 0 || squared_distance(d, a, b) == 0;
}

/// The numbers of the edges that have a length.
std::vector<std::size_t> true_edges(const Polygon& polygon) {
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
    const Place along = corner(polygon, i + 1) - corner(polygon, i);
    if (inner(along, along) > 0) numbers.push_back(i);
  }
  return numbers;
}

}  // namespace

Polygon polygon_of(const Box& box) {
  return {{{box.x0, box.y0}, {box.x1, box.y0}, {box.x1, box.y1}, {box.x0, box.y1}}};
}

int locate(Vec2 point, const Polygon& polygon) { return gap_sign({point.x, point.y}, polygon); }

int gap_sign(const Circle& circle, const Box& box, double tolerance) {
  if (box.x0 < circle.x && circle.x < box.x1 && box.y0 < circle.y && circle.y < box.y1) return -1;
  const Place offset =
      place_of({circle.x, circle.y}) -
      place_of({std::clamp(circle.x, box.x0, box.x1), std::clamp(circle.y, box.y0, box.y1)});
  const Rational reach = Rational(circle.r) + Rational(tolerance);
  return compare(inner(offset, offset), reach * reach);
}

int gap_sign(const Circle& circle, const Polygon& polygon, double tolerance) {
  const Rational squared = squared_distance({circle.x, circle.y}, polygon);
  if (squared > 0 && winds_around(polygon, {circle.x, circle.y})) return -1;
  const Rational reach = Rational(circle.r) + Rational(tolerance);
  return compare(squared, reach * reach);
}

int gap_sign(const Circle& circle, const Ring& ring, double tolerance) {
  const Place offset = place_of({circle.x, circle.y}) - place_of({ring.x, ring.y});
  const Rational squared = inner(offset, offset);
  const Rational radius(ring.r);
  const Rational reach = Rational(circle.r) + Rational(tolerance);
  if (squared >= radius * radius) return compare(squared, (radius + reach) * (radius + reach));
  return radius < reach ? -1 : compare((radius - reach) * (radius - reach), squared);
}

double rough_gap(const Circle& circle, const Polygon& polygon) {
  const Vec2 centre{circle.x, circle.y};
  return locate(centre, polygon) * root_of(squared_distance(centre, polygon)) - circle.r;
}

double rough_gap(const Circle& circle, const Ring& ring) {
  const Place offset = place_of({circle.x, circle.y}) - place_of({ring.x, ring.y});
  return std::abs(root_of(inner(offset, offset)) - ring.r) - circle.r;
}

double ring_hit_time(const MovingCircle& shot, const Ring& ring, HitOptions options) {
  const Truth outside(shot, {ring.x, ring.y, ring.r}, options.tolerance);
  if (!outside.collides()) return outside.first_hit_time();
  const Place offset = place_of({shot.x, shot.y}) - place_of({ring.x, ring.y});
  const Place velocity = place_of({shot.vx, shot.vy});
  const Rational a = inner(velocity, velocity);
  const Rational b = inner(offset, velocity);
  if (gap_sign(shot, ring, options.tolerance) <= 0) {
    const int side = compare(inner(offset, offset), Rational(ring.r) * Rational(ring.r));
    const bool approaches = a > 0 && (side > 0 ? b < 0 : side < 0 && b >= 0);
    if (options.start == Start::report || (options.start == Start::if_approaching && approaches))
      return 0;
  }
  // The centre is clear of the ring while it is less than `hole` from the middle.
  const Rational hole = Rational(ring.r) - Rational(shot.r) - Rational(options.tolerance);
  const Rational discriminant = b * b - a * (inner(offset, offset) - hole * hole);
  if (hole <= 0 || discriminant <= 0) return forever;
  const Rational middle = -b / a;
  const Rational half_squared = discriminant / (a * a);
  const Surd exit{middle.get_num() * half_squared.get_den(), middle.get_den(),
                  half_squared.get_num() * half_squared.get_den(),
                  middle.get_den() * half_squared.get_den()};
  return sign(exit) > 0 ? nearest_double(exit) : forever;
}

std::optional<std::pair<std::size_t, std::size_t>> first_crossing(const Polygon& polygon) {
  const std::vector<std::size_t> edges = true_edges(polygon);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Place a = corner(polygon, edges[i]);
    const Place b = corner(polygon, edges[i] + 1);
    for (std::size_t j = i + 1; j < edges.size(); ++j) {
      const Place c = corner(polygon, edges[j]);
      const Place d = corner(polygon, edges[j] + 1);
      const bool are_neighbours = j == i + 1 || j - i == edges.size() - 1;
      if (are_neighbours ? outer(b - a, d - c) == 0 && inner(b - a, d - c) < 0
                         : segments_meet(a, b, c, d)) {
        return std::pair(edges[i], edges[j]);
      }
    }
  }
  return std::nullopt;
}

std::vector<Wall> outline_of(const Polygon& polygon) {
  const std::vector<std::size_t> edges = true_edges(polygon);
  std::vector<Vec2> turns;
  Rational twice_area = 0;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const std::size_t next = edges[(i + 1) % edges.size()];
    twice_area += outer(corner(polygon, edges[i]), corner(polygon, next));
    if (turn(corner(polygon, edges[i]), corner(polygon, next), corner(polygon, next + 1)) != 0)
      turns.push_back(polygon.corners[next]);
  }
  if (twice_area < 0) std::reverse(turns.begin(), turns.end());
  std::vector<Wall> outline;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const Vec2 next = turns[(i + 1) % turns.size()];
    outline.push_back({turns[i].x, turns[i].y, next.x, next.y});
  }
  return outline;
}

bool heads_left_of(const Wall& edge, const MovingCircle& shot) {
  return outer(place_of({edge.x2, edge.y2}) - place_of({edge.x1, edge.y1}),
               place_of({shot.vx, shot.vy})) > 0;
}

}  // namespace carom::oracle
