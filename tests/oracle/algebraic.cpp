#include "oracle/algebraic.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

namespace carom::oracle {
namespace {

// An interval is named by its low end, and is one unit of that number's last digit wide.

Scaled high_end(const Scaled& low) { return {low.digits + 1, low.exponent}; }
Scaled middle(const Scaled& low) { return {2 * low.digits + 1, low.exponent - 1}; }
Scaled lower_half(const Scaled& low) { return {2 * low.digits, low.exponent - 1}; }

/// Of the 2^gain parts of an interval, the one that Newton's method on p/p' points to. Unlike that
/// on p, it converges quadratically on a cluster of roots too.
Scaled newton_part(const Polynomial& p, const Scaled& low, long gain) {
  const Scaled x = middle(low);
  // These are p, p' and p''/2 with respect to the digits of x, over a common power of two.
  thread_local Integer value;
  thread_local Integer slope;
  thread_local Integer bend;
  thread_local Integer term;
  value = slope = bend = 0;
  for (long i = p.degree(); i >= 0; --i) {
    bend *= x.digits;
    bend += slope;
    slope *= x.digits;
    slope += value;
    value *= x.digits;
    term = p.terms()[static_cast<std::size_t>(i)]
           << (x.exponent < 0 ? (i - p.degree()) * x.exponent : i * x.exponent);
    value += term;
  }
  const Integer divisor = slope * slope - 2 * value * bend;
  const Integer half = Integer(1) << (gain - 1);
  Integer step = 0;
  if (divisor != 0) {
    term = -value * slope * half;
    mpz_fdiv_q(step.get_mpz_t(), term.get_mpz_t(), divisor.get_mpz_t());
  }
  if (step < -half) step = -half;
  if (step >= half) step = half - 1;
  return {x.digits * half + step, low.exponent - gain};
}

/// The part of an interval, `bits` bits long, in which bisection in doubles ends.
Scaled floating_part(const Polynomial& p, const Scaled& low, int sign_above, long bits) {
  const long gain = bits - bit_count(low.digits);
  const long unit = low.exponent + bit_count(low.digits);
  std::vector<std::pair<double, long>> terms;
  terms.reserve(p.terms().size());
  long most = LONG_MIN;
  for (long i = p.degree(); i >= 0; --i) {
    long power = 0;
    const double lead = mpz_get_d_2exp(&power, p.terms()[static_cast<std::size_t>(i)].get_mpz_t());
    terms.emplace_back(lead, power + i * unit);
    if (lead != 0) most = std::max(most, terms.back().second);
  }
  for (auto& [lead, power] : terms) lead = std::ldexp(lead, static_cast<int>(power - most));

  double step = std::ldexp(1, static_cast<int>(gain - bits));
  double x = low.digits.get_d() * step;
  for (long i = 0; i < gain; ++i) {
    step /= 2;
    double value = 0;
    for (const auto& term : terms) value = value * (x + step) + term.first;
    x += value * sign_above <= 0 ? step : 0;
  }
  return {Integer(x / step), low.exponent - gain};
}

/// Every root of the polynomial with these terms is below 2 to this power in size (Fujiwara).
long root_bound(const std::vector<Integer>& terms, bool reversed) {
  const long lead = bit_count(reversed ? terms.front() : terms.back());
  long most = LONG_MIN;
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const Integer& term = terms[reversed ? i : terms.size() - 1 - i];
    if (term != 0) most = std::max(most, (bit_count(term) - lead + 1) / static_cast<long>(i) + 2);
  }
  return most;
}

/// Splits intervals until each holds one root. Each end comes with its count of sign changes.
class Isolator {
 public:
  explicit Isolator(const Polynomial& p)
      : sturm_(sturm_sequence(p)), square_free_(std::make_shared<Polynomial>(sturm_.front())) {
    const long low = -root_bound(square_free_->terms(), true);
    const long high = root_bound(square_free_->terms(), false);
    split_powers(low, changes({1, low}), high, changes({1, high}));
  }

