// What the protocol knows of the network.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace shooter {

using Seconds = double;
using Bytes = std::vector<std::uint8_t>;

/// A peer that has not been heard from for this long is dropped.
inline constexpr Seconds peer_timeout = 5;

/// IPv4, with the first number in the top byte. Port 0 is no address, or any port to listen on.
struct Address {
  static constexpr std::uint32_t loopback = 0x7F000001;
  static constexpr std::uint32_t any = 0;

  std::uint32_t ip = 0;
  std::uint16_t port = 0;

  [[nodiscard]] bool is_loopback() const { return ip >> 24 == 127; }

  [[nodiscard]] std::string text() const {
    std::string result;
    for (int shift = 24; shift >= 0; shift -= 8) {
      result += std::to_string(ip >> shift & 255) + (shift > 0 ? '.' : ':');
    }
    return result + std::to_string(port);
  }

  friend bool operator==(const Address&, const Address&) = default;
};

struct Datagram {
  /// Where it goes, or where it came from.
  Address address;
  Bytes bytes;
};

using Outbox = std::vector<Datagram>;

}  // namespace shooter
