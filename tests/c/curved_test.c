#include "check.h"
#include "parts.h"

/// The ball's height is 10t - t*t. It is 9 at times 1 and 9, 16 at times 2 and 8, and at most 25.
static const carom_trajectory ball = {.r = 1, .vy = 10, .ay = -2, .stop = CAROM_FOREVER};
/// The ball touches it from a height of 9 to a height of 16.
static const carom_trajectory hoop = {.y = 12.5, .r = 2.5, .stop = CAROM_FOREVER};
static const carom_trajectory cloud = {.y = 30, .r = 1, .stop = CAROM_FOREVER};
static const carom_wall ground = {-9, -1, 9, -1, 0};

static void a_thrown_ball_meets_a_hoop_twice(void) {
  carom_hit hit;
  OK(carom_first_curved_hit(&ball, &hoop, CAROM_FOREVER, NULL, &hit));
  CHECK(hit.found && hit.time == 1 && hit.exit == 2);
  IS_AT(hit.point, 0, 10);
  OK(carom_first_curved_hit(&ball, &hoop, 0.5, NULL, &hit));
  CHECK(!hit.found);

  carom_interval contacts[2] = {{.enter = -7}, {.enter = -7}};
  size_t count = 0;
  OK(carom_curved_contacts(&ball, &hoop, CAROM_FOREVER, NULL, contacts, 1, &count));
  CHECK(count == 2 && contacts[0].enter == 1 && contacts[1].enter == -7);
  OK(carom_curved_contacts(&ball, &hoop, CAROM_FOREVER, NULL, contacts, 2, &count));
  CHECK(contacts[1].found && contacts[1].enter == 8 && contacts[1].exit == 9);

  carom_approach approach;
  OK(carom_closest_curved_approach(&ball, &cloud, CAROM_FOREVER, NULL, &approach));
  CHECK(approach.relation == CAROM_SEPARATE && approach.time == 5 && approach.gap == 3);

  carom_pair_options options = CAROM_PAIR_DEFAULTS;
  options.start = CAROM_START_IF_APPROACHING;
  OK(carom_first_curved_wall_hit(&ball, &ground, CAROM_FOREVER, &options, &hit));
  CHECK(hit.found && hit.time == 10);
}

static void the_defaults_never_stop_but_zeros_do(void) {
  carom_trajectory blast = CAROM_TRAJECTORY_DEFAULTS;
  blast.growth = 2;
  carom_hit hit;
  OK(carom_first_curved_hit(&blast, &hoop, CAROM_FOREVER, NULL, &hit));
  CHECK(hit.found && hit.time == 5 && hit.exit == CAROM_FOREVER);
  OK(carom_first_curved_hit(&(carom_trajectory){.growth = 2}, &hoop, CAROM_FOREVER, NULL, &hit));
  CHECK(!hit.found);
}

static void a_puck_brakes_and_a_shot_leads_its_target(void) {
  carom_trajectory puck;
  OK(carom_brake(&(carom_circle){.r = 1, .vx = 4}, 0.5, &puck));
  CHECK(puck.r == 1 && puck.vx == 4 && puck.ax == -0.5 && puck.growth == 0 && puck.stop == 8);

  const carom_circle gun = {.r = 0};
  const carom_trajectory duck = {.x = 4, .vy = 3, .stop = CAROM_FOREVER};
  carom_intercept aim;
  OK(carom_get_intercept(&gun, 5, &duck, CAROM_FOREVER, &aim));
  CHECK(aim.found && aim.time == 1);
  CHECK(fabs(aim.velocity.x - 4) < 1e-14 && fabs(aim.velocity.y - 3) < 1e-14);
  OK(carom_get_intercept(&gun, 2, &duck, CAROM_FOREVER, &aim));
  CHECK(!aim.found && aim.time == 0);
}

