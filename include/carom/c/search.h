// Every colliding pair among many circles.
#ifndef CAROM_C_SEARCH_H
#define CAROM_C_SEARCH_H

#include <carom/c/circles.h>
#include <carom/c/curved.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Positions in the views that were searched.
typedef struct carom_pair {
  uint32_t a, b;
} carom_pair;

typedef struct carom_pair_hit {
  uint32_t a, b;
  double time;
} carom_pair_hit;

/// The items belong to the searcher, and last until its next call.
typedef struct carom_pairs {
  size_t count;
  const carom_pair* items;
} carom_pairs;

typedef struct carom_pair_hits {
  size_t count;
  const carom_pair_hit* items;
} carom_pair_hits;

typedef void (*carom_job)(void* context, size_t index);

typedef struct carom_search_options {
  size_t size;
  /// A search that would find more fails with CAROM_TOO_MANY_PAIRS, rather than fill the memory.
  size_t max_pairs;
  double tolerance;
  /// For the searches that find hits.
  carom_start start;
  /// How many threads may work at once; 0 for one on each core.
  uint32_t threads;
  /// The caller's job system. It must call `job(context, i)` once for each i below `count`, on any
  /// threads, and return when all have returned. Without it Carom starts threads.
  void (*run_jobs)(void* user, size_t count, carom_job job, void* context);
  void* user;
  /// The width and height of a periodic box, or 0 for an axis that does not wrap. A pair counts
  /// once, as in periodic.h. The curved searches refuse it.
  carom_vec2 period;
} carom_search_options;

#define CAROM_SEARCH_DEFAULTS                                                              \
  {                                                                                        \
    sizeof(carom_search_options), 50000000, 0, CAROM_START_REPORT, 1, NULL, NULL, { 0, 0 } \
  }
CAROM_API carom_status carom_search_defaults(carom_search_options* out, size_t size);

/// It keeps its memory from search to search, and serves one caller at a time.
typedef struct carom_searcher carom_searcher;

CAROM_API carom_status carom_searcher_create(carom_searcher** out);

/// Like every `_destroy`, it accepts NULL.
CAROM_API void carom_searcher_destroy(carom_searcher* searcher);

/// The pairs that collide now, with a < b, ordered by (a, b).
CAROM_API carom_status carom_find_collisions(carom_searcher* searcher, const carom_circles* circles,
                                             const carom_search_options* options, carom_pairs* out);

/// The pairs that collide by `until`, with a < b, ordered by (time, a, b).
CAROM_API carom_status carom_find_hits(carom_searcher* searcher, const carom_circles* circles,
                                       double until, const carom_search_options* options,
                                       carom_pair_hits* out);

/// With a in `first` and b in `second`.
CAROM_API carom_status carom_find_collisions_between(carom_searcher* searcher,
                                                     const carom_circles* first,
                                                     const carom_circles* second,
                                                     const carom_search_options* options,
                                                     carom_pairs* out);

CAROM_API carom_status carom_find_hits_between(carom_searcher* searcher, const carom_circles* first,
                                               const carom_circles* second, double until,
                                               const carom_search_options* options,
                                               carom_pair_hits* out);

/// As `carom_find_hits`, with the times of `carom_first_curved_hit`. Keep `until` short: if it is
/// CAROM_FOREVER, and the accelerations differ, every pair is tested.
CAROM_API carom_status carom_find_curved_hits(carom_searcher* searcher,
                                              const carom_trajectories* trajectories, double until,
                                              const carom_search_options* options,
                                              carom_pair_hits* out);

CAROM_API carom_status carom_find_curved_hits_between(
    carom_searcher* searcher, const carom_trajectories* first, const carom_trajectories* second,
    double until, const carom_search_options* options, carom_pair_hits* out);

#ifdef __cplusplus
}
#endif

#endif
