// Overlap queries, nearest neighbours, casts and sliding among circles and walls. docs/queries.md
// gives the rules.
//
// A call that lists things writes the first `capacity` of them to `out`, and sets `count` to how
// many there are in all, which may be more.
#ifndef CAROM_C_INDEX_H
#define CAROM_C_INDEX_H

#include <carom/c/circles.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t carom_kind;
enum { CAROM_KIND_CIRCLE = 0, CAROM_KIND_WALL = 1 };

/// The index of a target or a handle that names nothing.
#define CAROM_NOTHING 0xFFFFFFFFU

/// A circle or a wall, by its position in the view that it came from.
typedef struct carom_target {
  carom_kind kind;
  uint32_t index;
} carom_target;

/// If there is no hit, the index is CAROM_NOTHING and the time is CAROM_FOREVER.
typedef struct carom_cast_hit {
  carom_target target;
  double time;
} carom_cast_hit;

typedef struct carom_neighbour {
  carom_target target;
  double gap;
} carom_neighbour;

typedef struct carom_obstacle {
  carom_target target;
  /// The unit vector from the mover to the obstacle, where they met.
  carom_vec2 normal;
} carom_obstacle;

typedef struct carom_slide {
  carom_vec2 position;
  /// How many of `met` hold an obstacle. 0 if the move was free.
  size_t count;
  /// In the order in which they first blocked the move.
  carom_obstacle met[16];
} carom_slide;

typedef struct carom_query_options {
  size_t size;
  /// The query's own filters.
  uint32_t layer, mask, group;
  /// Targets to pass over. Keep them few.
  uint32_t ignore_count;
  const carom_target* ignore;
  double tolerance;
  /// For a cast that starts in contact with a circle, and with a wall.
  carom_start start, wall_start;
} carom_query_options;

#define CAROM_QUERY_DEFAULTS                                                                  \
  {                                                                                           \
    sizeof(carom_query_options), 0xFFFFFFFFU, 0xFFFFFFFFU, 0, 0, NULL, 0, CAROM_START_REPORT, \
        CAROM_START_REPORT                                                                    \
  }
CAROM_API carom_status carom_query_defaults(carom_query_options* out, size_t size);

/// It holds a copy of the circles and walls. The const calls are safe from many threads at once.
typedef struct carom_index carom_index;

/// `circles` and `walls` may each be NULL, for none.
CAROM_API carom_status carom_index_create(const carom_circles* circles, const carom_walls* walls,
                                          carom_index** out);
CAROM_API carom_status carom_index_copy(const carom_index* index, carom_index** out);
CAROM_API void carom_index_destroy(carom_index* index);

/// Replaces all the circles.
CAROM_API carom_status carom_index_set_circles(carom_index* index, const carom_circles* circles);

/// Replaces one live circle, and keeps its filters.
CAROM_API carom_status carom_index_set_circle(carom_index* index, size_t slot,
                                              const carom_circle* circle);

/// Lists the circles that it holds now, each in its own slot. `layers`, `masks` and `groups` each
/// receive up to `capacity` filters, unless they are NULL. A dead slot has layer 0 and a circle of
/// zeros.
CAROM_API carom_status carom_index_circles(const carom_index* index, carom_circle* out,
                                           uint32_t* layers, uint32_t* masks, uint32_t* groups,
                                           size_t capacity, size_t* count);

/// Lists its walls in the same way.
CAROM_API carom_status carom_index_walls(const carom_index* index, carom_wall* out,
                                         uint32_t* layers, uint32_t* masks, uint32_t* groups,
                                         size_t capacity, size_t* count);

/// Lists everything that collides with the circle at time 0, in order.
CAROM_API carom_status carom_index_collisions(const carom_index* index, const carom_circle* circle,
                                              const carom_query_options* options, carom_target* out,
                                              size_t capacity, size_t* count);

/// Lists the `k` with the least gap at time 0, by (gap, target). `count` is at most `k`.
CAROM_API carom_status carom_index_nearest(const carom_index* index, const carom_circle* circle,
                                           const carom_query_options* options, carom_neighbour* out,
                                           size_t k, size_t* count);

/// The least hit by (time, target).
CAROM_API carom_status carom_index_first_hit(const carom_index* index, const carom_circle* shot,
                                             double until, const carom_query_options* options,
                                             carom_cast_hit* out);

/// Lists all that the shot would pass through, by (time, target).
CAROM_API carom_status carom_index_all_hits(const carom_index* index, const carom_circle* shot,
                                            double until, const carom_query_options* options,
                                            carom_cast_hit* out, size_t capacity, size_t* count);

CAROM_API carom_status carom_index_any_hit(const carom_index* index, const carom_circle* shot,
                                           double until, const carom_query_options* options,
                                           bool* out);

/// The first hit of each shot. `already_hit` has `each` targets for each shot, one shot's after
/// another's, which that shot ignores. It may be NULL if `each` is 0.
CAROM_API carom_status carom_index_first_hits(const carom_index* index, const carom_circles* shots,
                                              double until, const carom_query_options* options,
                                              const carom_target* already_hit, size_t each,
                                              carom_cast_hit* out);

/// The point, the normal and the exit of a hit that a cast of this shot, with this tolerance, gave.
CAROM_API carom_status carom_index_describe(const carom_index* index, const carom_circle* shot,
                                            const carom_cast_hit* hit,
                                            const carom_pair_options* options, carom_hit* out);

/// Moves the circle by as much of `move` as it can, sliding, and stopping `skin` short of what
/// blocks it. It ends overlapping nothing that it did not start overlapping.
CAROM_API carom_status carom_index_slide(const carom_index* index, const carom_circle* circle,
                                         const carom_vec2* move, double skin,
                                         const carom_query_options* options, carom_slide* out);

#ifdef __cplusplus
}
#endif

#endif
