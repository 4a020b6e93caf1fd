// Discs that bounce, event by event. docs/world.md gives the rules.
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
  /// A disc whose bounces keep coming less than this apart bounces elastically. 0 turns it off.
  double collapse_time;
  /// A jam is reported only after at least three times this many bounces of a squeezed disc.
  uint32_t jam_bounces;
  carom_boundary boundary;
} carom_world_options;

#define CAROM_WORLD_DEFAULTS \
  { sizeof(carom_world_options), 0, 0, 0, 1e-4, 250000, CAROM_BOUNDARY_OPEN }
CAROM_API carom_status carom_world_defaults(carom_world_options* out, size_t size);

typedef int32_t carom_event_type;
enum { CAROM_EVENT_BOUNCE = 0, CAROM_EVENT_ENTER = 1, CAROM_EVENT_LEAVE = 2, CAROM_EVENT_WRAP = 3 };

/// What an event's `b` is. For a wall, `b.index` is its position among the walls. For a side of the
/// box it is 0 for x = 0, 1 for x = width, 2 for y = 0 and 3 for y = height.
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
} carom_advance_options;

#define CAROM_ADVANCE_DEFAULTS \
  { sizeof(carom_advance_options), UINT64_MAX, NULL, NULL, NULL, 0 }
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

CAROM_API carom_status carom_world_contains(const carom_world* world, const carom_handle* handle,
                                            bool* out);
/// The disc as it is now. The caller sets `out->size`.
CAROM_API carom_status carom_world_disc(const carom_world* world, const carom_handle* handle,
                                        carom_disc* out);
/// Lists the handle of every disc, in order.
CAROM_API carom_status carom_world_handles(const carom_world* world, carom_handle* out,
                                           size_t capacity, size_t* count);
CAROM_API carom_status carom_world_size(const carom_world* world, size_t* out);
CAROM_API carom_status carom_world_time(const carom_world* world, double* out);
/// The options that it was made with, also after a load. Their `time` is the present one. The
/// caller sets `out->size`.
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
