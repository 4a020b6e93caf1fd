#include "check.h"
#include "parts.h"

static const carom_circle three[] = {{0, 0, 1, 1, 0}, {10, 0, 1, -1, 0}, {12, 0, 1, 0, 0}};

static void the_four_searches_find_their_pairs(carom_searcher* searcher) {
  const carom_circles all = carom_view_circles(three, 3);
  const carom_circles last = carom_view_circles(three + 2, 1);
  carom_pairs pairs;
  OK(carom_find_collisions(searcher, &all, NULL, &pairs));
  CHECK(pairs.count == 1 && pairs.items[0].a == 1 && pairs.items[0].b == 2);
  OK(carom_find_collisions_between(searcher, &last, &all, NULL, &pairs));
  CHECK(pairs.count == 2 && pairs.items[0].a == 0 && pairs.items[0].b == 1);

  carom_pair_hits hits;
  OK(carom_find_hits(searcher, &all, 9, NULL, &hits));
  CHECK(hits.count == 2 && hits.items[0].time == 0 && hits.items[1].time == 4);
  carom_search_options options = CAROM_SEARCH_DEFAULTS;
  options.start = CAROM_START_SKIP;
  OK(carom_find_hits_between(searcher, &all, &last, 10, &options, &hits));
  CHECK(hits.count == 1 && hits.items[0].a == 0 && hits.items[0].time == 10);

  const carom_circles none = carom_view_circles(NULL, 0);
  OK(carom_find_collisions(searcher, &none, NULL, &pairs));
  CHECK(pairs.count == 0);
}

static void columns_lie_in_the_callers_structs(carom_searcher* searcher) {
  const struct {
    float x, y;
    uint8_t layer;
    uint16_t group;
  } units[] = {{0, 0, 1, 300}, {NAN, NAN, 0, 0}, {1, 0, 1, 300}, {2, 0, 1, 556}, {4, 0, 2, 0}};
  const float radius = 1;
  const uint32_t mask = 1;
  const ptrdiff_t step = sizeof units[0];
  const carom_circles view = {.count = 5,
                              .x = {&units[0].x, step, CAROM_FLOAT},
                              .y = {&units[0].y, step, CAROM_FLOAT},
                              .r = {&radius, 0, CAROM_FLOAT},
                              .filters = {.layer = {&units[0].layer, step, CAROM_UINT8},
                                          .mask = {&mask, 0, CAROM_UINT32},
                                          .group = {&units[0].group, step, CAROM_UINT16}}};
  carom_pairs pairs;
  OK(carom_find_collisions(searcher, &view, NULL, &pairs));
  CHECK(pairs.count == 2 && pairs.items[0].a == 0 && pairs.items[0].b == 3);
  CHECK(pairs.items[1].a == 2 && pairs.items[1].b == 3);
}

static void bad_columns_are_named(carom_searcher* searcher) {
  const carom_circles good = carom_view_circles(three, 3);
  const carom_column left_out = {0};
  carom_pairs pairs;
  carom_circles bad = good;
  bad.r = left_out;
  REFUSED(carom_find_collisions(searcher, &bad, NULL, &pairs), "circles.r is missing");
  bad.r = good.vx;
  REFUSED(carom_find_collisions(searcher, &bad, NULL, &pairs), "circles[1].r is negative");
  bad.r.type = CAROM_UINT8;
  REFUSED(carom_find_collisions(searcher, &bad, NULL, &pairs), "circles.r.type");
  bad = good;
  bad.filters.mask = good.x;
  REFUSED(carom_find_collisions(searcher, &bad, NULL, &pairs), "circles.filters.mask.type");
  bad = carom_view_circles(NULL, 3);
  REFUSED(carom_find_collisions(searcher, &bad, NULL, &pairs), "null");
  REFUSED(carom_find_collisions(NULL, &good, NULL, &pairs), "searcher is null");
}

static void run_backwards(void* user, size_t count, carom_job job, void* context) {
  *(size_t*)user += count;
  while (count > 0) job(context, --count);
}

static void a_long_row_is_searched_in_jobs_and_within_a_limit(carom_searcher* searcher) {
  enum { length = 40000 };
  static carom_circle row[length];
  for (int i = 0; i < length; ++i) row[i] = (carom_circle){.x = i, .r = 0.5};
  const carom_circles view = carom_view_circles(row, length);

  size_t jobs = 0;
  carom_search_options options = CAROM_SEARCH_DEFAULTS;
  options.threads = 2;
  options.run_jobs = run_backwards;
  options.user = &jobs;
  carom_pairs pairs;
  OK(carom_find_collisions(searcher, &view, &options, &pairs));
  CHECK(jobs >= 2 && pairs.count == length - 1);
  for (size_t i = 0; i < pairs.count; ++i) {
    CHECK(pairs.items[i].a == i && pairs.items[i].b == i + 1);
  }

  options.max_pairs = 10;
  CHECK(carom_find_collisions(searcher, &view, &options, &pairs) == CAROM_TOO_MANY_PAIRS);
}

void test_searches(void) {
  carom_searcher* searcher = NULL;
  OK(carom_searcher_create(&searcher));
  bad_columns_are_named(searcher);
  a_long_row_is_searched_in_jobs_and_within_a_limit(searcher);
  the_four_searches_find_their_pairs(searcher);
  columns_lie_in_the_callers_structs(searcher);
  carom_searcher_destroy(searcher);
  carom_searcher_destroy(NULL);
}
