// Implements <carom/c/world_queries.h>.
#include <carom/c/world_queries.h>

#include "values.hpp"
#include "world.hpp"

using namespace carom;
using namespace carom::c;

namespace {

WorldQueryOptions world_query_options(const carom_world_query_options* given_options) {
  const auto options = read_sized(given_options, CAROM_WORLD_QUERY_DEFAULTS);
  return {options.layer,
          options.mask,
          options.group,
          read_handles(options.ignore, options.ignore_count, "options.ignore"),
          static_cast<Start>(options.start),
          options.hold_still != 0,
          options.sensors != 0};
}

carom_world_target world_target_to_c(const WorldTarget& target) {
  return {static_cast<carom_party>(target.party), handle_to_c(target.handle)};
}

carom_world_hit world_hit_to_c(const WorldHit& hit) {
  return {world_target_to_c(hit.target), hit.time, to_c(hit.point), to_c(hit.normal)};
}

}  // namespace

carom_status carom_world_collisions(const carom_world* world, const carom_circle* circle,
                                    const carom_world_query_options* options,
                                    carom_world_target* out, size_t capacity, size_t* count) {
  const auto find = [&] {
    return given(world, "world").collisions(read(circle, "circle"), world_query_options(options));
  };
  return answer_list(out, capacity, count, find, world_target_to_c);
}

carom_status carom_world_first_hit(const carom_world* world, const carom_trajectory* shot,
                                   double until, const carom_world_query_options* options,
                                   carom_world_hit* out) {
  return answer(out, [&] {
    const std::optional<WorldHit> hit =
        given(world, "world").first_hit(read(shot, "shot"), until, world_query_options(options));
    return world_hit_to_c(hit.value_or(WorldHit{{}, forever, {}, {}}));
  });
}

carom_status carom_world_all_hits(const carom_world* world, const carom_trajectory* shot,
                                  double until, const carom_world_query_options* options,
                                  carom_world_hit* out, size_t capacity, size_t* count) {
  const auto find = [&] {
    return given(world, "world").all_hits(read(shot, "shot"), until, world_query_options(options));
  };
  return answer_list(out, capacity, count, find, world_hit_to_c);
}

carom_status carom_world_query_defaults(carom_world_query_options* out, size_t size) {
  return guard([&] { write_sized(CAROM_WORLD_QUERY_DEFAULTS, out, size); });
}
