#include "net/timeline.hpp"

#include <algorithm>
#include <utility>

namespace shooter {

Timeline::Timeline(int players, Mode mode)
    : logs_(players), confirmed_(players, mode), hashes_{hash(confirmed_)} {}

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

std::optional<Tick> Timeline::first_wrong_guess() const {
  Tick tick = confirmed_.tick;
  for (const Prediction& prediction : predictions_) {
    if (prediction.guess != best_guess(tick)) return tick;
    ++tick;
  }
  return std::nullopt;
}

/// Plays that tick, for the first time or again, from the snapshot before it.
void Timeline::predict(Tick tick) {
  const std::size_t i = tick - confirmed_.tick;
  const Inputs guess = best_guess(tick);
  working_ = i == 0 ? confirmed_ : predictions_[i - 1].game;
  rules_.step(working_, guess);
  if (i == predictions_.size()) {
    predictions_.push_back({guess, working_});
  } else {
    predictions_[i] = {guess, working_};
  }
}

void Timeline::reconcile() {
  const Tick now = present().tick;
  const Tick budget = now - std::exchange(reconciled_, now) + replay_gain(confirmed_.mode);
  // A rollback runs to the present before the next starts, or the present might never be corrected.
  for (Tick spent = 0; spent < budget; ++spent) {
    if (!replaying_) {
      replaying_ = first_wrong_guess();
      if (!replaying_) break;
      ++rollbacks_;
    }
    predict(*replaying_);
    ++replayed_;
    if (++*replaying_ == now) replaying_.reset();
  }

  while (!predictions_.empty() && replaying_ != confirmed_.tick && certain(confirmed_.tick) &&
         predictions_.front().guess == best_guess(confirmed_.tick)) {
    confirmed_ = std::move(predictions_.front().game);
    predictions_.pop_front();
    hashes_.push_back(hash(confirmed_, hashes_.back()));
  }
}

}  // namespace shooter
