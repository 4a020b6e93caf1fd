// Sturm's theorem: the number of distinct roots up to x is how many fewer changes of sign the
// sequence has just right of x than far to the left.
#include "exact/real_roots.hpp"

#include <array>
#include <cstdint>

#include "exact/bits.hpp"

namespace carom::exact {
namespace {

template <class SignOf>
int changes_of_sign(const std::vector<Polynomial>& sequence, const SignOf& sign_of_member) {
  int changes = 0;
  int last = 0;
  for (const Polynomial& member : sequence) {
    const int sign = sign_of_member(member);
    changes += sign * last < 0 ? 1 : 0;
    last = sign;
  }
  return changes;
}

/// Plain remainders would have 17 times the digits of the coefficients. These subresultants are
/// positive multiples of them, with 6 times. It adds none if the first has too low a degree.
void add_subresultants(std::vector<Polynomial>& sequence) {
  const Polynomial f = sequence[0];
  const Polynomial second({f[3] * f[1] - Big(16.0) * f[4] * f[0],
                           Big(2.0) * f[3] * f[2] - Big(12.0) * f[4] * f[1],
                           Big(3.0) * f[3] * f[3] - Big(8.0) * f[4] * f[2]});
  if (second.degree() < 2) return;
  const QuarticInvariants<Big> invariants(f[4], f[3], f[2], f[1], f[0]);
  sequence.push_back(second);
  sequence.push_back(Polynomial(invariants.i) * second.derivative() -
                     Polynomial(invariants.j) * Polynomial({f[3], Big(4.0) * f[4]}));
  if (sequence.back().degree() == 1) sequence.emplace_back(invariants.scaled_discriminant());
}

}  // namespace

/// Compares one root with the points of a bisection.
///
/// Near a root the terms of a polynomial cancel, and its filter fails. The polynomial is then
/// shifted to have its origin there, which lets the filter decide the next dozens of points.
class RealRoots::Bisection {
 public:
  Bisection(const RealRoots& roots, int k)
      : roots_(roots), cell_(2 * k + 1), high_(2 * roots.count_) {}

  /// The sign of the root less head + tail, where the tail is at most half an ulp of the head. The
  /// point must lie between all those on either side so far.
  int compare(Wide head, Wide tail = {}) {
    const int here = sign_of_member(0, head, tail, false);
    // Once the root is alone, and the polynomial changes sign there, that sign is enough.
    if (low_ == cell_ - 1 && high_ == cell_ + 1 && roots_.sign_in(low_) != roots_.sign_in(high_))
      return here * roots_.sign_in(low_) * roots_.signs_.back();
    const int cell =
        roots_.cell_given(here, [&](std::size_t i) { return sign_of_member(i, head, tail, true); });
    (cell < cell_ ? low_ : high_) = cell;
    return static_cast<int>(cell < cell_) - static_cast<int>(cell > cell_);
  }

 private:
  struct Shifted {
    Polynomial polynomial;
    Wide origin;
  };

  int sign_of_member(std::size_t i, Wide head, Wide tail, bool just_after) {
    const Polynomial& member = roots_.sturm_[i];
    std::optional<Shifted>& near = shifted_.at(i);
    const std::optional<int> sign =
        near ? near->polynomial.filtered_sign_near(head - near->origin + tail)
             : member.filtered_sign_near(head + tail);
    if (sign && (*sign != 0 || !just_after)) return *sign;
    near = {member.shifted(Big(head)), head};
    return just_after ? near->polynomial.sign_after(ExactPoint(tail))
                      : near->polynomial.sign_at(ExactPoint(tail));
  }

