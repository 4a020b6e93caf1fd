// Every way in which one number can be wrong.
#pragma once

#include <carom/shapes.hpp>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "pair/every_call.hpp"

namespace carom::test {

inline constexpr MovingCircle good_circle{1, 2, 3, 4, 5};

/// Each value with its cause.
inline std::vector<std::pair<double, std::string>> bad_values(bool may_be_negative) {
  using Limits = std::numeric_limits<double>;
  std::vector<std::pair<double, std::string>> values{
      {Limits::quiet_NaN(), "is NaN"}, {-Limits::quiet_NaN(), "is NaN"}, {forever, "is infinite"}};
  if (may_be_negative) {
    values.emplace_back(-forever, "is infinite");
  } else {
    values.emplace_back(-1, "is negative");
    values.emplace_back(-Limits::denorm_min(), "is negative");
  }
  return values;
}

struct BadCircle {
  MovingCircle circle;
  std::string field;
  std::string cause;

  /// The message of a call that names the circle `name`.
  std::string message(const std::string& name) const { return name + "." + field + " " + cause; }
};

inline std::vector<BadCircle> bad_circles(bool moving) {
  std::vector<BadCircle> result;
  const auto spoil = [&](double MovingCircle::*member, const std::string& field) {
    for (const auto& [value, cause] : bad_values(field != "r")) {
      result.push_back({good_circle, field, cause});
      result.back().circle.*member = value;
    }
  };
  spoil(&MovingCircle::x, "x");
  spoil(&MovingCircle::y, "y");
  spoil(&MovingCircle::r, "r");
  if (moving) {
    spoil(&MovingCircle::vx, "vx");
    spoil(&MovingCircle::vy, "vy");
  }
  return result;
}

/// Each with its message.
inline std::vector<std::pair<Settings, std::string>> bad_settings(const Call& call) {
  std::vector<std::pair<Settings, std::string>> result;
  for (const auto& [value, cause] : bad_values(false)) {
    result.emplace_back(Settings{.tolerance = value}, "tolerance " + cause);
    if (call.takes_until && value != forever) {
      result.emplace_back(Settings{.until = value}, "until " + cause);
    }
  }
  if (call.takes_until) result.emplace_back(Settings{.until = -forever}, "until is negative");
  return result;
}

}  // namespace carom::test
