// UDP, through ENet's portable sockets. The protocol has no use for its reliable channels, where a
// lost packet would hold up the later ones.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "net/datagram.hpp"

namespace shooter {

/// Looks up NAME or NAME:PORT. Throws std::invalid_argument for a bad port, and std::runtime_error
/// for an unknown name.
[[nodiscard]] Address resolve(const std::string& text, std::uint16_t default_port);

class Socket {
 public:
  /// Throws std::runtime_error if it cannot listen there.
  explicit Socket(Address address);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  [[nodiscard]] Address address() const;
  /// A datagram that cannot be sent is lost, like any other.
  void send(Datagram datagram) const;
  /// What has arrived. It never waits.
  [[nodiscard]] std::vector<Datagram> receive() const;

 private:
  std::intptr_t handle_;
};

}  // namespace shooter
