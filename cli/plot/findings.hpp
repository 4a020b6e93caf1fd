// What is remembered of the findings: all of them by circle, and the foremost few in full.
#pragma once

#include <array>
#include <carom/shapes.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace carom::plot {

/// Gravest first. A circle is drawn as the gravest thing that befalls it.
enum class Kind : std::uint8_t {
  overlap,
  touch,
  contact,  ///< An overlap or a touch, not known which.
  hit,
  miss,
  none,
};

inline constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::none) + 1;

struct Finding {
  Kind kind = Kind::none;
  /// Slots of the Cast.
  std::size_t a = 0;
  std::size_t b = 0;
  double time = 0;
  double gap = 0;
  Vec2 point;
  /// If the other party is a wall. Then b is a.
  std::optional<std::size_t> wall = {};

  [[nodiscard]] std::vector<std::size_t> circles() const {
    return wall ? std::vector{a} : std::vector{a, b};
  }
};

/// The earliest, gravest and deepest of the findings offered, whatever their order.
class Shortlist {
 public:
  explicit Shortlist(std::size_t capacity) : capacity_(capacity) {}

  void offer(const Finding& finding);
  [[nodiscard]] std::vector<Finding> sorted() const;

 private:
  std::size_t capacity_;
  /// With the last in rank on top.
  std::vector<Finding> heap_;
};

class Findings {
 public:
  explicit Findings(std::size_t slots) : states_(slots) {}

  void add(const Finding& finding);
  void add_outside(std::size_t slot);

  [[nodiscard]] Kind kind_of(std::size_t slot) const { return states_[slot].kind(); }
  [[nodiscard]] bool is_outside(std::size_t slot) const { return states_[slot].outside(); }

  [[nodiscard]] std::size_t count(Kind kind) const {
    return counts_[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] std::size_t contact_count() const {
    return count(Kind::overlap) + count(Kind::touch) + count(Kind::contact);
  }
  [[nodiscard]] std::size_t outside_count() const { return outside_count_; }

  /// The foremost of the pairs that collide at time 0.
  [[nodiscard]] std::vector<Finding> contacts() const { return contacts_.sorted(); }

  /// The earliest hits and misses.
  [[nodiscard]] std::vector<Finding> meetings() const { return meetings_.sorted(); }

 private:
  /// One byte, since findings visit the circles in no order and would otherwise miss the cache.
  class State {
   public:
    [[nodiscard]] Kind kind() const { return static_cast<Kind>(bits_ & ~outside_bit); }
    [[nodiscard]] bool outside() const { return (bits_ & outside_bit) != 0; }
    void worsen(Kind kind);
    void set_outside() { bits_ |= outside_bit; }

   private:
    static constexpr std::uint8_t outside_bit = 0x80;
    std::uint8_t bits_ = static_cast<std::uint8_t>(Kind::none);
  };

  std::vector<State> states_;
  std::array<std::size_t, kind_count> counts_{};
  std::size_t outside_count_ = 0;
  Shortlist contacts_{3000};
  Shortlist meetings_{1000};
};

}  // namespace carom::plot
