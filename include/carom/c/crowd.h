// Moves many circles at once. They push each other softly, and walls and solids are hard.
//
// A call that lists things writes the first `capacity` of them to `out`, and sets `count` to how
// many there are in all, which may be more.
#ifndef CAROM_C_CROWD_H
#define CAROM_C_CROWD_H

#include <carom/c/index.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_crowd_options {
  size_t size;
  /// Floats or doubles above 0, or 1 for all if it is left out. Of two circles the lighter gives
  /// way more, and one of infinite mass not at all.
  carom_column mass;
  /// A step that finds more pairs of neighbours fails with CAROM_TOO_MANY_PAIRS.
  size_t max_pairs;
  /// How far short of a wall a circle stops, as a fraction of its radius, from 0 to 1.
  double skin;
  /// From 1 to 1,000. More passes take longer, and leave less overlap between circles.
  uint32_t passes;
  /// Leave it 0.
  uint32_t reserved;
} carom_crowd_options;

CAROM_API carom_status carom_crowd_defaults(carom_crowd_options* out, size_t size);

/// A circle of the crowd, and what it pressed against: a later circle of the crowd, or a wall or
/// solid of the index.
typedef struct carom_crowd_contact {
  uint32_t circle;
  carom_target other;
} carom_crowd_contact;

/// You keep the circles. It keeps only the contacts of its last step and how hard each pushed, as
/// the first guess for the next.
typedef struct carom_crowd carom_crowd;

CAROM_API carom_status carom_crowd_create(carom_crowd** out);
/// Takes a snapshot, which gives the same bits from then on.
CAROM_API carom_status carom_crowd_copy(const carom_crowd* crowd, carom_crowd** out);
CAROM_API void carom_crowd_destroy(carom_crowd* crowd);

/// Moves each circle by as much of its move as the others and the walls allow, and writes where it
/// ends to `out`, or (0, 0) for a dead slot. Circles may end overlapping each other a little, but
/// none crosses or ends overlapping a wall or solid that it did not start overlapping.
///
/// `moves` and `out` have an element for each slot, and `out` may be the memory of any input.
/// `index` may be NULL, for no walls. Velocities are not read, nor are the index's own circles.
CAROM_API carom_status carom_crowd_step(carom_crowd* crowd, const carom_circles* circles,
                                        const carom_vec2* moves, const carom_index* index,
                                        const carom_crowd_options* options, carom_vec2* out);

/// Lists what pushed on what in the last step, each once, by (other.kind, circle, other.index).
CAROM_API carom_status carom_crowd_contacts(const carom_crowd* crowd, carom_crowd_contact* out,
                                            size_t capacity, size_t* count);

/// Lists the bytes of a save, which are the same on every platform.
CAROM_API carom_status carom_crowd_save(const carom_crowd* crowd, uint8_t* out, size_t capacity,
                                        size_t* count);
CAROM_API carom_status carom_crowd_load(const uint8_t* bytes, size_t count, carom_crowd** out);

#ifdef __cplusplus
}
#endif

#endif
