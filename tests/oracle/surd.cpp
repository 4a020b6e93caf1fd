#include "oracle/surd.hpp"

#include <algorithm>
#include <cmath>

namespace carom::oracle {
namespace {

constexpr long double_digits = 53;
constexpr long least_exponent = -1074;
constexpr long overflow_exponent = 1024;

long bit_length(const Integer& x) {
  return x == 0 ? 0 : static_cast<long>(mpz_sizeinbase(x.get_mpz_t(), 2));
}

/// |x| cut off after its leading bits: digits·2^exponent, plus less than one unit if `sticky`.
struct Truncated {
  int sign = 0;
  Integer digits;
  long exponent = 0;
  bool sticky = false;
};

/// Keeps at least `bits` bits. It is exact, since ⌊y / den⌋ = ⌊⌊y⌋ / den⌋ for a whole den.
Truncated truncate(const Surd& x, long bits) {
  Truncated result;
  result.sign = sign(x);
  if (result.sign == 0) return result;

  // |x|·den = whole ± √radicand.
  Integer whole = x.p * result.sign;
  Integer radicand = x.q * x.q * x.n;
  const bool subtract = sgn(x.q) * result.sign < 0;

  // The larger term gives the size to 2 bits. Terms that cancel are sized by the conjugate.
  long size = std::max(bit_length(whole), bit_length(radicand) / 2);
  if (subtract || whole < 0) size = bit_length(whole * whole - radicand) - size;
  result.exponent = size - bit_length(x.den) - bits - 4;

  Integer den = x.den;
  if (result.exponent < 0) {
    whole <<= -result.exponent;
    radicand <<= -2 * result.exponent;
  } else {
    den <<= result.exponent;
  }

  Integer root;
  Integer rest;
  mpz_sqrtrem(root.get_mpz_t(), rest.get_mpz_t(), radicand.get_mpz_t());
  result.sticky = rest != 0;
  if (subtract) {
    whole -= root + (result.sticky ? 1 : 0);
  } else {
    whole += root;
  }
  mpz_fdiv_qr(result.digits.get_mpz_t(), rest.get_mpz_t(), whole.get_mpz_t(), den.get_mpz_t());
  result.sticky = result.sticky || rest != 0;
  return result;
}

}  // namespace

Dyadic::Dyadic(double value) {
  if (value == 0) return;
  int power = 0;
  mantissa = std::ldexp(std::frexp(value, &power), double_digits);
  const auto zeros = static_cast<long>(mpz_scan1(mantissa.get_mpz_t(), 0));
  mantissa >>= zeros;
  exponent = power - double_digits + zeros;
}

Surd to_surd(double value) {
  const Dyadic x(value);
  return {.p = x.mantissa << std::max(x.exponent, 0L),
          .den = Integer(1) << std::max(-x.exponent, 0L)};
}

int sign(const Surd& x) {
  const int of_whole = sgn(x.p);
  const int of_root = sgn(x.q) * sgn(x.n);
  if (of_root == 0 || of_root == of_whole) return of_whole;
  if (of_whole == 0) return of_root;
  return of_whole * sgn(x.p * x.p - x.q * x.q * x.n);
}

double nearest_double(const Surd& x) {
  const Truncated cut = truncate(x, double_digits + 1);
  if (cut.sign == 0) return 0;

  const long unit = std::max(cut.exponent + bit_length(cut.digits) - double_digits, least_exponent);
  const auto dropped = static_cast<mp_bitcnt_t>(unit - cut.exponent);
  const bool half = mpz_tstbit(cut.digits.get_mpz_t(), dropped - 1) != 0;
  const bool more = cut.sticky || mpz_scan1(cut.digits.get_mpz_t(), 0) < dropped - 1;
  Integer kept = cut.digits >> dropped;
  if (half && (more || mpz_tstbit(kept.get_mpz_t(), 0) != 0)) ++kept;

  if (kept == 0) return 0;
  // `kept` is at most 2^53 and `unit` at least −1074, so ldexp is exact unless it overflows.
  return cut.sign * std::ldexp(kept.get_d(), static_cast<int>(std::min(unit, overflow_exponent)));
}

mpf_class approximate(const Surd& x) {
  constexpr long bits = 128;
  const Truncated cut = truncate(x, bits);
  mpf_class result(cut.digits * cut.sign, bits);
  if (cut.exponent < 0) {
    result >>= -cut.exponent;
  } else {
    result <<= cut.exponent;
  }
  return result;
}

}  // namespace carom::oracle
