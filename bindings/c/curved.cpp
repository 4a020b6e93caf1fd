// Implements <carom/c/curved.h>.
#include <carom/c/curved.h>

#include <carom/batch.hpp>
#include <carom/curved.hpp>
#include <vector>

#include "values.hpp"
#include "views.hpp"

using namespace carom;
using namespace carom::c;

carom_status carom_first_curved_hit(const carom_trajectory* a, const carom_trajectory* b,
                                    double until, const carom_pair_options* options,
                                    carom_hit* out) {
  return answer(out, [&] {
    return to_c(first_curved_hit(read(a, "a"), read(b, "b"), until, hit_options(options)));
  });
}

carom_status carom_first_curved_wall_hit(const carom_trajectory* circle, const carom_wall* wall,
                                         double until, const carom_pair_options* options,
                                         carom_hit* out) {
  return answer(out, [&] {
    return to_c(first_curved_wall_hit(read(circle, "circle"), read_wall(wall), until,
                                      hit_options(options)));
  });
}

carom_status carom_curved_contacts(const carom_trajectory* a, const carom_trajectory* b,
                                   double until, const carom_pair_options* options,
                                   carom_interval* out, size_t capacity, size_t* count) {
  const auto find = [&] {
    return curved_contacts(read(a, "a"), read(b, "b"), until, pair_options(options));
  };
  return answer_list(out, capacity, count, find, [](Interval times) {
    return carom_interval{true, times.enter, times.exit};
  });
}

carom_status carom_closest_curved_approach(const carom_trajectory* a, const carom_trajectory* b,
                                           double until, const carom_pair_options* options,
                                           carom_approach* out) {
  return answer(out, [&] {
    return approach_to_c(
        closest_curved_approach(read(a, "a"), read(b, "b"), until, pair_options(options)));
  });
}

carom_status carom_brake(const carom_circle* circle, double deceleration, carom_trajectory* out) {
  return answer(out, [&] {
    const auto [x, y, r, vx, vy, ax, ay, growth, stop] =
        brake(read(circle, "circle"), deceleration);
    return carom_trajectory{x, y, r, vx, vy, ax, ay, growth, stop};
  });
}

carom_status carom_get_intercept(const carom_circle* shot, double speed,
                                 const carom_trajectory* target, double until,
                                 carom_intercept* out) {
  return answer(out, [&] {
    const auto aim = intercept(read(shot, "shot"), speed, read(target, "target"), until);
    return aim ? carom_intercept{true, aim->time, to_c(aim->velocity)} : carom_intercept{};
  });
}

carom_status carom_batch_first_curved_hit(const carom_trajectories* a, const carom_trajectories* b,
                                          double until, const carom_pair_options* options,
                                          carom_hit* out, size_t count) {
  return guard([&] {
    const std::span room = given(out, count, "out");
    std::vector<std::optional<Hit>> hits(count);
    batch::first_curved_hit(view(a, "a"), view(b, "b"), hits, until, hit_options(options));
    for (std::size_t i = 0; i < count; ++i) room[i] = to_c(hits[i]);
  });
}

carom_status carom_batch_first_curved_hit_time(const carom_trajectories* a,
                                               const carom_trajectories* b, double until,
                                               const carom_pair_options* options, double* out,
                                               size_t count) {
  return guard([&] {
    batch::first_curved_hit_time(view(a, "a"), view(b, "b"), given(out, count, "out"), until,
                                 hit_options(options));
  });
}
