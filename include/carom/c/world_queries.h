// Overlap queries and casts on a world. Each tests every disc.
//
// A call that lists things writes the first `capacity` of them to `out`, and sets `count` to how
// many there are in all, which may be more.
#ifndef CAROM_C_WORLD_QUERIES_H
#define CAROM_C_WORLD_QUERIES_H

#include <carom/c/index.h>
#include <carom/c/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A disc, a wall or a side, named as by an event's `party` and `b`.
typedef struct carom_world_target {
  carom_party party;
  carom_handle handle;
} carom_world_target;

/// If there is no hit, the handle's index is CAROM_NOTHING and the time is CAROM_FOREVER.
typedef struct carom_world_hit {
  carom_world_target target;
  /// From now.
  double time;
  carom_vec2 point;
  /// The unit vector from the shot to the target.
  carom_vec2 normal;
} carom_world_hit;

typedef struct carom_world_query_options {
  size_t size;
  /// The query's own filters.
  uint32_t layer, mask, group;
  /// Discs to pass over. Keep them few.
  uint32_t ignore_count;
  const carom_handle* ignore;
  /// For a cast that starts in contact with any kind of target.
  carom_start start;
  /// If not 0, a cast takes the discs as they are now, as an aiming line does.
  uint32_t hold_still;
  /// If not 0, the query sees sensors.
  uint32_t sensors;
  /// Leave it 0.
  uint32_t reserved;
} carom_world_query_options;

#define CAROM_WORLD_QUERY_DEFAULTS                                                               \
  {                                                                                              \
    sizeof(carom_world_query_options), 0xFFFFFFFFU, 0xFFFFFFFFU, 0, 0, NULL, CAROM_START_REPORT, \
        0, 0, 0                                                                                  \
  }
CAROM_API carom_status carom_world_query_defaults(carom_world_query_options* out, size_t size);

/// Lists what the circle collides with now, in order.
CAROM_API carom_status carom_world_collisions(const carom_world* world, const carom_circle* circle,
                                              const carom_world_query_options* options,
                                              carom_world_target* out, size_t capacity,
                                              size_t* count);

/// What a shot that starts now would hit first, if nothing bounced. In a wrapping box, `until` must
/// be finite.
CAROM_API carom_status carom_world_first_hit(const carom_world* world, const carom_trajectory* shot,
                                             double until, const carom_world_query_options* options,
                                             carom_world_hit* out);

/// Lists each target that such a shot meets, once, at its first hit, by (time, target).
CAROM_API carom_status carom_world_all_hits(const carom_world* world, const carom_trajectory* shot,
                                            double until, const carom_world_query_options* options,
                                            carom_world_hit* out, size_t capacity, size_t* count);

#ifdef __cplusplus
}
#endif

#endif
