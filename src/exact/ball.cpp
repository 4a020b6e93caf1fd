// The sum and the product of balls. Each ends with a TwoSum, so |tail| <= u·|head|.
#include "exact/ball.hpp"

#include "exact/scalar.hpp"

namespace carom::exact {

// Every addition is error-free, and what the two doubles cannot hold goes into the radius.
Ball operator+(const Ball& a, const Ball& b) {
  const auto heads = scalar::two_sum(a.head, b.head);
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
  const auto heads = scalar::two_product(a.head, b.head);
  const auto sum = scalar::two_sum(heads.head, (a.head * b.tail + a.tail * b.head) + heads.tail);
  const double size = math::abs(heads.head);
  if (a.tail == 0 && b.tail == 0 && a.radius == 0 && b.radius == 0 && size > 0x1p-900)
    return {sum.head, sum.tail, 0};
  const double inherited = math::abs(a.head) * b.radius + a.radius * (math::abs(b.head) + b.radius);
  return {sum.head, sum.tail, inherited + (0x1p-102 * size + 0x1p-1000)};
}

}  // namespace carom::exact
