#include "net/session.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include "net/lossy_link.hpp"
#include "net/socket.hpp"
#include "rules/bot.hpp"

namespace shooter {
namespace {

/// Time in which this process was suspended is not counted, or the other peers would seem silent.
constexpr Seconds longest_step = 0.1;
constexpr Seconds farewell = 0.25;

}  // namespace

struct Session::Station {
  Station(Address address, Peer player, LossyLink outgoing)
      : socket(address), peer(std::move(player)), line(std::move(outgoing)) {}

  void update(Seconds elapsed) {
    for (const Datagram& datagram : socket.receive()) peer.receive(datagram);
    for (Datagram& datagram : line.pass(peer.update(elapsed), elapsed)) {
      socket.send(std::move(datagram));
    }
  }

  Socket socket;
  Peer peer;
  LossyLink line;
};

Session::Session(const Settings& settings, const Controller& person)
    : lag_(settings.lag), mode_(settings.mode) {
  std::random_device random;
  std::optional<Address> host = settings.join;
  for (int i = 0; i < settings.peers; ++i) {
    std::unique_ptr<Lobby> lobby;
    if (host) {
      lobby = std::make_unique<GuestLobby>(random(), *host, settings.ticks, settings.mode);
    } else {
      lobby =
          std::make_unique<HostLobby>(random(), settings.players, settings.ticks, settings.mode);
    }
    stations_.push_back(
        std::make_unique<Station>(i == 0 ? settings.listen : Address{settings.listen.ip, 0},
                                  Peer(std::move(lobby), i == 0 && person ? person : Bot(random())),
                                  LossyLink(settings.lag, settings.loss, random())));
    if (!host) {
      host = address();
      if (host->ip == Address::any) host->ip = Address::loopback;
    }
  }
}

Session::~Session() = default;

void Session::update() {
  const auto now = std::chrono::steady_clock::now();
  const Seconds elapsed =
      std::min(std::chrono::duration<Seconds>(now - last_update_).count(), longest_step);
  last_update_ = now;
  clock_ += elapsed;
  // Each peer moves a whole horde of its own, and they share nothing, so bots then get threads.
  const auto policy = mode_ == Mode::horde ? std::launch::async : std::launch::deferred;
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < stations_.size(); ++i) {
    others.push_back(std::async(policy, &Station::update, stations_[i].get(), elapsed));
  }
  stations_.front()->update(elapsed);
  for (std::future<void>& other : others) other.get();
}

void Session::leave() {
  for (const auto& station : stations_) station->peer.leave();
  for (const Seconds end = clock_ + lag_ + farewell; clock_ < end; update()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
  }
}

Peer& Session::peer(int index) { return stations_.at(index)->peer; }

int Session::size() const { return static_cast<int>(stations_.size()); }

Address Session::address() const { return stations_.front()->socket.address(); }

}  // namespace shooter