static void many_are_answered_row_by_row_and_searched(void) {
  const carom_trajectory array[] = {cloud, hoop, ball};
  const carom_trajectories one = {.count = 1, .trajectories = &ball};
  carom_trajectories all = {.count = 3, .trajectories = array};
  double times[3];
  OK(carom_batch_first_curved_hit_time(&one, &all, CAROM_FOREVER, NULL, times, 3));
  CHECK(times[0] == CAROM_FOREVER && times[1] == 1 && times[2] == 0);
  carom_hit rows[3];
  OK(carom_batch_first_curved_hit(&one, &all, CAROM_FOREVER, NULL, rows, 3));
  CHECK(!rows[0].found && rows[1].exit == 2 && rows[2].started_in_contact);
  REFUSED(carom_batch_first_curved_hit(&one, &all, 0, NULL, rows, 2), "2 elements for 3 rows");
  CHECK(rows[1].exit == 2);

  carom_searcher* searcher = NULL;
  carom_pair_hits hits;
  OK(carom_searcher_create(&searcher));
  OK(carom_find_curved_hits(searcher, &all, 10, NULL, &hits));
  CHECK(hits.count == 1 && hits.items[0].a == 1 && hits.items[0].b == 2 && hits.items[0].time == 1);
  const uint8_t layers[] = {1, 1, 0};
  all.filters.layer = (carom_column){layers, 1, CAROM_UINT8};
  OK(carom_find_curved_hits_between(searcher, &one, &all, 10, NULL, &hits));
  CHECK(hits.count == 1 && hits.items[0].a == 0 && hits.items[0].b == 1);
  all.trajectories = NULL;
  REFUSED(carom_find_curved_hits_between(searcher, &one, &all, 10, NULL, &hits),
          "second.trajectories is null");
  carom_searcher_destroy(searcher);
}

static void a_cast_meets_circles_and_walls(void) {
  const carom_circles circles = carom_view_circles(&(carom_circle){.y = 12.5, .r = 2.5}, 1);
  const carom_walls walls = {.count = 1, .walls = &ground};
  carom_index* index = NULL;
  OK(carom_index_create(&circles, &walls, &index));
  carom_query_options options = CAROM_QUERY_DEFAULTS;
  options.wall_start = CAROM_START_SKIP;
  carom_cast_hit hits[2];
  OK(carom_index_first_curved_hit(index, &ball, CAROM_FOREVER, &options, hits));
  CHECK(hits[0].target.kind == CAROM_KIND_CIRCLE && hits[0].time == 1);
  size_t count = 0;
  OK(carom_index_all_curved_hits(index, &ball, CAROM_FOREVER, &options, hits, 2, &count));
  CHECK(count == 2 && hits[1].target.kind == CAROM_KIND_WALL && hits[1].time == 10);
  carom_hit landing;
  OK(carom_index_describe_curved_cast(index, &ball, &hits[1], &options, &landing));
  IS_AT(landing.normal, 0, -1);
  carom_index_destroy(index);
}

static void bad_input_is_named_and_changes_nothing(void) {
  carom_hit hit = {.time = -7};
  carom_trajectory bad = ball;
  REFUSED(carom_first_curved_hit(&ball, NULL, 1, NULL, &hit), "b is null");
  bad.growth = -1;
  REFUSED(carom_first_curved_hit(&bad, &hoop, 1, NULL, &hit), "a.growth takes the radius below 0");
  bad.stop = -1;
  REFUSED(carom_first_curved_wall_hit(&bad, &ground, 1, NULL, &hit), "circle.stop is negative");
  REFUSED(carom_brake(&(carom_circle){.vx = 1}, -1, &bad), "deceleration is negative");
  CHECK(hit.time == -7 && bad.stop == -1);
}

void test_curved(void) {
  a_thrown_ball_meets_a_hoop_twice();
  the_defaults_never_stop_but_zeros_do();
  a_puck_brakes_and_a_shot_leads_its_target();
  many_are_answered_row_by_row_and_searched();
  a_cast_meets_circles_and_walls();
  bad_input_is_named_and_changes_nothing();
}
