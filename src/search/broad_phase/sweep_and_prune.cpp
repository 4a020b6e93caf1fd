// The inner loops of sweep and prune. They compare a vector of quantised AABBs at a time, with x
// and y packed into each 32-bit lane (SIMD within a register).
#include "search/broad_phase/sweep_and_prune.hpp"

#include <algorithm>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/broad_phase/sweep_and_prune.cpp"
#include <hwy/foreach_target.h>

#include "search/broad_phase/overlap_buffer-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::CandidateBuffer;
using search::GridEntry;
using search::Slot;
using search::SweepArray;

struct Corners {
  WordLanes low, high;
};

HWY_INLINE Corners load(const SweepArray& array, std::size_t i) {
  return {hn::LoadU(Words(), array.low + i), hn::LoadU(Words(), array.high + i)};
}

HWY_INLINE WordLanes width_of(const Corners& box) {
  return (box.high - box.low) & hn::Set(Words(), 0xFFFF);
}

/// One subtraction compares x and y at once.
HWY_INLINE WordMask overlap(const Corners& a, const Corners& b) {
  const Words d;
  return (((a.high - b.low) | (b.high - a.low)) & hn::Set(d, GridEntry::apart)) == hn::Zero(d);
}

/// For AABBs that overlap: whether their overlaps in x and y add up to the least overlap. `depth`
/// is that least overlap, shifted left by 16, less one.
HWY_INLINE WordMask deep_enough(const Corners& a, const Corners& b, WordLanes depth) {
  const hn::RebindToSigned<Words> di;
#if HWY_TARGET == HWY_SCALAR
  const WordLanes depths = a.high - b.low;  // No less than the true depths.
#else
  const hn::Repartition<std::int16_t, Words> halves;
  const WordLanes depths = hn::BitCast(
      Words(), hn::Min(hn::BitCast(halves, a.high - b.low), hn::BitCast(halves, b.high - a.low)));
#endif
  return hn::RebindMask(
      Words(), hn::BitCast(di, depths + hn::ShiftLeft<16>(depths)) > hn::BitCast(di, depth));
}

/// Each lane takes one entry, and all lanes step ahead together until none has a neighbour left
/// within reach. An entry has few such neighbours, so this fills the lanes better than testing one
/// entry against a vector of others.
HWY_NOINLINE OverlapMask* step_within(const SweepArray& original, std::uint32_t least_overlap,
                                      Cursor& cursor, OverlapMask* end, const OverlapMask* full) {
  const SweepArray array = original;
  const Words d;
  const hn::RebindToSigned<Words> di;
  const WordLanes depth = hn::Set(d, (least_overlap << 16) - 1);
  std::size_t resume = cursor.j;
  for (std::size_t i = cursor.i; i < array.size; i += hn::Lanes(d), resume = 0) {
    const Corners here = load(array, i);
    const WordLanes span = hn::ShiftRight<32 - SweepArray::position_bits>(
                               width_of(here) * hn::Set(d, array.position_scale)) +
                           hn::Set(d, 1);
    const WordLanes cell_end =
        (hn::LoadU(d, array.position + i) + span) | hn::Set(d, (1U << array.cell_shift) - 1);
    const auto beyond = hn::BitCast(
        di, hn::IfThenElseZero(hn::FirstN(d, array.size - i), cell_end + hn::Set(d, 1)));
    for (std::size_t j = math::max(i + 1, resume);; ++j) {
      const WordMask in_reach =
          hn::RebindMask(d, hn::BitCast(di, hn::LoadU(d, array.position + j)) < beyond);
      if (hn::AllFalse(d, in_reach)) break;
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      const Corners there = load(array, j);
      end = OverlapBuffer::add(
          end, hn::And(hn::And(in_reach, overlap(here, there)), deep_enough(here, there, depth)), i,
          j);
    }
  }
  cursor.i = array.size;
  return end;
}

/// Only the entries from `first` up to `end` can overlap a probe. Those from `array.size` on are
/// repeats.
struct Range {
  std::size_t first, end;
};

HWY_INLINE Range range_of(const SweepArray& array, const GridEntry& probe) {
  const std::uint32_t left = array.position_of(probe.hashed_x - array.widest);
  const std::uint32_t right = left + array.span_of(array.widest + probe.width());
  return {array.starts[left >> array.cell_shift], array.starts[(right >> array.cell_shift) + 1]};
}

