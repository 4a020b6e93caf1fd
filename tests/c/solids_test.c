#include "check.h"
#include "parts.h"

static const carom_circle ray = {.vx = 1};

/// In the lower row, which the ray runs along, the tiles from x = 12 to 16 are solid.
static const uint8_t grid[] = {0, 1, 7, 1, 0, 0};
static const carom_solid map = {.type = CAROM_SOLID_TILES, .tiles = {3, 2, grid, 2, {10, -1}}};
static const carom_solid crate = {.type = CAROM_SOLID_BOX, .box = {4, -1, 6, 1}};

static double time_of_hit(const carom_index* index, const carom_circle* shot) {
  carom_cast_hit hit;
  OK(carom_index_first_hit(index, shot, CAROM_FOREVER, NULL, &hit));
  return hit.time;
}

static void each_type_of_solid_is_met(carom_index* index) {
  const carom_vec2 corners[] = {{6, -2}, {12, 0}, {6, 2}, {8, 0}};
  const carom_solid solids[] = {{.type = CAROM_SOLID_WALL, .wall = {3, -1, 3, 1, 0.5}},
                                crate,
                                {.type = CAROM_SOLID_POLYGON, .polygon = {4, corners}},
                                map,
                                {.type = CAROM_SOLID_RING, .ring = {0, 3, 5}}};
  const double times[] = {2.5, 4, 8, 12, 4};
  for (uint32_t i = 0; i < 5; ++i) {
    carom_solid_id id;
    OK(carom_index_add_solid(index, &solids[i], NULL, &id));
    CHECK(id.index == 0 && id.generation == i && time_of_hit(index, &ray) == times[i]);
    OK(carom_index_move_solid(index, &id, &(carom_vec2){0.5, 0}));
    OK(carom_index_enable_solid(index, &id, false));
    CHECK(time_of_hit(index, &ray) == CAROM_FOREVER);
    OK(carom_index_enable_solid(index, &id, true));
    CHECK(time_of_hit(index, &ray) == times[i] + 0.5);
    OK(carom_index_remove_solid(index, &id));
    REFUSED(carom_index_remove_solid(index, &id), "solid 0 has been removed");
  }
}

static void a_door_opens_and_a_snapshot_shuts_it(carom_index* index) {
  carom_solid_id id;
  OK(carom_index_add_solid(index, &map, &(carom_filter){4, 6, 9}, &id));
  carom_solid_slots before;
  OK(carom_index_solids(index, &before));
  OK(carom_index_set_tile(index, &id, 1, 0, false));

  carom_cast_hit hit;
  carom_solid_part part;
  OK(carom_index_first_hit(index, &ray, 50, NULL, &hit));
  OK(carom_index_solid_of(index, &hit.target, &part));
  CHECK(hit.time == 14 && part.is_tile && part.column == 2 && part.row == 0);
  CHECK(part.solid.index == id.index && hit.target.index == before.items[0].first_tile + 2);

  CHECK(before.count == 1 && before.items[0].filter.group == 9 && before.items[0].enabled);
  OK(carom_index_set_solids(index, &before));
  CHECK(time_of_hit(index, &ray) == 12);
  OK(carom_index_remove_solid(index, &id));
  OK(carom_index_solids(index, &before));
  CHECK(before.items[0].solid.type == CAROM_SOLID_NONE && before.items[0].generation == 1);
}

static void a_spawn_is_pushed_out_of_a_crate(carom_index* index) {
  const carom_circle spawn = {.x = 4.25, .r = 0.5};
  carom_place place;
  OK(carom_index_add_solid(index, &crate, NULL, NULL));
  OK(carom_index_push_out(index, &spawn, CAROM_FOREVER, NULL, &place));
  CHECK(place.found && place.position.x <= 3.5 && place.position.x > 3.49);
  OK(carom_index_push_out(index, &spawn, 0.5, NULL, &place));
  CHECK(!place.found);
}

