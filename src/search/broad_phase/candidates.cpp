// Collision filtering of candidate pairs, by compacting their arrays in place without branches.
#include "search/broad_phase/candidates.hpp"

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/broad_phase/candidates.cpp"
#include <hwy/foreach_target.h>

// foreach_target.h must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using search::Query;
using search::Slot;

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

}  // namespace

std::size_t filter_candidates(const Query& query, Slot* a, Slot* b, std::size_t count) {
  if (!query.is_between()) put_lower_first(a, b, count);
  return has_varying_filters(query) ? keep_allowed(query, a, b, count) : count;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(filter_candidates);

std::size_t search::filter_candidates(const Query& query, Slot* a, Slot* b, std::size_t count) {
  return HWY_DYNAMIC_DISPATCH(filter_candidates)(query, a, b, count);
}

}  // namespace carom
#endif
