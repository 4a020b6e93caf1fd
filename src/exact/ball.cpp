// The operations on balls. Each ends with a TwoSum, so |tail| <= u·|head|.
#include "exact/ball.hpp"

#include "exact/scalar.hpp"

namespace carom::exact {

// Every addition is error-free, and what the two doubles cannot hold goes into the radius.
Ball operator+(const Ball& a, const Ball& b) {
  const auto heads = scalar::two_sum(a.head, b.head);
  if (a.tail == 0 && b.tail == 0) return {heads.head, heads.tail, a.radius + b.radius};
  const auto tails = scalar::two_sum(a.tail, b.tail);
  const auto rest = scalar::two_sum(heads.tail, tails.head);
  const auto sum = scalar::two_sum(heads.head, rest.head);
  return {sum.head, sum.tail,
          (a.radius + b.radius) + (math::abs(tails.tail) + math::abs(rest.tail))};
}

// With p the product of the heads, each cross term is at most u·|p|. Their roundings, those of the
// two sums, and the product of the tails that is left out come to (1 + 1 + 2 + 3 + 1)·u²·|p|, which
// is half of 2^-102·|p|. An underflow anywhere costs a few times 2^-1074, which 2^-1000 covers.
Ball operator*(const Ball& a, const Ball& b) {
  if ((a.head == 0 && a.radius == 0) || (b.head == 0 && b.radius == 0)) return {};
  if (b.head == 1 && b.tail == 0 && b.radius == 0) return a;
  const auto heads = scalar::two_product(a.head, b.head);
  const auto sum = scalar::two_sum(heads.head, (a.head * b.tail + a.tail * b.head) + heads.tail);
  const double size = math::abs(heads.head);
  if (a.tail == 0 && b.tail == 0 && a.radius == 0 && b.radius == 0 && size > 0x1p-900)
    return {sum.head, sum.tail, 0};
  const double inherited = math::abs(a.head) * b.radius + a.radius * (math::abs(b.head) + b.radius);
  return {sum.head, sum.tail, inherited + (0x1p-102 * size + 0x1p-1000)};
}

namespace {

constexpr Ball every_number{0, 0, std::numeric_limits<double>::infinity()};

/// The constant covers an underflow in the correction or in the radius.
Ball corrected(double estimate, double correction, double radius) {
  const auto sum = scalar::two_sum(estimate, correction);
  return {sum.head, sum.tail, radius + 0x1p-1000};
}

}  // namespace

// With e = a - r², the root is r + e/2r, less a term of at most e²/2r³.
Ball square_root(const Ball& a) {
  if (!(a.head > 0x1p-900)) return every_number;
  const double root = std::sqrt(a.head);
  const Ball excess = a - Ball{root} * Ball{root};
  const double share = (math::abs(excess.head) + excess.radius) / a.head;
  return corrected(root, excess.head / (2 * root),
                   excess.radius / root + (share * root) * (0x1p-51 + share));
}

// With e = a - q·b, the quotient is q + e/b. To put b's head in b's place changes e/b by a share of
// at most 2·(spread + u), and e's tail and the division add 2u.
Ball operator/(const Ball& a, const Ball& b) {
  const double spread = b.radius / b.head;
  if (!(b.head > 0x1p-900 && math::is_finite(b.head) && spread < 0.25)) return every_number;
  const double quotient = a.head / b.head;
  const Ball excess = a - Ball{quotient} * b;
  const double correction = excess.head / b.head;
  return corrected(quotient, correction,
                   2 * (excess.radius / b.head + math::abs(correction) * (0x1p-51 + spread)));
}

// Ziv's test. The margin also covers the rounding of the inner sums.
std::optional<double> nearest_double(const Ball& a) {
  const double margin = 2 * a.radius + 0x1p-100 * math::abs(a.head);
  const bool is_sure = math::abs(a.head) > 0x1p-900 && math::is_finite(a.head) &&
                       a.head + (a.tail + margin) == a.head && a.head + (a.tail - margin) == a.head;
  return is_sure ? std::optional(a.head) : std::nullopt;
}

}  // namespace carom::exact
