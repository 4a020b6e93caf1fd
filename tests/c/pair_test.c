#include "check.h"
#include "parts.h"

static const carom_circle left = {0, 0, 1, 1, 0};
static const carom_circle right = {10, 0, 1, -1, 0};

static void resting_circles_stand_as_their_figures_say(void) {
  const carom_circle a = {.r = 5};
  const carom_circle b = {.x = 8, .r = 5};
  bool yes = false;
  OK(carom_collides(&a, &b, NULL, &yes));
  CHECK(yes);
  OK(carom_contains(&a, &left, NULL, &yes));
  CHECK(yes);
  OK(carom_contains(&left, &a, NULL, &yes));
  CHECK(!yes);

  carom_contact contact;
  OK(carom_get_contact(&a, &b, NULL, &contact));
  CHECK(contact.relation == CAROM_OVERLAPPING && contact.gap == -2);
  IS_AT(contact.point, 4, 0);
  IS_AT(contact.normal, 1, 0);

  carom_crossings crossings;
  OK(carom_get_crossings(&a, &b, NULL, &crossings));
  CHECK(crossings.count == 2 && !crossings.everywhere);
  IS_AT(crossings.points[0], 4, 3);
  IS_AT(crossings.points[1], 4, -3);
}

static void options_change_the_verdict(void) {
  carom_pair_options options = CAROM_PAIR_DEFAULTS;
  carom_relation relation = CAROM_OVERLAPPING;
  OK(carom_get_relation(&left, &right, &options, &relation));
  CHECK(relation == CAROM_SEPARATE);
  options.tolerance = 8;
  OK(carom_get_relation(&left, &right, &options, &relation));
  CHECK(relation == CAROM_TOUCHING);

  carom_hit hit;
  options.start = CAROM_START_IF_APPROACHING;
  OK(carom_first_hit(&left, &right, 1, &options, &hit));
  CHECK(hit.found && hit.started_in_contact);
  options.start = CAROM_START_SKIP;
  OK(carom_first_hit(&left, &right, 1, &options, &hit));
  CHECK(!hit.found);
}

static void moving_circles_meet_and_part(void) {
  carom_interval times;
  OK(carom_contact_times(&left, &right, NULL, &times));
  CHECK(times.found && times.enter == 4 && times.exit == 6);

  carom_hit hit;
  OK(carom_first_hit(&left, &right, CAROM_FOREVER, NULL, &hit));
  CHECK(hit.found && hit.approaching && hit.time == 4 && hit.exit == 6);
  IS_AT(hit.point, 5, 0);
  OK(carom_first_hit(&left, &right, 3, NULL, &hit));
  CHECK(!hit.found && hit.time == 0);

  carom_approach approach;
  OK(carom_closest_approach(&left, &right, 3, NULL, &approach));
  CHECK(approach.relation == CAROM_SEPARATE && approach.time == 3 && approach.gap == 2);
}

static void a_wall_is_met_at_its_face(void) {
  const carom_wall wall = {5, -1, 5, 2, 0.5};
  carom_contact contact;
  OK(carom_wall_contact(&left, &wall, NULL, &contact));
  CHECK(contact.gap == 3.5);
  carom_hit hit;
  OK(carom_first_wall_hit(&left, &wall, CAROM_FOREVER, NULL, &hit));
  CHECK(hit.found && hit.time == 3.5 && hit.exit == 6.5);
}

static void one_circle_stands_against_every_row(void) {
  const carom_circle targets[] = {{.x = 5, .r = 1}, {.y = 2, .r = 1}, {.y = 9, .r = 1}};
  const carom_circles one = carom_view_circles(&left, 1);
  const carom_circles many = carom_view_circles(targets, 3);
  bool collide[3];
  OK(carom_batch_collides(&one, &many, NULL, collide, 3));
  CHECK(!collide[0] && collide[1] && !collide[2]);
  double times[3];
  OK(carom_batch_first_hit_time(&one, &many, 10, NULL, times, 3));
  CHECK(times[0] == 3 && times[1] == 0 && times[2] == CAROM_FOREVER);
  REFUSED(carom_batch_collides(&one, &many, NULL, collide, 2), "out");
}

static void bad_input_is_named_and_leaves_the_output(void) {
  const carom_circle negative = {.r = -1};
  carom_hit hit = {.time = 7};
  REFUSED(carom_first_hit(&left, &negative, 1, NULL, &hit), "b.r is negative");
  REFUSED(carom_first_hit(&left, &right, NAN, NULL, &hit), "until");
  REFUSED(carom_first_hit(NULL, &right, 1, NULL, &hit), "a is null");
  REFUSED(carom_first_hit(&left, &right, 1, NULL, NULL), "out is null");
  carom_pair_options options = CAROM_PAIR_DEFAULTS;
  options.start = 3;
  REFUSED(carom_first_hit(&left, &right, 1, &options, &hit), "start");
  CHECK(hit.time == 7);
}

static void options_are_read_as_far_as_their_size(void) {
  carom_pair_options options = {.tolerance = 8, .start = CAROM_START_SKIP};
  carom_hit hit;
  REFUSED(carom_first_hit(&left, &right, 1, &options, &hit), "options.size is not");
  options.size = sizeof options + 8;
  REFUSED(carom_first_hit(&left, &right, 1, &options, &hit), "options.size is too large");
  options.size = offsetof(carom_pair_options, start);
  OK(carom_first_hit(&left, &right, 1, &options, &hit));
  CHECK(hit.found && hit.started_in_contact);
}

void test_pairs(void) {
  resting_circles_stand_as_their_figures_say();
  options_change_the_verdict();
  moving_circles_meet_and_part();
  a_wall_is_met_at_its_face();
  one_circle_stands_against_every_row();
  bad_input_is_named_and_leaves_the_output();
  options_are_read_as_far_as_their_size();
}
