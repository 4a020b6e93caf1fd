// The real roots of a polynomial of degree up to 4, known exactly through its Sturm sequence.
//
// A root is named by its rank among the distinct roots, and is never isolated. So two roots cost no
// more for being a thousand digits from each other.
#pragma once

#include <utility>

#include "exact/polynomial.hpp"
#include "support/function_ref.hpp"

namespace carom::exact {

/// The roots cut the line into *cells*, numbered from the left. Cell 2k + 1 is root k, and the even
/// cells are the open intervals around the roots. Zero, as a polynomial, has one cell.
class RealRoots {
 public:
  explicit RealRoots(const Polynomial& polynomial);

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] int cell_of(const ExactPoint& x) const;
  /// The polynomial's sign.
  [[nodiscard]] int sign_in(int cell) const { return cell % 2 == 1 ? 0 : signs_[cell / 2]; }

  /// The double nearest root k, which must not be negative. Ties go to even.
  [[nodiscard]] double rounded(int k) const;
  /// Root k, rounded away from zero to 46 bits.
  [[nodiscard]] Wide approximate(int k) const;
  /// Takes `by` from every root.
  void shift(const Big& by);

 private:
  class Bisection;

  void find_signs(int leading_sign);
  /// A point's cell, from the first member's sign there, and each member's just right of there.
  [[nodiscard]] int cell_given(int here, FunctionRef<int(std::size_t)> sign_after) const;

  /// The first is the polynomial, with a positive leading coefficient. The last divides them all.
  std::vector<Polynomial> sturm_;
  /// How often the sequence changes sign, far to the left.
  int most_changes_ = 0;
  int count_ = 0;
  std::vector<int> signs_;
};

/// One root, as an exact `base` and a small `offset`. Each step gains 45 bits.
class RootRefinement {
 public:
  RootRefinement(RealRoots roots, int k, const Big& start) : roots_(std::move(roots)), k_(k) {
    move_by(start);
  }

  [[nodiscard]] const Big& base() const { return base_; }
  /// It is 0 if the base is the root, and else at least as far as the root is.
  [[nodiscard]] Wide offset() const { return offset_; }
  void refine() { move_by(Big(offset_)); }

 private:
  void move_by(const Big& step);

  RealRoots roots_;
  int k_;
  Big base_;
  Wide offset_;
};

/// The invariants of a quartic. Its discriminant is (4I³ - J²) / 27.
template <class Number>
struct QuarticInvariants {
  /// The coefficients run from the highest power down.
  QuarticInvariants(const Number& a, const Number& b, const Number& c, const Number& d,
                    const Number& e) {
    const Number ae = a * e;
    const Number bd = b * d;
    const Number cc = c * c;
    i = cc - Number(3.0) * bd + Number(12.0) * ae;
    j = c * (cc + cc - Number(9.0) * bd - Number(72.0) * ae) +
        Number(27.0) * (b * b * e + a * d * d);
  }

  [[nodiscard]] Number scaled_discriminant() const { return Number(4.0) * i * i * i - j * j; }

  Number i, j;
};

}  // namespace carom::exact
