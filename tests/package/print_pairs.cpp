// Prints hard pairs as bits, for the consumer to read.
#include <iostream>

#include "exact/bits.hpp"
#include "oracle/families.hpp"

int main() {
  for (const auto& [a, b, tolerance, until, family] : carom::oracle::hard_pairs(10'000)) {
    for (const double value :
         {a.x, a.y, a.r, a.vx, a.vy, b.x, b.y, b.r, b.vx, b.vy, tolerance, until}) {
      std::cout << carom::exact::bits_of(value) << ' ';
    }
    std::cout << '\n';
  }
}
