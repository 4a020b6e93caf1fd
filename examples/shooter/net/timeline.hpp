// Prediction and rollback. It keeps the confirmed game, which has seen only true inputs, and a
// snapshot for each tick from there to the present, which runs ahead on guesses.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "rules/rules.hpp"

namespace shooter {

/// An input takes effect this many ticks after it is read, which hides a short lag altogether.
inline constexpr Tick input_delay = 2;
/// The present stops this many ticks beyond the confirmed game.
inline constexpr Tick max_prediction = 20;

/// By how many ticks a rollback gains on the present in one frame. Twenty of the horde's would take
/// longer than a frame, so a deep rollback is spread over several, and the present goes on from its
/// old guesses meanwhile.
constexpr Tick replay_gain(Mode mode) { return mode == Mode::horde ? 5 : max_prediction; }

class Timeline {
 public:
  /// Everyone's first `input_delay` inputs are idle.
  Timeline(int players, Mode mode);

  /// A player's true inputs, from tick 0.
  [[nodiscard]] const std::vector<Input>& inputs(int seat) const { return logs_[seat].inputs; }
  [[nodiscard]] Tick known(int seat) const { return static_cast<Tick>(inputs(seat).size()); }
  [[nodiscard]] bool closed(int seat) const { return logs_[seat].closed; }

  /// Appends a player's next input.
  void add(int seat, Input input);
  /// There will be no more: the player leaves the game at tick `known(seat)`.
  void close(int seat) { logs_[seat].closed = true; }

  /// Call it once a frame. If a guess has proved wrong, it replays as many ticks as have passed
  /// since the last call, and up to `replay_gain` more. Then it confirms what it can.
  void reconcile();
  [[nodiscard]] bool can_advance() const { return predictions_.size() < max_prediction; }
  void advance() { predict(present().tick); }

  [[nodiscard]] const Game& present() const {
    return predictions_.empty() ? confirmed_ : predictions_.back().game;
  }
  [[nodiscard]] const Game& confirmed() const { return confirmed_; }
  /// The hash covers every state up to that confirmed tick, so a desync shows in all later hashes.
  [[nodiscard]] std::uint64_t hash_at(Tick tick) const { return hashes_.at(tick); }
  [[nodiscard]] std::uint32_t rollbacks() const { return rollbacks_; }
  /// How many ticks all the rollbacks have played again.
  [[nodiscard]] std::uint64_t replayed() const { return replayed_; }

 private:
  struct Log {
    std::vector<Input> inputs = std::vector<Input>(input_delay);
    bool closed = false;
  };

  struct Prediction {
    Inputs guess;
    /// After the tick that was played on that guess.
    Game game;
  };

  [[nodiscard]] Inputs best_guess(Tick tick) const;
  [[nodiscard]] bool certain(Tick tick) const;
  [[nodiscard]] std::optional<Tick> first_wrong_guess() const;
  void predict(Tick tick);

  Rules rules_;
  std::vector<Log> logs_;
  Game confirmed_;
  std::deque<Prediction> predictions_;
  /// The tick that an unfinished rollback plays next. The predictions from there on are out of
  /// date.
  std::optional<Tick> replaying_;
  /// The present tick at the last call of `reconcile`.
  Tick reconciled_ = 0;
  /// Every tick is played in this one game, so that its Crowd can reuse its working memory.
  Game working_{0};
  std::vector<std::uint64_t> hashes_;
  std::uint32_t rollbacks_ = 0;
  std::uint64_t replayed_ = 0;
};

}  // namespace shooter
