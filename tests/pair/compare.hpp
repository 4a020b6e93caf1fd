// Ways to compare answers: to the bit, within a bound, or by the message thrown.
#pragma once

#include <gtest/gtest.h>

#include <carom/pair.hpp>
#include <carom/validate.hpp>
#include <cmath>
#include <string>

#include "pair/bits.hpp"

namespace carom::test {

/// The documented ε = 2⁻³⁹, for figures whose scale is at most 16.
inline constexpr double bound = 0x1p-35;

inline testing::AssertionResult is_near(const Vec2& got, double x, double y) {
  if (std::abs(got.x - x) <= bound && std::abs(got.y - y) <= bound) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "it is (" << got.x << ", " << got.y << ")";
}

/// The message of the InvalidInput that `call` throws.
template <class Call>
std::string error_of(const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const InvalidInput& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace carom::test
