// Gathers the candidates' circles from the caller's memory, a block at a time, and runs the vector
// kernels of src/pair on them.
#include "search/narrow_phase/circle_pairs.hpp"

#include "pair/kernels.hpp"
#include "support/highway.hpp"
#include "support/math.hpp"
#include "support/prefetch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/narrow_phase/circle_pairs.cpp"
#include <hwy/foreach_target.h>

#include "search/words-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using input::Block;
using search::Key;
using search::PairBuffer;
using search::Query;
using search::Slot;

/// Adds up to a block of pairs at time 0.
HWY_INLINE void add_at_zero(const Slot* a, const Slot* b, std::size_t count, PairBuffer& pairs) {
  const search::KeyLayout layout = pairs.layout;
  std::uint32_t bins[Block::capacity];
  Key keys[Block::capacity];
  for (std::size_t i = 0; i < count; ++i) {
    bins[i] = layout.bin(a[i]);
    keys[i] = layout.key_in_bin(a[i], b[i]);
  }
  pairs.at_zero.writer().push(bins, keys, count);
}

/// One bit for each of `word_lanes` times that passes the test.
template <class Test>
HWY_INLINE unsigned times_that(const double* times, const Test& test) {
  const hn::CappedTag<double, word_lanes> d;
  unsigned bits = 0;
  for (std::size_t k = 0; k < word_lanes; k += hn::Lanes(d)) {
    bits |= lane_bits(d, test(d, hn::Load(d, times + k))) << k;
  }
  return bits;
}

/// Some candidates, from `first` on, with their circles loaded.
struct LoadedCandidates {
  HWY_INLINE LoadedCandidates(const Query& query, const search::CandidateBatch& batch,
                              std::size_t first, std::size_t end, input::Fields fields)
      : a(batch.a + first), b(batch.b + first), count(math::min(Block::capacity, end - first)) {
    input::load_slots(*query.first, fields, a, count, circles_a);
    input::load_slots(*query.second, fields, b, count, circles_b);
  }

  Block circles_a;
  Block circles_b;
  const Slot* a;
  const Slot* b;
  std::size_t count;
};

/// Adds candidates that collide now, and moves the others to the front of the batch. Returns how
/// many those are. If they move, it stops testing once few collide, and leaves the rest to
/// `add_hits`.
HWY_INLINE std::size_t add_collisions(const Query& query, const search::CandidateBatch& batch) {
  std::size_t apart = 0;
  for (std::size_t done = 0; done < batch.count; done += Block::capacity) {
    const LoadedCandidates rows(query, batch, done, batch.count, input::Fields::still);
    alignas(64) double times[Block::capacity];
    pair::collision_times(rows.circles_a, rows.circles_b, rows.count, query.tolerance, times);

    Slot colliding_a[Block::capacity + word_lanes];
    Slot colliding_b[Block::capacity + word_lanes];
    std::size_t colliding = 0;
    Slot* const rest_a = batch.a;
    Slot* const rest_b = batch.b;
    const bool moving = query.is_moving();
    for (std::size_t i = 0, count = rows.count; i < count; i += word_lanes) {
      const unsigned present = first_lanes(count - i);
      const unsigned now = present & times_that(times + i, [](auto d, auto time) HWY_ATTR {
                             return time == hn::Zero(d);
                           });
      const WordLanes a = load_words(rest_a + done + i);
      const WordLanes b = load_words(rest_b + done + i);
      const ChosenLanes chosen(now);
      chosen.store(a, colliding_a + colliding);
      chosen.store(b, colliding_b + colliding);
      colliding += chosen.count();
      const ChosenLanes others(present ^ now);
      if (moving) others.store(a, rest_a + apart);
      if (moving) others.store(b, rest_b + apart);
      apart += others.count();
    }
    add_at_zero(colliding_a, colliding_b, colliding, batch.pairs);
    // A judgement: this test takes about a quarter as long as that for a hit.
    if (moving && 4 * colliding < rows.count) {
      for (std::size_t i = done + rows.count, end = batch.count; i < end; ++i, ++apart) {
        rest_a[apart] = rest_a[i];
        rest_b[apart] = rest_b[i];
      }
      break;
    }
  }
  return apart;
}

/// Adds those of the first `count` candidates whose time of impact is in the window, and returns
/// how many they are.
HWY_INLINE std::size_t add_hits(const Query& query, Start start,
                                const search::CandidateBatch& batch, std::size_t count) {
  const double from = batch.window.from;
  const double to = math::min(batch.window.to, math::largest);
  std::size_t found = 0;
  for (std::size_t done = 0; done < count; done += Block::capacity) {
    const LoadedCandidates rows(query, batch, done, count, input::Fields::moving);
    alignas(64) double times[Block::capacity];
    pair::hit_times(rows.circles_a, rows.circles_b, rows.count, batch.window.to,
                    {query.tolerance, start}, times);

    std::uint8_t hits[Block::capacity + 8];
    std::uint8_t* end = hits;
    for (std::size_t i = 0; i < rows.count; i += word_lanes) {
      const unsigned in_window = times_that(times + i, [=](auto d, auto time) HWY_ATTR {
        return hn::And(hn::Set(d, from) <= time, time <= hn::Set(d, to));
      });
      end = list_rows(i, in_window & first_lanes(rows.count - i), end);
    }
    for (const std::size_t i : std::span(hits, end))
      batch.pairs.add(rows.a[i], rows.b[i], times[i]);
    found += end - hits;
  }
  return found;
}

}  // namespace

// In a crowd most hits are there from the start, and those need only the cheaper test of overlap.
std::size_t test_circle_pairs(const Query& query, Start start,
                              const search::CandidateBatch& batch) {
  const bool reports_overlaps = start == Start::report && batch.window.from == 0;
  const std::size_t apart =
      !query.is_moving() || reports_overlaps ? add_collisions(query, batch) : batch.count;
  return batch.count - apart + (query.is_moving() ? add_hits(query, start, batch, apart) : 0);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(test_circle_pairs);

std::size_t search::test_circle_pairs(const Query& query, Start start,
                                      const CandidateBatch& batch) {
  return HWY_DYNAMIC_DISPATCH(test_circle_pairs)(query, start, batch);
}

}  // namespace carom
#endif
