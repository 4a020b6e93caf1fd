// Views of many circles and walls in the caller's own memory. No call keeps one.
#ifndef CAROM_C_CIRCLES_H
#define CAROM_C_CIRCLES_H

#include <carom/c/pair.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t carom_column_type;
enum { CAROM_DOUBLE = 1, CAROM_FLOAT = 2, CAROM_UINT32 = 3, CAROM_UINT16 = 4, CAROM_UINT8 = 5 };

/// One value for each circle: `{&players[0].x, sizeof players[0], CAROM_FLOAT}`. A column that is
/// all zeros is left out, and has its default.
typedef struct carom_column {
  const void* first;
  /// In bytes. 0 gives every circle the same value.
  ptrdiff_t stride;
  carom_column_type type;
} carom_column;

/// Columns of integers. A pair counts if each one's layer shares a bit with the other's mask, and
/// they are not in the same non-zero group. Layer 0 marks a dead slot, which is skipped unread. The
/// defaults are 1, all bits and 0.
typedef struct carom_filters {
  carom_column layer, mask, group;
} carom_filters;

/// The filters of one shape. A call that takes one also takes NULL, for the defaults.
typedef struct carom_filter {
  uint32_t layer, mask, group;
} carom_filter;

typedef struct carom_circles {
  size_t count;
  /// Floats or doubles. Only the velocity may be left out.
  carom_column x, y, r, vx, vy;
  carom_filters filters;
} carom_circles;

typedef struct carom_walls {
  size_t count;
  const carom_wall* walls;
  carom_filters filters;
} carom_walls;

/// The view of an array, with no filters.
CAROM_API carom_circles carom_view_circles(const carom_circle* circles, size_t count);

/// `carom_collides` row by row, in vector code. A view of one circle is paired with every row of
/// the other. `out` has `count` elements, one for each row.
CAROM_API carom_status carom_batch_collides(const carom_circles* a, const carom_circles* b,
                                            const carom_pair_options* options, bool* out,
                                            size_t count);

/// Likewise the time of `carom_first_hit`, or CAROM_FOREVER where there is no hit.
CAROM_API carom_status carom_batch_first_hit_time(const carom_circles* a, const carom_circles* b,
                                                  double until, const carom_pair_options* options,
                                                  double* out, size_t count);

#ifdef __cplusplus
}
#endif

#endif
