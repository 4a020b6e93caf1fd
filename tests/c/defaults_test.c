#include "check.h"
#include "parts.h"

/// It compares the bytes from `first_field` on, since on 32-bit platforms padding may follow
/// `size`.
#define FUNCTION_AGREES_WITH_MACRO(type, function, macro, first_field)      \
  do {                                                                      \
    const type expected = macro;                                            \
    type found;                                                             \
    OK(function(&found, sizeof found));                                     \
    const size_t rest = sizeof found - offsetof(type, first_field);         \
    CHECK(found.size == sizeof found);                                      \
    CHECK(memcmp((const char*)&found + sizeof found - rest,                 \
                 (const char*)&expected + sizeof found - rest, rest) == 0); \
  } while (0)

static void the_functions_give_what_the_macros_do(void) {
  FUNCTION_AGREES_WITH_MACRO(carom_pair_options, carom_pair_defaults, CAROM_PAIR_DEFAULTS,
                             tolerance);
  FUNCTION_AGREES_WITH_MACRO(carom_search_options, carom_search_defaults, CAROM_SEARCH_DEFAULTS,
                             max_pairs);
  FUNCTION_AGREES_WITH_MACRO(carom_query_options, carom_query_defaults, CAROM_QUERY_DEFAULTS,
                             layer);
  FUNCTION_AGREES_WITH_MACRO(carom_track_options, carom_track_defaults, CAROM_TRACK_DEFAULTS,
                             max_encounters);
  FUNCTION_AGREES_WITH_MACRO(carom_disc, carom_disc_defaults, CAROM_DISC_DEFAULTS, x);
  FUNCTION_AGREES_WITH_MACRO(carom_world_options, carom_world_defaults, CAROM_WORLD_DEFAULTS,
                             width);
  FUNCTION_AGREES_WITH_MACRO(carom_advance_options, carom_advance_defaults, CAROM_ADVANCE_DEFAULTS,
                             max_events);
  FUNCTION_AGREES_WITH_MACRO(carom_world_query_options, carom_world_query_defaults,
                             CAROM_WORLD_QUERY_DEFAULTS, layer);
}

static void an_older_struct_is_written_no_further_than_its_size(void) {
  carom_disc disc = {.mass = -7, .restitution = -7};
  OK(carom_disc_defaults(&disc, offsetof(carom_disc, restitution)));
  CHECK(disc.size == offsetof(carom_disc, restitution) && disc.mass == 1 && disc.restitution == -7);
}

static void a_size_that_no_version_had_is_refused(void) {
  carom_disc disc = {.mass = -7};
  REFUSED(carom_disc_defaults(&disc, 0), "out.size is not the size");
  REFUSED(carom_disc_defaults(&disc, sizeof disc - 1), "out.size is not the size");
  REFUSED(carom_disc_defaults(&disc, sizeof disc + 8), "out.size is too large");
  REFUSED(carom_disc_defaults(NULL, sizeof disc), "out is null");
  CHECK(disc.size == 0 && disc.mass == -7);
}

void test_defaults(void) {
  the_functions_give_what_the_macros_do();
  an_older_struct_is_written_no_further_than_its_size();
  a_size_that_no_version_had_is_refused();
}
