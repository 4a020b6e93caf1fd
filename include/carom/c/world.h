// Discs that bounce, event by event. docs/world.md and docs/forces.md give the rules. A world's
// solids are in world_solids.h, and its queries are in world_queries.h.
//
// A call that lists things writes the first `capacity` of them to `out`, and sets `count` to how
// many there are in all, which may be more.
#ifndef CAROM_C_WORLD_H
#define CAROM_C_WORLD_H

#include <carom/c/circles.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A circle in a world. Like a struct of options, it begins with its own size.
typedef struct carom_disc {
  size_t size;
  double x, y, r, vx, vy;
  /// INFINITY for a disc that nothing deflects.
  double mass;
  /// From 0 to 1. Two discs bounce with the lesser of theirs.
  double restitution;
  uint32_t layer, mask, group;
  /// If not 0, it reports the discs that enter and leave it, and never bounces.
  uint32_t sensor;
} carom_disc;

#define CAROM_DISC_DEFAULTS \
  { sizeof(carom_disc), 0, 0, 0, 0, 0, 1, 1, 1, 0xFFFFFFFFU, 0, 0 }
CAROM_API carom_status carom_disc_defaults(carom_disc* out, size_t size);

/// Names one disc for as long as it is in its world, in copies and saves too.
typedef struct carom_handle {
  uint32_t index, generation;
} carom_handle;

typedef int32_t carom_boundary;
enum { CAROM_BOUNDARY_OPEN = 0, CAROM_BOUNDARY_REFLECT = 1, CAROM_BOUNDARY_WRAP = 2 };

typedef struct carom_world_options {
  size_t size;
  /// Unless the boundary is open, the box spans (0, 0) to (width, height).
  double width, height;
  /// Where the clock starts.
  double time;
  /// At its default, inelastic collapse is stopped by a rule that has no units. At any other value,
  /// a disc whose bounces keep coming less than this apart bounces elastically.
  double collapse_time;
  /// A jam is reported only after at least three times this many bounces of a squeezed disc.
  uint32_t jam_bounces;
  carom_boundary boundary;
  /// The acceleration of every disc that has a finite mass and is no sensor.
  carom_vec2 gravity;
  /// At a bounce, the impulse along the surface is at most this times that along the normal.
  double friction;
  /// Discs that a force presses together part at this speed, and slower ones fall asleep. With 0
  /// it is sqrt(acceleration * radius) / 20 for each disc.
  double rest_speed;
  /// If not 0, an immovable disc stops where it would otherwise crush another.
  uint32_t stop_pushers;
  /// If not 0, removing a disc reports a leave for each sensor that it is in, or disc that is in
  /// it.
  uint32_t leave_on_remove;
  /// If not 0, saves and hashes include the totals and the unwrapped positions.
  uint32_t save_totals;
  /// Leave it 0.
  uint32_t reserved;
} carom_world_options;

#define CAROM_WORLD_DEFAULTS                                                                     \
  {                                                                                              \
    sizeof(carom_world_options), 0, 0, 0, 1e-4, 250000, CAROM_BOUNDARY_OPEN, {0, 0}, 0, 0, 0, 0, \
        0, 0                                                                                     \
  }
CAROM_API carom_status carom_world_defaults(carom_world_options* out, size_t size);

typedef int32_t carom_event_type;
enum { CAROM_EVENT_BOUNCE = 0, CAROM_EVENT_ENTER = 1, CAROM_EVENT_LEAVE = 2, CAROM_EVENT_WRAP = 3 };

/// What an event's `b` is. For a wall or a solid, `b.index` is the `index` of its `carom_target`.
/// For a side of the box it is 0 for x = 0, 1 for x = width, 2 for y = 0 and 3 for y = height.
typedef int32_t carom_party;
enum { CAROM_PARTY_DISC = 0, CAROM_PARTY_WALL = 1, CAROM_PARTY_SIDE = 2 };

typedef struct carom_event {
  carom_event_type type;
  carom_party party;
  double time;
  carom_handle a, b;
  carom_vec2 point;
  /// The unit vector from a to b.
  carom_vec2 normal;
  /// The momentum that b gains along the normal, and a loses.
  double impulse;
} carom_event;

typedef struct carom_advance_options {
  size_t size;
  uint64_t max_events;
  /// Takes the events one at a time, in place of the list. It may read and change the world, whose
  /// clock then stands at the event. It returns true to go on, or false to pause there.
  bool (*on_event)(void* user, const carom_event* event);
  /// Passed to both callbacks.
  void* user;
  /// Asked after each event, and now and then while none happens. It returns true to pause there,
  /// as for a deadline.
  bool (*should_pause)(void* user);
  /// Leave it 0.
  size_t reserved;
  /// If not 0, the list of events stays empty.
  uint32_t skip_events;
  /// Leave it 0.
  uint32_t reserved_2;
} carom_advance_options;

#define CAROM_ADVANCE_DEFAULTS \
  { sizeof(carom_advance_options), UINT64_MAX, NULL, NULL, NULL, 0, 0, 0 }
CAROM_API carom_status carom_advance_defaults(carom_advance_options* out, size_t size);

typedef int32_t carom_outcome;
enum { CAROM_REACHED = 0, CAROM_PAUSED = 1, CAROM_JAMMED = 2 };

/// Unless the time was reached, the next call goes on from where this one stopped. That is at the
/// last event, or for `should_pause` anywhere before the next.
typedef struct carom_advance {
  carom_outcome outcome;
  size_t count;
  /// They belong to the world, and last until it next advances.
  const carom_event* events;
  /// The bounce at which a jam was found.
  carom_event jam;
} carom_advance;

