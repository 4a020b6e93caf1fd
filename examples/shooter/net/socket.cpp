#include "net/socket.hpp"

#include <enet/enet.h>

#include <cerrno>
#include <charconv>
#include <stdexcept>
#include <system_error>

#include "net/packet.hpp"

namespace shooter {
namespace {

/// So that a flood cannot stop the game.
constexpr int most_at_once = 512;

void start_enet() {
  static const bool started = enet_initialize() == 0;
  if (!started) throw std::runtime_error("cannot start ENet");
}

std::system_error last_socket_error(const std::string& action) {
#ifdef _WIN32
  const int code = WSAGetLastError();  // Winsock does not set errno.
  return {code, std::system_category(), action + " (Winsock error " + std::to_string(code) + ")"};
#else
  return {errno, std::generic_category(), action};
#endif
}

ENetSocket native(std::intptr_t handle) { return static_cast<ENetSocket>(handle); }
ENetAddress to_enet(Address address) { return {ENET_HOST_TO_NET_32(address.ip), address.port}; }
Address from_enet(ENetAddress address) { return {ENET_NET_TO_HOST_32(address.host), address.port}; }

ENetBuffer buffer_of(Bytes& bytes) {
  ENetBuffer buffer;  // The order of its fields depends on the system.
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  return buffer;
}

}  // namespace

Address resolve(const std::string& text, std::uint16_t default_port) {
  start_enet();
  ENetAddress address{0, default_port};
  const std::size_t colon = text.find(':');
  if (colon != std::string::npos) {
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, address.port);
    if (error != std::errc{} || stop != end) {
      throw std::invalid_argument("'" + text +
                                  "' is not NAME or NAME:PORT, with a port up to 65535");
    }
  }
  const std::string name = text.substr(0, colon);
  if (name.empty() || enet_address_set_host(&address, name.c_str()) != 0) {
    throw std::runtime_error("cannot find an IPv4 address for '" + name + "'");
  }
  return from_enet(address);
}

Socket::Socket(Address address) {
  start_enet();
  const std::string action = "cannot listen on " + address.text();
  const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
  const ENetAddress local = to_enet(address);
  if (socket == ENET_SOCKET_NULL || enet_socket_bind(socket, &local) != 0 ||
      enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1) != 0) {
    const std::system_error error = last_socket_error(action);
    enet_socket_destroy(socket);
    throw std::system_error(error);
  }
  handle_ = static_cast<std::intptr_t>(socket);
}

Socket::~Socket() { enet_socket_destroy(native(handle_)); }

Address Socket::address() const {
  ENetAddress local{};
  enet_socket_get_address(native(handle_), &local);
  return from_enet(local);
}

void Socket::send(Datagram datagram) const {
  const ENetAddress to = to_enet(datagram.address);
  const ENetBuffer buffer = buffer_of(datagram.bytes);
  enet_socket_send(native(handle_), &to, &buffer, 1);
}

std::vector<Datagram> Socket::receive() const {
  std::vector<Datagram> arrived;
  Bytes bytes(max_packet);
  ENetBuffer buffer = buffer_of(bytes);
  for (int i = 0; i < most_at_once; ++i) {
    ENetAddress from{};
    const int size = enet_socket_receive(native(handle_), &from, &buffer, 1);
    // 0 is both an empty datagram and none at all, but only the first has a sender.
    if (size == 0 && from.port == 0) break;
    // ENet fails for a datagram that overflows the buffer, having discarded it.
    if (size > 0) arrived.push_back({from_enet(from), Bytes(bytes.begin(), bytes.begin() + size)});
  }
  return arrived;
}

}  // namespace shooter
