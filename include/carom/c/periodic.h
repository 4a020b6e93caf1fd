// The pair calls in a periodic box, which describe what a search with a `period` finds.
// docs/periodic.md gives the rules.
//
// `period` is the box's width and height. An axis whose period is 0 does not wrap. The circles may
// lie anywhere: a stays where it is given, b is replaced by one of its images, and points are not
// wrapped into the box.
#ifndef CAROM_C_PERIODIC_H
#define CAROM_C_PERIODIC_H

#include <carom/c/pair.h>

#ifdef __cplusplus
extern "C" {
#endif

/// With the nearest image of b. Of two that are equally near, it is the one on the positive side.
CAROM_API carom_status carom_periodic_contact(const carom_circle* a, const carom_circle* b,
                                              const carom_vec2* period,
                                              const carom_pair_options* options,
                                              carom_contact* out);

/// With the image of b that gives the earliest hit. `start` applies to each image on its own.
/// `until` must be finite.
CAROM_API carom_status carom_periodic_first_hit(const carom_circle* a, const carom_circle* b,
                                                const carom_vec2* period, double until,
                                                const carom_pair_options* options, carom_hit* out);

#ifdef __cplusplus
}
#endif

#endif
