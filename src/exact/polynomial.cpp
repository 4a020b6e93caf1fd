// Schoolbook arithmetic on polynomials. A sign is tried with a floating-point filter first.
#include "exact/polynomial.hpp"

#include <utility>

namespace carom::exact {
namespace {

/// The sign of a + b√n.
int sign_of_surd(const Big& a, const Big& b, const Big& n) {
  const int first = a.sign();
  const int second = b.sign() * n.sign();
  if (first == 0 || second == 0 || first == second) return first != 0 ? first : second;
  return first * (a * a - b * b * n).sign();
}

}  // namespace

// Where p and q√n would cancel, it divides by their conjugate instead. Either way has fewer than 8
// roundings.
ExactPoint::ExactPoint(const Big& p, const Big& q, const Big& n, const Big& d)
    : surd_(d.sign() > 0 ? Surd{p, q, n, d} : Surd{-p, -q, n, -d}) {
  const Wide root = q.approximate() * sqrt(n.approximate());
  near_ =
      (p.sign() * q.sign() >= 0 ? p.approximate() + root
                                : (p * p - q * q * n).approximate() / (p.approximate() - root)) /
      d.approximate();
}

ExactPoint::Surd ExactPoint::surd() const {
  return surd_ ? *surd_ : Surd{Big(near_), {}, {}, Big(1.0)};
}

Polynomial::Polynomial(std::vector<Big> coefficients) : terms_(std::move(coefficients)) {
  while (!terms_.empty() && terms_.back().sign() == 0) terms_.pop_back();
}

const Big& Polynomial::operator[](int k) const {
  static const Big zero;
  return k >= 0 && k <= degree() ? terms_[k] : zero;
}

const std::vector<Wide>& Polynomial::approximations() const {
  if (approximations_.size() == terms_.size()) return approximations_;
  approximations_.reserve(terms_.size());
  for (const Big& term : terms_) approximations_.push_back(term.approximate());
  return approximations_;
}

Big Polynomial::at(const Big& x) const {
  Big value;
  for (int k = degree(); k >= 0; --k) value = value * x + terms_[k];
  return value;
}

// The terms are scaled to the largest, and added as doubles. Up to degree 4, each is off by at most
// 32u for the place, u for its coefficient and 8u for the arithmetic, where u is 2^-53. The filter
// allows 64u.
std::optional<int> Polynomial::filtered_sign_near(Wide place) const {
  if (degree() <= 0 || place.fraction() == 0) return (*this)[0].sign();
  const std::vector<Wide>& rough = approximations();
  const auto exponent_of = [&](int k) { return rough[k].exponent() + k * place.exponent(); };
  int top = exponent_of(degree());
  for (int k = 0; k < degree(); ++k)
    top = rough[k].fraction() != 0 ? math::max(top, exponent_of(k)) : top;
  double value = 0;
  double size = 0;
  for (int k = degree(); k >= 0; --k) {
    const double term =
        rough[k].fraction() * math::normal_power_of_two(math::clamp(exponent_of(k) - top, -200, 0));
    value = value * place.fraction() + term;
    size = size * math::abs(place.fraction()) + math::abs(term);
  }
  if (math::abs(value) > 0x1p-47 * size) return value > 0 ? 1 : -1;
  return std::nullopt;
}

int Polynomial::sign_at(const ExactPoint& x) const {
  if (const std::optional<int> sign = filtered_sign_near(x.approximate())) return *sign;
  // The value times d^degree, as a + b√n.
  const auto [p, q, n, d] = x.surd();
  if (q.sign() == 0 && (d - Big(1.0)).sign() == 0) return at(p).sign();
  Big a = terms_.back();
  Big b;
  Big scale = d;
  for (int k = degree() - 1; k >= 0; --k) {
    const Big next = a * p + b * q * n + terms_[k] * scale;
    b = a * q + b * p;
    a = next;
    scale = scale * d;
  }
  return sign_of_surd(a, b, n);
}

int Polynomial::sign_after(const ExactPoint& x) const {
  int sign = sign_at(x);
  if (sign != 0) return sign;
  for (Polynomial rate = derivative(); sign == 0 && rate.degree() >= 0; rate = rate.derivative())
    sign = rate.sign_at(x);
  return sign;
}

Wide Polynomial::variation_within(Wide radius) const {
  Wide sum;
  for (int k = degree(); k > 0; --k) sum = (sum + abs(approximations()[k])) * radius;
  return sum;
}

Polynomial Polynomial::derivative() const {
  std::vector<Big> rates;
  for (int k = 1; k <= degree(); ++k) rates.push_back(terms_[k] * Big(static_cast<double>(k)));
  return Polynomial(std::move(rates));
}

Polynomial Polynomial::shifted(const Big& by) const {
  std::vector<Big> moved = terms_;
  for (int done = 0; done < degree(); ++done) {
    for (int k = degree() - 1; k >= done; --k) moved[k] = moved[k] + moved[k + 1] * by;
  }
  return Polynomial(std::move(moved));
}

Polynomial Polynomial::remainder(const Polynomial& divisor) const {
  const Polynomial positive = divisor.leading_sign() > 0 ? divisor : -divisor;
  Polynomial rest = *this;
  while (rest.degree() >= positive.degree()) {
    const int shift = rest.degree() - positive.degree();
    std::vector<Big> lower(rest.degree());
    for (int k = 0; k < rest.degree(); ++k)
      lower[k] = rest[k] * positive.terms_.back() - positive[k - shift] * rest.terms_.back();
    rest = Polynomial(std::move(lower));
  }
  return rest;
}

Polynomial operator-(const Polynomial& a) { return Polynomial() - a; }

Polynomial operator+(const Polynomial& a, const Polynomial& b) {
  std::vector<Big> sum(math::max(a.terms_.size(), b.terms_.size()));
  for (int k = 0; k < static_cast<int>(sum.size()); ++k) sum[k] = a[k] + b[k];
  return Polynomial(std::move(sum));
}

Polynomial operator-(const Polynomial& a, const Polynomial& b) {
  std::vector<Big> difference(math::max(a.terms_.size(), b.terms_.size()));
  for (int k = 0; k < static_cast<int>(difference.size()); ++k) difference[k] = a[k] - b[k];
  return Polynomial(std::move(difference));
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
  std::vector<Big> product(a.terms_.size() + b.terms_.size());
  for (int i = 0; i <= a.degree(); ++i) {
    for (int j = 0; j <= b.degree(); ++j) product[i + j] = product[i + j] + a[i] * b[j];
  }
  return Polynomial(std::move(product));
}

}  // namespace carom::exact
