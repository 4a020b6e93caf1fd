// The event queue: a priority queue that holds one scheduled event for each disc.
//
// Like a ladder queue (Tang, Goh and Thng, 2005), it sorts only the near future. The events up to a
// *horizon* are bucket-sorted into a run, and the rest lie unsorted until that run is used up. The
// horizon comes from a random sample, so no bucket width needs tuning. The run also tells which
// discs are needed next, so that they can be prefetched.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "support/math.hpp"
#include "support/prefetch.hpp"
#include "world/queue/scheduled_event.hpp"

namespace carom::world {

class EventQueue {
 public:
  /// A copy of a disc's key. Deletion is lazy: when the disc is given another event, the item stays
  /// where it is, and is skipped when it comes to the front.
  struct Item {
    EventKey key;
    std::uint32_t disc = 0;
    /// In the run, the other disc of the event, if there is one.
    std::uint32_t other = 0;
  };

  void resize(std::size_t discs);

  /// To replace a disc's event, write its key here and then call `schedule`. That is quicker than
  /// copying a key that was just written a word at a time.
  [[nodiscard]] EventKey& key_to_replace(std::uint32_t disc) { return events_[disc].key; }
  void schedule(std::uint32_t disc, std::uint64_t predicted_at) {
    ScheduledEvent& event = events_[disc];
    event.predicted_at = predicted_at;
    times_[disc] = event.key.time.high;
    if (event.key.time.high <= horizon_) push_heap(disc);
  }

  [[nodiscard]] const ScheduledEvent& of(std::uint32_t disc) const { return events_[disc]; }

  /// Takes out the earliest event, if there is one up to the horizon and up to `end`, and returns
  /// its disc, which the caller must schedule again. `on_advance()` is called after each step along
  /// the sorted run.
  template <class OnAdvance>
  std::optional<std::uint32_t> pop(const Time& end, const OnAdvance& on_advance) {
    for (;;) {
      const bool has_run = next_ != run_.size();
      const bool from_heap = !heap_.empty() && !(has_run && run_[next_].key < heap_.front().key);
      if (!from_heap && !has_run) return std::nullopt;
      const Item& item = from_heap ? heap_.front() : run_[next_];
      if (item.key.time.high >= end.high && end < item.key.time) return std::nullopt;
      const std::uint32_t disc = item.disc;
      const bool is_current = events_[disc].key == item.key;
      if (from_heap) {
        pop_heap();
      } else {
        ++next_;
        on_advance();
      }
      if (is_current) return disc;
    }
  }

  /// Whether the run and the heap are used up.
  [[nodiscard]] bool is_drained() const { return next_ == run_.size() && heap_.empty(); }

  /// `pop` offers the events whose times have a high part up to this. It is negative at first,
  /// and after so many events were scheduled within it that the run was dropped.
  [[nodiscard]] double horizon() const { return horizon_; }

  /// Moves the horizon on, once the queue is drained, and returns the discs whose events it takes
  /// in. The caller must pass each of them to `sort_into_run`, or else schedule it again.
  std::span<std::uint32_t> extend_horizon();
  void sort_into_run(std::span<const std::uint32_t> discs);

  /// What is left of the sorted run. Some of it may be out of date.
  [[nodiscard]] std::span<const Item> upcoming() const { return std::span(run_).subspan(next_); }

  void prefetch_event(std::uint32_t disc) const {
    prefetch(&events_[disc]);
    prefetch(&times_[disc]);
  }

 private:
  // The horizons that take in no event, and every event whose time is finite.
  static constexpr double before_all = -1;
  static constexpr double after_all = math::largest;

  void push_heap(std::uint32_t disc);
  void pop_heap();
  double sample_horizon();

  std::vector<ScheduledEvent> events_;
  /// The high part of each event's time, packed for the scan in `extend_horizon`. It is padded
  /// with `forever` to a multiple of 64.
  std::vector<double> times_;

  /// Every event up to this time is in `run_`, from `next_` on, or in `heap_`.
  double horizon_ = before_all;
  std::vector<Item> run_;
  std::size_t next_ = 0;
  /// A binary heap of the events within the horizon that were scheduled after the run was sorted.
  std::vector<Item> heap_;

  std::uint64_t random_state_ = 0;

  // Scratch space.
  std::vector<std::uint32_t> due_discs_;
  std::vector<std::uint32_t> bucket_starts_;
};

}  // namespace carom::world
