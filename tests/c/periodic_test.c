#include "check.h"
#include "parts.h"

static const carom_vec2 box = {10, 0};
/// The first two touch across the seam, and the third runs into the second's image at x = -1.
static const carom_circle trio[] = {{1, 0, 1, 0, 0}, {9, 0, 1, 0, 0}, {5, 1, 0, -2, 0}};

static void a_pair_meets_across_the_seam(void) {
  carom_contact contact;
  OK(carom_periodic_contact(&trio[0], &trio[1], &box, NULL, &contact));
  CHECK(contact.relation == CAROM_TOUCHING && contact.gap == 0);
  IS_AT(contact.point, 0, 0);
  IS_AT(contact.normal, -1, 0);

  carom_hit hit;
  OK(carom_periodic_first_hit(&trio[2], &trio[1], &box, 3, NULL, &hit));
  CHECK(hit.found && hit.time == 3);
  IS_AT(hit.point, -1, 1);
  OK(carom_periodic_first_hit(&trio[2], &trio[1], &box, 2.5, NULL, &hit));
  CHECK(!hit.found);
  REFUSED(carom_periodic_first_hit(&trio[2], &trio[1], &box, CAROM_FOREVER, NULL, &hit), "until");
  REFUSED(carom_periodic_contact(&trio[0], &trio[1], NULL, NULL, &contact), "period is null");
}

static void a_search_wraps_unless_its_options_are_too_old_for_a_period(void) {
  carom_searcher* searcher = NULL;
  OK(carom_searcher_create(&searcher));
  const carom_circles all = carom_view_circles(trio, 3);
  carom_search_options options = CAROM_SEARCH_DEFAULTS;
  options.period = box;
  carom_pair_hits hits;
  OK(carom_find_hits(searcher, &all, 3, &options, &hits));
  CHECK(hits.count == 3 && hits.items[0].time == 0 && hits.items[2].time == 3);

  // To a program whose struct ends before `period`, those bytes are some other variable.
  OK(carom_search_defaults(&options, offsetof(carom_search_options, period)));
  IS_AT(options.period, 10, 0);
  OK(carom_find_hits(searcher, &all, 3, &options, &hits));
  CHECK(hits.count == 1 && hits.items[0].time == 2);

  options.size = sizeof options;
  const carom_trajectories none = {0};
  REFUSED(carom_find_curved_hits(searcher, &none, 1, &options, &hits), "period");
  options.period.y = -1;
  REFUSED(carom_find_hits(searcher, &all, 3, &options, &hits), "period.y");
  carom_searcher_destroy(searcher);
}

void test_periodic(void) {
  a_pair_meets_across_the_seam();
  a_search_wraps_unless_its_options_are_too_old_for_a_period();
}
