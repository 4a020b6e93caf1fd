// Overlap queries, nearest neighbours, casts and sliding among circles, walls and solids.
// docs/queries.md and docs/solids.md give the rules.
//
// A call that lists things writes the first `capacity` of them to `out`, and sets `count` to how
// many there are in all, which may be more.
#ifndef CAROM_C_INDEX_H
#define CAROM_C_INDEX_H

#include <carom/c/circles.h>
#include <carom/c/curved.h>
#include <carom/c/solids.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t carom_kind;
enum { CAROM_KIND_CIRCLE = 0, CAROM_KIND_WALL = 1 };

/// The index of a target or a handle that names nothing.
#define CAROM_NOTHING 0xFFFFFFFFU

/// A circle or a wall, by its slot: its position in the view that it came from. A solid counts as a
/// wall, and so does each tile of a map.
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

/// Where a circle is free, if `found`.
typedef struct carom_place {
  bool found;
  carom_vec2 position;
} carom_place;

/// One thing that a bouncing shot met.
typedef struct carom_bounce_hit {
  carom_target target;
  double time;
  /// The shot's centre then.
  carom_vec2 position;
  /// The unit vector from the shot to the target.
  carom_vec2 normal;
} carom_bounce_hit;

typedef struct carom_bounce {
  /// Where the shot ends, and its velocity there.
  carom_circle circle;
  /// When it ends: at `until`, unless it was stopped.
  double time;
  /// Whether the last thing that it met stopped it.
  bool stopped;
} carom_bounce;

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
  /// If not 0, a cast takes the circles as they are at time 0, as a hitscan weapon does.
  uint32_t hold_still;
  /// Leave it 0.
  uint32_t reserved;
} carom_query_options;

#define CAROM_QUERY_DEFAULTS                                                                  \
  {                                                                                           \
    sizeof(carom_query_options), 0xFFFFFFFFU, 0xFFFFFFFFU, 0, 0, NULL, 0, CAROM_START_REPORT, \
        CAROM_START_REPORT, 0, 0                                                              \
  }
CAROM_API carom_status carom_query_defaults(carom_query_options* out, size_t size);

typedef struct carom_bounce_options {
  size_t size;
  /// These are as in `carom_query_options`.
  uint32_t layer, mask, group, ignore_count;
  const carom_target* ignore;
  uint32_t hold_still;
  /// After so many ricochets, the shot stops at the next thing that it meets.
  uint32_t max_bounces;
  /// It stops at a wall or solid that has one of these layers, as it does at every circle.
  uint32_t stop_mask;
  /// Leave it 0.
  uint32_t reserved;
  /// From 0 to 1: the share of its speed along the normal that a shot keeps.
  double restitution;
} carom_bounce_options;

CAROM_API carom_status carom_bounce_defaults(carom_bounce_options* out, size_t size);

/// It holds a copy of its shapes. The const calls are safe from many threads at once.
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

/// Puts a circle in the lowest dead slot, or else in a new one. `out` receives the slot, and may be
/// NULL.
CAROM_API carom_status carom_index_add_circle(carom_index* index, const carom_circle* circle,
                                              const carom_filter* filter, size_t* out);

/// Makes a live slot dead. No other circle changes its slot.
CAROM_API carom_status carom_index_remove_circle(carom_index* index, size_t slot);

/// Puts a copy of a solid in the lowest free slot among the walls, or else in a new one. `out` may
/// be NULL.
CAROM_API carom_status carom_index_add_solid(carom_index* index, const carom_solid* solid,
                                             const carom_filter* filter, carom_solid_id* out);

/// The id then names nothing, even once its slot is used again.
CAROM_API carom_status carom_index_remove_solid(carom_index* index, const carom_solid_id* solid);

/// No query sees a solid that is not enabled, but it can still be edited.
CAROM_API carom_status carom_index_enable_solid(carom_index* index, const carom_solid_id* solid,
                                                bool enabled);

