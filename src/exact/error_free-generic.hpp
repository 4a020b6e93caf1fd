// Error-free transformations: a sum or a product as its rounded value and its exact rounding error.
//
// `Real` is a double or a Highway vector of doubles. A function that handles vectors must be
// compiled with the attributes of their instruction set, and a template takes its attributes from
// where it is defined. So this file has no include guard and no namespace. It is included inside
// one: by exact/scalar.hpp for doubles, and by exact/lanes-inl.hpp for each instruction set.
// Include one of those, not this.

/// head + tail is the exact result, and head is the rounded one.
template <class Real>
struct Split {
  Real head;
  Real tail;
};

/// Knuth's TwoSum. It is exact unless it overflows.
template <class Real>
CAROM_ALWAYS_INLINE Split<Real> two_sum(Real a, Real b) {
  const Real sum = a + b;
  const Real b_part = sum - a;
  return {sum, (a - (sum - b_part)) + (b - b_part)};
}

/// Dekker's FastTwoSum, which needs |a| >= |b| or a = 0.
template <class Real>
CAROM_ALWAYS_INLINE Split<Real> fast_two_sum(Real a, Real b) {
  const Real sum = a + b;
  return {sum, b - (sum - a)};
}

/// `two_sum(a, -b)`, without the negation.
template <class Real>
CAROM_ALWAYS_INLINE Split<Real> two_difference(Real a, Real b) {
  const Real difference = a - b;
  const Real b_part = a - difference;
  return {difference, (a - (difference + b_part)) + (b_part - b)};
}

/// Veltkamp's splitting into two numbers of 26 bits, whose products with each other are exact. It
/// may overflow above 2^996.
template <class Real>
CAROM_ALWAYS_INLINE Split<Real> veltkamp_split(Real a) {
  const Real scaled = times(0x1p27 + 1, a);
  const Real head = scaled - (scaled - a);
  return {head, a - head};
}

/// Dekker's product, which needs no fused multiply-add. It is exact unless the tail underflows. An
/// overflow gives an infinity or a NaN.
template <class Real>
CAROM_ALWAYS_INLINE Split<Real> dekker_product(Real a, Real b) {
  const Real product = a * b;
  const Split<Real> p = veltkamp_split(a);
  const Split<Real> q = veltkamp_split(b);
  return {product,
          ((p.head * q.head - product) + p.head * q.tail + p.tail * q.head) + p.tail * q.tail};
}
