// A circle against a circle or a wall.
#ifndef CAROM_C_PAIR_H
#define CAROM_C_PAIR_H

#include <carom/c/status.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A window of time with no end.
#define CAROM_FOREVER HUGE_VAL

typedef struct carom_vec2 {
  double x, y;
} carom_vec2;

/// Its centre is at (x + vx*t, y + vy*t) at time t. Calls about the present ignore the velocity.
typedef struct carom_circle {
  double x, y, r, vx, vy;
} carom_circle;

/// A resting segment, `r` thick on each side, with round ends.
typedef struct carom_wall {
  double x1, y1, x2, y2, r;
} carom_wall;

typedef int32_t carom_relation;
enum { CAROM_SEPARATE = 0, CAROM_TOUCHING = 1, CAROM_OVERLAPPING = 2 };

/// What to make of circles that already collide at time 0: a hit, a hit only if their centres are
/// getting closer, or no hit.
typedef int32_t carom_start;
enum { CAROM_START_REPORT = 0, CAROM_START_IF_APPROACHING = 1, CAROM_START_SKIP = 2 };

typedef struct carom_pair_options {
  size_t size;
  /// A pair whose true |gap| is at most this is touching.
  double tolerance;
  /// For the calls that find a first hit.
  carom_start start;
  /// Leave it 0.
  int32_t reserved;
} carom_pair_options;

#define CAROM_PAIR_DEFAULTS \
  { sizeof(carom_pair_options), 0, CAROM_START_REPORT, 0 }
CAROM_API carom_status carom_pair_defaults(carom_pair_options* out, size_t size);

typedef struct carom_contact {
  carom_relation relation;
  /// The distance between the centres less both radii. Its sign is exact.
  double gap;
  /// The middle of the overlap, or of the gap.
  carom_vec2 point;
  /// The unit vector from a to b.
  carom_vec2 normal;
} carom_contact;

typedef struct carom_crossings {
  /// How many of `points` hold a crossing.
  int32_t count;
  /// The outlines are the same circle. `count` is then 0.
  bool everywhere;
  carom_vec2 points[2];
} carom_crossings;

typedef struct carom_interval {
  /// If they never meet, this is false and the rest is 0.
  bool found;
  double enter, exit;
} carom_interval;

typedef struct carom_hit {
  /// If there is no hit, this is false and the rest is 0.
  bool found;
  /// They collide at time 0.
  bool started_in_contact;
  /// Their centres are getting closer at time 0.
  bool approaching;
  /// When they meet and part.
  double time, exit;
  /// Where the outlines touch, and the unit vector from a to b, at the true, unrounded time.
  carom_vec2 point, normal;
} carom_hit;

typedef struct carom_approach {
  carom_relation relation;
  /// The earliest time in the window at which the gap is least, and that gap.
  double time, gap;
} carom_approach;

/// Whether they touch or overlap.
CAROM_API carom_status carom_collides(const carom_circle* a, const carom_circle* b,
                                      const carom_pair_options* options, bool* out);

CAROM_API carom_status carom_get_relation(const carom_circle* a, const carom_circle* b,
                                          const carom_pair_options* options, carom_relation* out);

CAROM_API carom_status carom_get_contact(const carom_circle* a, const carom_circle* b,
                                         const carom_pair_options* options, carom_contact* out);

/// Whether no part of `inner` is more than the tolerance outside `outer`.
CAROM_API carom_status carom_contains(const carom_circle* outer, const carom_circle* inner,
                                      const carom_pair_options* options, bool* out);

/// Where the outlines meet.
CAROM_API carom_status carom_get_crossings(const carom_circle* a, const carom_circle* b,
                                           const carom_pair_options* options, carom_crossings* out);

/// When they meet and part, past or future.
CAROM_API carom_status carom_contact_times(const carom_circle* a, const carom_circle* b,
                                           const carom_pair_options* options, carom_interval* out);

/// Their first contact from time 0 to `until`, inclusive.
CAROM_API carom_status carom_first_hit(const carom_circle* a, const carom_circle* b, double until,
                                       const carom_pair_options* options, carom_hit* out);

/// How close they come from time 0 to `until`, passing through each other if they meet.
CAROM_API carom_status carom_closest_approach(const carom_circle* a, const carom_circle* b,
                                              double until, const carom_pair_options* options,
                                              carom_approach* out);

/// The contact with the nearest part of the wall, as b.
CAROM_API carom_status carom_wall_contact(const carom_circle* circle, const carom_wall* wall,
                                          const carom_pair_options* options, carom_contact* out);

CAROM_API carom_status carom_first_wall_hit(const carom_circle* circle, const carom_wall* wall,
                                            double until, const carom_pair_options* options,
                                            carom_hit* out);

#ifdef __cplusplus
}
#endif

#endif
