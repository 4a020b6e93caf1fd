// The whole protocol for one player: a lobby, then a match. It has no socket and no clock, but is
// handed datagrams and time, so tests can put it on any network they like.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "net/lobby.hpp"
#include "net/match.hpp"

namespace shooter {

class Peer {
 public:
  Peer(std::unique_ptr<Lobby> lobby, Controller controller)
      : lobby_(std::move(lobby)), controller_(std::move(controller)) {}

  /// Whether the datagram was of use. Any other is dropped.
  bool receive(const Datagram& datagram) {
    const auto packet = decode(datagram.bytes);
    if (!packet) return false;
    if (const auto* status = std::get_if<Status>(&*packet)) {
      return match_ && match_->receive(datagram.address, *status);
    }
    return lobby_->receive(datagram.address, *packet, outbox_);
  }

  /// Returns what to send.
  [[nodiscard]] Outbox update(Seconds elapsed) {
    lobby_->update(elapsed, outbox_);
    if (!match_ && lobby_->start) match_ = std::make_unique<Match>(*lobby_->start, lobby_->mode);
    if (match_ && lobby_->leaving) match_->leave();
    if (match_) match_->update(elapsed, controller_, outbox_);
    return std::exchange(outbox_, {});
  }

  void begin() { lobby_->begin(); }
  /// Go on updating for a moment, so that the others hear of it.
  void leave() { lobby_->leaving = true; }

  [[nodiscard]] const Lobby& lobby() const { return *lobby_; }
  /// Null until the match starts.
  [[nodiscard]] const Match* match() const { return match_.get(); }
  [[nodiscard]] const std::string& error() const {
    return match_ ? match_->error() : lobby_->error;
  }
  [[nodiscard]] bool over() const { return !error().empty() || (match_ && match_->finished()); }

 private:
  std::unique_ptr<Lobby> lobby_;
  std::unique_ptr<Match> match_;
  Controller controller_;
  Outbox outbox_;
};

}  // namespace shooter
