#include "search/order.hpp"

#include <algorithm>
#include <tuple>

#include "support/math.hpp"

namespace carom::search {

template <class Result>
void Orderer::order_at_once(Crew& crew, std::size_t more, std::vector<Result>& out) {
  const KeyLayout layout = crew.workers()[0]->findings.layout;
  offsets_.resize(layout.bins);
  std::size_t total = 0;
  for (std::size_t bin = 0; bin < layout.bins; ++bin) {
    offsets_[bin] = total;
    total += crew.found_at_once(bin).size();
  }
  out.resize(total + more);
  if (total == 0) return;
  crew.run(layout.bins, total, [&](Worker& worker, std::size_t bin) {
    const Key least = Key{bin} << layout.bin_shift;
    const Key greatest = least + ((Key{1} << layout.bin_shift) - 1);
    const auto keys = sort_keys(crew.found_at_once(bin), least, greatest, worker.sort);
    std::transform(keys.begin(), keys.end(), out.data() + offsets_[bin], [layout](Key key) {
      const Pair pair = layout.pair(key);
      return Result{pair.a, pair.b};
    });
  });
}

void Orderer::order(Crew& crew, std::vector<Pair>& out) { order_at_once(crew, 0, out); }

void Orderer::order(Crew& crew, std::vector<PairHit>& out) {
  Worker& first = *crew.workers()[0];
  std::vector<PairHit>& later = first.findings.later;
  for (const auto& worker : crew.workers().subspan(1)) {
    later.insert(later.end(), worker->findings.later.begin(), worker->findings.later.end());
  }
  order_at_once(crew, later.size(), out);
  if (!later.empty()) order_later(later, std::span(out).last(later.size()), first);
}

// Sorts keys that hold a rough time and an index, then settles the hits whose rough times are
// equal.
void Orderer::order_later(std::span<const PairHit> hits, std::span<PairHit> out, Worker& worker) {
  double latest = 0;
  for (const PairHit& hit : hits) latest = math::max(latest, hit.time);
  const int index_bits = static_cast<int>(std::bit_width(hits.size()));
  const Key last_step = (Key{1} << math::min(52, 62 - index_bits)) - 1;
  const double steps_per_time = math::min(static_cast<double>(last_step) / latest, 0x1p1000);

  Key* keys = keys_.reserve(hits.size());
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const auto step = static_cast<Key>(static_cast<std::int64_t>(hits[i].time * steps_per_time));
    keys[i] = math::min(step, last_step) << index_bits | i;
  }
  const auto sorted =
      sort_keys({keys, hits.size()}, 0, ((last_step + 1) << index_bits) - 1, worker.sort);

  close_times_.clear();
  std::size_t run = 0;
  for (std::size_t i = 0; i < hits.size(); ++i) {
    out[i] = hits[static_cast<std::size_t>(sorted[i] & ((Key{1} << index_bits) - 1))];
    if (i + 1 < hits.size() && (sorted[i] ^ sorted[i + 1]) >> index_bits == 0) continue;
    if (run < i) close_times_.push_back(out.subspan(run, i + 1 - run));
    run = i + 1;
  }
  for (const std::span<PairHit> close : close_times_) order_close_times(close, worker);
}

void Orderer::order_close_times(std::span<PairHit> hits, Worker& worker) {
  // Formations meet in their thousands at one time.
  const double time = hits[0].time;
  if (hits.size() > 32 &&
      std::all_of(hits.begin(), hits.end(), [=](const PairHit& hit) { return hit.time == time; })) {
    const KeyLayout layout = worker.findings.layout;
    Key* keys = keys_.reserve(hits.size());
    for (std::size_t i = 0; i < hits.size(); ++i) keys[i] = layout.key(hits[i].a, hits[i].b);
    const auto sorted =
        sort_keys({keys, hits.size()}, 0, Key{layout.bins} << layout.bin_shift, worker.sort);
    for (std::size_t i = 0; i < hits.size(); ++i) {
      hits[i] = {layout.pair(sorted[i]).a, layout.pair(sorted[i]).b, time};
    }
    return;
  }
  std::sort(hits.begin(), hits.end(), [](const PairHit& p, const PairHit& q) {
    return p.time != q.time ? p.time < q.time : std::tie(p.a, p.b) < std::tie(q.a, q.b);
  });
}

}  // namespace carom::search
