// The inner loops of sweep and prune. They compare a vector of quantised AABBs at a time, with x
// and y packed into each 32-bit lane.
#include "search/broad_phase/sweep_and_prune.hpp"

#include <algorithm>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/broad_phase/sweep_and_prune.cpp"
#include <hwy/foreach_target.h>

#include "search/broad_phase/overlap_buffer-inl.hpp"
#include "search/broad_phase/rounded_boxes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::CandidateBuffer;
using search::GridEntry;
using search::Probes;
using search::Slot;
using search::SweepArray;

HWY_INLINE Corners corners_at(const SweepArray& array, std::size_t i) {
  return {load_words(array.low + i), load_words(array.high + i)};
}

HWY_INLINE MovingBox moving_box_at(const SweepArray& array, std::size_t i) {
  return {load_words(array.centre + i), load_words(array.half + i), load_words(array.normal + i)};
}

/// `SweepArray::position_of`, for a vector.
HWY_INLINE WordLanes positions_of(const SweepArray& array, WordLanes hashed_x) {
  return hn::ShiftRight<32 - SweepArray::position_bits>(hashed_x * all_words(array.position_scale));
}

/// Each lane takes one entry, and all lanes step ahead together until none has a neighbour left
/// within range. An entry has few such neighbours, so this fills the lanes better than testing one
/// entry against a vector of others.
///
/// A lane that steps beyond its range does no harm, except near the ends of the axis, where it
/// could meet a pair that is also met the other way round. So only there are the lanes masked.
template <bool Kinetic>
HWY_NOINLINE void step_within(const SweepArray& original, std::uint32_t reach,
                              CandidateBuffer& out) {
  const SweepArray array = original;
  const RoundedBoxes test(reach);
  OverlapBuffer found(array.slot, out);
  constexpr std::size_t steps_at_once = 4;
  constexpr std::size_t steps_in_a_mask = 16;
  std::size_t size = 0;
  for (std::size_t i = 0; i < array.size; i += word_lanes) {
    const Corners box = corners_at(array, i);
    const Corners shrunk = test.shrunk(box);
    const MovingBox moving =
        Kinetic ? moving_box_at(array, i) : MovingBox{box.low, box.low, box.low};
    const auto may_collide = [&](std::size_t j) HWY_ATTR {
      return Kinetic ? meet(moving, moving_box_at(array, j))
                     : test.touch(gaps_between(shrunk, corners_at(array, j)));
    };
    const WordLanes right = load_words(array.position + i) + positions_of(array, widths_of(box));
    const WordLanes beyond =
        ((right + all_words(1)) | all_words((1U << array.cell_shift) - 1)) + all_words(1);
    const auto in_range = [&](std::size_t j)
                              HWY_ATTR { return is_less(load_words(array.position + j), beyond); };
    const auto has_entry = [&]() HWY_ATTR { return hn::FirstN(Words(), array.size - i); };

    bool more = true;
    for (std::size_t j = i + 1; more;) {
      const std::size_t first = j;
      WordLanes bits = all_words(0);
      do {
        for (std::size_t k = 0; k < steps_at_once; ++k) {
          bits = xy::shift_in(bits, may_collide(j + k));
        }
        j += steps_at_once;
        more = !hn::AllFalse(Words(), in_range(j));
      } while (more && j - first < steps_in_a_mask);

      if (HWY_UNLIKELY(i < array.repeats || j + word_lanes > array.size)) {
        WordLanes allowed = all_words(0);
        for (std::size_t k = first; k < j; ++k) {
          allowed = xy::shift_in(allowed, hn::And(has_entry(), in_range(k)));
        }
        bits = bits & allowed;
        more = !hn::AllFalse(Words(), hn::And(has_entry(), in_range(j)));
      }
      if (first == i + 1 && i + word_lanes <= array.size && nonzero_lanes(bits) != 0) {
        out.circles_b.fetch(std::span<const Slot, word_lanes>(array.slot + i, word_lanes));
      }
      size = found.add(size, hn::ShiftRightSame(bits, static_cast<int>(32 - (j - first))),
                       load_words(array.slot + i), counting_from(first));
    }
  }
  found.finish(size);
}

