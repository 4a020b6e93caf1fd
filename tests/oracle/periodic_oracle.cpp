#include "oracle/periodic_oracle.hpp"

#include <algorithm>

#include "oracle/exact_pair.hpp"

namespace carom::oracle {
namespace {

/// A pair and its box over one denominator.
struct BoxedPair {
  BoxedPair(const MovingCircle& a, const MovingCircle& b, Vec2 period, double tolerance)
      : pair(to_exact(a, b, tolerance)) {
    const ExactInput box = to_exact({period.x, period.y, 0}, {}, 0);
    width = box.a.x * pair.den;
    height = box.a.y * pair.den;
    for (ExactCircle* circle : {&pair.a, &pair.b}) {
      for (Integer* field : {&circle->x, &circle->y, &circle->r, &circle->vx, &circle->vy})
        *field *= box.den;
    }
    pair.tolerance *= box.den;
    pair.den *= box.den;
  }

  [[nodiscard]] ExactInput image(const Integer& column, const Integer& row) const {
    ExactInput moved = pair;
    moved.b.x += column * width;
    moved.b.y += row * height;
    return moved;
  }

  ExactInput pair;
  Integer width;
  Integer height;
};

/// The greatest k for which offset + k·side is at most 0. It is 0 on an axis that does not wrap.
Integer last_image_below(const mpq_class& offset, const Integer& side) {
  if (side == 0) return 0;
  const mpq_class periods = -offset / side;
  Integer k;
  mpz_fdiv_q(k.get_mpz_t(), periods.get_num_mpz_t(), periods.get_den_mpz_t());
  return k;
}

/// Every k at which an axis comes within reach, and one more at each end.
std::array<Integer, 2> images_along(const Integer& offset, const Integer& velocity,
                                    const Integer& reach, const Integer& side, double until) {
  if (side == 0) return {0, 0};
  const mpq_class start = offset;
  const mpq_class end = start + velocity * mpq_class(until);
  return {last_image_below(std::max(start, end) + reach, side),
          last_image_below(std::min(start, end) - reach, side) + 1};
}

/// Whether p is hit strictly before q. Of two that start in contact, the nearer comes first.
bool is_hit_before(const ExactInput& p, const ExactInput& q) {
  const auto distance2 = [](const ExactInput& in) -> Integer {
    return (in.b.x - in.a.x) * (in.b.x - in.a.x) + (in.b.y - in.a.y) * (in.b.y - in.a.y);
  };
  const ExactPair first(p);
  const ExactPair second(q);
  if (first.relation() != Relation::separate || second.relation() != Relation::separate)
    return distance2(p) < distance2(q);
  // Both times have one denominator. Square roots to 20,000 bits tell apart any that differ.
  const auto numerator = [](const Surd& time) -> Integer {
    return (time.p << 20'000) + sgn(time.q) * sqrt(Integer(time.q * time.q * time.n << 40'000));
  };
  return numerator(first.roots().value().enter) + 2 < numerator(second.roots().value().enter);
}

}  // namespace

Truth nearest_image(const Circle& a, const Circle& b, Vec2 period, double tolerance) {
  const BoxedPair box(a, b, period, tolerance);
  const auto nearest = [](const Integer& offset, const Integer& side) {
    return last_image_below(offset - mpq_class(side) / 2, side);
  };
  const ExactInput& in = box.pair;
  return Truth(
      box.image(nearest(in.b.x - in.a.x, box.width), nearest(in.b.y - in.a.y, box.height)));
}

Truth earliest_image(const MovingCircle& a, const MovingCircle& b, Vec2 period, double until,
                     HitOptions options) {
  const BoxedPair box(a, b, period, options.tolerance);
  const ExactInput& in = box.pair;
  const Integer reach = in.a.r + in.b.r + in.tolerance;
  const auto columns = images_along(in.b.x - in.a.x, in.b.vx - in.a.vx, reach, box.width, until);
  const auto rows = images_along(in.b.y - in.a.y, in.b.vy - in.a.vy, reach, box.height, until);
  ExactInput best = in;
  double earliest = forever;
  // From the positive side, which so wins a tie.
  for (Integer column = columns[1]; column >= columns[0]; --column) {
    for (Integer row = rows[1]; row >= rows[0]; --row) {
      const ExactInput image = box.image(column, row);
      const double time = Truth(image).first_hit_time(until, options.start);
      if (time < earliest || (time == earliest && time != forever && is_hit_before(image, best))) {
        earliest = time;
        best = image;
      }
    }
  }
  return Truth(best);
}

}  // namespace carom::oracle
