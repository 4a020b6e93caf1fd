// Removes the overlaps from a layout of circles. docs/separate.md has the method and its limits.
#ifndef CAROM_C_SEPARATE_H
#define CAROM_C_SEPARATE_H

#include <carom/c/solids.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_separate_options {
  size_t size;
  /// The least true gap between two circles. It does not apply to a container.
  double gap;
  /// Containers, or NULL. Every circle must lie wholly inside each one, and may touch it.
  const carom_box* inside;
  const carom_circle* inside_circle;
  /// The limit on the work. An iteration moves each circle once.
  uint32_t max_iterations;
  /// Leave it 0.
  uint32_t reserved;
} carom_separate_options;

CAROM_API carom_status carom_separate_defaults(carom_separate_options* out, size_t size);

typedef struct carom_separation {
  /// Whether, by the exact tests, every pair keeps the gap and every circle is inside.
  bool separated;
  /// How many were made. A failure in fewer than `max_iterations` means that no room was found.
  uint32_t iterations;
} carom_separation;

/// Moves circles a little, and small ones more than large, until none overlap. `positions` receives
/// a centre for each slot, or (0, 0) for a dead one. If no room is found the status is still
/// CAROM_OK, `separated` is false, and the positions are the best found.
CAROM_API carom_status carom_separate(const carom_circles* circles,
                                      const carom_separate_options* options, carom_vec2* positions,
                                      carom_separation* out);

#ifdef __cplusplus
}
#endif

#endif
