#include "search/scan.hpp"

#include <algorithm>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/scan.cpp"
#include <hwy/foreach_target.h>

#include "search/bounds-inl.hpp"
#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using search::Candidates;
using search::Entry;
using search::FloatBoxes;
using search::Slot;
using search::Tape;
using Words = hn::ScalableTag<std::uint32_t>;
using WordLanes = hn::Vec<Words>;
using WordMask = hn::Mask<Words>;

/// The lanes in which one step of a scan found overlaps. Most steps find few or none, so noting
/// them costs less than packing vectors of slots, and neither takes a branch.
struct Note {
  std::uint32_t lanes;
  /// A slot, or for a scan within a tape the index of lane 0's.
  std::uint32_t a;
  /// The index of lane 0's slot.
  std::uint32_t b;
};

class Notebook {
 public:
  static constexpr std::size_t capacity = Candidates::spare;

  Notebook(const Slot* slots, Candidates& out) : slots_(slots), out_(out) {}

  Note* begin() { return notes_; }

  /// Returns the new end.
  static HWY_INLINE Note* add(Note* end, WordMask found, std::size_t a, std::size_t b) {
    const unsigned lanes = lane_bits(Words(), found);
    *end = {lanes, static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(b)};
    return end + (lanes != 0 ? 1 : 0);
  }

  /// Turns the notes into candidates, one lane of each in every round.
  template <bool Within>
  HWY_NOINLINE Note* pass_on(Note* end) {
    const Slot* slots = slots_;
    while (end != notes_) {
      Slot* a = out_.a + out_.count;
      Slot* b = out_.b + out_.count;
      out_.count += end - notes_;
      Note* kept = notes_;
      for (const Note* next = notes_; next != end; ++next) {
        const Note note = *next;
        const auto lane =
            static_cast<std::uint32_t>(hwy::Num0BitsBelowLS1Bit_Nonzero32(note.lanes));
        *a++ = Within ? slots[note.a + lane] : note.a;
        *b++ = slots[note.b + lane];
        const std::uint32_t rest = note.lanes & (note.lanes - 1);
        *kept = {rest, note.a, note.b};
        kept += rest != 0 ? 1 : 0;
      }
      end = kept;
      if (out_.count >= Candidates::batch) out_.flush();
    }
    return notes_;
  }

 private:
  const Slot* slots_;
  Candidates& out_;
  Note notes_[capacity];
};

struct Corners {
  WordLanes low, high;
};

HWY_INLINE Corners load(const Tape& tape, std::size_t i) {
  return {hn::LoadU(Words(), tape.low + i), hn::LoadU(Words(), tape.high + i)};
}

HWY_INLINE WordLanes width_of(const Corners& box) {
  return (box.high - box.low) & hn::Set(Words(), 0xFFFF);
}

/// One subtraction compares x and y at once.
HWY_INLINE WordMask overlap(const Corners& a, const Corners& b) {
  const Words d;
  return (((a.high - b.low) | (b.high - a.low)) & hn::Set(d, Entry::apart)) == hn::Zero(d);
}

/// For boxes that overlap. `depth` is the least depth, shifted left by 16, less one.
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

/// Where a scan stopped because the notebook was full. The loops call nothing, and are resumed
/// instead, because a call would drive their vectors out of the registers.
struct Cursor {
  std::size_t i = 0;
  /// 0 if it has not begun on i.
  std::size_t j = 0;
};

// Each lane takes one entry, and all step ahead together until none has a neighbour left in reach.
// Few neighbours are in reach, so that fills the lanes better than one entry against a vector.
HWY_NOINLINE Note* step_within(const Tape& original, std::uint32_t least_depth, Cursor& cursor,
                               Note* end, const Note* full) {
  const Tape tape = original;
  const Words d;
  const hn::RebindToSigned<Words> di;
  const WordLanes depth = hn::Set(d, (least_depth << 16) - 1);
  std::size_t resume = cursor.j;
  for (std::size_t i = cursor.i; i < tape.size; i += hn::Lanes(d), resume = 0) {
    const Corners here = load(tape, i);
    const WordLanes span =
        hn::ShiftRight<32 - Tape::position_bits>(width_of(here) * hn::Set(d, tape.stretch)) +
        hn::Set(d, 1);
    const WordLanes column_end =
        (hn::LoadU(d, tape.position + i) + span) | hn::Set(d, (1U << tape.column_shift) - 1);
    const auto beyond = hn::BitCast(
        di, hn::IfThenElseZero(hn::FirstN(d, tape.size - i), column_end + hn::Set(d, 1)));
    for (std::size_t j = math::max(i + 1, resume);; ++j) {
      const WordMask in_reach =
          hn::RebindMask(d, hn::BitCast(di, hn::LoadU(d, tape.position + j)) < beyond);
      if (hn::AllFalse(d, in_reach)) break;
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      const Corners there = load(tape, j);
      end = Notebook::add(
          end, hn::And(hn::And(in_reach, overlap(here, there)), deep_enough(here, there, depth)), i,
          j);
    }
  }
  cursor.i = tape.size;
  return end;
}

