// The last stage's number: a big integer times a power of two.
#pragma once

#include <memory>

#include "exact/wide.hpp"

namespace carom::exact {

/// Exact at any size. It is a handle, so that Boost is compiled in one file.
class Big {
 public:
  Big() = default;
  /// `value` must be finite.
  explicit Big(double value);

  [[nodiscard]] int sign() const;
  /// Within an ulp of the value.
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