/// What a `carom_disc` does not tell of a disc in a world.
typedef struct carom_disc_motion {
  /// Until its next event.
  carom_vec2 acceleration;
  double deceleration, growth;
  /// Where its centre would be if it had never wrapped.
  carom_vec2 unwrapped;
  /// Whether it stays as it is until something disturbs it.
  bool asleep;
} carom_disc_motion;

/// Sums over all bounces so far.
typedef struct carom_world_totals {
  uint64_t bounces;
  /// Those that parted faster than their restitution says, so that the clock could go on.
  uint64_t slow_bounces;
  /// The impulse times the sum of the radii, for bounces of two discs.
  double virial;
  /// The impulse on walls, solids and sides.
  double wall_impulse;
} carom_world_totals;

typedef struct carom_world carom_world;

/// `walls` may be NULL, for none.
CAROM_API carom_status carom_world_create(const carom_world_options* options,
                                          const carom_walls* walls, carom_world** out);
/// Takes a snapshot, in which the same handles name the same discs.
CAROM_API carom_status carom_world_copy(const carom_world* world, carom_world** out);
CAROM_API void carom_world_destroy(carom_world* world);

/// `out` may be NULL.
CAROM_API carom_status carom_world_add(carom_world* world, const carom_disc* disc,
                                       carom_handle* out);
CAROM_API carom_status carom_world_remove(carom_world* world, const carom_handle* handle);
CAROM_API carom_status carom_world_set_position(carom_world* world, const carom_handle* handle,
                                                const carom_vec2* position);
CAROM_API carom_status carom_world_set_velocity(carom_world* world, const carom_handle* handle,
                                                const carom_vec2* velocity);
CAROM_API carom_status carom_world_set_radius(carom_world* world, const carom_handle* handle,
                                              double radius);
/// The radius changes by this much in each unit of time, until it is 0 or half a side of the box.
CAROM_API carom_status carom_world_set_growth(carom_world* world, const carom_handle* handle,
                                              double growth);
/// The disc slows along its line by this much in each unit of time, until it rests. A disc cannot
/// have both this and gravity.
CAROM_API carom_status carom_world_set_deceleration(carom_world* world, const carom_handle* handle,
                                                    double deceleration);
CAROM_API carom_status carom_world_set_gravity(carom_world* world, const carom_vec2* gravity);

/// The same for `count` discs, in order. If any is bad, none is added or changed. Every disc has
/// its `size` set. `out` has room for `count` handles, or is NULL.
CAROM_API carom_status carom_world_add_discs(carom_world* world, const carom_disc* discs,
                                             size_t count, carom_handle* out);
CAROM_API carom_status carom_world_set_positions(carom_world* world, const carom_handle* handles,
                                                 const carom_vec2* positions, size_t count);
CAROM_API carom_status carom_world_set_velocities(carom_world* world, const carom_handle* handles,
                                                  const carom_vec2* velocities, size_t count);

CAROM_API carom_status carom_world_contains(const carom_world* world, const carom_handle* handle,
                                            bool* out);
/// The disc as it is now. The caller sets `out->size`.
CAROM_API carom_status carom_world_disc(const carom_world* world, const carom_handle* handle,
                                        carom_disc* out);
CAROM_API carom_status carom_world_motion(const carom_world* world, const carom_handle* handle,
                                          carom_disc_motion* out);
/// Lists every disc, in order. The caller sets `out[0].size`, which then holds for them all.
CAROM_API carom_status carom_world_discs(const carom_world* world, carom_disc* out, size_t capacity,
                                         size_t* count);
/// Lists the handle of every disc, in order.
CAROM_API carom_status carom_world_handles(const carom_world* world, carom_handle* out,
                                           size_t capacity, size_t* count);
CAROM_API carom_status carom_world_size(const carom_world* world, size_t* out);
/// How many discs are not asleep. It looks at each.
CAROM_API carom_status carom_world_awake(const carom_world* world, size_t* out);
/// Since the world was made or, without `save_totals`, loaded.
CAROM_API carom_status carom_world_get_totals(const carom_world* world, carom_world_totals* out);
CAROM_API carom_status carom_world_time(const carom_world* world, double* out);
/// The options that it was made with, also after a load. Their `time` and `gravity` are the present
/// ones. The caller sets `out->size`.
CAROM_API carom_status carom_world_get_options(const carom_world* world, carom_world_options* out);
/// Lists its walls. `layers`, `masks` and `groups` each receive up to `capacity` filters, unless
/// they are NULL.
CAROM_API carom_status carom_world_walls(const carom_world* world, carom_wall* out,
                                         uint32_t* layers, uint32_t* masks, uint32_t* groups,
                                         size_t capacity, size_t* count);

/// Runs every event whose time is at most `time`, which must not be in the past.
CAROM_API carom_status carom_world_advance_to(carom_world* world, double time,
                                              const carom_advance_options* options,
                                              carom_advance* out);

/// Lists the bytes of a save, which are the same on every platform.
CAROM_API carom_status carom_world_save(const carom_world* world, uint8_t* out, size_t capacity,
                                        size_t* count);
CAROM_API carom_status carom_world_load(const uint8_t* bytes, size_t count, carom_world** out);
/// A hash of all that a save holds. Peers whose hashes differ have gone out of step.
CAROM_API carom_status carom_world_hash(const carom_world* world, uint64_t* out);

#ifdef __cplusplus
}
#endif

#endif
