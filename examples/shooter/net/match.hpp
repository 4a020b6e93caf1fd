// One peer's part in a match. All peers are equal, the host included: each tells every other what
// it knows of everyone, so news finds its way round a lost packet, a dead link or a dead peer.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "net/packet.hpp"
#include "net/timeline.hpp"

namespace shooter {

/// Gives a seat's next input, seeing the present game.
using Controller = std::function<Input(const Game& game, int seat)>;

[[nodiscard]] std::string hex(std::uint64_t hash);

class Match {
 public:
  Match(const Start& start, Mode mode);

  /// False, with nothing changed in the game, if the packet is foreign, stale or impossible.
  bool receive(Address from, const Status& status);
  void update(Seconds elapsed, const Controller& controller, Outbox& out);
  /// From now on every packet says goodbye.
  void leave();

  [[nodiscard]] int seat() const { return seat_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  /// It has played its last tick, and all the others that remain have the same hash for it.
  [[nodiscard]] bool finished() const { return finished_; }
  /// Why the match broke off, if it did.
  [[nodiscard]] const std::string& error() const { return error_; }
  /// A seat whose silence is holding the game up.
  [[nodiscard]] std::optional<int> awaited() const;

 private:
  struct Other {
    Address address;
    /// Its newest, by whatever route.
    Report report;
    Seconds silence = 0;
    /// A report whose hash has yet to be compared, and the last tick whose hashes were equal.
    std::optional<Report> unchecked;
    Tick agreed = 0;

    // These come only from its own packets.
    std::uint32_t link_sequence = 0;
    Seconds link_silence = 0;
    std::array<Tick, max_players> acknowledged{};
    /// By how many ticks our clock is ahead of its clock, smoothed.
    double lead = 0;
    /// It was dropped, and talks as if it did not know.
    bool unaware = false;
  };

  [[nodiscard]] bool playing() const { return !has(dropped_, seat_) && error_.empty(); }
  [[nodiscard]] bool possible(const Status& status) const;
  [[nodiscard]] std::vector<int> remaining() const;
  void drop_the_silent(Seconds elapsed);
  void agree_on_departures();
  void compare_hashes();
  void send(Outbox& out);

  std::uint32_t id_;
  int seat_;
  int players_;
  Tick last_tick_;
  Timeline timeline_;
  /// By seat. Our own is unused.
  std::vector<Other> others_;
  SeatSet dropped_ = 0;
  std::uint32_t beat_ = 0;
  /// Time that has passed and not been played, in ticks.
  double due_ = 0;
  bool finished_ = false;
  std::string error_;
};

}  // namespace shooter
