// Implements <carom/c/separate.h>.
#include <carom/c/separate.h>

#include <carom/separate.hpp>

#include "values.hpp"
#include "views.hpp"

using namespace carom;
using namespace carom::c;

namespace {

carom_separate_options separate_defaults() {
  const SeparateOptions defaults;
  return {
      sizeof(carom_separate_options), defaults.gap, nullptr, nullptr, defaults.max_iterations, 0};
}

SeparateOptions separate_options(const carom_separate_options* given_options) {
  const auto options = read_sized(given_options, separate_defaults());
  SeparateOptions wanted{.gap = options.gap, .max_iterations = options.max_iterations};
  if (options.inside != nullptr) wanted.inside = read(options.inside, "inside");
  if (const carom_circle* circle = options.inside_circle) {
    wanted.inside_circle = Circle{circle->x, circle->y, circle->r};
  }
  return wanted;
}

}  // namespace

carom_status carom_separate(const carom_circles* circles, const carom_separate_options* options,
                            carom_vec2* positions, carom_separation* out) {
  return answer(out, [&] {
    const std::span room = given(positions, given(circles, "circles").count, "positions");
    const Separation found = separate(view(circles, "circles"), separate_options(options));
    for (std::size_t i = 0; i < room.size(); ++i) room[i] = to_c(found.positions[i]);
    return carom_separation{found.separated, found.iterations};
  });
}

carom_status carom_separate_defaults(carom_separate_options* out, size_t size) {
  return guard([&] { write_sized(separate_defaults(), out, size); });
}
