#include "headless.hpp"

#include <csignal>
#include <iostream>
#include <set>
#include <thread>

#include "rules/seats.hpp"

namespace shooter {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// Prints each piece of news on standard error, once.
class Narrator {
 public:
  void watch(const Match& match) {
    const Timeline& timeline = match.timeline();
    const std::vector<Player>& players = timeline.confirmed().players;
    if (!std::exchange(started_, true)) {
      std::cerr << "Playing as " << seats[match.seat()].name << ", one of " << players.size()
                << '\n';
    }
    for (int seat = 0; seat < static_cast<int>(players.size()); ++seat) {
      if (!players[seat].gone || has(gone_, seat)) continue;
      gone_ |= only(seat);
      std::cerr << seats[seat].name << " left at tick " << timeline.known(seat) << '\n';
    }
  }

 private:
  bool started_ = false;
  SeatSet gone_ = 0;
};

bool all_over(Session& session) {
  for (int i = 0; i < session.size(); ++i) {
    if (!session.peer(i).over()) return false;
  }
  return true;
}

bool print_results(Session& session) {
  std::set<std::string> errors;
  std::set<std::uint64_t> hashes;
  for (int i = 0; i < session.size(); ++i) {
    const Peer& peer = session.peer(i);
    if (!peer.error().empty()) errors.insert(peer.error());
    if (!peer.over()) errors.insert("interrupted");
    if (!peer.match()) continue;
    const Timeline& timeline = peer.match()->timeline();
    const std::uint64_t last = timeline.hash_at(timeline.confirmed().tick);
    hashes.insert(last);
    std::cout << "hash=" << hex(last) << " hits=" << timeline.confirmed().hits
              << " rollbacks=" << timeline.rollbacks() << '\n';
  }
  if (errors.empty() && hashes.size() > 1) errors.insert("the peers disagree");
  for (const std::string& error : errors) std::cerr << "shooter: " << error << '\n';
  return errors.empty();
}

}  // namespace

bool run_headless(Session& session) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });
  Narrator narrator;
  while (interrupted == 0 && !all_over(session)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
    session.update();
    if (const Match* match = session.peer(0).match()) narrator.watch(*match);
  }
  session.leave();
  return print_results(session);
}

}  // namespace shooter
