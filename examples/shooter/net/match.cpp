#include "net/match.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "rules/seats.hpp"

namespace shooter {

std::string hex(std::uint64_t hash) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
  return digits;
}

Match::Match(const Start& start, Mode mode)
    : id_(start.match),
      seat_(start.seat),
      players_(static_cast<int>(start.addresses.size())),
      last_tick_(start.ticks > 0 ? start.ticks : std::numeric_limits<Tick>::max()),
      timeline_(players_, mode),
      others_(players_) {
  for (int seat = 0; seat < players_; ++seat) {
    others_[seat].address = start.addresses[seat];
    others_[seat].acknowledged.fill(input_delay);
  }
}

/// The other peers that have not been dropped.
std::vector<int> Match::remaining() const {
  std::vector<int> result;
  for (int seat = 0; seat < players_; ++seat) {
    if (seat != seat_ && !has(dropped_, seat)) result.push_back(seat);
  }
  return result;
}

bool Match::receive(Address from, const Status& status) {
  if (status.match != id_ || status.logs.size() != others_.size()) return false;
  Other& sender = others_[status.sender];
  const Report& own_report = status.logs[status.sender].report;
  if (status.sender == seat_ || from != sender.address) return false;
  if (own_report.sequence <= sender.link_sequence) return false;
  if (has(dropped_, status.sender)) {
    sender.unaware = !has(own_report.dropped, seat_);
    return false;
  }
  if (has(own_report.dropped, seat_)) {
    if (playing()) error_ = "the others stopped hearing from us, and went on without us";
    return true;
  }
  if (!possible(status)) return false;

  sender.link_sequence = own_report.sequence;
  sender.link_silence = 0;
  for (int seat = 0; seat < players_; ++seat) {
    const auto& [report, known, first, run] = status.logs[seat];
    sender.acknowledged[seat] = known;
    for (std::size_t i = timeline_.known(seat) - first; i < run.size(); ++i) {
      timeline_.add(seat, run[i]);
    }
    if (Other& other = others_[seat]; report.sequence > other.report.sequence) {
      other.report = report;
      other.silence = 0;
    }
  }

  // Each side sees the other late by the same lag, which cancels in the difference.
  const auto ahead = [](double own, double seen) { return own - seen; };
  const double ours = ahead(timeline_.known(seat_), timeline_.known(status.sender));
  const double theirs = ahead(sender.acknowledged[status.sender], sender.acknowledged[seat_]);
  sender.lead += ((ours - theirs) / 2 - sender.lead) / 8;

  dropped_ |= own_report.dropped;
  return true;
}

/// Rejects a status that no honest peer could send: one that claims inputs that we have not made,
/// runs further ahead than prediction allows, or leaves a gap in the inputs.
bool Match::possible(const Status& status) const {
  const Tick made = timeline_.known(seat_);
  for (int seat = 0; seat < players_; ++seat) {
    const InputLog& log = status.logs[seat];
    if (log.known > (seat == seat_ ? made : made + max_prediction + input_delay)) return false;
    if (log.first > timeline_.known(seat)) return false;
  }
  return true;
}

void Match::update(Seconds elapsed, const Controller& controller, Outbox& out) {
  if (playing()) {
    drop_the_silent(elapsed);
    agree_on_departures();
    timeline_.reconcile();
    compare_hashes();
  }

  // The peer whose clock is ahead slows down a little, or it would do all the rolling back.
  double lead = 0;
  for (const int seat : remaining()) {
    if (others_[seat].link_silence < 1) lead = std::max(lead, others_[seat].lead);
  }
  due_ += elapsed * ticks_per_second * (lead > 1 ? 0.9 : 1);
  if (due_ < 1) return;

  for (; due_ >= 1; --due_) {
    if (!playing() || !timeline_.can_advance() || timeline_.present().tick == last_tick_) continue;
    if (timeline_.known(seat_) < last_tick_) {
      timeline_.add(seat_, controller(timeline_.present(), seat_));
    }
    timeline_.advance();
  }
  send(out);
}

void Match::leave() {
  // After a desync we do not announce that we leave, so that the others read on and detect it too.
  if (error_.empty()) dropped_ |= only(seat_);
}

