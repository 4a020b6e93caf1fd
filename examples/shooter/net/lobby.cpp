#include "net/lobby.hpp"

#include <algorithm>

namespace shooter {
namespace {

constexpr Seconds asking_period = 0.04;

constexpr std::array<const char*, 6> refusals{
    "the host runs another version of the game",
    "the game is full",
    "the match has already started",
    "the host has closed the lobby",
    "the host plays against the horde. Add --horde",
    "the host plays a match between players. Leave out --horde",
};

}  // namespace

HostLobby::HostLobby(std::uint32_t match, int players, Tick ticks, Mode game_mode)
    : Lobby(game_mode), match_(match), wanted_(players), ticks_(ticks) {}

bool HostLobby::receive(Address from, const Packet& packet, Outbox& out) {
  const auto* join = std::get_if<Join>(&packet);
  if (!join) return false;
  if (!join->leaving) {
    out.push_back({from, encode(answer(from, *join))});
  } else if (!start) {
    std::erase_if(guests_,
                  [&](const Guest& g) { return g.address == from && g.token == join->token; });
  }
  return true;
}

Packet HostLobby::answer(Address from, const Join& join) {
  using Reason = Refusal::Reason;
  if (join.version != protocol_version) return Refusal{join.token, Reason::version};
  if (join.mode != mode) {
    return Refusal{join.token, mode == Mode::horde ? Reason::wants_horde : Reason::wants_versus};
  }
  if (leaving && !start) return Refusal{join.token, Reason::closed};

  std::size_t place = 0;
  while (place < guests_.size() && guests_[place].address != from) ++place;
  const bool seated = place < guests_.size();
  if (start) {
    if (seated && guests_[place].token == join.token) return start_for(place + 1);
    return Refusal{join.token, Reason::started};
  }
  if (!seated) {
    if (static_cast<int>(place) + 1 >= (wanted_ > 0 ? wanted_ : max_players)) {
      return Refusal{join.token, Reason::full};
    }
    guests_.emplace_back();
  }
  guests_[place] = {from, join.token};
  return Welcome{join.token, static_cast<std::uint8_t>(guests_.size() + 1)};
}

void HostLobby::update(Seconds elapsed, Outbox& /*out*/) {
  if (start) return;
  for (Guest& guest : guests_) guest.silence += elapsed;
  std::erase_if(guests_, [](const Guest& guest) { return guest.silence > peer_timeout; });
  present = static_cast<int>(guests_.size()) + 1;
  if (present == wanted_ && !leaving) start = start_for(0);
}

void HostLobby::begin() {
  if (!start && !guests_.empty()) start = start_for(0);
}

Start HostLobby::start_for(std::size_t seat) const {
  Start result{.token = seat == 0 ? 0 : guests_[seat - 1].token,
               .match = match_,
               .ticks = ticks_,
               .seat = static_cast<std::uint8_t>(seat),
               .addresses = {Address{}}};
  for (const Guest& guest : guests_) {
    // A loopback address means nothing on another machine. Such a pair talks through the others.
    const bool reachable =
        seat == 0 || guest.address.is_loopback() == guests_[seat - 1].address.is_loopback();
    result.addresses.push_back(reachable ? guest.address : Address{});
  }
  return result;
}

bool GuestLobby::receive(Address from, const Packet& packet, Outbox& /*out*/) {
  if (from != host_ || start || leaving || !error.empty()) return false;
  if (const auto* welcome = std::get_if<Welcome>(&packet); welcome && welcome->token == token_) {
    present = welcome->present;
    silence_ = 0;
  } else if (const auto* no = std::get_if<Refusal>(&packet); no && no->token == token_) {
    fail(refusals.at(static_cast<std::size_t>(no->reason)));
  } else if (const auto* go = std::get_if<Start>(&packet); go && go->token == token_) {
    start = *go;
    start->addresses[0] = host_;
    if (ticks_ > 0 && (go->ticks == 0 || ticks_ < go->ticks)) start->ticks = ticks_;
  } else {
    return false;
  }
  return true;
}

void GuestLobby::update(Seconds elapsed, Outbox& out) {
  if (start || !error.empty()) return;
  silence_ += elapsed;
  until_asking_ -= elapsed;
  if (silence_ > peer_timeout) {
    fail(present > 0 ? "the host has stopped answering"
                     : "no answer. Is a host running there, with --listen if on another machine?");
  } else if (until_asking_ <= 0) {
    until_asking_ = asking_period;
    out.push_back({host_, encode(Join{.token = token_, .leaving = leaving, .mode = mode})});
  }
}

void GuestLobby::fail(const std::string& reason) {
  error = "cannot join " + host_.text() + ": " + reason;
}

}  // namespace shooter