/// Adds the offset to its coordinates, each rounded once. It jumps there, and pushes nothing.
CAROM_API carom_status carom_index_move_solid(carom_index* index, const carom_solid_id* solid,
                                              const carom_vec2* offset);

/// Makes one tile of a map solid or free.
CAROM_API carom_status carom_index_set_tile(carom_index* index, const carom_solid_id* map,
                                            uint32_t column, uint32_t row, bool solid);

/// The solid, and the tile, that a target of CAROM_KIND_WALL belongs to.
CAROM_API carom_status carom_index_solid_of(const carom_index* index, const carom_target* target,
                                            carom_solid_part* out);

/// A copy of every slot among the walls, whatever it holds. The copy, with its corners and grids,
/// belongs to the index and lasts until this is next called on it. Edits do not change it.
CAROM_API carom_status carom_index_solids(carom_index* index, carom_solid_slots* out);

/// Replaces all the walls and solids. Given what `carom_index_solids` gave, it restores the same
/// ids and targets.
CAROM_API carom_status carom_index_set_solids(carom_index* index, const carom_solid_slots* slots);

/// Lists the circles that it holds now, each in its own slot. `layers`, `masks` and `groups` each
/// receive up to `capacity` filters, unless they are NULL. A dead slot has layer 0 and a circle of
/// zeros.
CAROM_API carom_status carom_index_circles(const carom_index* index, carom_circle* out,
                                           uint32_t* layers, uint32_t* masks, uint32_t* groups,
                                           size_t capacity, size_t* count);

/// Lists its walls in the same way. A slot is dead unless it holds an enabled wall.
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

/// The same, given all the options of the cast. A cast with `hold_still` needs this one.
CAROM_API carom_status carom_index_describe_cast(const carom_index* index, const carom_circle* shot,
                                                 const carom_cast_hit* hit,
                                                 const carom_query_options* options,
                                                 carom_hit* out);

/// As `carom_index_first_hit`, for a shot that accelerates, grows or stops.
CAROM_API carom_status carom_index_first_curved_hit(const carom_index* index,
                                                    const carom_trajectory* shot, double until,
                                                    const carom_query_options* options,
                                                    carom_cast_hit* out);

/// Lists each target that such a shot meets, once, at its first hit, by (time, target).
CAROM_API carom_status carom_index_all_curved_hits(const carom_index* index,
                                                   const carom_trajectory* shot, double until,
                                                   const carom_query_options* options,
                                                   carom_cast_hit* out, size_t capacity,
                                                   size_t* count);

/// As `carom_index_describe_cast`, for a hit of such a shot.
CAROM_API carom_status carom_index_describe_curved_cast(const carom_index* index,
                                                        const carom_trajectory* shot,
                                                        const carom_cast_hit* hit,
                                                        const carom_query_options* options,
                                                        carom_hit* out);

/// Moves the circle by as much of `move` as it can, sliding, and stopping `skin` short of what
/// blocks it. It ends overlapping nothing that it did not start overlapping.
CAROM_API carom_status carom_index_slide(const carom_index* index, const carom_circle* circle,
                                         const carom_vec2* move, double skin,
                                         const carom_query_options* options, carom_slide* out);

/// A place near the circle, at most `within` away, where it overlaps nothing. It is the circle's
/// own place if that is free, and is not behind a wall.
CAROM_API carom_status carom_index_push_out(const carom_index* index, const carom_circle* circle,
                                            double within, const carom_query_options* options,
                                            carom_place* out);

/// Flies a shot until a finite time. It ricochets off walls and solids, and stops at a circle.
/// `end` receives how it ends, and the list is of what it met, in order of time. That is never more
/// than `max_bounces` + 1 things.
CAROM_API carom_status carom_index_bounce(const carom_index* index, const carom_circle* shot,
                                          double until, const carom_bounce_options* options,
                                          carom_bounce* end, carom_bounce_hit* out, size_t capacity,
                                          size_t* count);

#ifdef __cplusplus
}
#endif

#endif
