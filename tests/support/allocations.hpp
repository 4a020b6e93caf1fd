// Counts what a program asks of operator new, which allocations.cpp replaces.
#pragma once

#include <cstddef>

namespace carom::test {

struct Allocations {
  std::size_t calls = 0;
  /// Asked for and not yet freed.
  std::size_t bytes = 0;
  std::size_t peak_bytes = 0;
};

Allocations allocations();

/// Starts the peak again from the bytes now in use.
void reset_peak();

}  // namespace carom::test
