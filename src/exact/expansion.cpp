// Shewchuk's expansion arithmetic: Grow-Expansion with zero elimination, Compress, and a product
// that adds up the exact products of all pairs of terms.
#include "exact/expansion.hpp"

#include "exact/bits.hpp"
#include "exact/scalar.hpp"

namespace carom::exact {
namespace {

using scalar::dekker_product;
using scalar::two_sum;
using Split = scalar::Split<double>;

/// A product within 2^±900 has a tail that is a multiple of 2^-1006, so it cannot underflow. Sums
/// of such terms stay far enough below 2^996 for `veltkamp_split` not to overflow.
constexpr int safe_exponent = 900;

}  // namespace

Expansion::Expansion(double value)
    : terms_{value}, size_(value == 0 ? 0 : 1), lost_(!is_moderate<safe_exponent>(value)) {}

void Expansion::add(double term) {
  if (term == 0 || lost_) return;
  if (size_ == capacity) compress();
  if (size_ == capacity) {
    lost_ = true;
    return;
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < size_; ++i) {
    const Split sum = two_sum(term, terms_[i]);
    term = sum.head;
    terms_[kept] = sum.tail;
    kept += sum.tail != 0 ? 1 : 0;
  }
  terms_[kept] = term;
  size_ = kept + (term != 0 ? 1 : 0);
}

// One sweep down and one up merge the terms that fit in one double. Shewchuk's theorem 23 shows
// that the largest is then within an ulp of the sum.
void Expansion::compress() {
  if (size_ < 2) return;
  std::size_t bottom = size_ - 1;
  double carry = terms_[bottom];
  for (std::size_t i = bottom; i-- > 0;) {
    const Split sum = two_sum(carry, terms_[i]);
    carry = sum.head;
    if (sum.tail != 0) {
      terms_[bottom--] = sum.head;
      carry = sum.tail;
    }
  }
  std::size_t kept = 0;
  for (std::size_t i = bottom + 1; i < size_; ++i) {
    const Split sum = two_sum(terms_[i], carry);
    carry = sum.head;
    if (sum.tail != 0) terms_[kept++] = sum.tail;
  }
  terms_[kept] = carry;
  size_ = kept + 1;
}

Expansion operator-(Expansion a) {
  for (double& term : a.terms_) term = -term;
  return a;
}

Expansion operator+(Expansion a, const Expansion& b) {
  a.lost_ = a.lost_ || b.lost_;
  for (std::size_t i = 0; i < b.size_; ++i) a.add(b.terms_[i]);
  a.compress();
  return a;
}

Expansion operator*(const Expansion& a, const Expansion& b) {
  Expansion result;
  result.lost_ = a.lost_ || b.lost_;
  for (std::size_t i = 0; i < a.size_ && !result.lost_; ++i) {
    for (std::size_t j = 0; j < b.size_; ++j) {
      // A default build cannot count on a fused multiply-add.
      const Split product = dekker_product(a.terms_[i], b.terms_[j]);
      if (product.head == 0 || !is_moderate<safe_exponent>(product.head)) result.lost_ = true;
      result.add(product.tail);
      result.add(product.head);
    }
  }
  result.compress();
  return result;
}

}  // namespace carom::exact
