// Exact proxies go to the vector kernels of the open plane, and padded ones to the periodic pair
// calls.
#include "search/periodic/image_pairs.hpp"

#include <utility>

#include "pair/kernels.hpp"
#include "pair/periodic_pair.hpp"
#include "search/narrow_phase/circle_pairs.hpp"

namespace carom::search {
namespace {

/// Adds the pair if its earliest hit is in the window, and returns how many it added.
std::size_t add_earliest_hit(const PeriodicQuery& query, Slot a, Slot b, Window window,
                             PairBuffer& pairs) {
  const pair::PeriodicPair both(query.set(0)[a], query.set(1)[b], query.box(),
                                query.given.tolerance);
  double time = 0;
  if (query.given.is_moving()) {
    time = both.first_hit_time(window.to, query.start);
  } else if (!both.collides()) {
    return 0;
  }
  if (!window.contains(time)) return 0;
  pairs.add(a, b, time);
  return 1;
}

}  // namespace

std::size_t ImagePairs::test_if_nearest(Slot a, Slot b, ImageShift shift,
                                        const CandidateBatch& batch) const {
  // The choice is rounded, so it is always made with the two in the same order.
  if (!placed_.is_between() && a > b) {
    std::swap(a, b);
    shift = {-shift[0], -shift[1]};
  }
  const double time = placed_.window.from;
  const auto at_start = [&](const MovingCircle& proxy) {
    return Vec2{proxy.x + (proxy.vx - query_.drift[0]) * time,
                proxy.y + (proxy.vy - query_.drift[1]) * time};
  };
  const Vec2 p = at_start((*placed_.first)[a]);
  const Vec2 q = at_start((*placed_.second)[b]);
  const std::array offset{q.x - p.x, q.y - p.y};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double half = query_.period[axis] / 2;
    const int nearest =
        static_cast<int>(offset[axis] < -half) - static_cast<int>(offset[axis] > half);
    if (half != 0 && shift[axis] != nearest) return 0;
  }
  return add_earliest_hit(query_, a, b, batch.window, batch.pairs);
}

std::size_t ImagePairs::test_unshifted(const CandidateBatch& batch) const {
  std::size_t found = 0;
  CandidateBatch exact = batch;
  exact.count = 0;
  for (std::size_t i = 0; i < batch.count; ++i) {
    const Slot a = batch.a[i];
    const Slot b = batch.b[i];
    if (placed_.first->r[a] == query_.set(0).r[a] && placed_.second->r[b] == query_.set(1).r[b]) {
      exact.a[exact.count] = a;
      exact.b[exact.count++] = b;
    } else {
      found += test_if_nearest(a, b, {}, batch);
    }
  }
  return found + test_circle_pairs(placed_, query_.start, exact);
}

std::size_t ImagePairs::test_ghosts(const Query& seam, const std::array<Ghosts, 2>& ghosts,
                                    ImageShift shift, const CandidateBatch& batch) const {
  const bool is_within = !placed_.is_between();
  std::size_t found = 0;
  input::Block first;
  input::Block second;
  alignas(64) double times[input::Block::capacity];
  for (std::size_t done = 0; done < batch.count; done += input::Block::capacity) {
    const std::size_t count = math::min(input::Block::capacity, batch.count - done);
    input::load_slots(*seam.first, batch.a + done, count, first);
    input::load_slots(*seam.second, batch.b + done, count, second);
    if (seam.is_moving()) {
      pair::hit_times(first, second, count, batch.window.to, {seam.tolerance, query_.start}, times);
    } else {
      pair::collision_times(first, second, count, seam.tolerance, times);
    }
    for (std::size_t i = 0; i < count; ++i) {
      Slot a = ghosts[0].slots[batch.a[done + i]];
      Slot b = ghosts[1].slots[batch.b[done + i]];
      if (is_within && a == b) continue;
      if (first.r[i] != query_.set(0).r[a] || second.r[i] != query_.set(1).r[b]) {
        found += test_if_nearest(a, b, shift, batch);
      } else if (batch.window.contains(times[i])) {
        if (is_within && a > b) std::swap(a, b);
        batch.pairs.add(a, b, times[i]);
        ++found;
      }
    }
  }
  return found;
}

std::size_t test_every_image(const PeriodicQuery& query, const CandidateBatch& batch) {
  std::size_t found = 0;
  for (std::size_t i = 0; i < batch.count; ++i) {
    if (query.given.is_between() || batch.a[i] < batch.b[i])
      found += add_earliest_hit(query, batch.a[i], batch.b[i], query.given.window, batch.pairs);
  }
  return found;
}

}  // namespace carom::search
