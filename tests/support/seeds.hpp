// Runs a randomised test's body on a range of seeds, which the environment can lengthen to a soak.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string>

#include "oracle/random.hpp"

namespace carom::test {

/// Calls `body(random)` for the seeds from 1 to `usual`, or four times as many if CAROM_SLOW_TESTS
/// is set. CAROM_SEEDS="5000 9000" names the first and the last instead. A failure names its seed,
/// and ends the run.
template <class Body>
void for_each_seed(std::uint64_t usual, const Body& body) {
  std::uint64_t first = 1;
  std::uint64_t last = std::getenv("CAROM_SLOW_TESTS") != nullptr ? 4 * usual : usual;
  if (const char* chosen = std::getenv("CAROM_SEEDS")) {
    std::istringstream words(chosen);
    ASSERT_TRUE(words >> first >> last) << "CAROM_SEEDS must hold two numbers";
  }
  for (std::uint64_t seed = first; seed <= last && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    oracle::Random random(seed);
    body(random);
  }
}

}  // namespace carom::test
