#include "search/scan.hpp"

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/scan.cpp"
#include <hwy/foreach_target.h>

#include "search/bounds-inl.hpp"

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

/// Keeps the count in a register, where stores to the arrays cannot be feared to change it.
class Output {
 public:
  explicit Output(Candidates& out) : out_(out), count_(out.count) {}
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() { out_.count = count_; }

  HWY_INLINE void add(WordLanes a, WordLanes b, WordMask chosen) {
    add_packed(hn::Compress(a, chosen), b, chosen);
  }

  /// For an `a` that is the same in all lanes.
  HWY_INLINE void add_packed(WordLanes a, WordLanes b, WordMask chosen) {
    const Words d;
    hn::StoreU(a, d, out_.a + count_);
    hn::StoreU(hn::Compress(b, chosen), d, out_.b + count_);
    count_ += hn::CountTrue(d, chosen);
    if (HWY_UNLIKELY(count_ >= Candidates::batch)) {
      out_.count = count_;
      out_.flush();
      count_ = 0;
    }
  }

 private:
  Candidates& out_;
  std::size_t count_;
};

struct EntryLanes {
  WordLanes low, high, slot;
};

HWY_INLINE EntryLanes load(const Tape& tape, std::size_t i) {
  const Words d;
  return {hn::LoadU(d, tape.low + i), hn::LoadU(d, tape.high + i), hn::LoadU(d, tape.slot + i)};
}

/// One subtraction compares x and y at once.
HWY_INLINE WordMask overlap(const EntryLanes& a, const EntryLanes& b) {
  const Words d;
  return (((a.high - b.low) | (b.high - a.low)) & hn::Set(d, Entry::apart)) == hn::Zero(d);
}

HWY_INLINE void scan_row(const FloatBoxes& a, std::size_t i, const FloatBoxes& b, std::size_t from,
                         Output& out) {
  const hn::ScalableTag<float> d;
  const auto x0 = hn::Set(d, a.x0[i]);
  const auto x1 = hn::Set(d, a.x1[i]);
  const auto y0 = hn::Set(d, a.y0[i]);
  const auto y1 = hn::Set(d, a.y1[i]);
  const WordLanes slot = hn::Set(Words(), a.slot[i]);
  for (std::size_t j = from; j < b.size; j += hn::Lanes(d)) {
    const auto in_x = hn::And(x0 <= hn::LoadU(d, b.x1 + j), hn::LoadU(d, b.x0 + j) <= x1);
    const auto in_y = hn::And(y0 <= hn::LoadU(d, b.y1 + j), hn::LoadU(d, b.y0 + j) <= y1);
    out.add_packed(slot, hn::LoadU(Words(), b.slot + j),
                   hn::RebindMask(Words(), hn::And(in_x, in_y)));
  }
}

}  // namespace

// Each lane takes one entry, and all step ahead together until none has a neighbour left in reach.
// Few neighbours are in reach, so that fills the lanes better than one entry against a vector.
void scan_within(const Tape& original, Candidates& candidates) {
  const Tape tape = original;
  const Words d;
  const hn::RebindToSigned<Words> di;
  Output out(candidates);
  for (std::size_t i = 0; i < tape.size; i += hn::Lanes(d)) {
    const EntryLanes here = load(tape, i);
    const WordLanes width = (here.high - here.low) & hn::Set(d, 0xFFFF);
    const WordLanes span =
        hn::ShiftRight<32 - Tape::position_bits>(width * hn::Set(d, tape.stretch)) + hn::Set(d, 1);
    const WordLanes column_end =
        (hn::LoadU(d, tape.position + i) + span) | hn::Set(d, (1U << tape.column_shift) - 1);
    const auto beyond = hn::BitCast(
        di, hn::IfThenElseZero(hn::FirstN(d, tape.size - i), column_end + hn::Set(d, 1)));
    for (std::size_t j = i + 1;; ++j) {
      const WordMask in_reach =
          hn::RebindMask(d, hn::BitCast(di, hn::LoadU(d, tape.position + j)) < beyond);
      if (hn::AllFalse(d, in_reach)) break;
      const EntryLanes there = load(tape, j);
      out.add(here.slot, there.slot, hn::And(in_reach, overlap(here, there)));
    }
  }
}

void scan_against(const Tape& original, std::span<const Entry> probes, Candidates& candidates) {
  const Tape tape = original;
  const Words d;
  Output out(candidates);
  for (const Entry& probe : probes) {
    const std::uint32_t left = tape.position_of(probe.place - tape.widest);
    const std::uint32_t right = left + tape.span_of(tape.widest + probe.width());
    const std::size_t end = tape.starts[(right >> tape.column_shift) + 1];
    const EntryLanes here{hn::Set(d, probe.low), hn::Set(d, probe.high), hn::Set(d, probe.slot)};
    std::size_t j = tape.starts[left >> tape.column_shift];
    do {
      const EntryLanes there = load(tape, j);
      out.add_packed(here.slot, there.slot,
                     hn::And(hn::FirstN(d, std::min(end - j, hn::Lanes(d))), overlap(here, there)));
      j += hn::Lanes(d);
    } while (j < end);
  }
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
    std::fill_n(ends + boxes.size, input::max_lanes, std::numeric_limits<float>::quiet_NaN());
  }
}

void scan_all(const FloatBoxes& a, const FloatBoxes& b, Candidates& candidates) {
  const FloatBoxes outer = a;
  const FloatBoxes inner = b;
  Output out(candidates);
  for (std::size_t i = 0; i < outer.size; ++i) scan_row(outer, i, inner, 0, out);
}

void scan_all_within(const FloatBoxes& original, Candidates& candidates) {
  const FloatBoxes boxes = original;
  Output out(candidates);
  for (std::size_t i = 0; i < boxes.size; ++i) scan_row(boxes, i, boxes, i + 1, out);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(scan_within);
HWY_EXPORT(scan_against);
HWY_EXPORT(append_boxes);
HWY_EXPORT(scan_all);
HWY_EXPORT(scan_all_within);

void search::scan_within(const Tape& tape, Candidates& out) {
  HWY_DYNAMIC_DISPATCH(scan_within)(tape, out);
}

void search::scan_against(const Tape& tape, std::span<const Entry> probes, Candidates& out) {
  HWY_DYNAMIC_DISPATCH(scan_against)(tape, probes, out);
}

void search::append_boxes(const Frame& frame, const input::Block& circles, const Slot* slots,
                          std::size_t count, FloatBoxes& boxes) {
  HWY_DYNAMIC_DISPATCH(append_boxes)(frame, circles, slots, count, boxes);
}

void search::scan_all(const FloatBoxes& a, const FloatBoxes& b, Candidates& out) {
  HWY_DYNAMIC_DISPATCH(scan_all)(a, b, out);
}

void search::scan_all_within(const FloatBoxes& boxes, Candidates& out) {
  HWY_DYNAMIC_DISPATCH(scan_all_within)(boxes, out);
}

}  // namespace carom
#endif
