#include "check.h"
#include "parts.h"

static const carom_circle ray = {.vx = 1};

static bool is_circle(carom_target target, uint32_t index) {
  return (bool)(target.kind == CAROM_KIND_CIRCLE && target.index == index);
}

static void casts_meet_things_in_order(const carom_index* index) {
  carom_cast_hit first;
  OK(carom_index_first_hit(index, &ray, CAROM_FOREVER, NULL, &first));
  CHECK(is_circle(first.target, 1) && first.time == 4);
  carom_hit hit;
  OK(carom_index_describe(index, &ray, &first, NULL, &hit));
  CHECK(hit.found && hit.exit == 6);
  IS_AT(hit.point, 4, 0);

  OK(carom_index_first_hit(index, &ray, 3, NULL, &first));
  CHECK(first.target.index == CAROM_NOTHING && first.time == CAROM_FOREVER);
  REFUSED(carom_index_describe(index, &ray, &first, NULL, &hit), "is not in the index");

  carom_query_options options = CAROM_QUERY_DEFAULTS;
  options.ignore = (carom_target[]){{CAROM_KIND_CIRCLE, 0}, {CAROM_KIND_CIRCLE, 1}};
  options.ignore_count = 2;
  OK(carom_index_first_hit(index, &ray, CAROM_FOREVER, &options, &first));
  CHECK(first.target.kind == CAROM_KIND_WALL && first.time == 20);
  bool any = true;
  OK(carom_index_any_hit(index, &ray, 19, &options, &any));
  CHECK(!any);
}

static void a_short_list_gets_the_first_and_the_whole_count(const carom_index* index) {
  carom_cast_hit hits[3] = {[2] = {.time = -1}};
  size_t count = 0;
  OK(carom_index_all_hits(index, &ray, 50, NULL, hits, 2, &count));
  CHECK(count == 3 && hits[0].time == 4 && hits[1].time == 9 && hits[2].time == -1);

  const carom_circle blast = {.r = 9};
  OK(carom_index_collisions(index, &blast, NULL, NULL, 0, &count));
  CHECK(count == 2);
  carom_target targets[2];
  OK(carom_index_collisions(index, &blast, NULL, targets, 2, &count));
  CHECK(is_circle(targets[0], 0) && is_circle(targets[1], 1));
  REFUSED(carom_index_collisions(index, &blast, NULL, NULL, 2, &count), "out is null");

  carom_neighbour nearest[5];
  OK(carom_index_nearest(index, &blast, NULL, nearest, 5, &count));
  CHECK(count == 3 && is_circle(nearest[0].target, 1) && nearest[0].gap == -5);
}

static void each_shot_ignores_what_it_has_hit(const carom_index* index) {
  const carom_circle rays[] = {ray, ray};
  const carom_circles shots = carom_view_circles(rays, 2);
  const carom_target already[] = {{CAROM_KIND_CIRCLE, CAROM_NOTHING}, {CAROM_KIND_CIRCLE, 1}};
  carom_cast_hit hits[2];
  OK(carom_index_first_hits(index, &shots, 50, NULL, already, 1, hits));
  CHECK(hits[0].time == 4 && hits[1].time == 9);
}

static void a_slide_runs_along_the_wall(const carom_index* index) {
  const carom_circle player = {.x = 15, .r = 1};
  carom_slide slide;
  OK(carom_index_slide(index, &player, &(carom_vec2){8, 2}, 0.25, NULL, &slide));
  CHECK(fabs(slide.position.x - 18.75) < 1e-9 && fabs(slide.position.y - 2) < 1e-9);
  CHECK(slide.count == 1 && slide.met[0].target.kind == CAROM_KIND_WALL);
  IS_AT(slide.met[0].normal, 1, 0);
}

static void a_copy_changes_alone(const carom_index* index) {
  carom_index* copy = NULL;
  carom_cast_hit first;
  OK(carom_index_copy(index, &copy));
  OK(carom_index_set_circle(copy, 0, &(carom_circle){.x = 3, .r = 1}));
  OK(carom_index_first_hit(copy, &ray, 50, NULL, &first));
  CHECK(first.time == 2);
  const carom_circles none = {0};
  OK(carom_index_set_circles(copy, &none));
  OK(carom_index_first_hit(copy, &ray, 50, NULL, &first));
  CHECK(first.time == 20);
  CHECK(carom_index_set_circle(copy, 0, &ray) == CAROM_INVALID_INPUT);
  carom_index_destroy(copy);
  OK(carom_index_first_hit(index, &ray, 50, NULL, &first));
  CHECK(first.time == 4);
}

static void a_circle_takes_the_lowest_dead_slot(const carom_index* index) {
  carom_index* copy = NULL;
  carom_cast_hit first;
  size_t slot = 0;
  OK(carom_index_copy(index, &copy));
  OK(carom_index_remove_circle(copy, 1));
  REFUSED(carom_index_remove_circle(copy, 1), "circles[1] is a dead slot");
  OK(carom_index_add_circle(copy, &(carom_circle){.x = 3, .r = 1}, &(carom_filter){2, 1, 0},
                            &slot));
  CHECK(slot == 1);
  OK(carom_index_add_circle(copy, &(carom_circle){.x = 7, .r = 1}, NULL, NULL));
  carom_query_options options = CAROM_QUERY_DEFAULTS;
  options.mask = 1;
  OK(carom_index_first_hit(copy, &ray, 50, &options, &first));
  CHECK(is_circle(first.target, 2) && first.time == 6);
  carom_index_destroy(copy);
}

/// The options of the first release, which had no `hold_still`.
typedef struct {
  size_t size;
  uint32_t layer, mask, group, ignore_count;
  const carom_target* ignore;
  double tolerance;
  carom_start start, wall_start;
} first_query_options;

static void only_a_caller_that_has_hold_still_holds_circles_still(void) {
  const carom_circle runner = {.x = 10, .r = 1, .vx = -2};
  const carom_circles circles = carom_view_circles(&runner, 1);
  carom_index* index = NULL;
  OK(carom_index_create(&circles, NULL, &index));
  carom_query_options options = CAROM_QUERY_DEFAULTS;
  options.hold_still = 1;
  carom_cast_hit first;
  carom_hit hit;
  OK(carom_index_first_hit(index, &ray, 50, &options, &first));
  OK(carom_index_describe_cast(index, &ray, &first, &options, &hit));
  CHECK(first.time == 9 && hit.exit == 11);

  const first_query_options old = {sizeof old, 1, 1, 0, 0, NULL, 3, 0, 0};
  memset(&options, 0xFF, sizeof options);
  memcpy(&options, &old, sizeof old);
  OK(carom_index_first_hit(index, &ray, 50, &options, &first));
  CHECK(first.time == 2);
  carom_index_destroy(index);
}

void test_index(void) {
  const carom_circle posts[] = {{.x = 10, .r = 1}, {.x = 5, .r = 1}};
  const carom_circles circles = carom_view_circles(posts, 2);
  const carom_walls walls = {.count = 1, .walls = &(carom_wall){20, -9, 20, 9, 0}};
  carom_index* index = NULL;
  OK(carom_index_create(&circles, &walls, &index));
  casts_meet_things_in_order(index);
  a_short_list_gets_the_first_and_the_whole_count(index);
  each_shot_ignores_what_it_has_hit(index);
  a_slide_runs_along_the_wall(index);
  a_copy_changes_alone(index);
  a_circle_takes_the_lowest_dead_slot(index);
  only_a_caller_that_has_hold_still_holds_circles_still();
  carom_index_destroy(index);
}
