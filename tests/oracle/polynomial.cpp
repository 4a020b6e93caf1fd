#include "oracle/polynomial.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace carom::oracle {
namespace {

/// Horner's rule on integers: p(x) is `sum` times 2 to the power that is returned.
long horner(const std::vector<Integer>& terms, const Scaled& x, Integer& sum) {
  thread_local Integer term;
  sum = terms.back();
  long shift = 0;
  for (std::size_t i = terms.size() - 1; i-- > 0;) {
    sum *= x.digits;
    if (x.exponent >= 0) {
      sum <<= x.exponent;
      sum += terms[i];
    } else {
      shift -= x.exponent;
      term = terms[i] << shift;
      sum += term;
    }
  }
  return -shift;
}

/// Divides |leading coefficient of q|^(1 + deg p − deg q) × p by q, which takes no fractions.
/// Returns the remainder, and gives the quotient if asked.
std::vector<Integer> pseudo_divide(const Polynomial& p, const Polynomial& q,
                                   std::vector<Integer>* quotient = nullptr) {
  std::vector<Integer> rest = p.terms();
  const std::vector<Integer>& divisor = q.terms();
  const Integer lead = abs(divisor.back());
  while (rest.size() >= divisor.size()) {
    Integer top = std::move(rest.back());
    if (divisor.back() < 0) top = -top;
    rest.pop_back();
    for (Integer& term : rest) term *= lead;
    const std::size_t offset = rest.size() + 1 - divisor.size();
    for (std::size_t i = 0; i + 1 < divisor.size(); ++i) {
      mpz_submul(rest[offset + i].get_mpz_t(), top.get_mpz_t(), divisor[i].get_mpz_t());
    }
    if (quotient != nullptr) {
      for (Integer& term : *quotient) term *= lead;
      quotient->insert(quotient->begin(), top);
    }
  }
  return rest;
}

Polynomial primitive_part(std::vector<Integer> terms) {
  Integer content = 0;
  for (const Integer& term : terms) content = gcd(content, term);
  for (Integer& term : terms) term /= content;
  return Polynomial(std::move(terms));
}

}  // namespace

Scaled to_scaled(double x) {
  Dyadic exact(x);
  return {std::move(exact.mantissa), exact.exponent};
}

Scaled operator-(const Scaled& x, const Scaled& y) {
  const long least = std::min(x.exponent, y.exponent);
  return {(x.digits << (x.exponent - least)) - (y.digits << (y.exponent - least)), least};
}

int compare(const Scaled& x, const Scaled& y) {
  if (x.exponent < y.exponent) return -compare(y, x);
  thread_local Integer difference;
  difference = x.digits << (x.exponent - y.exponent);
  difference -= y.digits;
  return sgn(difference);
}

mpf_class to_float(const Scaled& x) {
  mpf_class result(x.digits, 128);
  if (x.exponent < 0) {
    result >>= -x.exponent;
  } else {
    result <<= x.exponent;
  }
  return result;
}

long bit_count(const Integer& x) {
  return x == 0 ? 0 : static_cast<long>(mpz_sizeinbase(x.get_mpz_t(), 2));
}

Polynomial::Polynomial(std::vector<Integer> terms) : terms_(std::move(terms)) {
  while (!terms_.empty() && terms_.back() == 0) terms_.pop_back();
}

long Polynomial::height() const {
  long most = 0;
  for (const Integer& term : terms_) most = std::max(most, bit_count(term));
  return most;
}

Scaled Polynomial::at(const Scaled& x) const {
  Scaled value;
  if (!terms_.empty()) value.exponent = horner(terms_, x, value.digits);
  return value;
}

int Polynomial::sign_at(const Scaled& x) const {
  if (degree() < 1) return sign_after_zero();
  thread_local Integer sum;
  horner(terms_, x, sum);
  return sgn(sum);
}

int Polynomial::sign_after_zero(int order) const {
  for (auto i = static_cast<std::size_t>(order); i < terms_.size(); ++i) {
    if (terms_[i] != 0) return sgn(terms_[i]);
  }
  return 0;
}

