#include "oracle/exact_curved.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <stdexcept>
#include <utility>

namespace carom::oracle {
namespace {

/// A unit in which every coefficient is whole, and so is every length at a stop.
long common_unit(std::initializer_list<Trajectory> circles, double tolerance) {
  long least = Dyadic(tolerance).exponent;
  long of_stops = 0;
  for (const Trajectory& c : circles) {
    for (const double number : {c.x, c.y, c.r, c.vx, c.vy, c.ax, c.ay, c.growth}) {
      if (number != 0) least = std::min(least, Dyadic(number).exponent);
    }
    if (c.stop != forever) of_stops = std::min(of_stops, Dyadic(c.stop).exponent);
  }
  return least - 1 + 2 * of_stops;
}

Integer whole(const Scaled& x) {
  if (x.exponent >= 0) return x.digits << x.exponent;
  return x.digits >> -x.exponent;
}

Integer in_units(double x, long unit) {
  Scaled exact = to_scaled(x);
  exact.exponent -= unit;
  return whole(exact);
}

Polynomial in_time(long unit, double start, double rate = 0, double acceleration = 0) {
  std::vector<Integer> terms(3);
  if (start != 0) terms[0] = in_units(start, unit);
  if (rate != 0) terms[1] = in_units(rate, unit);
  if (acceleration != 0) terms[2] = in_units(acceleration, unit + 1);
  return Polynomial(std::move(terms));
}

/// The path that holds just after `time`.
ExactPath path_after(const Trajectory& c, double time, long unit) {
  ExactPath path{in_time(unit, c.x, c.vx, c.ax), in_time(unit, c.y, c.vy, c.ay),
                 in_time(unit, c.r, c.growth)};
  if (time < c.stop) return path;
  const Scaled stop = to_scaled(c.stop);
  for (Polynomial* p : {&path.x, &path.y, &path.r}) *p = Polynomial({whole(p->at(stop))});
  return path;
}

Polynomial square(const Polynomial& p) { return p * p; }

Polynomial squared_distance(const Piece& piece) {
  return square(piece.b.x - piece.a.x) + square(piece.b.y - piece.a.y);
}

Polynomial reach(const Piece& piece) { return piece.a.r + piece.b.r + piece.tolerance; }

Piece between_circles(ExactPath a, ExactPath b, Polynomial tolerance) {
  Piece piece;
  piece.a = std::move(a);
  piece.b = std::move(b);
  piece.tolerance = std::move(tolerance);
  piece.clearance = squared_distance(piece) - square(reach(piece));
  return piece;
}

/// Appends a piece, which ends the one before it.
void append(std::vector<Piece>& pieces, Piece piece, const Algebraic& from) {
  if (!pieces.empty()) pieces.back().to = from;
  piece.from = from;
  pieces.push_back(std::move(piece));
}

/// A path as seen from a wall with the segment e.
struct WallFrame {
  WallFrame(ExactPath circle, const std::array<ExactPath, 2>& wall)
      : path(std::move(circle)),
        ends(wall),
        ex(ends[1].x - ends[0].x),
        ey(ends[1].y - ends[0].y),
        ee(square(ex) + square(ey)),
        along(ex * (path.x - ends[0].x) + ey * (path.y - ends[0].y)) {}

  Piece against_face(const Polynomial& tolerance) const {
    const ExactPath& end = ends[0];
    const Polynomial aside = ex * (path.y - end.y) - ey * (path.x - end.x);
    Piece piece;
    piece.a = {path.x * ee, path.y * ee, path.r * ee};
    piece.b = {end.x * ee + along * ex, end.y * ee + along * ey, end.r * ee};
    piece.tolerance = tolerance * ee;
    piece.den = ee.terms().front();
    piece.clearance = square(aside) - square(path.r + end.r + tolerance) * ee;
    return piece;
  }