  const RealRoots& roots_;
  int cell_;
  int low_ = 0;
  int high_;
  std::array<std::optional<Shifted>, 5> shifted_;
};

RealRoots::RealRoots(const Polynomial& polynomial) {
  sturm_.reserve(6);
  sturm_.push_back(polynomial.leading_sign() < 0 ? -polynomial : polynomial);
  sturm_.push_back(sturm_[0].derivative());
  if (polynomial.degree() == 4) add_subresultants(sturm_);
  while (sturm_.back().degree() > 0)
    sturm_.push_back(-sturm_[sturm_.size() - 2].remainder(sturm_.back()));
  if (sturm_.back().degree() < 0) sturm_.pop_back();

  most_changes_ = changes_of_sign(sturm_, [](const Polynomial& p) {
    return p.leading_sign() * (p.degree() % 2 == 1 ? -1 : 1);
  });
  count_ =
      most_changes_ - changes_of_sign(sturm_, [](const Polynomial& p) { return p.leading_sign(); });
  find_signs(polynomial.leading_sign());
}

// The sign changes at each root but those of even multiplicity. The last of the sequence has each
// multiple root once less often, and so few degrees leave only these cases.
void RealRoots::find_signs(int leading_sign) {
  const Polynomial& common = sturm_.back();
  const bool all_are_even =
      common.degree() == 3 ||
      (common.degree() == 2 &&
       (common[1] * common[1] - Big(4.0) * common[2] * common[0]).sign() != 0);
  const int double_root = common.degree() == 1 ? cell_of({-common[0], common[1]}) / 2 : -1;
  signs_.assign(count_ + 1, leading_sign);
  for (int k = count_ - 1; k >= 0; --k)
    signs_[k] = all_are_even || k == double_root ? signs_[k + 1] : -signs_[k + 1];
}

int RealRoots::cell_given(int here, FunctionRef<int(std::size_t)> sign_after) const {
  const int changes = changes_of_sign(sturm_, [&](const Polynomial& p) {
    const auto i = static_cast<std::size_t>(&p - sturm_.data());
    return i == 0 && here != 0 ? here : sign_after(i);
  });
  return 2 * (most_changes_ - changes) - (here == 0 ? 1 : 0);
}

int RealRoots::cell_of(const ExactPoint& x) const {
  if (count_ == 0) return 0;
  return cell_given(sturm_[0].sign_at(x), [&](std::size_t i) { return sturm_[i].sign_after(x); });
}

// It bisects on the bits. Each probe lies halfway between two doubles, with 2^1024 for infinity.
double RealRoots::rounded(int k) const {
  Bisection bisection(*this, k);
  std::uint64_t low = 0;
  std::uint64_t high = infinity_bits;
  while (low < high) {
    const std::uint64_t probe = low + (high - low) / 2;
    const double below = from_bits(probe);
    const double ulp = probe + 1 == infinity_bits ? 0x1p971 : from_bits(probe + 1) - below;
    const int side = bisection.compare(below, Wide(ulp, -1));
    if (side == 0) return from_bits(probe + probe % 2);
    (side < 0 ? high : low) = side < 0 ? probe : probe + 1;
  }
  return from_bits(low);
}

// It bisects on a number that has 18 bits of exponent and 45 of fraction.
Wide RealRoots::approximate(int k) const {
  Bisection bisection(*this, k);
  const int sign = bisection.compare(0);
  if (sign == 0) return {};
  const auto number_of = [sign](std::uint64_t bits) {
    constexpr std::uint64_t one = std::uint64_t{1} << 45;
    return Wide(sign * static_cast<double>(one + bits % one),
                static_cast<int>(bits / one) - (1 << 17));
  };
  std::uint64_t low = 0;
  std::uint64_t high = sign_bit - 1;
  while (low < high) {
    const std::uint64_t probe = low + (high - low) / 2;
    const int side = sign * bisection.compare(number_of(probe));
    if (side == 0) return number_of(probe);
    (side < 0 ? high : low) = side < 0 ? probe : probe + 1;
  }
  return number_of(low);
}

void RealRoots::shift(const Big& by) {
  for (Polynomial& member : sturm_) member = member.shifted(by);
}

void RootRefinement::move_by(const Big& step) {
  base_ = base_ + step;
  roots_.shift(step);
  offset_ = roots_.approximate(k_);
}

}  // namespace carom::exact
