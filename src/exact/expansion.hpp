// The second stage's number: an exact sum of a few doubles, after Shewchuk (1997).
#pragma once

#include <array>
#include <cstddef>

namespace carom::exact {

/// Exact, and free of allocation. A result that needs too many terms, or comes near either end of
/// the range of doubles, is *lost*, as is everything computed from it.
class Expansion {
 public:
  Expansion() = default;
  explicit Expansion(double value);

  [[nodiscard]] bool lost() const { return lost_; }
  /// Within an ulp of the value, and of the same sign.
  [[nodiscard]] double leading() const { return size_ == 0 ? 0 : terms_[size_ - 1]; }

  friend Expansion operator-(Expansion a);
  friend Expansion operator+(Expansion a, const Expansion& b);
  friend Expansion operator*(const Expansion& a, const Expansion& b);

 private:
  void add(double term);
  void compress();

  static constexpr std::size_t capacity = 14;

  // Non-zero, in increasing magnitude, and with no bit position in common.
  std::array<double, capacity> terms_{};
  std::size_t size_ = 0;
  bool lost_ = false;
};

inline Expansion operator-(const Expansion& a, const Expansion& b) { return a + -b; }

}  // namespace carom::exact
