#include "check.h"
#include "parts.h"

/// Two that touch. The first walks into the second.
static const carom_circle pair[] = {{.x = 0, .r = 1}, {.x = 2, .r = 1}};
static const carom_vec2 moves[] = {{0.4, 0}, {0, 0}};

static bool is_near(double a, double b) { return fabs(a - b) < 1e-3; }

/// The first step of a new crowd.
static carom_status first_step(const carom_index* index, const carom_crowd_options* options,
                               carom_vec2* out) {
  const carom_circles circles = carom_view_circles(pair, 2);
  carom_crowd* crowd = NULL;
  OK(carom_crowd_create(&crowd));
  const carom_status status = carom_crowd_step(crowd, &circles, moves, index, options, out);
  carom_crowd_destroy(crowd);
  return status;
}

static void a_push_is_shared_by_mass(void) {
  carom_vec2 ends[2];
  OK(first_step(NULL, NULL, ends));
  CHECK(is_near(ends[0].x, 0.2) && is_near(ends[1].x, 2.2));

  const float masses[] = {3, 1};
  carom_crowd_options options;
  OK(carom_crowd_defaults(&options, sizeof options));
  options.mass = (carom_column){masses, sizeof masses[0], CAROM_FLOAT};
  OK(first_step(NULL, &options, ends));
  CHECK(is_near(ends[0].x, 0.3) && is_near(ends[1].x, 2.3));
}

static void a_wall_holds_both_and_a_copy_and_a_save_go_on_alike(void) {
  const carom_walls walls = {.count = 1, .walls = &(carom_wall){3.125, -9, 3.125, 9, 0}};
  const carom_circles circles = carom_view_circles(pair, 2);
  carom_index* index = NULL;
  carom_crowd* crowds[3] = {NULL};
  carom_vec2 ends[2];
  OK(carom_index_create(NULL, &walls, &index));
  OK(carom_crowd_create(&crowds[0]));
  OK(carom_crowd_step(crowds[0], &circles, moves, index, NULL, ends));
  CHECK(ends[1].x > 2.1 && ends[1].x <= 2.125);

  carom_crowd_contact contacts[2];
  size_t count = 0;
  OK(carom_crowd_contacts(crowds[0], contacts, 2, &count));
  CHECK(count == 2 && contacts[0].circle == 0 && contacts[0].other.index == 1);
  CHECK(contacts[1].circle == 1 && contacts[1].other.kind == CAROM_KIND_WALL);

  uint8_t bytes[1024];
  OK(carom_crowd_copy(crowds[0], &crowds[1]));
  OK(carom_crowd_save(crowds[0], bytes, sizeof bytes, &count));
  CHECK(count <= sizeof bytes);
  REFUSED(carom_crowd_load(bytes, count - 8, &crowds[2]), "the saved crowd is damaged");
  OK(carom_crowd_load(bytes, count, &crowds[2]));

  // One pass leaves the result depending on the pushes that the crowd remembers.
  carom_crowd_options options;
  OK(carom_crowd_defaults(&options, sizeof options));
  options.passes = 1;
  carom_vec2 next[3][2];
  for (int i = 0; i < 3; ++i) {
    OK(carom_crowd_step(crowds[i], &circles, moves, index, &options, next[i]));
    IS_AT(next[i][0], next[0][0].x, 0);
    carom_crowd_destroy(crowds[i]);
  }
  OK(first_step(index, &options, ends));
  CHECK(ends[0].x != next[0][0].x);
  carom_index_destroy(index);
}

static void a_bad_step_is_named_and_writes_nothing(void) {
  carom_vec2 ends[2] = {{7, 7}, {7, 7}};
  carom_crowd_options options;
  OK(carom_crowd_defaults(&options, sizeof options));
  options.max_pairs = 0;
  CHECK(first_step(NULL, &options, ends) == CAROM_TOO_MANY_PAIRS);
  options.mass = (carom_column){(double[]){1, 0}, sizeof(double), CAROM_DOUBLE};
  REFUSED(first_step(NULL, &options, ends), "mass[1] is 0");
  options.mass.type = CAROM_UINT8;
  REFUSED(first_step(NULL, &options, ends), "options.mass.type is not");
  REFUSED(first_step(NULL, NULL, NULL), "out is null");
  IS_AT(ends[0], 7, 7);
}

void test_crowd(void) {
  a_push_is_shared_by_mass();
  a_wall_holds_both_and_a_copy_and_a_save_go_on_alike();
  a_bad_step_is_named_and_writes_nothing();
}
