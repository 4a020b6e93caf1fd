// The transitions and the normal of a pairing in floating-point arithmetic. Each call returns what
// it has proved, or else nothing.
#pragma once

#include <optional>

#include "curved/pairing.hpp"
#include "exact/scalar.hpp"

namespace carom::curved {

/// For a circle or a hole. The first may be `Transitions::unrounded`, if that is not wanted.
std::optional<Transitions> quick_pair_transitions(const Pairing& pairing, const Wanted& wanted);
std::optional<Transitions> quick_wall_transitions(const Pairing& pairing, const Wanted& wanted);

/// The normal at the true time of an entry that rounds to `time`.
std::optional<Vec2> quick_pair_normal(const Pairing& pairing, double time);
std::optional<Vec2> quick_wall_normal(const Pairing& pairing, double time);

/// Double-doubles. Each operation is within 2^-103 of the sum of its terms' magnitudes.
using Fine = exact::scalar::Split<double>;

inline Fine fine_sum(Fine a, Fine b) {
  const Fine sum = exact::scalar::two_sum(a.head, b.head);
  return exact::scalar::two_sum(sum.head, sum.tail + (a.tail + b.tail));
}

inline Fine fine_product(Fine a, Fine b) {
  const Fine product = exact::scalar::two_product(a.head, b.head);
  return exact::scalar::fast_two_sum(product.head,
                                     product.tail + (a.head * b.tail + a.tail * b.head));
}

inline Fine fine_difference(Fine a, Fine b) { return fine_sum(a, {-b.head, -b.tail}); }

}  // namespace carom::curved
