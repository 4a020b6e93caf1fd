// Implements <carom/c/crowd.h> over the C++ Crowd, which reads and writes the caller's own arrays.
#include <carom/c/crowd.h>

#include <carom/crowd.hpp>

#include "index.hpp"
#include "values.hpp"
#include "views.hpp"

using namespace carom;
using namespace carom::c;

struct carom_crowd : Crowd {};  // NOLINT(readability-identifier-naming)

namespace {

carom_crowd_options crowd_defaults() {
  const CrowdOptions defaults;
  return {sizeof(carom_crowd_options), {}, defaults.max_pairs, defaults.skin, defaults.passes, 0};
}

CrowdOptions crowd_options(const carom_crowd_options* given_options, std::size_t count) {
  const auto options = read_sized(given_options, crowd_defaults());
  return {.mass = view_option(options.mass, count, "mass", CrowdOptions().mass),
          .passes = options.passes,
          .skin = options.skin,
          .max_pairs = options.max_pairs};
}

carom_crowd_contact crowd_contact_to_c(const CrowdContact& contact) {
  return {contact.circle, target_to_c(contact.other)};
}

}  // namespace

carom_status carom_crowd_create(carom_crowd** out) {
  return answer(out, [] { return new carom_crowd; });
}

carom_status carom_crowd_copy(const carom_crowd* crowd, carom_crowd** out) {
  return answer(out, [&] { return new carom_crowd(given(crowd, "crowd")); });
}

void carom_crowd_destroy(carom_crowd* crowd) { delete crowd; }

carom_status carom_crowd_step(carom_crowd* crowd, const carom_circles* circles,
                              const carom_vec2* moves, const carom_index* index,
                              const carom_crowd_options* options, carom_vec2* out) {
  return guard([&] {
    const std::size_t count = given(circles, "circles").count;
    const Index none;
    const Index* const level = index != nullptr ? index : &none;
    given(crowd, "crowd")
        .step(view(circles, "circles"), vectors(moves, count, "moves"), *level,
              given(reinterpret_cast<Vec2*>(out), count, "out"), crowd_options(options, count));
  });
}

carom_status carom_crowd_contacts(const carom_crowd* crowd, carom_crowd_contact* out,
                                  size_t capacity, size_t* count) {
  return answer_list(
      out, capacity, count, [&] { return given(crowd, "crowd").contacts(); }, crowd_contact_to_c);
}

carom_status carom_crowd_save(const carom_crowd* crowd, uint8_t* out, size_t capacity,
                              size_t* count) {
  return answer_list(
      out, capacity, count, [&] { return given(crowd, "crowd").save(); },
      [](std::byte byte) { return static_cast<std::uint8_t>(byte); });
}

carom_status carom_crowd_load(const uint8_t* bytes, size_t count, carom_crowd** out) {
  return answer(out, [&] {
    return new carom_crowd{Crowd::load(std::as_bytes(given(bytes, count, "bytes")))};
  });
}

carom_status carom_crowd_defaults(carom_crowd_options* out, size_t size) {
  return guard([&] { write_sized(crowd_defaults(), out, size); });
}
