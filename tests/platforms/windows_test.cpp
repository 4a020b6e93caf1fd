// The public headers compile after <windows.h> with all its macros, and C++ works through the DLL.
#include <windows.h>

// MinGW's standard library, unlike Microsoft's, cannot be read once min and max are macros.
#include <array>
#include <cmath>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// Microsoft's <windows.h> defines these three, and MinGW's does not.
#ifndef min
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#ifndef small
#define small char
#endif

#include <carom/carom.h>

#include <carom/carom.hpp>

#include "c/check.h"

int main() {
  // The nearest point of this wall is (1/2, 1/2), so the normal is (1, 1) / √2. GCC's -fipa-ra made
  // it (1/2, 1/2), by losing a register across a call.
  const carom::Vec2 normal =
      carom::wall_contact({0, 0, 0}, {0, 1, 1, 0, 1}, {.tolerance = 1}).normal;
  CHECK(std::abs(normal.x - std::sqrt(0.5)) < 1e-12 && normal.y == normal.x);

  const std::vector<carom::Circle> circles{{0, 0, 1}, {2, 0, 1}};
  CHECK(carom::find_collisions(circles).size() == 1);
  CHECK(carom::AdvanceOptions().max_events == UINT64_MAX);

  bool caught = false;
  try {
    static_cast<void>(carom::collides({0, 0, -1}, {}));
  } catch (const carom::InvalidInput&) {
    caught = true;
  }
  CHECK(caught);
  puts("C++ works after <windows.h>");
}
