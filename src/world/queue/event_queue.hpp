// The event queue: a priority queue that holds one scheduled event for each disc.
//
// Like a ladder queue (Tang, Goh and Thng, 2005), it sorts only the near future. The events up to a
// *horizon* are bucket-sorted into a run, and the rest lie unsorted until that run is used up. The
// horizon comes from a random sample, so no bucket width needs tuning. The run also tells which
// discs are needed next, so that they can be prefetched.
#pragma once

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
  };

  void resize(std::size_t discs);

  /// Replaces the disc's event.
  void schedule(std::uint32_t disc, const ScheduledEvent& event) {
    events_[disc] = event;
    times_[disc] = event.key.time.high;
    if (event.key.time.high <= horizon_) push_heap({event.key, disc});
  }

  [[nodiscard]] const ScheduledEvent& of(std::uint32_t disc) const { return events_[disc]; }

  /// The earliest event, or null if nothing will ever happen. It stays at the front until its disc
  /// is scheduled again. `on_advance()` is called after each step along the sorted run.
  template <class OnAdvance>
  const Item* front(const OnAdvance& on_advance) {
    for (;;) {
      const bool has_run = next_ < run_.size();
      if (!heap_.empty() && !(has_run && run_[next_].key < heap_.front().key)) {
        if (is_current(heap_.front())) return &heap_.front();
        pop_heap();
      } else if (has_run) {
        if (is_current(run_[next_])) return &run_[next_];
        ++next_;
        on_advance();
      } else if (horizon_ < after_all) {
        refill();
      } else {
        return nullptr;
      }
    }
  }

  /// The item that is this far ahead in the sorted run, or null. It may be out of date.
  [[nodiscard]] const Item* peek(std::size_t ahead) const {
    return next_ + ahead < run_.size() ? &run_[next_ + ahead] : nullptr;
  }

  void prefetch_event(std::uint32_t disc) const {
    prefetch(&events_[disc]);
    prefetch(&times_[disc]);
  }

 private:
  // The horizons that take in no event, and every event whose time is finite.
  static constexpr double before_all = -1;
  static constexpr double after_all = math::largest;

  [[nodiscard]] bool is_current(const Item& item) const {
    return events_[item.disc].key == item.key;
  }

  void push_heap(const Item& item);
  void pop_heap();
  void refill();
  double sample_horizon();
  void sort_into_run();

  std::vector<ScheduledEvent> events_;
  /// The high part of each event's time, packed for the scan in `refill`.
  std::vector<double> times_;

  /// Every event up to this time is in `run_`, from `next_` on, or in `heap_`.
  double horizon_ = before_all;
  std::vector<Item> run_;
  std::size_t next_ = 0;
  /// A binary heap of the events within the horizon that were scheduled after the run was sorted.
  std::vector<Item> heap_;

  std::uint64_t random_state_ = 0;

  // Scratch space for `refill`.
  std::vector<std::uint32_t> due_discs_;
  std::vector<std::uint32_t> bucket_starts_;
};

}  // namespace carom::world