static void a_ray_bounces_across_a_ring(carom_index* index) {
  OK(carom_index_add_solid(index, &(carom_solid){.type = CAROM_SOLID_RING, .ring = {0, 0, 2}}, NULL,
                           NULL));
  carom_bounce end;
  carom_bounce_hit met[3] = {[2] = {.time = -1}};
  size_t count = 0;
  OK(carom_index_bounce(index, &ray, 11, NULL, &end, met, 2, &count));
  CHECK(count == 3 && met[0].time == 2 && fabs(met[1].time - 6) < 1e-9 && met[2].time == -1);
  IS_AT(met[1].normal, -1, 0);
  CHECK(!end.stopped && end.time == 11 && end.circle.vx == -1 && fabs(end.circle.x - 1) < 1e-9);

  carom_bounce_options options;
  OK(carom_bounce_defaults(&options, sizeof options));
  options.restitution = 0.5;
  options.max_bounces = 1;
  OK(carom_index_bounce(index, &ray, 11, &options, &end, NULL, 0, &count));
  CHECK(count == 2 && end.stopped && fabs(end.time - 10) < 1e-9);
  options.ignore = &met[0].target;
  options.ignore_count = 1;
  OK(carom_index_bounce(index, &ray, 11, &options, &end, NULL, 0, &count));
  CHECK(count == 0 && end.circle.x == 11);

  REFUSED(carom_index_bounce(index, &ray, CAROM_FOREVER, NULL, &end, NULL, 0, &count), "until");
  REFUSED(carom_index_bounce(index, &ray, 1, NULL, &end, NULL, 0, NULL), "count is null");
  REFUSED(carom_index_bounce(index, &ray, 1, NULL, NULL, NULL, 0, &count), "end is null");
  CHECK(end.time == 11);
}

static void a_bad_solid_is_named_and_changes_nothing(carom_index* index) {
  const carom_vec2 bow_tie[] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
  const struct {
    carom_solid solid;
    const char* message;
  } bad[] = {
      {{.box = {0, 0, 1, 1}}, "solid.type is not a shape"},
      {{.type = CAROM_SOLID_BOX, .box = {1, 0, 1, 1}}, "box.x1 is not greater"},
      {{.type = CAROM_SOLID_POLYGON, .polygon = {4, bow_tie}}, "crosses or touches itself"},
      {{.type = CAROM_SOLID_POLYGON, .polygon = {4, NULL}}, "polygon.corners is null"},
      {{.type = CAROM_SOLID_TILES, .tiles = {3, 2, NULL, 1, {0, 0}}}, "tiles.grid is null"},
      {{.type = CAROM_SOLID_TILES, .tiles = {3, 2, grid, 0, {0, 0}}}, "tiles.size is 0"},
      {{.type = CAROM_SOLID_TILES, .tiles = {65536, 65536, grid, 1, {0, 0}}}, "does not fit"}};
  OK(carom_index_add_solid(index, &crate, NULL, NULL));
  carom_solid_id id = {7, 7};
  for (size_t i = 0; i < sizeof bad / sizeof bad[0]; ++i) {
    REFUSED(carom_index_add_solid(index, &bad[i].solid, NULL, &id), bad[i].message);
  }
  REFUSED(carom_index_set_tile(index, &(carom_solid_id){0, 0}, 0, 0, true), "is not a map");
  const carom_solid_slots odd = {1, &(carom_solid_slot){.solid.type = 9}};
  REFUSED(carom_index_set_solids(index, &odd), "solids[0].solid.type is not");
  CHECK(id.index == 7 && time_of_hit(index, &ray) == 4);
}

static void with_an_empty_index(void (*test)(carom_index*)) {
  carom_index* index = NULL;
  OK(carom_index_create(NULL, NULL, &index));
  test(index);
  carom_index_destroy(index);
}

void test_solids(void) {
  with_an_empty_index(each_type_of_solid_is_met);
  with_an_empty_index(a_door_opens_and_a_snapshot_shuts_it);
  with_an_empty_index(a_spawn_is_pushed_out_of_a_crate);
  with_an_empty_index(a_ray_bounces_across_a_ring);
  with_an_empty_index(a_bad_solid_is_named_and_changes_nothing);
}
