// Stream compaction for the inner loops of the broad phase. They store a bit mask for each AABB and
// a run of others, and a second loop expands the masks into candidate pairs. Most comparisons find
// no overlap, so this costs less than storing pairs at once, and it needs no branch.
#if defined(CAROM_SEARCH_OVERLAP_BUFFER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SEARCH_OVERLAP_BUFFER_INL
#undef CAROM_SEARCH_OVERLAP_BUFFER_INL
#else
#define CAROM_SEARCH_OVERLAP_BUFFER_INL
#endif

#include "search/broad_phase/candidates.hpp"
#include "search/words-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

/// Holds masks of up to 16 bits. Bit k says that the circle in slot `a` may collide with the one at
/// index `first` + k of an array.
///
/// The loops keep the number of masks in a variable of their own, so that it stays in a register.
/// Each call takes that number, and returns the new one.
class OverlapBuffer {
 public:
  /// `slots[index]` is the slot of the circle at an index.
  OverlapBuffer(const search::Slot* slots, search::CandidateBuffer& out)
      : slots_(slots), out_(out) {}

  HWY_INLINE std::size_t add(std::size_t size, unsigned mask, search::Slot a, std::size_t first) {
    masks_[size] = mask;
    a_[size] = a;
    first_[size] = static_cast<std::uint32_t>(first);
    return make_room(size + (mask != 0 ? 1 : 0));
  }

  HWY_INLINE std::size_t add(std::size_t size, WordLanes masks, WordLanes a, WordLanes first) {
    return make_room(append(size, masks, a, first));
  }

  /// Expands all the masks.
  HWY_INLINE void finish(std::size_t size) {
    while (size > 0) size = expand(size);
  }

 private:
  static constexpr std::size_t capacity = search::CandidateBuffer::spare;

  HWY_INLINE std::size_t append(std::size_t size, WordLanes masks, WordLanes a, WordLanes first) {
    const ChosenLanes chosen(nonzero_lanes(masks));
    chosen.store(masks, masks_ + size);
    chosen.store(a, a_ + size);
    chosen.store(first, first_ + size);
    return size + chosen.count();
  }

  HWY_INLINE std::size_t make_room(std::size_t size) {
    while (HWY_UNLIKELY(size > capacity - word_lanes)) size = expand(size);
    return size;
  }

  /// Turns the lowest bit of each mask into a candidate, and keeps the masks that have more.
  HWY_NOINLINE std::size_t expand(std::size_t size) {
    search::Slot* a = out_.a + out_.count;
    search::Slot* b = out_.b + out_.count;
    store_words(all_words(0), masks_ + size);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < size; i += word_lanes) {
      const WordLanes masks = load_words(masks_ + i);
      const WordLanes slots = load_words(a_ + i);
      const WordLanes first = load_words(first_ + i);
      const WordLanes rest = masks & (masks - all_words(1));
      // As a float, 2^k has the exponent field 127 + k.
      const auto lowest = hn::ConvertTo(hn::RebindToFloat<Words>(), as_ints(masks - rest));
      store_words(slots, a + i);
      store_words(first + hn::ShiftRight<23>(as_words(lowest)) - all_words(127), b + i);
      kept = append(kept, rest, slots, first);
    }
    const search::Slot* slot_at = slots_;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < size; ++i) b[i] = slot_at[b[i]];
    out_.count += size;
    if (out_.count >= search::CandidateBuffer::batch) out_.flush();
    return kept;
  }

  const search::Slot* slots_;
  search::CandidateBuffer& out_;
  alignas(32) std::uint32_t masks_[capacity + word_lanes];
  alignas(32) search::Slot a_[capacity + word_lanes];
  alignas(32) std::uint32_t first_[capacity + word_lanes];
};

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
