// Real roots of integer polynomials as exact numbers. Sturm sequences isolate them. Floating point
// and Newton steps only suggest where to look, and exact signs then decide.
#pragma once

#include <memory>
#include <vector>

#include "oracle/polynomial.hpp"

namespace carom::oracle {

/// A real algebraic number that is not negative. Its interval narrows as questions require.
class Algebraic {
 public:
  Algebraic() = default;
  explicit Algebraic(Scaled exact) : low_(std::move(exact)) {}
  /// The only root of `square_free` that is above `low`, by at most one unit of its last digit.
  Algebraic(std::shared_ptr<const Polynomial> square_free, Scaled low);

  /// The nearest double, ties to even, or +inf.
  double rounded() const;
  /// p here: exactly 0, or else within 2^−bits of its size.
  Scaled value_of(const Polynomial& p, long bits = 60) const;
  int sign_of(const Polynomial& p) const { return sgn(value_of(p, 0).digits); }

  /// The sign of x − y.
  friend int compare(const Algebraic& x, const Algebraic& y);
  /// The sign of p(x) − q(y).
  friend int compare_values(const Polynomial& p, const Algebraic& x, const Polynomial& q,
                            const Algebraic& y);

 private:
  Scaled high() const { return {low_.digits + 1, low_.exponent}; }
  /// The sign of this − x.
  int locate(const Scaled& x) const;
  /// Moves to the interval that starts at `low`, if the number is in it.
  bool try_interval(Scaled low) const;
  void narrow() const;
  bool is_root_of(const Polynomial& p) const;

  /// Null if the number is exactly `low_`. Otherwise it is strictly between `low_` and `high()`.
  mutable std::shared_ptr<const Polynomial> polynomial_;
  mutable Scaled low_;
  /// The sign of the polynomial from the number up to `high()`.
  int sign_above_ = 0;
  /// How many bits the next Newton step tries to gain, or 0 before the first.
  mutable long gain_ = 0;
};

struct Root {
  Algebraic at;
  /// The sign of the polynomial just after.
  int sign_after = 0;
};

/// In order, each once. The zero polynomial has none.
std::vector<Root> positive_roots(const Polynomial& p);

}  // namespace carom::oracle