  ExactPath path;
  std::array<ExactPath, 2> ends;
  Polynomial ex, ey, ee;
  /// The face is nearest while this is between 0 and e·e.
  Polynomial along;
};

/// Appends the pieces from `from` up to `to`. Unless the path is at rest, `from` must be 0.
void append_wall(std::vector<Piece>& pieces, const WallFrame& frame, const Polynomial& tolerance,
                 double from, double to) {
  const std::array<Polynomial, 2> marks{frame.along, frame.along - frame.ee};
  const std::array<std::vector<Root>, 2> roots{positive_roots(marks[0]), positive_roots(marks[1])};
  std::array<int, 2> signs{marks[0].sign_after_zero(), marks[1].sign_after_zero()};
  std::array<std::size_t, 2> next{};
  for (Algebraic time(to_scaled(from));;) {
    append(pieces,
           signs[0] > 0 && signs[1] < 0
               ? frame.against_face(tolerance)
               : between_circles(frame.path, frame.ends.at(signs[0] <= 0 ? 0 : 1), tolerance),
           time);
    const bool has_first = next[0] < roots[0].size();
    const bool has_second = next[1] < roots[1].size();
    if (!has_first && !has_second) return;
    const bool first =
        has_first && (!has_second || compare(roots[0][next[0]].at, roots[1][next[1]].at) < 0);
    const std::size_t mark = first ? 0 : 1;
    const Root& root = roots.at(mark)[next.at(mark)++];
    if (to != forever && compare(root.at, Algebraic(to_scaled(to))) >= 0) return;
    time = root.at;
    signs.at(mark) = root.sign_after;
  }
}

}  // namespace

ExactCurved::ExactCurved(const Trajectory& a, const Trajectory& b, double tolerance)
    : unit_(common_unit({a, b}, tolerance)) {
  double last = -1;
  for (const double from : {0.0, std::min(a.stop, b.stop), std::max(a.stop, b.stop)}) {
    if (from == last || from == forever) continue;
    last = from;
    append(pieces_,
           between_circles(path_after(a, from, unit_), path_after(b, from, unit_),
                           in_time(unit_, tolerance)),
           Algebraic(to_scaled(from)));
  }
}

ExactCurved::ExactCurved(const Trajectory& circle, const Wall& wall, double tolerance) {
  const Trajectory first{wall.x1, wall.y1, wall.r};
  const Trajectory second{wall.x2, wall.y2, wall.r};
  unit_ = common_unit({circle, first, second}, tolerance);
  const std::array ends{path_after(first, 0, unit_), path_after(second, 0, unit_)};
  const auto add = [&](double from, double to) {
    if (from == to) return;
    append_wall(pieces_, {path_after(circle, from, unit_), ends}, in_time(unit_, tolerance), from,
                to);
  };
  add(0, circle.stop);
  add(circle.stop, forever);
}

std::vector<ExactContact> ExactCurved::contacts() const {
  std::vector<ExactContact> found;
  bool colliding = starts_in_contact();
  if (colliding) found.emplace_back();
  const auto part = [&](const Algebraic& time) {
    found.back().exit = time;
    colliding = false;
  };
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    const Piece& piece = pieces_[i];
    const std::vector<Root> roots = positive_roots(piece.clearance);
    auto root = roots.begin();
    int sign = piece.clearance.sign_after_zero();
    for (; root != roots.end() && compare(root->at, piece.from) <= 0; ++root) {
      sign = root->sign_after;
    }
    if (!colliding && sign <= 0) throw std::logic_error("the oracle's clearance has a jump");
    if (colliding && sign > 0) part(piece.from);
    for (; root != roots.end(); ++root) {
      const int past_end = piece.to ? compare(root->at, *piece.to) : -1;
      if (past_end > 0) break;
      if (!colliding) found.push_back({root->at, std::nullopt, i});
      colliding = true;
      if (past_end < 0 && root->sign_after > 0) part(root->at);
    }
  }
  return found;
}

HitFigures ExactCurved::figures(const ExactContact& contact) const {
  const Piece& piece = pieces_[contact.piece];
  const auto at = [&](const Polynomial& p) { return to_float(contact.enter.value_of(p)); };
  const mpf_class unit = to_float({1, unit_}) / piece.den;

  // The point divides the line between the centres as a.r + tolerance/2 to b.r + tolerance/2.
  Polynomial of_a = piece.b.r * 2 + piece.tolerance;
  const Polynomial of_b = piece.a.r * 2 + piece.tolerance;
  if (contact.enter.sign_of(of_a + of_b) == 0) of_a = of_a + Polynomial({1});
  const mpf_class weight = unit / at(of_a + of_b);

  // Just before the centres meet, the offset is that of its first derivative that is not 0, times
  // a power of a small negative time.
  Polynomial dx = piece.b.x - piece.a.x;
  Polynomial dy = piece.b.y - piece.a.y;
  while (contact.enter.sign_of(dx) == 0 && contact.enter.sign_of(dy) == 0) {
    dx = dx.derivative() * -1;
    dy = dy.derivative() * -1;
  }
  const mpf_class x = at(dx);
  const mpf_class y = at(dy);
  const mpf_class length = sqrt(x * x + y * y);
  return {at(Polynomial({0, 1})),
          {at(of_a * piece.a.x + of_b * piece.b.x) * weight,
           at(of_a * piece.a.y + of_b * piece.b.y) * weight},
          {x / length, y / length}};
}

CurvedApproach ExactCurved::closest_approach(double until) const {
  const std::optional<Algebraic> end =
      until == forever ? std::nullopt : std::optional(Algebraic(to_scaled(until)));
  Algebraic best;
  Polynomial least = squared_distance(pieces_.front());
  for (const Piece& piece : pieces_) {
    if (end && compare(piece.from, *end) >= 0) break;
    const Polynomial distance = squared_distance(piece);
    const auto consider = [&](const Algebraic& time) {
      if (compare_values(distance, time, least, best) >= 0) return;
      best = time;
      least = distance;
    };
    const auto& to = !piece.to || (end && compare(*end, *piece.to) < 0) ? end : piece.to;
    for (const Root& root : positive_roots(distance.derivative())) {
      const bool inside = compare(root.at, piece.from) > 0 && (!to || compare(root.at, *to) < 0);
      if (inside && root.sign_after > 0) consider(root.at);
    }
    if (to) consider(*to);
  }

  const Piece& piece = pieces_.front();
  const Polynomial radii = piece.a.r + piece.b.r;
  const Polynomial inner = radii - piece.tolerance;
  CurvedApproach result{best.rounded(), to_float(best.value_of(least - square(radii)))};
  if (result.gap != 0) {
    result.gap *= to_float({1, unit_});
    result.gap /= sqrt(to_float(best.value_of(least))) + to_float(radii.at({}));
  }
  if (best.sign_of(least - square(reach(piece))) <= 0) {
    const bool deep = inner.sign_at({}) > 0 && best.sign_of(least - square(inner)) < 0;
    result.relation = deep ? Relation::overlapping : Relation::touching;
  }
  return result;
}

}  // namespace carom::oracle
