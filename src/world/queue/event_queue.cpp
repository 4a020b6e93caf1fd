// Refills the event queue's sorted run: samples a horizon, scans for the events up to it, and
// bucket-sorts them. The constants here affect speed alone.
#include "world/queue/event_queue.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "support/math.hpp"
#include "support/sort.hpp"
#include "world/kernels.hpp"

namespace carom::world {
namespace {

/// With fewer discs than this, every event goes through the heap, which is then quicker than
/// sampling and scanning. The crossover is a judgement.
constexpr std::size_t fewest_to_sample = 64;

/// The horizon is the time of this rank among k random draws, so a run holds about 4/(k + 1) of the
/// discs: a quarter in a small world, and a sixteenth in a large one. These are judgements. A short
/// run means more scans of all the times, and a long one sends more new events through the heap.
constexpr std::size_t horizon_rank = 4;
constexpr std::size_t draws_for(std::size_t discs) { return discs < 1024 ? 16 : 64; }

/// When the heap outgrows this, a new run is sorted in its place. It is a judgement, which weighs
/// that scan of all the times against a deep heap of items that are mostly out of date.
constexpr std::size_t heap_limit_for(std::size_t discs) { return 16 + discs / 4; }

/// Insertion sort is quadratic in a bucket's size, so one fuller than this calls for a full sort.
/// It is a judgement.
constexpr std::uint32_t most_for_insertion_sort = 32;

constexpr auto is_later = [](const EventQueue::Item& a, const EventQueue::Item& b) {
  return b.key < a.key;
};

}  // namespace

void EventQueue::resize(std::size_t discs) {
  events_.resize(discs);
  times_.resize((discs + 63) / 64 * 64, forever);
}

void EventQueue::push_heap(std::uint32_t disc) {
  if (heap_.size() > heap_limit_for(events_.size())) {
    // Nothing is lost: `extend_horizon` refills the run from `events_`.
    horizon_ = before_all;
    heap_.clear();
    next_ = run_.size();
    return;
  }
  heap_.push_back({events_[disc].key, disc});
  std::push_heap(heap_.begin(), heap_.end(), is_later);
}

void EventQueue::pop_heap() {
  std::pop_heap(heap_.begin(), heap_.end(), is_later);
  heap_.pop_back();
}

/// The result is some disc's time or `after_all`, so a refill always makes progress.
double EventQueue::sample_horizon() {
  if (events_.size() < fewest_to_sample) return after_all;
  std::array<double, horizon_rank> least{};
  for (double& each : least) each = after_all;
  const std::size_t draws = draws_for(events_.size());
  for (std::size_t draw = 0; draw < draws; ++draw) {
    // The linear congruential generator of Knuth's MMIX.
    random_state_ = random_state_ * 6364136223846793005 + 1442695040888963407;
    double time = times_[static_cast<std::size_t>((random_state_ >> 32) * events_.size() >> 32)];
    // This inserts the time into `least`, which stays sorted, and drops the greatest.
    for (double& each : least) time = math::max(time, std::exchange(each, math::min(each, time)));
  }
  return least.back();
}

std::span<std::uint32_t> EventQueue::extend_horizon() {
  horizon_ = sample_horizon();
  due_discs_.clear();
  const auto at_most = kernels().at_most;
  for (std::size_t first = 0; first < times_.size(); first += 64) {
    for (std::uint64_t due = at_most(&times_[first], horizon_); due != 0; due &= due - 1) {
      due_discs_.push_back(static_cast<std::uint32_t>(first + std::countr_zero(due)));
      prefetch(&events_[due_discs_.back()]);
    }
  }
  return due_discs_;
}

/// A counting sort into equal spans of time, and then an insertion sort. Two buckets for each event
/// is a judgement: most then hold one event or none, which leaves the insertion sort little to do.
void EventQueue::sort_into_run(std::span<const std::uint32_t> discs) {
  const std::size_t count = discs.size();
  run_.resize(count);
  next_ = 0;
  double earliest = after_all;
  double latest = 0;
  for (const std::uint32_t disc : discs) {
    earliest = math::min(earliest, times_[disc]);
    latest = math::max(latest, times_[disc]);
  }
  // The floor of 2^-900 keeps this finite when all the times are equal.
  const double buckets_per_unit =
      static_cast<double>(2 * count) / math::max(latest - earliest, 0x1p-900);
  const auto bucket_of = [&](std::uint32_t disc) {
    return static_cast<std::uint32_t>((times_[disc] - earliest) * buckets_per_unit);
  };
  bucket_starts_.assign(2 * count + 1, 0);
  for (const std::uint32_t disc : discs) ++bucket_starts_[bucket_of(disc)];
  std::uint32_t fullest = 0;
  for (std::uint32_t sum = 0; std::uint32_t & start : bucket_starts_) {
    fullest = math::max(fullest, start);
    sum += std::exchange(start, sum);
  }
  for (const std::uint32_t disc : discs) {
    run_[bucket_starts_[bucket_of(disc)]++] = {events_[disc].key, disc,
                                               events_[disc].key.parties.other_than(disc)};
  }

  if (fullest > most_for_insertion_sort) {
    compact_sort(run_.rbegin(), run_.rend(), is_later);
    return;
  }
  for (std::size_t i = 1; i < count; ++i) {
    for (std::size_t at = i; at > 0 && is_later(run_[at - 1], run_[at]); --at) {
      std::swap(run_[at - 1], run_[at]);
    }
  }
}

}  // namespace carom::world
