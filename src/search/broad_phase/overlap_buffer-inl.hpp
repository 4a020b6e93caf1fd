// Stream compaction for the inner loops of the broad phase. They store the bit mask of each vector
// comparison, and a second loop expands the masks into candidate pairs. Most comparisons find few
// overlaps or none, so this costs less than compressing vectors of slots, and it needs no branch.
#if defined(CAROM_SEARCH_OVERLAP_BUFFER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_SEARCH_OVERLAP_BUFFER_INL
#undef CAROM_SEARCH_OVERLAP_BUFFER_INL
#else
#define CAROM_SEARCH_OVERLAP_BUFFER_INL
#endif

#include "search/broad_phase/candidates.hpp"
#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using Words = hn::ScalableTag<std::uint32_t>;
using WordLanes = hn::Vec<Words>;
using WordMask = hn::Mask<Words>;

/// The overlaps that one vector comparison found.
struct OverlapMask {
  /// Bit k is set if lane k overlaps.
  std::uint32_t lanes;
  /// The slot that all lanes were compared with. In a sweep within one array, where each lane has a
  /// different one, the index of lane 0's entry.
  std::uint32_t a;
  /// The index of lane 0's other entry.
  std::uint32_t b;
};

class OverlapBuffer {
 public:
  static constexpr std::size_t capacity = search::CandidateBuffer::spare;

  OverlapBuffer(const search::Slot* slots, search::CandidateBuffer& out)
      : slots_(slots), out_(out) {}

  OverlapMask* begin() { return masks_; }

  /// Writes a mask at `end`, and returns the new end, which has moved only if a lane is set.
  static HWY_INLINE OverlapMask* add(OverlapMask* end, WordMask found, std::size_t a,
                                     std::size_t b) {
    const unsigned lanes = lane_bits(Words(), found);
    *end = {lanes, static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(b)};
    return end + (lanes != 0 ? 1 : 0);
  }

  /// Expands the masks before `end` into candidates. Each round takes one lane of each mask, and so
  /// adds at most `capacity` pairs.
  template <bool Within>
  HWY_NOINLINE OverlapMask* drain(OverlapMask* end) {
    const search::Slot* slots = slots_;
    while (end != masks_) {
      search::Slot* a = out_.a + out_.count;
      search::Slot* b = out_.b + out_.count;
      out_.count += end - masks_;
      OverlapMask* kept = masks_;
      for (const OverlapMask* next = masks_; next != end; ++next) {
        const OverlapMask mask = *next;
        const auto lane =
            static_cast<std::uint32_t>(hwy::Num0BitsBelowLS1Bit_Nonzero32(mask.lanes));
        *a++ = Within ? slots[mask.a + lane] : mask.a;
        *b++ = slots[mask.b + lane];
        const std::uint32_t rest = mask.lanes & (mask.lanes - 1);
        *kept = {rest, mask.a, mask.b};
        kept += rest != 0 ? 1 : 0;
      }
      end = kept;
      if (out_.count >= search::CandidateBuffer::batch) out_.flush();
    }
    return masks_;
  }

 private:
  const search::Slot* slots_;
  search::CandidateBuffer& out_;
  OverlapMask masks_[capacity];
};

/// Where an inner loop stopped because the buffer was full. The loops return and are resumed,
/// rather than call `drain`, because a call would spill their vectors from the registers.
struct Cursor {
  std::size_t i = 0;
  /// 0 if the loop has not begun on i.
  std::size_t j = 0;
};

/// Runs the inner loop `step(cursor, end, full)`, and drains its masks into `out`, until `cursor.i`
/// reaches `size`. `slots[index]` is the slot of the entry at an index.
template <bool Within, class Step>
HWY_INLINE void collect_overlaps(const search::Slot* slots, std::size_t size,
                                 search::CandidateBuffer& out, const Step& step) {
  OverlapBuffer buffer(slots, out);
  for (Cursor cursor; cursor.i < size;) {
    buffer.drain<Within>(step(cursor, buffer.begin(), buffer.begin() + OverlapBuffer::capacity));
  }
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