/// The entries from `first` up to `end` are all that could overlap the probe. Those from
/// `tape.size` on are repeats.
struct Range {
  std::size_t first, end;
};

HWY_INLINE Range range_of(const Tape& tape, const Entry& probe) {
  const std::uint32_t left = tape.position_of(probe.place - tape.widest);
  const std::uint32_t right = left + tape.span_of(tape.widest + probe.width());
  return {tape.starts[left >> tape.column_shift], tape.starts[(right >> tape.column_shift) + 1]};
}

HWY_NOINLINE Note* step_against(const Tape& original, std::span<const Entry> probes, Cursor& cursor,
                                Note* end, const Note* full) {
  const Tape tape = original;
  const Words d;
  std::size_t resume = cursor.j;
  for (std::size_t i = cursor.i; i < probes.size(); ++i, resume = 0) {
    const Entry probe = probes[i];
    const Range range = range_of(tape, probe);
    const Corners here{hn::Set(d, probe.low), hn::Set(d, probe.high)};
    std::size_t j = math::max(range.first, resume);
    do {
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      const WordMask in_reach = hn::FirstN(d, math::min(range.end - j, hn::Lanes(d)));
      end = Notebook::add(end, hn::And(in_reach, overlap(here, load(tape, j))), probe.slot, j);
      j += hn::Lanes(d);
    } while (j < range.end);
  }
  cursor.i = probes.size();
  return end;
}

HWY_NOINLINE Note* step_tiles(const Tape& original, std::span<const Entry> tiles, Slot* mailboxes,
                              Cursor& cursor, Note* end, const Note* full) {
  const Tape tape = original;
  const Words d;
  std::size_t resume = cursor.j;
  for (std::size_t i = cursor.i; i < tiles.size(); ++i, resume = 0) {
    const Entry tile = tiles[i];
    const Range range = range_of(tape, tile);
    const Corners here{hn::Set(d, tile.low), hn::Set(d, tile.high)};
    const WordLanes circle = hn::Set(d, tile.slot);
    for (std::size_t j = math::max(range.first, resume); j < range.end;) {
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      // A repeat has no mailbox, so its original stands in for it.
      const std::size_t at = j < tape.size ? j : j - tape.size;
      const std::size_t count = math::min(math::min(range.end - j, tape.size - at), hn::Lanes(d));
      const WordLanes last_met = hn::LoadU(d, mailboxes + at);
      const WordMask met = hn::And(hn::FirstN(d, count), overlap(here, load(tape, at)));
      hn::StoreU(hn::IfThenElse(met, circle, last_met), d, mailboxes + at);
      end = Notebook::add(end, hn::AndNot(last_met == circle, met), tile.slot, at);
      j += count;
    }
  }
  cursor.i = tiles.size();
  return end;
}

/// Runs `step(cursor, end, full)` until it has come to `size`.
template <bool Within, class Step>
HWY_INLINE void scan(const Slot* slots, std::size_t size, Candidates& out, const Step& step) {
  Notebook notebook(slots, out);
  for (Cursor cursor; cursor.i < size;) {
    notebook.pass_on<Within>(step(cursor, notebook.begin(), notebook.begin() + Notebook::capacity));
  }
}

/// Each vector of `b`, at i, against the boxes of `a`, at j. Within one set, those before the lane.
template <bool Within>
HWY_NOINLINE Note* step_all(const FloatBoxes a, const FloatBoxes b, Cursor& cursor, Note* end,
                            const Note* full) {
  const hn::ScalableTag<float> d;
  std::size_t resume = cursor.j;
  for (std::size_t i = cursor.i; i < b.size; i += hn::Lanes(d), resume = 0) {
    const auto x0 = hn::LoadU(d, b.x0 + i);
    const auto x1 = hn::LoadU(d, b.x1 + i);
    const auto y0 = hn::LoadU(d, b.y0 + i);
    const auto y1 = hn::LoadU(d, b.y1 + i);
    const auto overlaps = [&](std::size_t j) HWY_ATTR {
      const auto in_x = hn::And(x0 <= hn::Set(d, a.x1[j]), hn::Set(d, a.x0[j]) <= x1);
      const auto in_y = hn::And(y0 <= hn::Set(d, a.y1[j]), hn::Set(d, a.y0[j]) <= y1);
      return hn::RebindMask(Words(), hn::And(in_x, in_y));
    };
    std::size_t j = resume;
    for (const std::size_t before = Within ? i : a.size; j < before; ++j) {
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      end = Notebook::add(end, overlaps(j), a.slot[j], i);
    }
    for (; Within && j < math::min(i + hn::Lanes(d), a.size); ++j) {
      if (HWY_UNLIKELY(end == full)) return cursor = {i, j}, end;
      end =
          Notebook::add(end, hn::AndNot(hn::FirstN(Words(), j - i + 1), overlaps(j)), a.slot[j], i);
    }
  }
  cursor.i = b.size;
  return end;
}

}  // namespace