/// The cells in which the entries can lie that overlap each probe: from `first` up to `end`.
struct CellRanges {
  WordLanes first, end;
};

HWY_INLINE CellRanges cells_near(const SweepArray& array, WordLanes hashed_x, const Corners& box) {
  const WordLanes widest = all_words(array.widest);
  const WordLanes left = positions_of(array, hashed_x - widest);
  const WordLanes right = left + positions_of(array, widest + widths_of(box)) + all_words(1);
  return {hn::ShiftRightSame(left, array.cell_shift),
          hn::ShiftRightSame(right, array.cell_shift) + all_words(1)};
}

/// Tests each probe against the entries in its range, in rounds. A round takes one vector of
/// entries for each probe, and keeps the probes that have more. So no branch depends on the length
/// of a range.
template <bool Kinetic>
HWY_NOINLINE std::size_t step_probes(const SweepArray& original, const Probes& probes,
                                     OverlapBuffer& found, std::size_t size) {
  const SweepArray array = original;
  const RoundedBoxes test(probes.reach);
  std::size_t count = probes.size;
  struct alignas(32) {
    /// The shrunk corners, or the centre and half-size of a moving box.
    std::uint32_t low[Probes::room], high[Probes::room];
    std::uint32_t normal[Kinetic ? Probes::room : 1];
    std::uint32_t slot[Probes::room];
    std::uint32_t first[Probes::room], end[Probes::room];
    std::uint32_t masks[Probes::room];
  } own;

  for (std::size_t i = 0; i < count; i += word_lanes) {
    const Corners box{load_words(probes.low + i), load_words(probes.high + i)};
    const Corners shrunk = test.shrunk(box);
    const MovingBox moving = moving_box(box, Kinetic ? load_words(probes.normal + i) : box.low);
    const CellRanges cells = cells_near(array, load_words(probes.hashed_x + i), box);
    store_words(Kinetic ? moving.centre : shrunk.low, own.low + i);
    store_words(Kinetic ? moving.half : shrunk.high, own.high + i);
    if constexpr (Kinetic) store_words(moving.normal, own.normal + i);
    store_words(load_words(probes.slot + i), own.slot + i);
    store_words(cells.first, own.first + i);
    store_words(cells.end, own.end + i);
  }

  const auto test_next_entries = [&](std::size_t i, std::size_t j) HWY_ATTR {
    const WordLanes low = all_words(own.low[i]);
    const WordLanes high = all_words(own.high[i]);
    if constexpr (Kinetic) {
      own.masks[i] =
          lane_bits(Words(), meet({low, high, all_words(own.normal[i])}, moving_box_at(array, j)));
    } else {
      own.masks[i] =
          lane_bits(Words(), test.touch(gaps_between({low, high}, corners_at(array, j))));
    }
  };
  HWY_UNROLL(2)
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint32_t first = array.starts[own.first[i]];
    own.first[i] = first;
    own.end[i] = array.starts[own.end[i]];
    test_next_entries(i, first);
  }

  while (count > 0) {
    store_words(all_words(0), own.first + count);
    store_words(all_words(0), own.end + count);
    store_words(all_words(0), own.masks + count);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; i += word_lanes) {
      const WordLanes first = load_words(own.first + i);
      const WordLanes end = load_words(own.end + i);
      const WordLanes slot = load_words(own.slot + i);
      const WordLanes in_range =
          (all_words(1) << hn::Min(end - first, all_words(word_lanes))) - all_words(1);
      size = found.add(size, load_words(own.masks + i) & in_range, slot, first);
      const WordLanes next = first + all_words(word_lanes);
      const ChosenLanes chosen(lane_bits(Words(), is_less(next, end)));
      chosen.store(next, own.first + kept);
      chosen.store(end, own.end + kept);
      chosen.store(slot, own.slot + kept);
      chosen.store(load_words(own.low + i), own.low + kept);
      chosen.store(load_words(own.high + i), own.high + kept);
      if constexpr (Kinetic) chosen.store(load_words(own.normal + i), own.normal + kept);
      kept += chosen.count();
    }
    count = kept;
    HWY_UNROLL(2)
    for (std::size_t i = 0; i < count; ++i) test_next_entries(i, own.first[i]);
  }
  return size;
}

