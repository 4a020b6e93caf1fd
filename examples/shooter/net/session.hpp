// The peers that this process runs, on real sockets and the real clock. A bot is a peer like any
// other, with a socket of its own.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "net/peer.hpp"

namespace shooter {

struct Settings {
  /// Where the first peer listens. The others take any port there.
  Address listen{Address::loopback, 0};
  /// The host, unless the first peer is.
  std::optional<Address> join;
  /// How many peers to run here.
  int peers = 1;
  /// How many a host waits for; 0 to wait for `begin`.
  int players = 0;
  /// 0 for no end.
  Tick ticks = 0;
  Mode mode = Mode::versus;
  Seconds lag = 0;
  double loss = 0;
};

class Session {
 public:
  /// `person` steers the first peer, unless it is empty. Bots steer the rest.
  Session(const Settings& settings, const Controller& person);
  ~Session();

  /// Receives, plays the time since the last call, and sends.
  void update();
  /// Says goodbye, for long enough to be heard.
  void leave();

  [[nodiscard]] Peer& peer(int index);
  [[nodiscard]] int size() const;
  /// Where the first peer listens.
  [[nodiscard]] Address address() const;

 private:
  struct Station;

  std::vector<std::unique_ptr<Station>> stations_;
  Seconds lag_;
  Mode mode_;
  Seconds clock_ = 0;
  std::chrono::steady_clock::time_point last_update_ = std::chrono::steady_clock::now();
};

}  // namespace shooter
