// An entry of the event queue, and the total order in which events happen.
#pragma once

#include <carom/world.hpp>

#include "support/math.hpp"
#include "world/state/partner.hpp"
#include "world/state/time.hpp"

namespace carom::world {

/// What happens to a disc by itself, in a world with forces. None of these is reported.
enum class OwnEvent : std::uint32_t { stops = 4, stops_growing, stops_supporting };

/// The two parties of an event, packed so that comparing the bits breaks a tie in time: by a, then
/// by b, with discs before walls before sides. Bits 63 to 33 hold a + 1. Bit 32 is set for a side.
/// Bits 31 to 0 hold b, as a `Partner` or as the number of the side or the `OwnEvent`.
///
/// The default, with no parties, stands for the rebuild of a disc's Verlet list.
struct Parties {
  std::uint64_t bits = 0;

  static Parties of(std::uint32_t disc, Partner partner) {
    const std::uint64_t bits = with_first(disc) | partner.bits;
    if (partner.is_wall()) return {bits};
    // Of two discs, a is the one with the lower index, and that order has the lesser bits.
    return {math::min(bits, with_first(partner.index()) | partner.back_to(disc).bits)};
  }
  /// For a disc and a place in its short list. If that holds the disc itself, it is its rebuild. It
  /// does not branch.
  static Parties of_listed(std::uint32_t disc, Partner partner) {
    return {of(disc, partner).bits * static_cast<std::uint64_t>(partner.index() != disc)};
  }
  static Parties at_side(std::uint32_t disc, std::uint32_t side) {
    return {with_first(disc) | side_bit | side};
  }
  static Parties alone(std::uint32_t disc, OwnEvent event) {
    return at_side(disc, static_cast<std::uint32_t>(event));
  }

  [[nodiscard]] bool is_own() const { return party() == Party::side && b().bits > 3; }
  [[nodiscard]] OwnEvent own() const { return static_cast<OwnEvent>(b().bits); }
  [[nodiscard]] bool is_rebuild() const { return bits == 0; }
  [[nodiscard]] std::uint32_t a() const { return static_cast<std::uint32_t>(bits >> 33) - 1; }
  [[nodiscard]] Partner b() const { return {static_cast<std::uint32_t>(bits)}; }
  [[nodiscard]] std::uint32_t side() const { return bits & 3; }
  [[nodiscard]] Party party() const {
    return (bits & side_bit) != 0 ? Party::side : b().is_wall() ? Party::wall : Party::disc;
  }
  /// Given one disc of the event, the other if there is one, and else the same. It does not branch.
  [[nodiscard]] std::uint32_t other_than(std::uint32_t disc) const {
    const bool has_two = ((bits & (side_bit | Partner::wall_bit)) == 0) & !is_rebuild();
    return disc ^ ((a() ^ b().index()) * static_cast<std::uint32_t>(has_two));
  }

 private:
  static constexpr std::uint64_t side_bit = std::uint64_t{1} << 32;
  static std::uint64_t with_first(std::uint32_t disc) { return std::uint64_t{disc + 1} << 33; }
};

/// The priority of an event: its time, and then its parties.
struct EventKey {
  Time time = never;
  Parties parties;

  friend bool operator==(const EventKey& a, const EventKey& b) {
    const auto differ = [](double x, double y) { return exact::bits_of(x) ^ exact::bits_of(y); };
    return (differ(a.time.high, b.time.high) | differ(a.time.low, b.time.low) |
            (a.parties.bits ^ b.parties.bits)) == 0;
  }
  friend bool operator<(const EventKey& a, const EventKey& b) {
    if (a.time.high != b.time.high) [[likely]] {
      return a.time.high < b.time.high;
    }
    return a.time.low < b.time.low || (a.time.low == b.time.low && a.parties.bits < b.parties.bits);
  }
};

/// A disc's next event, as last predicted. The alignment keeps it within one cache line.
struct alignas(32) ScheduledEvent {
  EventKey key;
  /// `WorldState::change_count` at the prediction. The event is stale if the other disc has changed
  /// since.
  std::uint64_t predicted_at = 0;
};

}  // namespace carom::world
