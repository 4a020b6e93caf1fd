#include "oracle/exact_wall.hpp"

#include <algorithm>
#include <utility>

namespace carom::oracle {
namespace {

ExactCircle operator*(const ExactCircle& c, const Integer& factor) {
  return {c.x * factor, c.y * factor, c.r * factor, c.vx * factor, c.vy * factor};
}

ExactInput expanded(const ExactInput& in, const Integer& factor) {
  return {in.a * factor, in.b * factor, in.tolerance * factor, in.den * factor};
}

std::array<ExactPair, 2> end_pairs(const MovingCircle& circle, const Wall& wall, double tolerance) {
  const ExactInput first = to_exact(circle, {wall.x1, wall.y1, wall.r}, tolerance);
  const ExactInput second = to_exact(circle, {wall.x2, wall.y2, wall.r}, tolerance);
  const Integer den = std::max(first.den, second.den);
  return {ExactPair(expanded(first, den / first.den)),
          ExactPair(expanded(second, den / second.den))};
}

/// The sign of x − y, which have the same denominator but each its own root.
int compare(const Surd& x, const Surd& y) {
  const Surd left{x.p - y.p, x.q, x.n};
  const int of_left = sign(left);
  const int of_right = sgn(y.q) * sgn(y.n);
  if (of_left != of_right) return of_left > of_right ? 1 : -1;
  return of_left *
         sign({left.p * left.p + x.q * x.q * x.n - y.q * y.q * y.n, 2 * left.p * x.q, x.n});
}

}  // namespace

ExactWall::ExactWall(const MovingCircle& circle, const Wall& wall, double tolerance)
    : ends_(end_pairs(circle, wall, tolerance)),
      ex_(ends_[1].input().b.x - ends_[0].input().b.x),
      ey_(ends_[1].input().b.y - ends_[0].input().b.y),
      ee_(ex_ * ex_ + ey_ * ey_),
      nearest_(ends_[0]) {
  const ExactInput& in = ends_[0].input();
  along_ = ex_ * (in.a.x - in.b.x) + ey_ * (in.a.y - in.b.y);
  aside_ = ex_ * (in.a.y - in.b.y) - ey_ * (in.a.x - in.b.x);
  along_rate_ = ex_ * in.a.vx + ey_ * in.a.vy;
  aside_rate_ = ex_ * in.a.vy - ey_ * in.a.vx;
  nearest_ = find_nearest();

  std::optional<Surd> enter;
  std::optional<Surd> exit;
  for (std::size_t end = 0; end < ends_.size(); ++end) {
    const auto roots = ends_.at(end).roots();
    if (!roots) continue;
    if (!enter || compare(roots->enter, *enter) < 0) {
      enter = roots->enter;
      first_end_ = end;
    }
    if (!exit || compare(roots->exit, *exit) > 0) exit = roots->exit;
  }
  // The whole capsule lies between the lines of its sides, so nothing is crossed further out.
  if (aside_rate_ != 0) {
    face_entry_ = side_crossing(-sgn(aside_rate_));
    if (face_entry_) enter = face_entry_;
    if (auto face_exit = side_crossing(sgn(aside_rate_))) exit = std::move(face_exit);
  }
  if (enter) times_ = {*enter, exit.value()};
}

ExactPair ExactWall::find_nearest() const {
  if (along_ <= 0) return ends_[0];
  if (along_ >= ee_) return ends_[1];
  ExactInput foot = expanded(ends_[0].input(), ee_);
  foot.b.x += along_ * ex_;
  foot.b.y += along_ * ey_;
  return ExactPair(std::move(foot));
}

std::optional<Surd> ExactWall::side_crossing(int side) const {
  const ExactInput& in = ends_[0].input();
  const Integer reach = in.a.r + in.b.r + in.tolerance;
  const int way = sgn(aside_rate_);
  Surd t{-way * aside_, way * side * reach, ee_, abs(aside_rate_)};
  const auto beyond = [&](const Integer& mark) {
    return sign({(along_ - mark) * t.den + along_rate_ * t.p, along_rate_ * t.q, ee_});
  };
  if (beyond(0) < 0 || beyond(ee_) > 0) return std::nullopt;
  return t;
}

ExactVec2 ExactWall::face_normal(int side) const {
  return {Surd{0, -side * ey_, ee_, ee_}, Surd{0, side * ex_, ee_, ee_}};
}

ExactVec2 ExactWall::contact_normal() const {
  const bool on_segment = aside_ == 0 && along_ > 0 && along_ < ee_;
  return on_segment ? face_normal(1) : nearest_.normal();
}

ExactVec2 ExactWall::hit_point() const {
  const Surd& t = times_.value().enter;
  if (!face_entry_) return ends_.at(first_end_.value()).hit_point(t);
  // The centre at t, plus r + tolerance/2 along the normal.
  const ExactInput& in = ends_[0].input();
  const auto coordinate = [&](const Integer& start, const Integer& rate, const Surd& normal) {
    return Surd{2 * ee_ * (start * t.den + rate * t.p),
                2 * ee_ * rate * t.q + (2 * in.a.r + in.tolerance) * normal.q * t.den, ee_,
                2 * ee_ * t.den * in.den};
  };
  const ExactVec2 normal = face_normal(sgn(aside_rate_));
  return {coordinate(in.a.x, in.a.vx, normal[0]), coordinate(in.a.y, in.a.vy, normal[1])};
}

std::vector<ExactVec2> ExactWall::hit_normals() const {
  std::vector<ExactVec2> normals;
  if (face_entry_) normals.push_back(face_normal(sgn(aside_rate_)));
  const ExactInput& in = ends_[0].input();
  const bool no_reach = in.a.r + in.b.r + in.tolerance == 0;
  if (!face_entry_ || (no_reach && first_end_)) {
    normals.push_back(ends_.at(first_end_.value()).hit_normal(times_.value().enter));
  }
  return normals;
}

}  // namespace carom::oracle
