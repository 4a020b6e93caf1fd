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

#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using input::Block;
using search::Key;
using search::PairBuffer;
using search::Query;
using search::Slot;
using search::Window;

/// With more circles than this, the next block of candidates is prefetched. While the circles fit
/// the cache, that costs more than it saves. A judgement: 600,000 moving circles take 24 MB, about
/// a last-level cache. The `scaling` benchmark has sizes on both sides.
constexpr std::size_t prefetch_threshold = 600'000;

/// `Window::contains` and `PairBuffer::add` for a block of times, with no branch on a time. Returns
/// how many pairs it added.
std::size_t record(const double* times, const Slot* a, const Slot* b, std::size_t count,
                   Window window, PairBuffer& pairs) {
  const hn::ScalableTag<double> d;
  const auto from = hn::Set(d, window.from);
  const auto to = hn::Set(d, math::min(window.to, math::largest));
  std::uint8_t at_zero[Block::capacity + 8];
  std::uint8_t later[Block::capacity + 8];
  std::uint8_t* at_zero_end = at_zero;
  std::uint8_t* later_end = later;
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const auto time = hn::Load(d, times + i);
    const auto hits = hn::And(hn::FirstN(d, count - i), hn::And(from <= time, time <= to));
    const auto now = time == hn::Zero(d);
    at_zero_end = list_rows(d, i, hn::And(now, hits), at_zero_end);
    later_end = list_rows(d, i, hn::AndNot(now, hits), later_end);
  }

  const search::KeyLayout layout = pairs.layout;
  auto bins = pairs.at_zero.writer();
  for (const std::uint8_t row : std::span(at_zero, at_zero_end)) {
    const Key key = layout.key(a[row], b[row]);
    bins.push(static_cast<std::size_t>(key >> layout.bin_shift), key);
  }
  for (const std::uint8_t row : std::span(later, later_end)) {
    pairs.later.push_back({a[row], b[row], times[row]});
  }
  return (at_zero_end - at_zero) + (later_end - later);
}

}  // namespace

std::size_t test_circle_pairs(const Query& query, Start start,
                              const search::CandidateBatch& batch) {
  const Slot* a = batch.a;
  const Slot* b = batch.b;
  const std::size_t count = batch.count;
  const Window window = batch.window;
  const bool fetch_ahead = query.first->size + query.second->size > prefetch_threshold;
  Block first;
  Block second;
  alignas(64) double times[Block::capacity];
  std::size_t found = 0;
  for (std::size_t done = 0; done < count; done += Block::capacity) {
    const std::size_t rows = math::min(Block::capacity, count - done);
    input::load_slots(*query.first, a + done, rows, first);
    input::load_slots(*query.second, b + done, rows, second);
    for (std::size_t i = done + rows; fetch_ahead && i < math::min(count, done + 2 * rows); ++i) {
      prefetch(query.first->x.at(a[i]));
      prefetch(query.second->x.at(b[i]));
    }
    if (query.is_moving()) {
      pair::hit_times(first, second, rows, window.to, {query.tolerance, start}, times);
    } else {
      pair::collision_times(first, second, rows, query.tolerance, times);
    }
    found += record(times, a + done, b + done, rows, window, batch.pairs);
  }
  return found;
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