void scan_within(const Tape& tape, std::uint32_t least_depth, Candidates& out) {
  scan<true>(tape.slot, tape.size, out, [&](Cursor& cursor, Note* end, const Note* full) HWY_ATTR {
    return step_within(tape, least_depth, cursor, end, full);
  });
}

void scan_against(const Tape& tape, std::span<const Entry> probes, Candidates& out) {
  scan<false>(tape.slot, probes.size(), out,
              [&](Cursor& cursor, Note* end, const Note* full)
                  HWY_ATTR { return step_against(tape, probes, cursor, end, full); });
}

void scan_tiles(const Tape& tape, const search::Pile<Entry>& tiles, Buffer<Slot>& memory,
                Candidates& out) {
  if (tiles.size() == 0) return;
  constexpr Slot nobody = ~Slot{0};
  Slot* mailboxes = memory.reserve(tape.size + input::max_lanes);
  std::fill_n(mailboxes, tape.size + input::max_lanes, nobody);
  tiles.each_page([&](std::span<const Entry> page) HWY_ATTR {
    scan<false>(tape.slot, page.size(), out,
                [&](Cursor& cursor, Note* end, const Note* full)
                    HWY_ATTR { return step_tiles(tape, page, mailboxes, cursor, end, full); });
  });
}

// Rounding to float keeps the order of any two ends, so boxes that overlap still do.
void append_boxes(const search::Frame& frame, const input::Block& circles, const Slot* slots,
                  std::size_t count, FloatBoxes& boxes) {
  const std::size_t first = boxes.size;
  each_box(frame, circles, count, [&](std::size_t i, const BoxLanes& box) HWY_ATTR {
    const hn::Rebind<float, Doubles> d;
    const Extent x = without_nans(box.x);
    const Extent y = without_nans(box.y);
    hn::StoreU(hn::DemoteTo(d, x.low), d, boxes.x0 + first + i);
    hn::StoreU(hn::DemoteTo(d, x.high), d, boxes.x1 + first + i);
    hn::StoreU(hn::DemoteTo(d, y.low), d, boxes.y0 + first + i);
    hn::StoreU(hn::DemoteTo(d, y.high), d, boxes.y1 + first + i);
  });
  std::copy_n(slots, count, boxes.slot + first);
  boxes.size += count;
  for (float* ends : {boxes.x0, boxes.x1, boxes.y0, boxes.y1}) {  // These overlap nothing.
    std::fill_n(ends + boxes.size, input::max_lanes, static_cast<float>(math::nan));
  }
}

void scan_all(const FloatBoxes& a, const FloatBoxes& b, Candidates& out) {
  scan<false>(b.slot, b.size, out, [&](Cursor& cursor, Note* end, const Note* full) HWY_ATTR {
    return &a == &b ? step_all<true>(a, b, cursor, end, full)
                    : step_all<false>(a, b, cursor, end, full);
  });
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(scan_within);
HWY_EXPORT(scan_against);
HWY_EXPORT(scan_tiles);
HWY_EXPORT(append_boxes);
HWY_EXPORT(scan_all);

void search::scan_within(const Tape& tape, std::uint32_t least_depth, Candidates& out) {
  HWY_DYNAMIC_DISPATCH(scan_within)(tape, least_depth, out);
}

void search::scan_against(const Tape& tape, std::span<const Entry> probes, Candidates& out) {
  HWY_DYNAMIC_DISPATCH(scan_against)(tape, probes, out);
}

void search::scan_tiles(const Tape& tape, const Pile<Entry>& tiles, Buffer<Slot>& mailboxes,
                        Candidates& out) {
  HWY_DYNAMIC_DISPATCH(scan_tiles)(tape, tiles, mailboxes, out);
}

void search::append_boxes(const Frame& frame, const input::Block& circles, const Slot* slots,
                          std::size_t count, FloatBoxes& boxes) {
  HWY_DYNAMIC_DISPATCH(append_boxes)(frame, circles, slots, count, boxes);
}

void search::scan_all(const FloatBoxes& a, const FloatBoxes& b, Candidates& out) {
  HWY_DYNAMIC_DISPATCH(scan_all)(a, b, out);
}

}  // namespace carom
#endif
