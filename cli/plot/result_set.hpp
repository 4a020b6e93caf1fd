// Summarises any number of results in bounded memory: the most severe type for each circle, and the
// top few thousand results in full.
#pragma once

#include <array>
#include <carom/shapes.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace carom::plot {

/// Ordered from the most severe. A circle is drawn as the most severe result that it has.
enum class ResultType : std::uint8_t {
  overlap,
  touch,
  contact,  ///< An overlap or a touch, not known which.
  hit,
  miss,
  none,
};

inline constexpr std::size_t type_count = static_cast<std::size_t>(ResultType::none) + 1;

/// One contact, hit or miss.
struct Result {
  ResultType type = ResultType::none;
  /// Ids in the CircleSet.
  std::size_t a = 0;
  std::size_t b = 0;
  double time = 0;
  double gap = 0;
  Vec2 point;
  /// The wall, if the result is between a circle and a wall. Then b equals a.
  std::optional<std::size_t> wall = {};

  [[nodiscard]] std::vector<std::size_t> circles() const {
    return wall ? std::vector{a} : std::vector{a, b};
  }
};

/// Keeps the top results in a bounded heap, ranked by time, then severity, then depth.
class TopResults {
 public:
  explicit TopResults(std::size_t capacity) : capacity_(capacity) {}

  void offer(const Result& result);
  [[nodiscard]] std::vector<Result> sorted() const;

 private:
  std::size_t capacity_;
  /// A max-heap, with the result that ranks last on top.
  std::vector<Result> heap_;
};

class ResultSet {
 public:
  explicit ResultSet(std::size_t circle_count) : states_(circle_count) {}

  void add(const Result& result);
  void add_outside(std::size_t id);

  [[nodiscard]] ResultType type_of(std::size_t id) const { return states_[id].type(); }
  [[nodiscard]] bool is_outside(std::size_t id) const { return states_[id].outside(); }

  [[nodiscard]] std::size_t count(ResultType type) const {
    return counts_[static_cast<std::size_t>(type)];
  }
  [[nodiscard]] std::size_t contact_count() const {
    return count(ResultType::overlap) + count(ResultType::touch) + count(ResultType::contact);
  }
  [[nodiscard]] std::size_t outside_count() const { return outside_count_; }

  /// The top results among the pairs that collide at time 0.
  [[nodiscard]] std::vector<Result> contacts() const { return contacts_.sorted(); }

  /// The earliest hits and misses.
  [[nodiscard]] std::vector<Result> events() const { return events_.sorted(); }

 private:
  /// A circle's state takes one byte, since results visit the circles in no order and a larger
  /// array would miss the cache.
  class State {
   public:
    [[nodiscard]] ResultType type() const { return static_cast<ResultType>(bits_ & ~outside_bit); }
    [[nodiscard]] bool outside() const { return (bits_ & outside_bit) != 0; }
    void worsen(ResultType type);
    void set_outside() { bits_ |= outside_bit; }

   private:
    static constexpr std::uint8_t outside_bit = 0x80;
    std::uint8_t bits_ = static_cast<std::uint8_t>(ResultType::none);
  };

  std::vector<State> states_;
  std::array<std::size_t, type_count> counts_{};
  std::size_t outside_count_ = 0;
  // The capacities are judgements: about as many marks as fit beside the circles in a file of 1 MB.
  TopResults contacts_{3000};
  TopResults events_{1000};
};

}  // namespace carom::plot
