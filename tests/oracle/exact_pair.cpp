#include "oracle/exact_pair.hpp"

#include <algorithm>
#include <utility>

namespace carom::oracle {
namespace {

/// The sign of √n − length.
int compare_root(const Integer& n, const Integer& length) {
  return length < 0 ? 1 : sgn(n - length * length);
}

/// For centres that are √n apart.
Relation relate(const Integer& n, const Integer& radii, const Integer& tolerance) {
  if (compare_root(n, radii + tolerance) > 0) return Relation::separate;
  return compare_root(n, radii - tolerance) < 0 ? Relation::overlapping : Relation::touching;
}

/// (start + rate·t) / den.
Surd linear(const Integer& start, const Integer& rate, const Surd& t, const Integer& den) {
  return {start * t.den + rate * t.p, rate * t.q, t.n, t.den * den};
}

/// The unit vector along (x, y), whose squared length is n > 0.
ExactVec2 unit(const Integer& x, const Integer& y, const Integer& n) {
  return {Surd{0, x, n, n}, Surd{0, y, n, n}};
}

}  // namespace

ExactInput to_exact(const MovingCircle& a, const MovingCircle& b, double tolerance) {
  std::array<Dyadic, 11> parts{Dyadic(a.x),  Dyadic(a.y),  Dyadic(a.r),      Dyadic(a.vx),
                               Dyadic(a.vy), Dyadic(b.x),  Dyadic(b.y),      Dyadic(b.r),
                               Dyadic(b.vx), Dyadic(b.vy), Dyadic(tolerance)};
  long least = 0;
  for (const Dyadic& part : parts) least = std::min(least, part.exponent);
  const auto take = [&](std::size_t i) {
    parts[i].mantissa <<= parts[i].exponent - least;
    return std::move(parts[i].mantissa);
  };
  return {.a = {take(0), take(1), take(2), take(3), take(4)},
          .b = {take(5), take(6), take(7), take(8), take(9)},
          .tolerance = take(10),
          .den = Integer(1) << -least};
}

ExactPair::ExactPair(ExactInput input)
    : in_(std::move(input)),
      dx_(in_.b.x - in_.a.x),
      dy_(in_.b.y - in_.a.y),
      vx_(in_.b.vx - in_.a.vx),
      vy_(in_.b.vy - in_.a.vy),
      radii_(in_.a.r + in_.b.r),
      dd_(dx_ * dx_ + dy_ * dy_),
      dv_(dx_ * vx_ + dy_ * vy_),
      vv_(vx_ * vx_ + vy_ * vy_) {}

int ExactPair::compare_distance(const Integer& length) const { return compare_root(dd_, length); }

Relation ExactPair::relation() const { return relate(dd_, radii_, in_.tolerance); }

Surd ExactPair::gap() const { return {-radii_, 1, dd_, in_.den}; }

ExactVec2 ExactPair::normal() const { return dd_ == 0 ? unit(1, 0, 1) : unit(dx_, dy_, dd_); }

ExactVec2 ExactPair::point() const {
  const Integer excess = in_.a.r - in_.b.r;
  if (compare_distance(abs(excess)) <= 0) {
    return {Surd{.p = smaller().x, .den = in_.den}, Surd{.p = smaller().y, .den = in_.den}};
  }
  // The outlines cut the line a.r and |d| − b.r from a's centre. This is the middle, over |d|.
  const Surd middle{dd_, excess, dd_, 2 * dd_};
  return {linear(in_.a.x, dx_, middle, in_.den), linear(in_.a.y, dy_, middle, in_.den)};
}

bool ExactPair::contains() const {
  return compare_distance(in_.a.r + in_.tolerance - in_.b.r) <= 0;
}

CrossingKind ExactPair::crossing_kind() const {
  const Integer& tolerance = in_.tolerance;
  const Integer excess = abs(in_.a.r - in_.b.r);
  if (compare_distance(radii_ + tolerance) > 0 || compare_distance(excess - tolerance) < 0) {
    return CrossingKind::none;
  }
  if (compare_distance(tolerance - excess) <= 0 && radii_ != 0) return CrossingKind::everywhere;
  if (compare_distance(radii_ - tolerance) >= 0) return CrossingKind::outer_tangent;
  if (compare_distance(excess + tolerance) <= 0) return CrossingKind::inner_tangent;
  return CrossingKind::two_points;
}

std::vector<ExactVec2> ExactPair::crossing_points() const {
  const CrossingKind kind = crossing_kind();
  if (kind == CrossingKind::outer_tangent) return {point()};
  if (kind == CrossingKind::inner_tangent) {
    const ExactCircle& inner = smaller();
    const Surd step{0, &inner == &in_.a ? Integer(-inner.r) : inner.r, dd_, dd_};
    return {{linear(inner.x, dx_, step, in_.den), linear(inner.y, dy_, step, in_.den)}};
  }
  if (kind != CrossingKind::two_points) return {};

  // From a's centre, the points are (along·d ± √across·(−dy, dx)) / 2|d|².
  const Integer along = dd_ + in_.a.r * in_.a.r - in_.b.r * in_.b.r;
  const Integer across = 4 * dd_ * in_.a.r * in_.a.r - along * along;
  const Integer x = 2 * dd_ * in_.a.x + along * dx_;
  const Integer y = 2 * dd_ * in_.a.y + along * dy_;
  const Integer den = 2 * dd_ * in_.den;
  return {{Surd{x, -dy_, across, den}, Surd{y, dx_, across, den}},
          {Surd{x, dy_, across, den}, Surd{y, -dx_, across, den}}};
}

std::optional<ExactInterval> ExactPair::roots() const {
  if (!moving()) return std::nullopt;
  const Integer reach = radii_ + in_.tolerance;
  const Integer discriminant = dv_ * dv_ - vv_ * (dd_ - reach * reach);
  if (discriminant < 0) return std::nullopt;
  return ExactInterval{{-dv_, -1, discriminant, vv_}, {-dv_, 1, discriminant, vv_}};
}

ExactVec2 ExactPair::hit_normal(const Surd& enter) const {
  const Integer reach = radii_ + in_.tolerance;
  if (reach == 0) return unit(-vx_, -vy_, vv_);
  return {linear(dx_, vx_, enter, reach), linear(dy_, vy_, enter, reach)};
}

ExactVec2 ExactPair::hit_point(const Surd& enter) const {
  // The point divides the line between the centres as a.r + tolerance/2 to b.r + tolerance/2.
  Integer of_a = 2 * in_.b.r + in_.tolerance;
  const Integer of_b = 2 * in_.a.r + in_.tolerance;
  if (of_a + of_b == 0) of_a = 1;
  const Integer den = (of_a + of_b) * in_.den;
  return {linear(of_a * in_.a.x + of_b * in_.b.x, of_a * in_.a.vx + of_b * in_.b.vx, enter, den),
          linear(of_a * in_.a.y + of_b * in_.b.y, of_a * in_.a.vy + of_b * in_.b.vy, enter, den)};
}

ExactApproach ExactPair::approach_at(Surd time, const Integer& n, const Integer& den) const {
  const Integer radii = radii_ * den;
  return {std::move(time), {-radii, 1, n, den * in_.den}, relate(n, radii, in_.tolerance * den)};
}

ExactApproach ExactPair::closest_approach(const std::optional<Surd>& until) const {
  if (!approaching()) return approach_at({}, dd_, 1);
  Surd time{.p = -dv_, .den = vv_};
  if (until && until->p * time.den < time.p * until->den) time = *until;
  const Integer den = time.den;
  const Integer x = dx_ * den + vx_ * time.p;
  const Integer y = dy_ * den + vy_ * time.p;
  return approach_at(std::move(time), x * x + y * y, den);
}

}  // namespace carom::oracle
