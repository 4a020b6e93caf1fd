// The last stage's number: a big integer times powers of two and five, which holds any double
// and any decimal.
#pragma once

#include <memory>
#include <string_view>

#include "exact/wide.hpp"

namespace carom::exact {

/// Exact at any size. It is a handle, so that Boost is compiled in one file.
class Big {
 public:
  Big() = default;
  /// `value` must be finite.
  explicit Big(double value);
  explicit Big(Wide value);
  /// The whole number that `digits` spells, times 10^exponent.
  Big(std::string_view digits, int exponent);

  // Inline, these would add reference counting to every temporary of every exact question, which
  // takes long to compile.
  Big(const Big& other) noexcept;
  Big(Big&& other) noexcept;
  Big& operator=(const Big& other) noexcept;
  Big& operator=(Big&& other) noexcept;
  ~Big();

  [[nodiscard]] int sign() const;
  /// How many bits its integer has, which is what arithmetic on it costs.
  [[nodiscard]] int length() const;
  /// Rounded to the nearest.
  [[nodiscard]] Wide approximate() const;

  friend Big operator-(const Big& a);
  friend Big operator+(const Big& a, const Big& b);
  friend Big operator-(const Big& a, const Big& b);
  friend Big operator*(const Big& a, const Big& b);

 private:
  struct Parts;
  explicit Big(Parts&& parts);

  std::shared_ptr<const Parts> parts_;  // Null for zero.
};

}  // namespace carom::exact
