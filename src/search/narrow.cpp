#include "search/narrow.hpp"

#include "pair/kernels.hpp"
#include "support/highway.hpp"
#include "support/math.hpp"
#include "support/prefetch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/narrow.cpp"
#include <hwy/foreach_target.h>

#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

using input::Block;
using search::Findings;
using search::Key;
using search::Query;
using search::Slot;
using search::Window;

void put_lower_first(Slot* a, Slot* b, std::size_t count) {
  const hn::ScalableTag<Slot> d;
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const auto first = hn::LoadU(d, a + i);
    const auto second = hn::LoadU(d, b + i);
    hn::StoreU(hn::Min(first, second), d, a + i);
    hn::StoreU(hn::Max(first, second), d, b + i);
  }
}

std::size_t keep_allowed(const Query& query, Slot* a, Slot* b, std::size_t count) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const bool allowed =
        may_meet(search::filter_of(*query.first, a[i]), search::filter_of(*query.second, b[i]));
    a[kept] = a[i];
    b[kept] = b[i];
    kept += allowed ? 1 : 0;
  }
  return kept;
}

std::size_t record(const double* times, const Slot* a, const Slot* b, std::size_t count,
                   Window window, Findings& findings) {
  const hn::ScalableTag<double> d;
  const auto from = hn::Set(d, window.from);
  const auto to = hn::Set(d, math::min(window.to, math::largest));
  std::uint8_t at_once[Block::capacity + 8];
  std::uint8_t later[Block::capacity + 8];
  std::uint8_t* at_once_end = at_once;
  std::uint8_t* later_end = later;
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const auto time = hn::Load(d, times + i);
    const auto hits = hn::And(hn::FirstN(d, count - i), hn::And(from <= time, time <= to));
    const auto now = time == hn::Zero(d);
    at_once_end = list_rows(d, i, hn::And(now, hits), at_once_end);
    later_end = list_rows(d, i, hn::AndNot(now, hits), later_end);
  }

  const search::KeyLayout layout = findings.layout;
  auto bins = findings.at_once.writer();
  for (const std::uint8_t row : std::span(at_once, at_once_end)) {
    const Key key = layout.key(a[row], b[row]);
    bins.push(static_cast<std::size_t>(key >> layout.bin_shift), key);
  }
  for (const std::uint8_t row : std::span(later, later_end)) {
    findings.later.push_back({a[row], b[row], times[row]});
  }
  return (at_once_end - at_once) + (later_end - later);
}

}  // namespace

std::size_t narrow(const Query& query, Window window, Slot* a, Slot* b, std::size_t count,
                   Findings& findings) {
  if (!query.is_between()) put_lower_first(a, b, count);
  if (is_selective(query)) count = keep_allowed(query, a, b, count);

  // While the circles fit the cache, asking for the next block early costs more than it saves.
  const bool fetch_ahead = query.first->size + query.second->size > 600'000;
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
      pair::hit_times(first, second, rows, window.to, query.options, times);
    } else {
      pair::collision_times(first, second, rows, query.options.tolerance, times);
    }
    found += record(times, a + done, b + done, rows, window, findings);
  }
  return found;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(narrow);

std::size_t search::narrow(const Query& query, Window window, Slot* a, Slot* b, std::size_t count,
                           Findings& findings) {
  return HWY_DYNAMIC_DISPATCH(narrow)(query, window, a, b, count, findings);
}

}  // namespace carom
#endif
