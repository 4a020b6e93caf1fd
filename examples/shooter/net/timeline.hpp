// Prediction and rollback. It keeps two games: the confirmed one, which has seen only true inputs,
// and the present one, which runs ahead on guesses.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/game.hpp"

namespace shooter {

/// An input takes effect this many ticks after it is read, which hides a short lag altogether.
inline constexpr Tick input_delay = 2;
/// The present stops this many ticks beyond the confirmed game.
inline constexpr Tick max_prediction = 20;

class Timeline {
 public:
  /// Everyone's first `input_delay` inputs are idle.
  explicit Timeline(int players);

  /// A player's true inputs, from tick 0.
  [[nodiscard]] const std::vector<Input>& inputs(int seat) const { return logs_[seat].inputs; }
  [[nodiscard]] Tick known(int seat) const { return static_cast<Tick>(inputs(seat).size()); }
  [[nodiscard]] bool closed(int seat) const { return logs_[seat].closed; }

  /// Appends a player's next input.
  void add(int seat, Input input);
  /// There will be no more: the player leaves the game at tick `known(seat)`.
  void close(int seat) { logs_[seat].closed = true; }

  /// Confirms what it can, and replays the rest if a guess has proved wrong.
  void reconcile();
  [[nodiscard]] bool can_advance() const { return guesses_.size() < max_prediction; }
  void advance();

  [[nodiscard]] const Game& present() const { return present_; }
  [[nodiscard]] const Game& confirmed() const { return confirmed_; }
  /// The hash covers every state up to that confirmed tick, so a desync shows in all later hashes.
  [[nodiscard]] std::uint64_t hash_at(Tick tick) const { return hashes_.at(tick); }
  [[nodiscard]] std::uint32_t rollbacks() const { return rollbacks_; }

 private:
  struct Log {
    std::vector<Input> inputs = std::vector<Input>(input_delay);
    bool closed = false;
  };

  [[nodiscard]] Inputs best_guess(Tick tick) const;
  [[nodiscard]] bool certain(Tick tick) const;

  Rules rules_;
  std::vector<Log> logs_;
  Game confirmed_;
  Game present_;
  /// The inputs that led from `confirmed_` to `present_`.
  std::vector<Inputs> guesses_;
  std::vector<std::uint64_t> hashes_;
  std::uint32_t rollbacks_ = 0;
};

}  // namespace shooter
