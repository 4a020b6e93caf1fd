// Every pair call, single and batch, behind one signature, so that a test can loop over them.
#pragma once

#include <array>
#include <carom/batch.hpp>
#include <carom/pair.hpp>
#include <cstddef>
#include <string>
#include <vector>

#include "pair/compare.hpp"

namespace carom::test {

/// A call ignores those that it does not take.
struct Settings {
  double tolerance = 0;
  double until = forever;
  Start start = Start::report;
};

struct BatchResult {
  /// The message of the InvalidInput, or "no error".
  std::string error;
  /// Whether `out` is as it was.
  bool untouched = false;
  std::vector<Bits> rows;
};

struct Call {
  std::string name;
  Bits (*single)(const MovingCircle& a, const MovingCircle& b, const Settings&);
  /// `out` has `rows` elements.
  BatchResult (*batch)(const Circles& a, const Circles& b, std::size_t rows, const Settings&);
  bool moving = false;
  bool takes_until = false;
  /// What messages call the two circles.
  std::array<std::string, 2> names{"a", "b"};
};

const std::vector<Call>& calls();

inline constexpr std::array<Start, 3> starts{Start::report, Start::if_approaching, Start::skip};

}  // namespace carom::test
