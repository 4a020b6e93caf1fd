// The messages, and their bytes. Each is repeated for as long as it matters and does no harm twice,
// so none needs to arrive.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "net/datagram.hpp"
#include "rules/game.hpp"

namespace shooter {

/// Raise it, up to 127, when the rules or the messages change. `Join` and `Refusal` must keep their
/// form, so that any two versions can tell each other that they differ.
inline constexpr std::uint8_t protocol_version = 3;
inline constexpr std::size_t max_packet = 1200;
inline constexpr Tick max_run = 32;

/// A bit for each seat.
using SeatSet = std::uint8_t;
constexpr SeatSet only(int seat) { return static_cast<SeatSet>(1U << seat); }
constexpr bool has(SeatSet set, int seat) { return (set & only(seat)) != 0; }

/// From a guest to the host, until the match starts. Each answer repeats the guest's random token.
struct Join {
  std::uint32_t token = 0;
  std::uint8_t version = protocol_version;
  bool leaving = false;
  /// It travels in the top bit of the version.
  Mode mode = Mode::versus;
};

struct Refusal {
  enum class Reason : std::uint8_t { version, full, started, closed, wants_horde, wants_versus };

  std::uint32_t token = 0;
  Reason reason = Reason::version;
};

/// The guest has a place in the lobby.
struct Welcome {
  std::uint32_t token = 0;
  std::uint8_t present = 1;
};

struct Start {
  std::uint32_t token = 0;
  /// A random number that tells this match's packets from any other's.
  std::uint32_t match = 0;
  /// How long the match lasts; 0 for no end.
  Tick ticks = 0;
  std::uint8_t seat = 0;
  /// One for each seat. The host has seat 0.
  std::vector<Address> addresses{};
};

/// What one peer says of itself. The others pass it on.
struct Report {
  /// Rises with each round of packets. 0 until the peer has been heard from.
  std::uint32_t sequence = 0;
  Tick confirmed = 0;
  std::uint64_t hash = 0;
  /// The seats that this peer has dropped. A peer that leaves includes its own.
  SeatSet dropped = 0;
  /// How many inputs it has from each dropped seat.
  std::array<Tick, max_players> last{};
};

/// The sender's record of one seat's inputs.
struct InputLog {
  Report report;
  /// How many of the seat's inputs the sender has.
  Tick known = 0;
  /// The earliest inputs that the receiver has not acknowledged, from tick `first`.
  Tick first = 0;
  std::vector<Input> run;
};

/// From each peer to each other, every tick.
struct Status {
  std::uint32_t match = 0;
  std::uint8_t sender = 0;
  /// One for each seat.
  std::vector<InputLog> logs{};
};

using Packet = std::variant<Join, Refusal, Welcome, Start, Status>;

[[nodiscard]] Bytes encode(Packet packet);

/// None unless the bytes are exactly one message, with every field in range.
[[nodiscard]] std::optional<Packet> decode(const Bytes& bytes);

}  // namespace shooter
