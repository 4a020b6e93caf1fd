#include "search/narrow.hpp"

#include "pair/kernels.hpp"
#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/narrow.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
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
        may_meet(search::tags_of(*query.first, a[i]), search::tags_of(*query.second, b[i]));
    a[kept] = a[i];
    b[kept] = b[i];
    kept += allowed ? 1 : 0;
  }
  return kept;
}

std::size_t record(const double* times, const Slot* a, const Slot* b, std::size_t count,
                   Window window, Findings& findings) {
  const hn::ScalableTag<double> d;
  const hn::RebindToUnsigned<decltype(d)> du;
  const hn::Rebind<Slot, decltype(d)> ds;
  const search::KeyLayout layout = findings.layout;
  const auto from = hn::Set(d, window.from);
  const auto to = hn::Set(d, std::min(window.to, std::numeric_limits<double>::max()));

  Key keys[Block::capacity + hn::MaxLanes(d)];
  Key rows[Block::capacity + hn::MaxLanes(d)];
  std::size_t at_once = 0;
  std::size_t later = 0;
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const auto time = hn::Load(d, times + i);
    const auto hits = hn::And(hn::FirstN(d, count - i), hn::And(from <= time, time <= to));
    const auto now = hn::RebindMask(du, hn::And(hits, time == hn::Zero(d)));
    const auto key = hn::ShiftLeftSame(hn::PromoteTo(du, hn::LoadU(ds, a + i)), layout.b_bits) |
                     hn::PromoteTo(du, hn::LoadU(ds, b + i));
    hn::StoreU(hn::Compress(key, now), du, keys + at_once);
    at_once += hn::CountTrue(du, now);
    if (window.to == 0) continue;
    const auto then = hn::AndNot(now, hn::RebindMask(du, hits));
    hn::StoreU(hn::Compress(hn::Iota(du, 0) + hn::Set(du, i), then), du, rows + later);
    later += hn::CountTrue(du, then);
  }
  for (std::size_t i = 0; i < at_once; ++i) {
    findings.at_once.push(keys[i] >> layout.bin_shift, keys[i]);
  }
  for (std::size_t i = 0; i < later; ++i) {
    findings.later.push_back({a[rows[i]], b[rows[i]], times[rows[i]]});
  }
  return at_once + later;
}

}  // namespace

std::size_t narrow(const Query& query, Window window, Slot* a, Slot* b, std::size_t count,
                   Findings& findings) {
  if (!query.is_between()) put_lower_first(a, b, count);
  if (is_selective(query)) count = keep_allowed(query, a, b, count);

  Block first;
  Block second;
  alignas(64) double times[Block::capacity];
  std::size_t found = 0;
  for (std::size_t done = 0; done < count; done += Block::capacity) {
    const std::size_t rows = std::min(Block::capacity, count - done);
    input::load_slots(*query.first, a + done, rows, first);
    input::load_slots(*query.second, b + done, rows, second);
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
