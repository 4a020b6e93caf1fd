#include "net/timeline.hpp"

#include <algorithm>

namespace shooter {

Timeline::Timeline(int players)
    : logs_(players), confirmed_(players), present_(players), hashes_{hash(confirmed_)} {}

void Timeline::add(int seat, Input input) {
  if (!closed(seat)) logs_[seat].inputs.push_back(input);
}

/// Predicts that a player repeats its last known input.
Inputs Timeline::best_guess(Tick tick) const {
  Inputs guess{};
  std::transform(logs_.begin(), logs_.end(), guess.begin(), [tick](const Log& log) {
    if (tick < log.inputs.size()) return log.inputs[tick];
    return log.closed ? Input{.keys = Input::gone} : log.inputs.back();
  });
  return guess;
}

bool Timeline::certain(Tick tick) const {
  return std::all_of(logs_.begin(), logs_.end(),
                     [tick](const Log& log) { return log.closed || tick < log.inputs.size(); });
}

void Timeline::advance() {
  guesses_.push_back(best_guess(present_.tick));
  rules_.step(present_, guesses_.back());
}

void Timeline::reconcile() {
  bool wrong = false;
  Tick now = confirmed_.tick;
  for (const Inputs& guess : guesses_) wrong |= guess != best_guess(now++);

  while (confirmed_.tick < now && certain(confirmed_.tick)) {
    rules_.step(confirmed_, best_guess(confirmed_.tick));
    hashes_.push_back(hash(confirmed_, hashes_.back()));
    guesses_.erase(guesses_.begin());
  }
  if (!wrong) return;

  ++rollbacks_;
  present_ = confirmed_;
  guesses_.clear();
  while (present_.tick < now) advance();
}

}  // namespace shooter
