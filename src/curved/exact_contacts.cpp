// It walks the cells of each piece in turn. The pieces agree where they join, so every transition
// after time 0 is a root.
#include "curved/exact_contacts.hpp"

#include "exact/rounding.hpp"

namespace carom::curved {
namespace {

using exact::Big;
using exact::Polynomial;
using exact::Wide;

/// By Descartes' rule, a polynomial whose coefficients share a sign has no root from 0 on. A
/// constant then stands in for it, and spares its Sturm sequence.
Polynomial simplest_like(const Polynomial& p) {
  const int sign = p[0].sign();
  for (int k = 0; k <= p.degree(); ++k) {
    if (sign == 0 || p[k].sign() == -sign) return p;
  }
  return Polynomial(static_cast<double>(sign));
}

Curve velocity_of(const Curve& curve) { return {curve.x.derivative(), curve.y.derivative()}; }

exact::Vector<Wide> value_at(const Curve& curve, const Big& time) {
  return {curve.x.at(time).approximate(), curve.y.at(time).approximate()};
}

Wide size_of(exact::Vector<Wide> v) { return abs(v.x) + abs(v.y); }

Vec2 unit_vector(exact::Vector<Wide> v) {
  const exact::Vector<Wide> unit = v / length(v);
  return {exact::figure(unit.x), exact::figure(unit.y)};
}

/// A tiny target that is far away needs thousands of bits of the time. The root is then very near
/// where the offset passes the origin, and Gauss–Newton steps get there more cheaply than a
/// refinement does. Any result will do, since it is only where that starts.
Big near_the_origin(const Piece& piece, Big time) {
  const Curve velocity = velocity_of(piece.offset);
  Wide limit = Wide(0x1p-50) * time.approximate();
  for (int steps = 0; steps < 100; ++steps) {
    const exact::Vector<Wide> rate = value_at(velocity, time);
    const exact::Vector<Wide> offset = value_at(piece.offset, time);
    if (size_of(rate).fraction() == 0 ||
        size_of(offset) < Wide(4) * piece.reach.at(time).approximate())
      break;
    const Wide step = dot(offset, rate) / dot(rate, rate);
    if (!(abs(step) < limit) || step.fraction() == 0) break;
    time = time - Big(step);
    limit = Wide(0x1p-40) * abs(step);
  }
  return time;
}

/// The curve must not be 0 at the root.
Vec2 direction_at(const Curve& curve, exact::RootRefinement& root) {
  for (;; root.refine()) {
    const Curve near{curve.x.shifted(root.base()), curve.y.shifted(root.base())};
    const Wide radius = abs(root.offset());
    const Wide offset = root.offset();
    const auto value = [&](const Polynomial& p) {
      return p[0].approximate() + offset * (p[1].approximate() + offset * p[2].approximate());
    };
    const exact::Vector<Wide> there{value(near.x), value(near.y)};
    // The offset is right to 2^-45 of itself, so this leaves an error of 2^-42 of the result.
    if (near.x.variation_within(radius) + near.y.variation_within(radius) <
        Wide(4) * size_of(there))
      return unit_vector(there);
  }
}

}  // namespace

ExactContacts::ExactContacts(const Pairing& pairing, const Wanted& wanted)
    : wanted_(wanted), pieces_(pieces_of(pairing)) {
  bool collides = wanted.starts_in_contact;
  roots_.reserve(pieces_.size());
  for (std::size_t i = 0; i < pieces_.size() && static_cast<int>(found_.size()) < wanted.end; ++i) {
    const Piece& piece = pieces_[i];
    if (!collides &&
        to_double(piece.from.approximate()) > wanted.until * (1 + 0x1p-40) + math::least_normal)
      break;
    const exact::RealRoots& roots = roots_.emplace_back(simplest_like(piece.clearance));
    const int last =
        i + 1 < pieces_.size() ? roots.cell_of(pieces_[i + 1].from) : 2 * roots.count();
    for (int cell = roots.cell_of(piece.from) + 1; cell <= last; ++cell) {
      if ((roots.sign_in(cell) <= 0) == collides) continue;
      collides = !collides;
      found_.push_back({i, (cell - 1) / 2});
    }
  }
}

Transitions ExactContacts::transitions() const {
  Transitions all;
  for (int k = 0; k < math::min(wanted_.end, static_cast<int>(found_.size())); ++k) {
    const Root& root = found_[k];
    all.add(k < wanted_.first ? Transitions::unrounded : roots_of(root).rounded(root.rank));
    if (wanted_.is_entry(k) && all[k] > wanted_.until) break;
  }
  return all;
}

Vec2 ExactContacts::normal_at(int k, double time) const {
  const Root& root = found_.at(k);
  const Piece& piece = pieces_[root.piece];
  const Curve& offset = piece.offset;
  if (sign_at(k, piece.reach) != 0) {
    exact::RootRefinement refined(roots_of(root), root.rank, near_the_origin(piece, Big(time)));
    return direction_at(offset, refined);
  }
  // Two points meet, and the normal is where the offset came from. A quadratic's slope at its root
  // is 0 just if its discriminant is.
  const auto arrives_at_rest = [](const Polynomial& p) {
    return (p[1] * p[1] - Big(4.0) * p[2] * p[0]).sign() == 0;
  };
  if (arrives_at_rest(offset.x) && arrives_at_rest(offset.y))
    return unit_vector({offset.x[2].approximate(), offset.y[2].approximate()});
  exact::RootRefinement refined(roots_of(root), root.rank, Big(time));
  return direction_at(velocity_of({-offset.x, -offset.y}), refined);
}

int ExactContacts::sign_at(int k, const Polynomial& linear) const {
  if (linear.degree() <= 0) return linear.leading_sign();
  const Root& root = found_.at(k);
  const int cells_after = 2 * root.rank + 1 - roots_of(root).cell_of({-linear[0], linear[1]});
  return linear.leading_sign() *
         (static_cast<int>(cells_after > 0) - static_cast<int>(cells_after < 0));
}

Wide ExactContacts::approximate_time(int k) const {
  const Root& root = found_.at(k);
  return roots_of(root).approximate(root.rank);
}

}  // namespace carom::curved
