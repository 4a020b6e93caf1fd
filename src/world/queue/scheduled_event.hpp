// The next thing that is expected to happen to a disc.
#pragma once

#include <carom/world.hpp>

#include "support/math.hpp"
#include "world/state/partner.hpp"
#include "world/state/time.hpp"

namespace carom::world {

/// The two parties of an event, in bits that order as ties are broken: by a, then by b, with discs
/// before walls before sides. The default is no event, but a disc's exit from its shell.
struct Parties {
  std::uint64_t bits = 0;

  static Parties of(std::uint32_t disc, Link link) {
    // With the lower index first, the bits are less.
    const std::uint64_t bits = with_first(disc) | link.bits;
    if (link.is_wall()) return {bits};
    return {math::min(bits, with_first(link.index()) | link.back_to(disc).bits)};
  }
  static Parties at_side(std::uint32_t disc, std::uint32_t side) {
    return {with_first(disc) | side_bit | side};
  }

  [[nodiscard]] bool is_event() const { return bits != 0; }
  [[nodiscard]] std::uint32_t a() const { return static_cast<std::uint32_t>(bits >> 33) - 1; }
  [[nodiscard]] Link b() const { return {static_cast<std::uint32_t>(bits)}; }
  [[nodiscard]] std::uint32_t side() const { return bits & 3; }
  [[nodiscard]] Party party() const {
    return (bits & side_bit) != 0 ? Party::side : b().is_wall() ? Party::wall : Party::disc;
  }

 private:
  static constexpr std::uint64_t side_bit = std::uint64_t{1} << 32;
  static std::uint64_t with_first(std::uint32_t disc) { return std::uint64_t{disc + 1} << 33; }
};

/// A place in the order of all events.
struct Slot {
  Moment time = never;
  Parties parties;

  // These do not branch: the two discs of a bounce hold equal slots, so ties are common.
  friend bool operator==(const Slot& a, const Slot& b) {
    const auto differ = [](double x, double y) { return exact::bits_of(x) ^ exact::bits_of(y); };
    return (differ(a.time.high, b.time.high) | differ(a.time.low, b.time.low) |
            (a.parties.bits ^ b.parties.bits)) == 0;
  }
  friend bool operator<(const Slot& a, const Slot& b) {
    return (a.time.high < b.time.high) |
           ((a.time.high <= b.time.high) &
            ((a.time.low < b.time.low) |
             ((a.time.low <= b.time.low) & (a.parties.bits < b.parties.bits))));
  }
};

struct alignas(32) Appointment {
  Slot slot;
  /// The world's count of changes when it was made. It lapses if the other disc changes later.
  std::uint64_t made = 0;
};

}  // namespace carom::world
