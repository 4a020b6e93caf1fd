// One appointment for each disc, and which is first.
#pragma once

#include <vector>

#include "exact/bits.hpp"
#include "world/appointment.hpp"

namespace carom::dynamics {

/// A knock-out tournament. The opponents on a path are known in advance, so their loads overlap,
/// and unlike a calendar of buckets it needs no guess at how far apart events are.
class Calendar {
 public:
  void make_room_for(std::size_t discs) {
    if (discs <= appointments_.size()) return;
    std::size_t size = appointments_.size();
    while (size < discs) size *= 2;
    appointments_.resize(size);
    winners_.resize(2 * size);
    for (std::uint32_t disc = 0; disc < size; ++disc) winners_[size + disc] = entrant(disc);
    for (std::size_t node = size - 1; node > 0; --node) {
      winners_[node] = winner(winners_[2 * node], winners_[2 * node + 1]);
    }
  }

  void set(std::uint32_t disc, const Appointment& appointment) {
    appointments_[disc] = appointment;
    Entrant* const winners = winners_.data();
    Entrant best = entrant(disc);
    for (std::size_t node = appointments_.size() + disc; node > 1; node /= 2) {
      winners[node] = best;
      best = winner(best, winners[node ^ 1]);
    }
    winners[1] = best;
  }

  [[nodiscard]] std::uint32_t first() const { return static_cast<std::uint32_t>(winners_[1].disc); }
  [[nodiscard]] const Appointment& of(std::uint32_t disc) const { return appointments_[disc]; }

 private:
  struct Entrant {
    /// The bits of the time's high part, which order as it does.
    std::uint64_t time = exact::infinity_bits;
    std::uint64_t disc = 0;
  };

  [[nodiscard]] Entrant entrant(std::uint32_t disc) const {
    return {exact::bits_of(appointments_[disc].time.high), disc};
  }

  [[nodiscard]] Entrant winner(Entrant a, Entrant b) const {
    if (a.time == b.time) [[unlikely]] {
      return appointments_[b.disc] < appointments_[a.disc] ? b : a;
    }
    const std::uint64_t b_wins = 0 - static_cast<std::uint64_t>(b.time < a.time);
    return {std::min(a.time, b.time), a.disc ^ ((a.disc ^ b.disc) & b_wins)};
  }

  std::vector<Appointment> appointments_{1};
  std::vector<Entrant> winners_{2};
};

}  // namespace carom::dynamics
