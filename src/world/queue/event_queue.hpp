// One appointment for each disc, and which is first.
#pragma once

#include <vector>

#include "support/math.hpp"
#include "support/prefetch.hpp"
#include "world/queue/scheduled_event.hpp"

namespace carom::world {

/// Only the earliest few of the appointments are kept in order, as an agenda. That needs no
/// guess at how far apart events are, and tells which discs will be wanted next, so that they can
/// be fetched from memory meanwhile.
class Calendar {
 public:
  /// A copy of an appointment. It is void once the disc has a different one.
  struct Item {
    Slot slot;
    std::uint32_t disc = 0;
  };

  void make_room_for(std::size_t discs);

  void set(std::uint32_t disc, const Appointment& appointment) {
    appointments_[disc] = appointment;
    times_[disc] = appointment.slot.time.high;
    if (appointment.slot.time.high <= horizon_) add_late({appointment.slot, disc});
  }

  [[nodiscard]] const Appointment& of(std::uint32_t disc) const { return appointments_[disc]; }

  /// The first appointment, or null if nothing will ever happen. It calls `moved_on()` for each
  /// item of the agenda that it passes.
  template <class MovedOn>
  const Item* first(const MovedOn& moved_on) {
    for (;;) {
      const bool planned = next_ < agenda_.size();
      if (!late_.empty() && !(planned && agenda_[next_].slot < late_.front().slot)) {
        if (stands(late_.front())) return &late_.front();
        drop_late();
      } else if (planned) {
        if (stands(agenda_[next_])) return &agenda_[next_];
        ++next_;
        moved_on();
      } else if (horizon_ < everything) {
        plan();
      } else {
        return nullptr;
      }
    }
  }

  /// The item that is this many down the agenda, or null.
  [[nodiscard]] const Item* ahead(std::size_t by) const {
    return next_ + by < agenda_.size() ? &agenda_[next_ + by] : nullptr;
  }

  void fetch(std::uint32_t disc) const {
    prefetch(&appointments_[disc]);
    prefetch(&times_[disc]);
  }

 private:
  static constexpr double nothing = -1;
  static constexpr double everything = math::largest;

  [[nodiscard]] bool stands(const Item& item) const {
    return appointments_[item.disc].slot == item.slot;
  }

  void add_late(const Item& item);
  void drop_late();
  void plan();
  double sampled_horizon();
  void fill_agenda();

  std::vector<Appointment> appointments_;
  /// Their high parts, packed for a quick scan.
  std::vector<double> times_;

  /// Each appointment up to this time is in the agenda from `next_` on, or in the heap `late_`.
  double horizon_ = nothing;
  std::vector<Item> agenda_;
  std::size_t next_ = 0;
  std::vector<Item> late_;

  std::uint64_t dice_ = 0;
  // Scratch.
  std::vector<std::uint32_t> chosen_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace carom::world
