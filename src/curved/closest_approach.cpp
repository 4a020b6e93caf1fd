// The least squared distance is at an end of a piece, at the end of the window, or at a root of its
// derivative. Those candidates are compared exactly, so that of two equal ones the earlier wins.
#include <utility>

#include "curved/hits.hpp"
#include "curved/pieces.hpp"
#include "exact/real_roots.hpp"
#include "exact/rounding.hpp"

namespace carom::curved {
namespace {

using exact::Big;
using exact::ExactPoint;
using exact::Polynomial;
using exact::RealRoots;
using exact::Wide;

/// The squared distance at one time: an algebraic number, within `radius()` of `centre()`.
class SquaredDistance {
 public:
  SquaredDistance(Big value, double when) : time(when), centre_(std::move(value)) {}

  /// At root k of the derivative of `squared`.
  SquaredDistance(Polynomial squared, const RealRoots& turns, int k)
      : time(turns.rounded(k)), squared_(std::move(squared)) {
    root_.emplace(turns, k, time == forever ? Big() : Big(time));
    enclose();
  }

  [[nodiscard]] const Big& centre() const { return centre_; }
  [[nodiscard]] Wide radius() const { return radius_; }

  /// The most bits in a coefficient, or 0 for a value that is known exactly.
  [[nodiscard]] int length() const {
    return math::max(squared_[0].length(), math::max(squared_[1].length(), squared_[2].length()));
  }

  void refine() {
    if (!root_) return;
    root_->refine();
    enclose();
  }

  /// A polynomial that has it as a root. At a turning point of f, the value y makes the
  /// discriminant of f - y vanish.
  [[nodiscard]] Polynomial annihilator() const {
    const Polynomial& f = squared_;
    Polynomial last({root_ ? f[0] : centre_, Big(-1.0)});
    if (!root_) return last;
    if (f.degree() == 2) return Polynomial(f[1] * f[1]) - Polynomial(Big(4.0) * f[2]) * last;
    return exact::QuarticInvariants(Polynomial(f[4]), Polynomial(f[3]), Polynomial(f[2]),
                                    Polynomial(f[1]), last)
        .scaled_discriminant();
  }

  /// Correctly rounded.
  double time;

 private:
  void enclose() {
    const Polynomial near = squared_.shifted(root_->base());
    centre_ = near[0];
    radius_ = near.variation_within(abs(root_->offset())) * Wide(1.01);
  }

  Polynomial squared_;
  std::optional<exact::RootRefinement> root_;
  Big centre_;
  Wide radius_;
};

/// Decides whether two algebraic numbers are equal, once their enclosures are small enough. They
/// are if an interval around both has one root of each one's polynomial, and that is a common root.
class EqualityTest {
 public:
  EqualityTest(const Polynomial& first, const Polynomial& second) {
    Polynomial divisor = first;
    for (Polynomial rest = second; rest.degree() >= 0;)
      divisor = std::exchange(rest, divisor.remainder(rest));
    if (divisor.degree() > 0) roots_ = {RealRoots(first), RealRoots(second), RealRoots(divisor)};
  }

  [[nodiscard]] bool holds_within(const Big& centre, Wide radius) const {
    const ExactPoint low(centre - Big(radius), Big(1.0));
    const ExactPoint high(centre + Big(radius), Big(1.0));
    for (const RealRoots& roots : roots_) {
      if ((roots.cell_of(high) + 1) / 2 - roots.cell_of(low) / 2 != 1) return false;
    }
    return !roots_.empty();
  }

 private:
  std::vector<RealRoots> roots_;
};

/// The sign of a - b. Unless that is 0, it refines them until their centres give the difference
/// to within `accuracy` of itself.
int compare(SquaredDistance& a, SquaredDistance& b, double accuracy = 0.5) {
  std::optional<EqualityTest> equality;
  // The test of equality is dear for two long numbers, which are more often just very close.
  const int patience = 1 + math::min(a.length(), b.length()) / 128;
  for (int round = 0;; ++round) {
    const Big difference = a.centre() - b.centre();
    const Wide doubt = a.radius() + b.radius();
    if (doubt.fraction() == 0 || doubt < abs(difference.approximate()) * Wide(accuracy))
      return difference.sign();
    if (round == patience) equality.emplace(a.annihilator(), b.annihilator());
    if (equality &&
        equality->holds_within(a.centre(), (abs(difference.approximate()) + doubt) * Wide(1.01)))
      return 0;
    (a.radius() < b.radius() ? b : a).refine();
  }
}

SquaredDistance least_squared_distance(const Trajectory& a, const Trajectory& b, double until) {
  std::optional<SquaredDistance> least;
  const auto consider = [&](SquaredDistance candidate) {
    if (!least || compare(candidate, *least) < 0) least = std::move(candidate);
  };
  double from = 0;
  for (const double stop : {math::min(stop_of(a), stop_of(b)), math::max(stop_of(a), stop_of(b))}) {
    const Curve offset = centre_after(b, from) - centre_after(a, from);
    const Polynomial squared = dot(offset, offset);
    if (!least) consider({squared[0], 0});
    const double to = math::min(stop, until);
    if (to == from) continue;
    const RealRoots turns(squared.derivative());
    const int last = to == forever ? 2 * turns.count() : turns.cell_of(ExactPoint(to));
    for (int cell = turns.cell_of(ExactPoint(from)) + 1; cell < last; ++cell) {
      if (cell % 2 == 1 && turns.sign_in(cell - 1) < 0 && turns.sign_in(cell + 1) > 0)
        consider({squared, turns, cell / 2});
    }
    if (to == forever) break;
    consider({squared.at(Big(to)), to + 0.0});
    from = to;
  }
  return std::move(*least);
}

}  // namespace

Approach closest_approach(const Trajectory& a, const Trajectory& b, double until,
                          double tolerance) {
  SquaredDistance least = least_squared_distance(a, b, until);
  const auto compare_with = [&](const Big& distance, double accuracy) {
    SquaredDistance squared(distance * distance, 0);
    return distance.sign() < 0 ? 1 : compare(least, squared, accuracy);
  };
  const Big reach = Big(a.r) + Big(b.r);
  const int sign = compare_with(reach, 0x1p-44);
  Approach approach{least.time, 0, Relation::touching};
  if (sign == 0) return approach;
  // The distance is needed to 2^-44 of itself plus the reach.
  while ((least.centre() + reach * reach).approximate() * Wide(0x1p-88) < least.radius() &&
         least.centre().approximate() * Wide(0x1p-44) < least.radius()) {
    least.refine();
  }
  const Wide sum = sqrt(least.centre().approximate()) + reach.approximate();
  approach.gap = exact::signed_figure((least.centre() - reach * reach).approximate() / sum, sign);
  if (compare_with(reach + Big(sign * tolerance), 0.5) == sign)
    approach.relation = sign > 0 ? Relation::separate : Relation::overlapping;
  return approach;
}

}  // namespace carom::curved
