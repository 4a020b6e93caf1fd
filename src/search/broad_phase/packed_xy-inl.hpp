// Vectors of 32-bit words that each hold an x in their upper half and a y in their lower. One
// 16-bit instruction then works on both coordinates of several points. Each half wraps around by
// itself, and counts as signed.
#if defined(CAROM_SEARCH_PACKED_XY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SEARCH_PACKED_XY_INL
#undef CAROM_SEARCH_PACKED_XY_INL
#else
#define CAROM_SEARCH_PACKED_XY_INL
#endif

#include <cstdint>

#include "search/words-inl.hpp"
#include "support/math.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE::xy {

/// Keeps the low 16 bits of each.
HWY_INLINE WordLanes from(WordLanes x, WordLanes y) {
  return hn::ShiftLeft<16>(x) | (y & all_words(0xFFFF));
}

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE int x_of(WordLanes a) { return static_cast<std::int16_t>(hn::GetLane(a) >> 16); }
HWY_INLINE int y_of(WordLanes a) { return static_cast<std::int16_t>(hn::GetLane(a)); }
HWY_INLINE WordLanes from(int x, int y) {
  return from(all_words(static_cast<std::uint32_t>(x)), all_words(static_cast<std::uint32_t>(y)));
}

HWY_INLINE WordLanes add(WordLanes a, WordLanes b) {
  return from(x_of(a) + x_of(b), y_of(a) + y_of(b));
}
HWY_INLINE WordLanes subtract(WordLanes a, WordLanes b) {
  return from(x_of(a) - x_of(b), y_of(a) - y_of(b));
}
HWY_INLINE WordLanes max(WordLanes a, WordLanes b) {
  return from(math::max(x_of(a), x_of(b)), math::max(y_of(a), y_of(b)));
}
HWY_INLINE WordLanes abs(WordLanes a) { return max(a, subtract(all_words(0), a)); }
HWY_INLINE WordLanes swap(WordLanes a) { return from(y_of(a), x_of(a)); }
HWY_INLINE IntLanes dot(WordLanes a, WordLanes b) {
  return as_ints(all_words(static_cast<std::uint32_t>(x_of(a) * x_of(b)) +
                           static_cast<std::uint32_t>(y_of(a) * y_of(b))));
}
HWY_INLINE WordLanes shift_in(WordLanes bits, WordMask next) {
  return hn::ShiftRight<1>(bits) | hn::IfThenElseZero(next, all_words(0x80000000));
}

#else

using Halves = hn::Repartition<std::int16_t, Words>;

HWY_INLINE hn::Vec<Halves> halves(WordLanes a) { return hn::BitCast(Halves(), a); }

HWY_INLINE WordLanes add(WordLanes a, WordLanes b) { return as_words(halves(a) + halves(b)); }
HWY_INLINE WordLanes subtract(WordLanes a, WordLanes b) { return as_words(halves(a) - halves(b)); }
HWY_INLINE WordLanes max(WordLanes a, WordLanes b) {
  return as_words(hn::Max(halves(a), halves(b)));
}
HWY_INLINE WordLanes abs(WordLanes a) { return as_words(hn::Abs(halves(a))); }

HWY_INLINE WordLanes swap(WordLanes a) {
  alignas(16) static constexpr std::uint32_t bytes[4] = {0x01000302, 0x05040706, 0x09080B0A,
                                                         0x0D0C0F0E};
  return hn::TableLookupBytes(a, hn::LoadDup128(Words(), bytes));
}

HWY_INLINE IntLanes dot(WordLanes a, WordLanes b) {
  IntLanes odd = hn::Zero(Ints());
  const IntLanes even = hn::ReorderWidenMulAccumulate(Ints(), halves(a), halves(b), odd, odd);
  return hn::RearrangeToOddPlusEven(even, odd);
}

/// Shifts the upper half right, and sets its top bit from `next`. It serves up to 16 times from
/// zero, while the bit that falls off is 0: the average of an even number and 0xFFFF, rounded up,
/// is then its half plus 0x8000. The lower half is to be ignored.
HWY_INLINE WordLanes shift_in(WordLanes bits, WordMask next) {
  const hn::Repartition<std::uint16_t, Words> d;
  return as_words(
      hn::AverageRound(hn::BitCast(d, bits), hn::BitCast(d, hn::VecFromMask(Words(), next))));
}

#endif

}  // namespace carom::HWY_NAMESPACE::xy
HWY_AFTER_NAMESPACE();

#endif