void Match::drop_the_silent(Seconds elapsed) {
  SeatSet doubtful = 0;
  bool overdue = false;
  for (const int seat : remaining()) {
    Other& other = others_[seat];
    other.silence += elapsed;
    other.link_silence += elapsed;
    if (other.silence > peer_timeout / 2) doubtful |= only(seat);
    overdue |= other.silence > peer_timeout;
  }
  // Drop all the silent peers at once. A peer that has stopped receiving then drops everyone in one
  // report, and cannot lead the others to drop each other one by one.
  if (overdue) dropped_ |= doubtful;
}

/// A peer that vanishes may have sent more inputs to some than to others. Those who remain pass
/// them on, until all report the same dropped set and the same count for each in it. No count can
/// then rise again: they listen only to each other, and none has more. So all close a leaver's log
/// at the same tick, even if another peer vanishes meanwhile, and no confirmed tick is undone.
void Match::agree_on_departures() {
  for (const int witness : remaining()) {
    const Report& report = others_[witness].report;
    if (report.dropped != dropped_) return;
    for (int seat = 0; seat < players_; ++seat) {
      if (has(dropped_, seat) && report.last[seat] != timeline_.known(seat)) return;
    }
  }
  for (int seat = 0; seat < players_; ++seat) {
    if (has(dropped_, seat)) timeline_.close(seat);
  }
}

void Match::compare_hashes() {
  const Tick confirmed = timeline_.confirmed().tick;
  bool all_agree = true;
  for (const int seat : remaining()) {
    Other& other = others_[seat];
    // The peer's newest report might always be for a tick that we have yet to confirm. So keep one
    // report until we reach its tick, and compare the hashes then.
    if (!other.unchecked && other.report.sequence > 0) other.unchecked = other.report;
    if (other.unchecked && other.unchecked->confirmed <= confirmed) {
      const Report report = *other.unchecked;
      other.unchecked.reset();
      const std::uint64_t ours = timeline_.hash_at(report.confirmed);
      if (report.hash != ours) {
        error_ = "desync at tick " + std::to_string(report.confirmed) + ": " + seats[seat_].name +
                 " has " + hex(ours) + " and " + seats[seat].name + " has " + hex(report.hash) +
                 ". They last agreed at tick " + std::to_string(other.agreed);
        return;
      }
      other.agreed = report.confirmed;
    }
    all_agree &= other.agreed == last_tick_;
  }
  finished_ = all_agree && confirmed == last_tick_;
  if (finished_) leave();
}

void Match::send(Outbox& out) {
  Status status{.match = id_, .sender = static_cast<std::uint8_t>(seat_)};
  const Tick confirmed = timeline_.confirmed().tick;
  Report own{++beat_, confirmed, timeline_.hash_at(confirmed), dropped_};
  for (int seat = 0; seat < players_; ++seat) {
    own.last[seat] = timeline_.known(seat);
    status.logs.push_back({others_[seat].report, timeline_.known(seat), 0, {}});
  }
  status.logs[seat_].report = own;

  for (int to = 0; to < players_; ++to) {
    Other& other = others_[to];
    if (to == seat_ || other.address.port == 0) continue;
    if (has(dropped_, to) && !std::exchange(other.unaware, false)) continue;
    for (int seat = 0; seat < players_; ++seat) {
      // Inputs are sent until they are acknowledged, but not down a link that seems dead.
      InputLog& log = status.logs[seat];
      log.first = std::min(other.acknowledged[seat], log.known);
      const bool wanted = seat != to && other.link_silence < 1;
      const auto begin = timeline_.inputs(seat).begin() + log.first;
      log.run.assign(begin, begin + std::min(log.known - log.first, wanted ? max_run : 0));
    }
    out.push_back({other.address, encode(status)});
  }
}

std::optional<int> Match::awaited() const {
  if (timeline_.can_advance()) return std::nullopt;
  for (const int seat : remaining()) {
    if (others_[seat].silence > 0.5) return seat;
  }
  return std::nullopt;
}

}  // namespace shooter
