// Scripted peers on a network in memory, with a clock of its own. Peer i is at port i + 1.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <random>

#include "net/peer.hpp"
#include "tests/scripted.hpp"

namespace shooter {

struct Conditions {
  /// In ticks. Each packet takes `lag` and up to `jitter` more, so they overtake each other.
  Tick lag = 0;
  Tick jitter = 0;
  unsigned percent_lost = 0;
  unsigned seed = 1;
};

class Network {
 public:
  /// It opens with the host alone.
  Network(int players, Tick ticks, Conditions conditions = {}, Mode game_mode = Mode::versus)
      : mode(game_mode), conditions_(conditions), random_(conditions.seed) {
    peers.emplace_back(std::make_unique<HostLobby>(77, players, ticks, mode), steer);
  }

  static Address address(int peer) {
    return {Address::loopback, static_cast<std::uint16_t>(peer + 1)};
  }

  void add_guests(int count, Tick ticks = 0) {
    for (int i = 0; i < count; ++i) {
      peers.emplace_back(std::make_unique<GuestLobby>(random_(), address(0), ticks, mode), steer);
    }
  }

  void run(Tick ticks) {
    for (const Tick end = now + ticks; now < end; ++now) {
      for (; !flying_.empty() && flying_.begin()->first <= now; flying_.erase(flying_.begin())) {
        const auto& [to, datagram] = flying_.begin()->second;
        if (speed(to) > 0) peers.at(to).receive(datagram);
      }
      for (int from = 0; from < static_cast<int>(peers.size()); ++from) {
        if (speed(from) > 0) post(from, peers[from].update(speed(from) / ticks_per_second));
      }
    }
  }

  [[nodiscard]] const Match& match(int peer) const { return *peers.at(peer).match(); }
  [[nodiscard]] const Timeline& timeline(int peer) const { return match(peer).timeline(); }

  std::deque<Peer> peers;
  /// What the next guests ask for.
  Mode mode;
  Tick now = 0;
  /// How fast a peer's clock runs. At 0 it is dead.
  std::function<double(int peer)> speed = [](int) { return 1.0; };
  /// Sees each packet, and may change it, or lose it by returning false.
  std::function<bool(int from, int to, Bytes&)> tap = [](int, int, Bytes&) { return true; };

 private:
  static Input steer(const Game& game, int seat) { return scripted(seat, game.tick + input_delay); }

  void post(int from, Outbox outbox) {
    for (auto& [destination, bytes] : outbox) {
      const int to = destination.port - 1;
      if (!tap(from, to, bytes) || random_() % 100 < conditions_.percent_lost) continue;
      const Tick wait = conditions_.lag + static_cast<Tick>(random_() % (conditions_.jitter + 1));
      flying_.insert({now + wait, {to, {address(from), std::move(bytes)}}});
    }
  }

  Conditions conditions_;
  std::minstd_rand random_;
  std::multimap<Tick, std::pair<int, Datagram>> flying_;
};

}  // namespace shooter
