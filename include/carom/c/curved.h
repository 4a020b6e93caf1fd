// Circles that accelerate, grow and stop. docs/curved.md gives the rules. The searches for them are
// in search.h, and the casts are in index.h.
#ifndef CAROM_C_CURVED_H
#define CAROM_C_CURVED_H

#include <carom/c/circles.h>

#ifdef __cplusplus
extern "C" {
#endif

/// With s = min(t, stop), its centre at time t is (x, y) + (vx, vy)*s + (ax, ay)*s*s/2, and its
/// radius is r + growth*s, which must never fall below 0.
///
/// A `stop` of 0 freezes it where it starts. So begin with CAROM_TRAJECTORY_DEFAULTS, or put
/// `.stop = CAROM_FOREVER` in your own initialiser.
typedef struct carom_trajectory {
  double x, y, r, vx, vy, ax, ay, growth, stop;
} carom_trajectory;

#define CAROM_TRAJECTORY_DEFAULTS \
  { 0, 0, 0, 0, 0, 0, 0, 0, CAROM_FOREVER }

/// A view of an array in the caller's own memory. No call keeps one.
typedef struct carom_trajectories {
  size_t count;
  const carom_trajectory* trajectories;
  /// Only the searches take them.
  carom_filters filters;
} carom_trajectories;

typedef struct carom_intercept {
  /// If the shot cannot reach the target in time, this is false and the rest is 0.
  bool found;
  /// When the shot touches the target.
  double time;
  /// What to give the shot.
  carom_vec2 velocity;
} carom_intercept;

/// Their first contact that `start` does not pass over, if it begins by `until`. The hit's `exit`
/// is the end of that contact.
CAROM_API carom_status carom_first_curved_hit(const carom_trajectory* a, const carom_trajectory* b,
                                              double until, const carom_pair_options* options,
                                              carom_hit* out);

CAROM_API carom_status carom_first_curved_wall_hit(const carom_trajectory* circle,
                                                   const carom_wall* wall, double until,
                                                   const carom_pair_options* options,
                                                   carom_hit* out);

/// Lists every contact that begins by `until`, in order. One that holds at time 0 enters at 0. It
/// writes the first `capacity` of them, and sets `count` to how many there are in all.
CAROM_API carom_status carom_curved_contacts(const carom_trajectory* a, const carom_trajectory* b,
                                             double until, const carom_pair_options* options,
                                             carom_interval* out, size_t capacity, size_t* count);

/// As `carom_closest_approach`. Neither circle may have growth.
CAROM_API carom_status carom_closest_curved_approach(const carom_trajectory* a,
                                                     const carom_trajectory* b, double until,
                                                     const carom_pair_options* options,
                                                     carom_approach* out);

/// The circle, slowing along its line by `deceleration` in each unit of time until it rests.
CAROM_API carom_status carom_brake(const carom_circle* circle, double deceleration,
                                   carom_trajectory* out);

/// How to aim a shot that leaves this place now, at this speed, to touch the target soonest. The
/// shot's own velocity is ignored.
CAROM_API carom_status carom_get_intercept(const carom_circle* shot, double speed,
                                           const carom_trajectory* target, double until,
                                           carom_intercept* out);

/// `carom_first_curved_hit` row by row. A view of one trajectory is paired with every row of the
/// other. `out` has `count` elements, one for each row.
CAROM_API carom_status carom_batch_first_curved_hit(const carom_trajectories* a,
                                                    const carom_trajectories* b, double until,
                                                    const carom_pair_options* options,
                                                    carom_hit* out, size_t count);

/// Likewise only the time, or CAROM_FOREVER where there is no hit. It is many times as fast.
CAROM_API carom_status carom_batch_first_curved_hit_time(const carom_trajectories* a,
                                                         const carom_trajectories* b, double until,
                                                         const carom_pair_options* options,
                                                         double* out, size_t count);

#ifdef __cplusplus
}
#endif

#endif