Polynomial Polynomial::derivative() const {
  std::vector<Integer> terms;
  terms.reserve(terms_.size());
  for (unsigned i = 1; i < terms_.size(); ++i) terms.emplace_back(terms_[i] * i);
  return Polynomial(std::move(terms));
}

Polynomial operator+(const Polynomial& p, const Polynomial& q) {
  std::vector<Integer> terms = p.terms();
  terms.resize(std::max(terms.size(), q.terms().size()));
  for (std::size_t i = 0; i < q.terms().size(); ++i) terms[i] += q.terms()[i];
  return Polynomial(std::move(terms));
}

Polynomial operator-(const Polynomial& p, const Polynomial& q) {
  std::vector<Integer> terms = p.terms();
  terms.resize(std::max(terms.size(), q.terms().size()));
  for (std::size_t i = 0; i < q.terms().size(); ++i) terms[i] -= q.terms()[i];
  return Polynomial(std::move(terms));
}

Polynomial operator*(const Polynomial& p, const Polynomial& q) {
  std::vector<Integer> terms(p.terms().size() + q.terms().size());
  for (std::size_t i = 0; i < p.terms().size(); ++i) {
    for (std::size_t j = 0; j < q.terms().size(); ++j) {
      mpz_addmul(terms[i + j].get_mpz_t(), p.terms()[i].get_mpz_t(), q.terms()[j].get_mpz_t());
    }
  }
  return Polynomial(std::move(terms));
}

Polynomial operator*(const Polynomial& p, const Integer& factor) {
  std::vector<Integer> terms = p.terms();
  for (Integer& term : terms) term *= factor;
  return Polynomial(std::move(terms));
}

Polynomial reduced(const Polynomial& p) {
  auto twos = std::numeric_limits<mp_bitcnt_t>::max();
  for (const Integer& term : p.terms()) twos = std::min(twos, mpz_scan1(term.get_mpz_t(), 0));
  std::vector<Integer> terms;
  terms.reserve(p.terms().size());
  for (const Integer& term : p.terms()) {
    if (term != 0 || !terms.empty()) terms.emplace_back(term >> twos);
  }
  return Polynomial(std::move(terms));
}

std::vector<Polynomial> remainder_sequence(Polynomial p, Polynomial q) {
  std::vector<Polynomial> sequence;
  sequence.reserve(q.terms().size() + 1);
  sequence.push_back(std::move(p));
  sequence.push_back(std::move(q));
  // This is Collins's reduced sequence: what one pseudo-division multiplies in divides the next.
  Integer factor = -1;
  while (sequence.back().degree() > 0) {
    const Polynomial& dividend = sequence[sequence.size() - 2];
    const Polynomial& divisor = sequence.back();
    std::vector<Integer> rest = pseudo_divide(dividend, divisor);
    for (Integer& term : rest) mpz_divexact(term.get_mpz_t(), term.get_mpz_t(), factor.get_mpz_t());
    Polynomial next(std::move(rest));
    if (next.degree() < 0) break;
    const auto steps = static_cast<unsigned>(dividend.degree() - divisor.degree() + 1);
    mpz_pow_ui(factor.get_mpz_t(), divisor.terms().back().get_mpz_t(), steps);
    factor = -abs(factor);
    sequence.push_back(std::move(next));
  }
  return sequence;
}

std::vector<Polynomial> sturm_sequence(const Polynomial& p) {
  std::vector<Polynomial> sequence = remainder_sequence(p, p.derivative());
  if (sequence.back().degree() == 0) return sequence;
  std::vector<Integer> quotient;
  pseudo_divide(p, primitive_part(sequence.back().terms()), &quotient);
  return sturm_sequence(primitive_part(std::move(quotient)));
}

int sign_changes(const std::vector<Polynomial>& sturm, const Scaled& x) {
  int changes = 0;
  int last = 0;
  for (const Polynomial& p : sturm) {
    const int next = p.sign_at(x);
    if (next * last < 0) ++changes;
    if (next != 0) last = next;
  }
  return changes;
}

}  // namespace carom::oracle
