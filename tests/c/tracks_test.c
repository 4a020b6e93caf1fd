#include "check.h"
#include "parts.h"

typedef struct {
  uint16_t id;
  double t;
  float x, y;
} waypoint;

static carom_tracks view_of(const waypoint* rows, size_t count) {
  static const double radius = 1;
  const carom_tracks view = {.count = count,
                             .id = {&rows->id, sizeof *rows, CAROM_UINT16},
                             .t = {&rows->t, sizeof *rows, CAROM_DOUBLE},
                             .x = {&rows->x, sizeof *rows, CAROM_FLOAT},
                             .y = {&rows->y, sizeof *rows, CAROM_FLOAT},
                             .r = {&radius, 0, CAROM_DOUBLE}};
  return view;
}

/// 900 and 7 swap places head on, and 8 is seen once, later, where 900 ends.
static const waypoint plan[] = {{900, 0, 0, 0}, {900, 10, 10, 0}, {7, 10, 0, 0},
                                {7, 0, 10, 0},  {7, 5, 5, 0},     {8, 20, 12, 0}};

static void a_head_on_swap_is_one_encounter(carom_searcher* searcher) {
  const carom_tracks all = view_of(plan, 6);
  carom_encounters found;
  OK(carom_find_encounters(searcher, &all, NULL, &found));
  CHECK(found.count == 1);
  const carom_encounter swap = found.items[0];
  CHECK(swap.a == 7 && swap.b == 900 && swap.enter == 4 && swap.exit == 6);
  CHECK(swap.time == 5 && swap.gap == -2 && swap.relation == CAROM_OVERLAPPING);

  const carom_tracks first = view_of(plan, 2);
  const carom_tracks rest = view_of(plan + 2, 4);
  carom_track_options options = CAROM_TRACK_DEFAULTS;
  options.hold = 1;
  OK(carom_find_encounters_between(searcher, &first, &rest, &options, &found));
  CHECK(found.count == 2 && found.items[0].a == 900 && found.items[0].b == 7);
  const carom_encounter parked = found.items[1];
  CHECK(parked.b == 8 && parked.enter == 10 && parked.exit == CAROM_FOREVER);
  CHECK(parked.relation == CAROM_TOUCHING);

  options.max_encounters = 1;
  CHECK(carom_find_encounters(searcher, &all, &options, &found) == CAROM_TOO_MANY_PAIRS);
  const carom_tracks none = {0};
  OK(carom_find_encounters(searcher, &none, NULL, &found));
  CHECK(found.count == 0);
}

static void the_least_clearance_needs_two_tracks_at_one_time(void) {
  const carom_tracks all = view_of(plan, 6);
  carom_track_options options = CAROM_TRACK_DEFAULTS;
  options.max_gap = 5;
  carom_clearance least;
  OK(carom_least_clearance(&all, &options, &least));
  CHECK(least.found && least.a == 7 && least.b == 900 && least.time == 0 && least.gap == 8);
  CHECK(least.relation == CAROM_SEPARATE);

  const carom_tracks first = view_of(plan, 2);
  const carom_tracks last = view_of(plan + 5, 1);
  OK(carom_least_clearance_between(&first, &last, NULL, &least));
  CHECK(!least.found && least.a == 0 && least.gap == 0);
}

static void a_track_meets_the_solids_on_its_mask(carom_searcher* searcher) {
  const carom_solid crate = {.type = CAROM_SOLID_BOX, .box = {4, 1, 6, 3}};
  carom_index* level = NULL;
  carom_solid_id id;
  OK(carom_index_create(NULL, NULL, &level));
  OK(carom_index_add_solid(level, &crate, NULL, &id));
  const carom_tracks first = view_of(plan, 2);
  carom_encounters found;
  OK(carom_find_wall_encounters(searcher, &first, level, NULL, &found));
  CHECK(found.count == 1 && found.items[0].a == 900 && found.items[0].b == id.index);
  CHECK(found.items[0].enter == 4 && found.items[0].exit == 6 && found.items[0].gap == 0);

  carom_track_options options = CAROM_TRACK_DEFAULTS;
  options.mask = 2;
  OK(carom_find_wall_encounters(searcher, &first, level, &options, &found));
  CHECK(found.count == 0);
  REFUSED(carom_find_wall_encounters(searcher, &first, NULL, NULL, &found), "level is null");
  carom_index_destroy(level);
}

static void bad_tracks_are_named(carom_searcher* searcher) {
  const carom_tracks good = view_of(plan, 6);
  const carom_column left_out = {0};
  carom_encounters found;
  carom_tracks bad = good;
  bad.id = left_out;
  REFUSED(carom_find_encounters(searcher, &bad, NULL, &found), "tracks.id is missing");
  bad.id = good.t;
  REFUSED(carom_find_encounters_between(searcher, &good, &bad, NULL, &found), "second.id.type");
  bad.id = good.id;
  bad.id.stride = 0;
  REFUSED(carom_find_encounters(searcher, &bad, NULL, &found), "two places at one time");
  bad.id.first = NULL;
  REFUSED(carom_find_encounters(searcher, &bad, NULL, &found), "null");
  REFUSED(carom_find_encounters(NULL, &good, NULL, &found), "searcher is null");
}

void test_tracks(void) {
  carom_searcher* searcher = NULL;
  OK(carom_searcher_create(&searcher));
  bad_tracks_are_named(searcher);
  a_head_on_swap_is_one_encounter(searcher);
  the_least_clearance_needs_two_tracks_at_one_time();
  a_track_meets_the_solids_on_its_mask(searcher);
  carom_searcher_destroy(searcher);
}