/// Tests each probe, at i, against a vector of the entries in its range, at j.
HWY_NOINLINE OverlapMask* step_probes(const SweepArray& original, std::span<const GridEntry> probes,
                                      Cursor& cursor, OverlapMask* end, const OverlapMask* full) {
  const SweepArray array = original;
  const Words d;
  std::size_t resume = cursor.j;
  for (std::size_t i = cursor.i; i < probes.size(); ++i, resume = 0) {
    const GridEntry probe = probes[i];
    const Range range = range_of(array, probe);
    const Corners here{hn::Set(d, probe.low), hn::Set(d, probe.high)};
    std::size_t j = math::max(range.first, resume);
    do {
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      const WordMask in_reach = hn::FirstN(d, math::min(range.end - j, hn::Lanes(d)));
      end =
          OverlapBuffer::add(end, hn::And(in_reach, overlap(here, load(array, j))), probe.slot, j);
      j += hn::Lanes(d);
    } while (j < range.end);
  }
  cursor.i = probes.size();
  return end;
}

/// As `step_probes`, but skips an entry whose mailbox already holds the circle.
HWY_NOINLINE OverlapMask* step_fragments(const SweepArray& original,
                                         std::span<const GridEntry> fragments, Slot* mailboxes,
                                         Cursor& cursor, OverlapMask* end,
                                         const OverlapMask* full) {
  const SweepArray array = original;
  const Words d;
  std::size_t resume = cursor.j;
  for (std::size_t i = cursor.i; i < fragments.size(); ++i, resume = 0) {
    const GridEntry fragment = fragments[i];
    const Range range = range_of(array, fragment);
    const Corners here{hn::Set(d, fragment.low), hn::Set(d, fragment.high)};
    const WordLanes circle = hn::Set(d, fragment.slot);
    for (std::size_t j = math::max(range.first, resume); j < range.end;) {
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      // A repeated entry has no mailbox of its own, so its original is tested instead.
      const std::size_t at = j < array.size ? j : j - array.size;
      const std::size_t count = math::min(math::min(range.end - j, array.size - at), hn::Lanes(d));
      const WordLanes last_met = hn::LoadU(d, mailboxes + at);
      const WordMask met = hn::And(hn::FirstN(d, count), overlap(here, load(array, at)));
      hn::StoreU(hn::IfThenElse(met, circle, last_met), d, mailboxes + at);
      end = OverlapBuffer::add(end, hn::AndNot(last_met == circle, met), fragment.slot, at);
      j += count;
    }
  }
  cursor.i = fragments.size();
  return end;
}

}  // namespace

void sweep_within(const SweepArray& array, std::uint32_t least_overlap, CandidateBuffer& out) {
  collect_overlaps<true>(array.slot, array.size, out,
                         [&](Cursor& cursor, OverlapMask* end, const OverlapMask* full) HWY_ATTR {
                           return step_within(array, least_overlap, cursor, end, full);
                         });
}

void sweep_probes(const SweepArray& array, std::span<const GridEntry> probes,
                  CandidateBuffer& out) {
  collect_overlaps<false>(array.slot, probes.size(), out,
                          [&](Cursor& cursor, OverlapMask* end, const OverlapMask* full)
                              HWY_ATTR { return step_probes(array, probes, cursor, end, full); });
}

void sweep_fragments(const SweepArray& array, const search::BinView<GridEntry>& fragments,
                     Buffer<Slot>& memory, CandidateBuffer& out) {
  if (fragments.size() == 0) return;
  constexpr Slot nobody = ~Slot{0};
  Slot* mailboxes = memory.reserve(array.size + input::max_lanes);
  std::fill_n(mailboxes, array.size + input::max_lanes, nobody);
  fragments.for_each_page([&](std::span<const GridEntry> page) HWY_ATTR {
    collect_overlaps<false>(
        array.slot, page.size(), out,
        [&](Cursor& cursor, OverlapMask* end, const OverlapMask* full)
            HWY_ATTR { return step_fragments(array, page, mailboxes, cursor, end, full); });
  });
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(sweep_within);
HWY_EXPORT(sweep_probes);
HWY_EXPORT(sweep_fragments);

void search::sweep_within(const SweepArray& array, std::uint32_t least_overlap,
                          CandidateBuffer& out) {
  HWY_DYNAMIC_DISPATCH(sweep_within)(array, least_overlap, out);
}

void search::sweep_probes(const SweepArray& array, std::span<const GridEntry> probes,
                          CandidateBuffer& out) {
  HWY_DYNAMIC_DISPATCH(sweep_probes)(array, probes, out);
}

void search::sweep_fragments(const SweepArray& array, const BinView<GridEntry>& fragments,
                             Buffer<Slot>& mailboxes, CandidateBuffer& out) {
  HWY_DYNAMIC_DISPATCH(sweep_fragments)(array, fragments, mailboxes, out);
}

}  // namespace carom
#endif
