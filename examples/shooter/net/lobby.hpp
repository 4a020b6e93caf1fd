// Before the match. A guest keeps asking to join, and the host only answers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "net/packet.hpp"

namespace shooter {

class Lobby {
 public:
  explicit Lobby(Mode game_mode) : mode(game_mode) {}
  virtual ~Lobby() = default;

  /// Whether the packet was of use.
  virtual bool receive(Address from, const Packet& packet, Outbox& out) = 0;
  virtual void update(Seconds elapsed, Outbox& out) = 0;
  /// Lets the host start without waiting for more players. It needs at least two.
  virtual void begin() {}

  /// The host admits only guests who ask for the same mode.
  Mode mode;
  /// How many are in the lobby; 0 until the host has answered.
  int present = 0;
  bool leaving = false;
  std::optional<Start> start;
  /// Why joining failed, if it did.
  std::string error;
};

class HostLobby : public Lobby {
 public:
  /// It begins by itself at `players`, unless that is 0.
  HostLobby(std::uint32_t match, int players, Tick ticks, Mode game_mode);

  bool receive(Address from, const Packet& packet, Outbox& out) override;
  void update(Seconds elapsed, Outbox& out) override;
  void begin() override;

 private:
  struct Guest {
    Address address;
    std::uint32_t token = 0;
    Seconds silence = 0;
  };

  [[nodiscard]] Packet answer(Address from, const Join& join);
  [[nodiscard]] Start start_for(std::size_t seat) const;

  std::uint32_t match_;
  int wanted_;
  Tick ticks_;
  /// In the order of their seats, from 1.
  std::vector<Guest> guests_;
};

class GuestLobby : public Lobby {
 public:
  /// It plays for `ticks` at most, or for as long as the host says if that is 0.
  GuestLobby(std::uint32_t token, Address host, Tick ticks, Mode game_mode)
      : Lobby(game_mode), token_(token), host_(host), ticks_(ticks) {}

  bool receive(Address from, const Packet& packet, Outbox& out) override;
  void update(Seconds elapsed, Outbox& out) override;

 private:
  void fail(const std::string& reason);

  std::uint32_t token_;
  Address host_;
  Tick ticks_;
  Seconds silence_ = 0;
  Seconds until_asking_ = 0;
};

}  // namespace shooter