/// Tests a fragment against the entries in its range, but skips those whose mailbox already holds
/// its circle.
HWY_INLINE std::size_t step_fragment(const SweepArray& array, const GridEntry& fragment,
                                     Slot* mailboxes, OverlapBuffer& found, std::size_t size) {
  const std::uint32_t left = array.position_of(fragment.hashed_x - array.widest);
  const std::uint32_t right = left + array.position_of(array.widest + fragment.width()) + 1;
  const std::size_t end = array.starts[(right >> array.cell_shift) + 1];
  const Corners here{all_words(fragment.low), all_words(fragment.high)};
  const WordLanes circle = all_words(fragment.slot);
  for (std::size_t j = array.starts[left >> array.cell_shift]; j < end;) {
    // A repeated entry has no mailbox of its own, so its original is tested instead.
    const std::size_t at = j < array.size ? j : j - array.size;
    const std::size_t count = math::min(math::min(end - j, array.size - at), word_lanes);
    const WordLanes last_met = load_words(mailboxes + at);
    const WordMask met =
        hn::And(hn::FirstN(Words(), count), overlap(gaps_between(here, corners_at(array, at))));
    store_words(hn::IfThenElse(met, circle, last_met), mailboxes + at);
    size =
        found.add(size, lane_bits(Words(), hn::AndNot(last_met == circle, met)), fragment.slot, at);
    j += count;
  }
  return size;
}

/// Sets the probes to a page of entries.
HWY_INLINE void transpose(std::span<const GridEntry> page, Probes& probes) {
  static_assert(search::Bins<GridEntry>::page_items <= Probes::capacity);
  probes.size = page.size();
  // A page has room for whole vectors. What lies beyond its end is ignored.
  for (std::size_t i = 0; i < page.size(); i += word_lanes) {
    const EntryLanes entries = load_entries(page.data() + i);
    store_words(entries.box.low, probes.low + i);
    store_words(entries.box.high, probes.high + i);
    store_words(entries.hashed_x, probes.hashed_x + i);
    store_words(entries.slot, probes.slot + i);
  }
}

}  // namespace

void sweep_within(const SweepArray& array, std::uint32_t reach, CandidateBuffer& out) {
  array.normal != nullptr ? step_within<true>(array, reach, out)
                          : step_within<false>(array, reach, out);
}

void sweep_probes(const SweepArray& array, const search::BinView<GridEntry>& entries,
                  const std::uint32_t* normals, std::uint32_t reach, CandidateBuffer& out) {
  OverlapBuffer found(array.slot, out);
  std::size_t size = 0;
  Probes probes;
  probes.reach = reach;
  entries.for_each_page([&](std::span<const GridEntry> page) HWY_ATTR {
    transpose(page, probes);
    if (normals != nullptr) {
      for (std::size_t i = 0; i < page.size(); ++i) probes.normal[i] = normals[page[i].slot];
      size = step_probes<true>(array, probes, found, size);
    } else {
      out.circles_a.fetch(std::span<const Slot>(probes.slot, probes.size));
      size = step_probes<false>(array, probes, found, size);
    }
  });
  found.finish(size);
}

