// Implements the calls on pairs of <carom/c/pair.h>, <carom/c/periodic.h> and <carom/c/circles.h>.
#include <carom/c/circles.h>
#include <carom/c/pair.h>
#include <carom/c/periodic.h>

#include <carom/batch.hpp>
#include <carom/periodic.hpp>
#include <carom/wall.hpp>

#include "values.hpp"
#include "views.hpp"

using namespace carom;
using namespace carom::c;

namespace {

carom_contact contact_to_c(const Contact& found) {
  return {static_cast<carom_relation>(found.relation), found.gap, to_c(found.point),
          to_c(found.normal)};
}

}  // namespace

carom_status carom_collides(const carom_circle* a, const carom_circle* b,
                            const carom_pair_options* options, bool* out) {
  return answer(out, [&] { return collides(read(a, "a"), read(b, "b"), pair_options(options)); });
}

carom_status carom_get_relation(const carom_circle* a, const carom_circle* b,
                                const carom_pair_options* options, carom_relation* out) {
  return answer(out, [&] {
    return static_cast<carom_relation>(relation(read(a, "a"), read(b, "b"), pair_options(options)));
  });
}

carom_status carom_get_contact(const carom_circle* a, const carom_circle* b,
                               const carom_pair_options* options, carom_contact* out) {
  return answer(out, [&] {
    return contact_to_c(contact(read(a, "a"), read(b, "b"), pair_options(options)));
  });
}

carom_status carom_contains(const carom_circle* outer, const carom_circle* inner,
                            const carom_pair_options* options, bool* out) {
  return answer(out, [&] {
    return contains(read(outer, "outer"), read(inner, "inner"), pair_options(options));
  });
}

carom_status carom_get_crossings(const carom_circle* a, const carom_circle* b,
                                 const carom_pair_options* options, carom_crossings* out) {
  return answer(out, [&] {
    const auto [count, everywhere, points] =
        crossings(read(a, "a"), read(b, "b"), pair_options(options));
    return carom_crossings{count, everywhere, {to_c(points[0]), to_c(points[1])}};
  });
}

carom_status carom_contact_times(const carom_circle* a, const carom_circle* b,
                                 const carom_pair_options* options, carom_interval* out) {
  return answer(out, [&] {
    const auto times = contact_times(read(a, "a"), read(b, "b"), pair_options(options));
    return times ? carom_interval{true, times->enter, times->exit} : carom_interval{};
  });
}

carom_status carom_first_hit(const carom_circle* a, const carom_circle* b, double until,
                             const carom_pair_options* options, carom_hit* out) {
  return answer(out, [&] {
    return to_c(first_hit(read(a, "a"), read(b, "b"), until, hit_options(options)));
  });
}

carom_status carom_closest_approach(const carom_circle* a, const carom_circle* b, double until,
                                    const carom_pair_options* options, carom_approach* out) {
  return answer(out, [&] {
    return approach_to_c(
        closest_approach(read(a, "a"), read(b, "b"), until, pair_options(options)));
  });
}

carom_status carom_wall_contact(const carom_circle* circle, const carom_wall* wall,
                                const carom_pair_options* options, carom_contact* out) {
  return answer(out, [&] {
    return contact_to_c(
        wall_contact(read(circle, "circle"), read_wall(wall), pair_options(options)));
  });
}

carom_status carom_first_wall_hit(const carom_circle* circle, const carom_wall* wall, double until,
                                  const carom_pair_options* options, carom_hit* out) {
  return answer(out, [&] {
    return to_c(
        first_wall_hit(read(circle, "circle"), read_wall(wall), until, hit_options(options)));
  });
}

carom_status carom_periodic_contact(const carom_circle* a, const carom_circle* b,
                                    const carom_vec2* period, const carom_pair_options* options,
                                    carom_contact* out) {
  return answer(out, [&] {
    return contact_to_c(periodic::contact(read(a, "a"), read(b, "b"), read(period, "period"),
                                          pair_options(options)));
  });
}

carom_status carom_periodic_first_hit(const carom_circle* a, const carom_circle* b,
                                      const carom_vec2* period, double until,
                                      const carom_pair_options* options, carom_hit* out) {
  return answer(out, [&] {
    return to_c(periodic::first_hit(read(a, "a"), read(b, "b"), read(period, "period"), until,
                                    hit_options(options)));
  });
}

carom_status carom_batch_collides(const carom_circles* a, const carom_circles* b,
                                  const carom_pair_options* options, bool* out, size_t count) {
  return guard([&] {
    batch::collides(view(a, "a"), view(b, "b"), given(out, count, "out"), pair_options(options));
  });
}

carom_status carom_batch_first_hit_time(const carom_circles* a, const carom_circles* b,
                                        double until, const carom_pair_options* options,
                                        double* out, size_t count) {
  return guard([&] {
    batch::first_hit_time(view(a, "a"), view(b, "b"), given(out, count, "out"), until,
                          hit_options(options));
  });
}

carom_status carom_pair_defaults(carom_pair_options* out, size_t size) {
  return guard([&] { write_sized(CAROM_PAIR_DEFAULTS, out, size); });
}
