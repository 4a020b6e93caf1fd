// Circles that follow timed waypoints, such as robots' plans and recorded pedestrians.
// docs/tracks.md gives the rules.
#ifndef CAROM_C_TRACKS_H
#define CAROM_C_TRACKS_H

#include <carom/c/index.h>
#include <carom/c/search.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A view of `count` waypoints, in any order. The rows with one id are a track, which runs straight
/// from each waypoint to the next in time. They must have one radius, and one place at each time.
typedef struct carom_tracks {
  size_t count;
  /// Integers.
  carom_column id;
  /// Floats or doubles.
  carom_column t, x, y, r;
} carom_tracks;

typedef struct carom_track_options {
  size_t size;
  /// A search that would find more fails with CAROM_TOO_MANY_PAIRS, rather than fill the memory.
  size_t max_encounters;
  /// An encounter lasts while the true gap is at most this.
  double tolerance;
  /// A track does not exist between two waypoints that are more than this apart in time.
  double max_gap;
  /// If it is not 0, a track stands at its first waypoint before it starts, and at its last after
  /// it ends.
  int32_t hold;
  /// The layers of the walls and solids that `carom_find_wall_encounters` sees.
  uint32_t mask;
} carom_track_options;

#define CAROM_TRACK_DEFAULTS \
  { sizeof(carom_track_options), 10000000, 0, CAROM_FOREVER, 0, 0xFFFFFFFFU }
CAROM_API carom_status carom_track_defaults(carom_track_options* out, size_t size);

/// A maximal interval of time in which two things collide. It may be one instant. With `hold`,
/// `enter` and `time` may be -CAROM_FOREVER, and `exit` may be CAROM_FOREVER.
typedef struct carom_encounter {
  /// A track's id.
  uint32_t a;
  /// Another's, or the `index` of a `carom_target` of CAROM_KIND_WALL.
  uint32_t b;
  double enter, exit;
  /// The earliest time at which the gap is least, and that gap, whose sign is exact.
  double time, gap;
  carom_relation relation;
} carom_encounter;

/// The items belong to the searcher, and last until its next call.
typedef struct carom_encounters {
  size_t count;
  const carom_encounter* items;
} carom_encounters;

/// The two tracks that come nearest, when they first do so, and their gap then.
typedef struct carom_clearance {
  /// If no two tracks exist at one time, this is false and the rest is 0.
  bool found;
  uint32_t a, b;
  double time, gap;
  carom_relation relation;
} carom_clearance;

/// Every encounter, with a < b, ordered by (enter, a, b).
CAROM_API carom_status carom_find_encounters(carom_searcher* searcher, const carom_tracks* tracks,
                                             const carom_track_options* options,
                                             carom_encounters* out);

/// The same, with a in `first` and b in `second`.
CAROM_API carom_status carom_find_encounters_between(carom_searcher* searcher,
                                                     const carom_tracks* first,
                                                     const carom_tracks* second,
                                                     const carom_track_options* options,
                                                     carom_encounters* out);

/// The same, against the walls and solids of an index, but not its circles. A tile map is one
/// solid, and b is then a solid tile that is nearest at `time`. The gap to a solid goes no lower
/// than -r, where the centre reaches it, but `relation` takes the whole depth into account.
CAROM_API carom_status carom_find_wall_encounters(carom_searcher* searcher,
                                                  const carom_tracks* tracks,
                                                  const carom_index* level,
                                                  const carom_track_options* options,
                                                  carom_encounters* out);

/// The least gap between any two tracks at any time. Of equal gaps it is the first by (time, a, b).
CAROM_API carom_status carom_least_clearance(const carom_tracks* tracks,
                                             const carom_track_options* options,
                                             carom_clearance* out);

CAROM_API carom_status carom_least_clearance_between(const carom_tracks* first,
                                                     const carom_tracks* second,
                                                     const carom_track_options* options,
                                                     carom_clearance* out);

#ifdef __cplusplus
}
#endif

#endif