  int degree() const { return square_free_->degree(); }
  std::vector<Root> take_roots() { return std::move(roots_); }

 private:
  int changes(const Scaled& x) const { return sign_changes(sturm_, x); }

  void split_powers(long low, int at_low, long high, int at_high) {
    if (at_low == at_high) return;
    if (high == low + 1) return split({1, low}, at_low, at_high);
    const long power = low + (high - low) / 2;
    const int at_power = changes({1, power});
    split_powers(low, at_low, power, at_power);
    split_powers(power, at_power, high, at_high);
  }

  void split(Scaled low, int at_low, int at_high) {
    if (at_low == at_high) return;
    // Roots may agree in thousands of bits, which plain bisection would take one at a time.
    for (long gain = 1; at_low - at_high > 1;) {
      if (gain > 1) {
        Scaled part = newton_part(*square_free_, low, gain);
        if (changes(part) == at_low && changes(high_end(part)) == at_high) {
          low = std::move(part);
          gain *= 2;
          continue;
        }
      }
      gain = gain / 2 + (gain < 4 ? 2 : 0);
      const int at_middle = changes(middle(low));
      if (at_middle != at_low && at_middle != at_high) {
        split(lower_half(low), at_low, at_middle);
        return split(middle(low), at_middle, at_high);
      }
      low = at_middle == at_low ? middle(low) : lower_half(low);
    }
    roots_.push_back({Algebraic(square_free_, std::move(low))});
  }

  std::vector<Polynomial> sturm_;
  std::shared_ptr<const Polynomial> square_free_;
  std::vector<Root> roots_;
};

/// |x| is below 2 to this power, and if it is not 0, at least half of that.
long magnitude(const Scaled& x) { return bit_count(x.digits) + x.exponent; }

/// Across the interval, p changes by less than 2 to this power.
long variation(const Polynomial& p, const Scaled& low) {
  long most = LONG_MIN / 2;
  for (long i = 1; i <= p.degree(); ++i) {
    const Integer& term = p.terms()[static_cast<std::size_t>(i)];
    if (term != 0) most = std::max(most, bit_count(term) + (i - 1) * magnitude(low));
  }
  // The derivative's factors, 1 + 2 + … + n, add up to less than 2^(n + 1).
  return most + p.degree() + 1 + low.exponent;
}

}  // namespace

Algebraic::Algebraic(std::shared_ptr<const Polynomial> square_free, Scaled low)
    : polynomial_(std::move(square_free)),
      low_(std::move(low)),
      sign_above_(polynomial_->sign_at(high())) {
  if (sign_above_ != 0) return;
  low_ = high();
  polynomial_ = nullptr;
}

int Algebraic::locate(const Scaled& x) const {
  const int from_low = compare(low_, x);
  if (!polynomial_) return from_low;
  if (from_low >= 0) return 1;
  if (compare(high(), x) <= 0) return -1;
  const int side = -sign_above_ * polynomial_->sign_at(x);
  if (side == 0) {
    low_ = x;
    polynomial_ = nullptr;
  }
  return side;
}

bool Algebraic::try_interval(Scaled low) const {
  const bool inside = locate(low) > 0 && locate(high_end(low)) < 0;
  if (inside) low_ = std::move(low);
  return inside || !polynomial_;
}

void Algebraic::narrow() const {
  if (gain_ == 0) {
    constexpr long trusted_bits = 40;
    gain_ = 32;
    if (bit_count(low_.digits) < trusted_bits &&
        try_interval(floating_part(*polynomial_, low_, sign_above_, trusted_bits))) {
      return;
    }
    gain_ = 4;
  }
  if (try_interval(newton_part(*polynomial_, low_, gain_))) {
    gain_ *= 2;
    return;
  }
  gain_ = std::max(gain_ / 2, 2L);
  const int side = locate(middle(low_));
  if (side != 0) low_ = side > 0 ? middle(low_) : lower_half(low_);
}

