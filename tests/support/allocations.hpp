// Counts what a program asks of operator new, and can make it fail. allocations.cpp replaces it.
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

/// While it lives, the allocation after the next `spared` fails. If `for_good`, so do all later
/// ones.
class Shortage {
 public:
  Shortage(std::size_t spared, bool for_good);
  Shortage(const Shortage&) = delete;
  Shortage& operator=(const Shortage&) = delete;
  ~Shortage();

  /// Whether an allocation has failed.
  [[nodiscard]] bool has_struck() const { return allocations().calls > first_; }

 private:
  std::size_t first_;
};

}  // namespace carom::test
