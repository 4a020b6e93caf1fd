// Sorts results by bucket-sorting integer keys: packed pairs for those at time 0, one bin at a time
// in parallel, and quantised times for the later hits.
#include "search/ordering/pair_sorter.hpp"

#include <algorithm>
#include <tuple>

#include "support/math.hpp"
#include "support/sort.hpp"

namespace carom::search {

template <class Result>
void PairSorter::sort_at_zero(Workers& workers, std::size_t more, std::vector<Result>& out) {
  const KeyLayout layout = workers.all()[0]->pairs.layout;
  offsets_.resize(layout.bins);
  std::size_t total = 0;
  for (std::size_t bin = 0; bin < layout.bins; ++bin) {
    offsets_[bin] = total;
    total += workers.pairs_at_zero(bin).size();
  }
  out.resize(total + more);
  if (total == 0) return;
  workers.run(layout.bins, total, [&](Worker& worker, std::size_t bin) {
    const Key start = layout.start_of(bin);
    const auto keys = sort_keys(workers.pairs_at_zero(bin), layout.start_of(1) - 1, worker.sort);
    std::transform(keys.begin(), keys.end(), out.data() + offsets_[bin], [layout, start](Key key) {
      const Pair pair = layout.pair(start + key);
      return Result{pair.a, pair.b};
    });
  });
}

void PairSorter::sort(Workers& workers, std::vector<Pair>& out) { sort_at_zero(workers, 0, out); }

void PairSorter::sort(Workers& workers, std::vector<PairHit>& out) {
  Worker& first = *workers.all()[0];
  std::vector<PairHit>& later = first.pairs.later;
  for (const auto& worker : workers.all().subspan(1)) {
    later.insert(later.end(), worker->pairs.later.begin(), worker->pairs.later.end());
  }
  sort_at_zero(workers, later.size(), out);
  if (!later.empty()) sort_later(later, std::span(out).last(later.size()), first);
}

// Sorts keys that hold a quantised time and the hit's index, and then sorts exactly each run of
// hits whose quantised times are equal.
void PairSorter::sort_later(std::span<const PairHit> hits, std::span<PairHit> out, Worker& worker) {
  double latest = 0;
  for (const PairHit& hit : hits) latest = math::max(latest, hit.time);
  const int index_bits = static_cast<int>(std::bit_width(hits.size()));
  // 52 bits convert to a double exactly, and 62 leave room to compute the end of the range of keys.
  const Key last_step = (Key{1} << math::min(52, 62 - index_bits)) - 1;
  // The limit keeps the factor finite when all times are tiny.
  const double steps_per_time = math::min(static_cast<double>(last_step) / latest, 0x1p1000);

  Key* keys = keys_.reserve(hits.size());
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const auto step = static_cast<Key>(static_cast<std::int64_t>(hits[i].time * steps_per_time));
    keys[i] = math::min(step, last_step) << index_bits | i;
  }
  const auto sorted =
      sort_keys({keys, hits.size()}, ((last_step + 1) << index_bits) - 1, worker.sort);

  close_times_.clear();
  std::size_t run = 0;
  for (std::size_t i = 0; i < hits.size(); ++i) {
    out[i] = hits[static_cast<std::size_t>(sorted[i] & ((Key{1} << index_bits) - 1))];
    if (i + 1 < hits.size() && (sorted[i] ^ sorted[i + 1]) >> index_bits == 0) continue;
    if (run < i) close_times_.push_back(out.subspan(run, i + 1 - run));
    run = i + 1;
  }
  for (const std::span<PairHit> close : close_times_) sort_close_times(close, worker);
}

void PairSorter::sort_close_times(std::span<PairHit> hits, Worker& worker) {
  // Circles in formation hit in their thousands at exactly one time, and such a run is sorted as
  // packed pairs. The 32 is a judgement of where that overtakes a comparison sort.
  const double time = hits[0].time;
  if (hits.size() > 32 &&
      std::all_of(hits.begin(), hits.end(), [=](const PairHit& hit) { return hit.time == time; })) {
    const KeyLayout layout = worker.pairs.layout;
    Key* keys = keys_.reserve(hits.size());
    for (std::size_t i = 0; i < hits.size(); ++i) keys[i] = layout.key(hits[i].a, hits[i].b);
    const auto sorted = sort_keys({keys, hits.size()}, layout.start_of(layout.bins), worker.sort);
    for (std::size_t i = 0; i < hits.size(); ++i) {
      hits[i] = {layout.pair(sorted[i]).a, layout.pair(sorted[i]).b, time};
    }
    return;
  }
  compact_sort(hits.begin(), hits.end(), [](const PairHit& p, const PairHit& q) {
    return p.time != q.time ? p.time < q.time : std::tie(p.a, p.b) < std::tie(q.a, q.b);
  });
}

}  // namespace carom::search