void keep_occupied(const search::Occupancy& occupancy, Probes& probes) {
  constexpr int bits = search::Occupancy::stretch_bits;
  const std::size_t count = probes.size;
  alignas(32) std::uint32_t words[Probes::room];
  for (std::size_t i = 0; i < count; i += word_lanes) {
    store_words(hn::ShiftRight<bits + 3>(load_words(probes.hashed_x + i)) &
                    all_words(occupancy.byte_mask()),
                words + i);
  }
  for (std::size_t i = 0; i < count; i += word_lanes) {
    for (std::size_t k = 0; k < word_lanes; ++k) words[i + k] = occupancy.word(words[i + k]);
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; i += word_lanes) {
    const Corners box{load_words(probes.low + i), load_words(probes.high + i)};
    const WordLanes x = load_words(probes.hashed_x + i);
    const WordLanes slot = load_words(probes.slot + i);
    const WordLanes first = hn::ShiftRight<bits>(x) & all_words(7);
    const WordLanes more = hn::ShiftRight<bits>((x & all_words((1U << bits) - 1)) + widths_of(box));
    // What lies beyond the last probe must not shift by 32 or more.
    const WordLanes covered = (all_words(2) << (more & all_words(31))) - all_words(1);
    const ChosenLanes chosen(nonzero_lanes((load_words(words + i) >> first) & covered) &
                             first_lanes(count - i));
    chosen.store(box.low, probes.low + kept);
    chosen.store(box.high, probes.high + kept);
    chosen.store(x, probes.hashed_x + kept);
    chosen.store(slot, probes.slot + kept);
    kept += chosen.count();
  }
  probes.size = kept;
}

void sweep_stream(const SweepArray& array, FunctionRef<const Probes*()> next,
                  CandidateBuffer& out) {
  OverlapBuffer found(array.slot, out);
  std::size_t size = 0;
  while (const Probes* probes = next()) {
    size = array.normal != nullptr ? step_probes<true>(array, *probes, found, size)
                                   : step_probes<false>(array, *probes, found, size);
  }
  found.finish(size);
}

void sweep_fragments(const SweepArray& original, const search::BinView<GridEntry>& fragments,
                     Buffer<Slot>& memory, CandidateBuffer& out) {
  if (fragments.size() == 0) return;
  constexpr Slot nobody = ~Slot{0};
  Slot* mailboxes = memory.reserve(original.size + word_lanes);
  std::fill_n(mailboxes, original.size + word_lanes, nobody);
  OverlapBuffer found(original.slot, out);
  std::size_t masks = 0;
  fragments.for_each_page([&](std::span<const GridEntry> page) HWY_ATTR {
    const SweepArray array = original;
    std::size_t size = masks;
    for (const GridEntry fragment : page) {
      size = step_fragment(array, fragment, mailboxes, found, size);
    }
    masks = size;
  });
  found.finish(masks);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(sweep_within);
HWY_EXPORT(sweep_probes);
HWY_EXPORT(keep_occupied);
HWY_EXPORT(sweep_stream);
HWY_EXPORT(sweep_fragments);

void search::sweep_within(const SweepArray& array, std::uint32_t reach, CandidateBuffer& out) {
  HWY_DYNAMIC_DISPATCH(sweep_within)(array, reach, out);
}

void search::sweep_probes(const SweepArray& array, const BinView<GridEntry>& probes,
                          const std::uint32_t* normals, std::uint32_t reach, CandidateBuffer& out) {
  HWY_DYNAMIC_DISPATCH(sweep_probes)(array, probes, normals, reach, out);
}

void search::keep_occupied(const Occupancy& occupancy, Probes& probes) {
  HWY_DYNAMIC_DISPATCH(keep_occupied)(occupancy, probes);
}

void search::sweep_stream(const SweepArray& array, FunctionRef<const Probes*()> next,
                          CandidateBuffer& out) {
  HWY_DYNAMIC_DISPATCH(sweep_stream)(array, next, out);
}

void search::sweep_fragments(const SweepArray& array, const BinView<GridEntry>& fragments,
                             Buffer<Slot>& mailboxes, CandidateBuffer& out) {
  HWY_DYNAMIC_DISPATCH(sweep_fragments)(array, fragments, mailboxes, out);
}

}  // namespace carom
#endif