double Algebraic::rounded() const {
  // An interval of 54 bits has no double inside it, and no midpoint of two doubles.
  while (polynomial_ && bit_count(low_.digits) < 54) narrow();
  const Scaled x = polynomial_ ? middle(low_) : low_;
  return nearest_double(
      {.p = x.digits << std::max(x.exponent, 0L), .den = Integer(1) << std::max(-x.exponent, 0L)});
}

bool Algebraic::is_root_of(const Polynomial& p) const {
  const Polynomial other = reduced(p);
  const Polynomial common = other.degree() <= polynomial_->degree()
                                ? remainder_sequence(*polynomial_, other).back()
                                : remainder_sequence(other, *polynomial_).back();
  if (common.degree() == 0) return false;
  // It has only simple roots, and none in the interval but perhaps this one. `low_` may be another.
  const int at_low = common.sign_at(low_);
  return (at_low != 0 ? at_low : common.derivative().sign_at(low_)) != common.sign_at(high());
}

Scaled Algebraic::value_of(const Polynomial& p, long bits) const {
  for (bool may_be_zero = true;; narrow()) {
    Scaled value = p.at(low_);
    if (!polynomial_ || p.degree() < 1) return value;
    const long margin = value.digits == 0 ? 0 : magnitude(value) - variation(p, low_) - 1;
    if (margin > bits) return value;
    if (may_be_zero && margin <= 0 && bit_count(low_.digits) > 64) {
      if (is_root_of(p)) return {};
      may_be_zero = false;
    }
  }
}

int compare(const Algebraic& x, const Algebraic& y) {
  if (!y.polynomial_) return x.locate(y.low_);
  if (!x.polynomial_) return -y.locate(x.low_);
  if (x.locate(y.low_) <= 0) return -1;
  if (x.locate(y.high()) >= 0) return 1;
  return y.sign_above_ * x.sign_of(*y.polynomial_);
}

int compare_values(const Polynomial& p, const Algebraic& x, const Polynomial& q,
                   const Algebraic& y) {
  if (!y.polynomial_) {
    const Scaled level = q.at(y.low_);
    const Polynomial constant({level.digits});
    return x.sign_of(p * (Integer(1) << -level.exponent) - constant);
  }
  if (!x.polynomial_) return -compare_values(q, y, p, x);

  // Liouville's bound. With L and M the leading coefficients of the polynomials of x and y,
  // L^deg p · M^deg q · (p(x) − q(y)) is an algebraic integer. It and its conjugates are below
  // 2^size, and if they are not 0 their product is at least 1.
  const long size = p.degree() * (x.polynomial_->height() + 1) +
                    q.degree() * (y.polynomial_->height() + 1) + std::max(p.height(), q.height()) +
                    bit_count(p.degree() + q.degree() + 2);
  const long least = -size * x.polynomial_->degree() * y.polynomial_->degree();
  while (x.polynomial_ && y.polynomial_) {
    const long of_x = variation(p, x.low_);
    const long of_y = variation(q, y.low_);
    const long error = std::max(of_x, of_y) + 1;
    const Scaled difference = p.at(x.low_) - q.at(y.low_);
    if (difference.digits != 0 && magnitude(difference) > error + 1) return sgn(difference.digits);
    if (error + 2 < least) return 0;
    (of_x > of_y ? x : y).narrow();
  }
  return compare_values(p, x, q, y);
}

std::vector<Root> positive_roots(const Polynomial& p) {
  const Polynomial rest = reduced(p);
  // By Descartes's rule there are none if the coefficients have one sign.
  int sign = rest.sign_after_zero();
  const auto opposes = [&](const Integer& term) { return sgn(term) == -sign; };
  if (std::none_of(rest.terms().begin(), rest.terms().end(), opposes)) return {};

  Isolator isolator(rest);
  std::vector<Root> roots = isolator.take_roots();
  for (Root& root : roots) {
    if (isolator.degree() == rest.degree()) {
      root.sign_after = sign = -sign;
      continue;
    }
    for (Polynomial rate = rest.derivative(); root.sign_after == 0; rate = rate.derivative()) {
      root.sign_after = root.at.sign_of(rate);
    }
  }
  return roots;
}

}  // namespace carom::oracle
