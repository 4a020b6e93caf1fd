#include <math.h>

#include "check.h"
#include "parts.h"

#define NEAR(value, expected) CHECK((value) - (expected) < 1e-9 && (expected) - (value) < 1e-9)

static carom_disc disc_at(double x, double y, double vx) {
  carom_disc disc = CAROM_DISC_DEFAULTS;
  disc.x = x;
  disc.y = y;
  disc.r = 1;
  disc.vx = vx;
  return disc;
}

static carom_world* box_of_20(carom_world_options options) {
  options.boundary = CAROM_BOUNDARY_REFLECT;
  options.width = options.height = 20;
  carom_world* world = NULL;
  OK(carom_world_create(&options, NULL, &world));
  return world;
}

static const carom_world_options plain = CAROM_WORLD_DEFAULTS;

static void a_dropped_disc_bounces_and_falls_asleep(void) {
  carom_world* world = box_of_20(plain);
  OK(carom_world_set_gravity(world, &(carom_vec2){0, -10}));
  carom_disc disc = disc_at(5, 6, 0);
  disc.restitution = 0.5;
  carom_handle handle;
  OK(carom_world_add(world, &disc, &handle));
  carom_disc_motion motion;
  OK(carom_world_motion(world, &handle, &motion));
  IS_AT(motion.acceleration, 0, -10);
  IS_AT(motion.unwrapped, 5, 6);
  CHECK(!motion.asleep);
  REFUSED(carom_world_set_deceleration(world, &handle, 1), "both gravity and a deceleration");

  carom_advance advance;
  OK(carom_world_advance_to(world, 2.25, NULL, &advance));
  CHECK(advance.count == 2);
  NEAR(advance.events[0].time, 1);
  NEAR(advance.events[1].time, 2);
  carom_world_totals totals;
  OK(carom_world_get_totals(world, &totals));
  CHECK(totals.bounces == 2 && totals.slow_bounces == 0 && totals.virial == 0);
  NEAR(totals.wall_impulse, 15 + 7.5);

  carom_advance_options quiet = CAROM_ADVANCE_DEFAULTS;
  quiet.skip_events = 1;
  OK(carom_world_advance_to(world, 10, &quiet, &advance));
  OK(carom_world_get_totals(world, &totals));
  CHECK(advance.outcome == CAROM_REACHED && advance.count == 0 && totals.bounces > 4);
  size_t awake = 1;
  OK(carom_world_awake(world, &awake));
  OK(carom_world_motion(world, &handle, &motion));
  CHECK(awake == 0 && motion.asleep);
  carom_world_destroy(world);
}

static void discs_slow_down_and_grow(void) {
  carom_world* world = box_of_20(plain);
  carom_disc discs[] = {disc_at(2, 5, 4), disc_at(10, 5, 0), disc_at(10, 15, 0)};
  carom_handle handles[3];
  OK(carom_world_add_discs(world, discs, 3, handles));
  for (int i = 0; i < 2; ++i) OK(carom_world_set_deceleration(world, &handles[i], 1));
  OK(carom_world_set_radius(world, &handles[2], 0.5));
  OK(carom_world_set_growth(world, &handles[2], 0.25));
  REFUSED(carom_world_set_radius(world, &handles[2], -1), "radius");
  carom_advance advance;
  OK(carom_world_advance_to(world, 6, NULL, &advance));
  size_t count = 0;
  OK(carom_world_discs(world, discs, 3, &count));
  NEAR(discs[0].x, 8);
  NEAR(discs[1].x, 12);
  NEAR(discs[2].r, 2);
  carom_disc_motion motion;
  OK(carom_world_motion(world, &handles[2], &motion));
  CHECK(motion.growth == 0.25 && motion.deceleration == 0);
  carom_world_destroy(world);
}

static void many_discs_change_together_or_not_at_all(void) {
  carom_world* world = box_of_20(plain);
  carom_disc discs[] = {disc_at(2, 5, 0), disc_at(10, 5, NAN)};
  REFUSED(carom_world_add_discs(world, discs, 2, NULL), "discs[1].vx");
  discs[1] = (carom_disc){.x = 10};
  REFUSED(carom_world_add_discs(world, discs, 2, NULL), "discs[1].size");
  REFUSED(carom_world_add_discs(world, discs + 1, 1, NULL), "discs[0].size");
  REFUSED(carom_world_discs(world, discs + 1, 1, &(size_t){0}), "out[0].size");
  REFUSED(carom_world_add_discs(world, NULL, 1, NULL), "discs is null");
  OK(carom_world_add_discs(world, NULL, 0, NULL));
  size_t count = 9;
  OK(carom_world_discs(world, NULL, 0, &count));
  CHECK(count == 0);

  discs[1] = disc_at(10, 5, 0);
  carom_handle handles[2];
  OK(carom_world_add_discs(world, discs, 2, handles));
  OK(carom_world_set_positions(world, handles, (carom_vec2[]){{3, 4}, {7, 8}}, 2));
  OK(carom_world_set_velocities(world, handles, (carom_vec2[]){{1, 2}, {5, 6}}, 2));
  REFUSED(carom_world_set_velocities(world, handles, (carom_vec2[]){{0, 0}, {NAN, 0}}, 2),
          "velocities[1]");
  OK(carom_world_discs(world, discs, 1, &count));
  CHECK(count == 2 && discs[0].x == 3 && discs[0].vy == 2 && discs[1].x == 10);
  OK(carom_world_discs(world, discs, 2, &count));
  CHECK(discs[1].y == 8 && discs[1].vx == 5);
  carom_world_destroy(world);
}

static void an_array_of_shorter_discs_has_its_own_stride(void) {
  typedef struct {
    size_t size;
    double x, y, r;
  } shorter;
  const shorter given[] = {{sizeof(shorter), 2, 3, 1}, {sizeof(shorter), 8, 9, 2}};
  shorter found[3] = {{sizeof(shorter), 0, 0, 0}};
  carom_world* world = box_of_20(plain);
  size_t count = 0;
  OK(carom_world_add_discs(world, (const carom_disc*)given, 2, NULL));
  OK(carom_world_discs(world, (carom_disc*)found, 3, &count));
  CHECK(count == 2 && found[1].size == sizeof(shorter) && found[1].y == 9 && found[2].size == 0);
  carom_world_destroy(world);
}

static void the_options_come_back(void) {
  for (int flag = 0; flag < 3; ++flag) {
    carom_world_options options = plain;
    options.gravity = (carom_vec2){1, -2};
    options.friction = 0.25;
    options.rest_speed = 0.125;
    options.stop_pushers = flag == 0;
    options.leave_on_remove = flag == 1;
    options.save_totals = flag == 2;
    carom_world* world = box_of_20(options);
    options = plain;
    OK(carom_world_get_options(world, &options));
    IS_AT(options.gravity, 1, -2);
    CHECK(options.friction == 0.25 && options.rest_speed == 0.125);
    CHECK(options.stop_pushers == (flag == 0) && options.leave_on_remove == (flag == 1) &&
          options.save_totals == (flag == 2));
    carom_world_destroy(world);
  }
}

/// The structs are those of release 0.1.0, and what follows them in memory is all ones.
static void a_program_built_before_the_forces_keeps_working(void) {
  struct {
    struct {
      size_t size;
      double width, height, time, collapse_time;
      uint32_t jam_bounces;
      int32_t boundary;
    } options;
    unsigned char after[64];
  } old_world;
  struct {
    struct {
      size_t size;
      uint64_t max_events;
      bool (*on_event)(void* user, const carom_event* event);
      void* user;
      bool (*should_pause)(void* user);
      size_t reserved;
    } options;
    unsigned char after[64];
  } old_advance;
  memset(&old_world, 0xFF, sizeof old_world);
  memset(&old_advance, 0xFF, sizeof old_advance);
  CHECK(sizeof old_world.options == offsetof(carom_world_options, gravity));
  CHECK(sizeof old_advance.options == offsetof(carom_advance_options, skip_events));
  carom_world_options* const options = (carom_world_options*)&old_world;
  carom_advance_options* const how = (carom_advance_options*)&old_advance;
  OK(carom_world_defaults(options, sizeof old_world.options));
  OK(carom_advance_defaults(how, sizeof old_advance.options));
  old_world.options.boundary = CAROM_BOUNDARY_REFLECT;
  old_world.options.width = old_world.options.height = 20;

  carom_world* world = NULL;
  OK(carom_world_create(options, NULL, &world));
  const carom_disc disc = disc_at(5, 5, 1);
  OK(carom_world_add(world, &disc, NULL));
  carom_advance advance;
  OK(carom_world_advance_to(world, 15, how, &advance));
  CHECK(advance.count == 1 && advance.events[0].time == 14);
  OK(carom_world_get_options(world, options));
  CHECK(old_world.options.time == 15 && old_world.after[0] == 0xFF && old_advance.after[0] == 0xFF);
  carom_world_destroy(world);
}

static void a_world_takes_a_level_and_its_edits(void) {
  const uint8_t grid[] = {0, 1, 1};
  const carom_solid tiles = {.type = CAROM_SOLID_TILES, .tiles = {3, 1, grid, 2, {6, 4}}};
  carom_index* index = NULL;
  carom_solid_id map;
  carom_solid_slots slots;
  OK(carom_index_create(NULL, NULL, &index));
  OK(carom_index_add_solid(index, &tiles, NULL, &map));
  OK(carom_index_solids(index, &slots));
  carom_world* world = box_of_20(plain);
  OK(carom_world_set_solids(world, &slots));
  carom_index_destroy(index);
  OK(carom_world_set_tile(world, &map, 1, 0, false));

  carom_wall_restitution own;
  OK(carom_world_set_wall_restitution(world, &map, &(double){2}));
  OK(carom_world_wall_restitution(world, &map, &own));
  CHECK(own.found && own.restitution == 2);
  REFUSED(carom_world_set_wall_restitution(world, &map, &(double){-1}), "restitution");
  carom_disc disc = disc_at(2, 5, 1);
  carom_handle handle;
  OK(carom_world_add(world, &disc, &handle));
  carom_advance advance;
  OK(carom_world_advance_to(world, 8, NULL, &advance));
  CHECK(advance.count == 1 && advance.events[0].party == CAROM_PARTY_WALL);
  OK(carom_world_disc(world, &handle, &disc));
  NEAR(disc.x, 7);
  carom_solid_part part;
  OK(carom_world_solid_of(world, &(carom_target){CAROM_KIND_WALL, advance.events[0].b.index},
                          &part));
  CHECK(part.solid.index == map.index && part.is_tile && part.column == 2);
  OK(carom_world_set_wall_restitution(world, &map, NULL));
  OK(carom_world_wall_restitution(world, &map, &own));
  CHECK(!own.found);

  const carom_solid box = {.type = CAROM_SOLID_BOX, .box = {1, 10, 2, 11}};
  carom_solid_id id;
  OK(carom_world_add_solid(world, &box, &(carom_filter){2, 3, 4}, &id));
  OK(carom_world_move_solid(world, &id, &(carom_vec2){3, 0}));
  OK(carom_world_enable_solid(world, &id, false));
  OK(carom_world_remove_solid(world, &map));
  REFUSED(carom_world_remove_solid(world, &map), "solid");
  OK(carom_world_solids(world, &slots));
  CHECK(slots.count == 2 && slots.items[0].solid.type == CAROM_SOLID_NONE);
  CHECK(slots.items[1].solid.box.x0 == 4 && slots.items[1].filter.group == 4 &&
        !slots.items[1].enabled);
  carom_world_destroy(world);
}

static void queries_see_discs_sides_and_sensors(void) {
  carom_world* world = box_of_20(plain);
  carom_disc discs[] = {disc_at(2, 5, 0), disc_at(10, 5, -1), disc_at(15, 5, 0)};
  discs[2].sensor = 1;
  carom_handle handles[3];
  OK(carom_world_add_discs(world, discs, 3, handles));
  const carom_trajectory shot = {.x = 2, .y = 5, .r = 1, .vx = 1, .stop = CAROM_FOREVER};
  carom_world_query_options options = CAROM_WORLD_QUERY_DEFAULTS;
  options.ignore = handles;
  options.ignore_count = 1;
  carom_world_hit hits[3];
  OK(carom_world_first_hit(world, &shot, CAROM_FOREVER, &options, hits));
  CHECK(hits[0].target.handle.index == 1 && hits[0].time == 3);
  IS_AT(hits[0].point, 6, 5);
  IS_AT(hits[0].normal, 1, 0);
  OK(carom_world_first_hit(world, &shot, 2, &options, hits));
  CHECK(hits[0].target.handle.index == CAROM_NOTHING && hits[0].time == CAROM_FOREVER);

  options.hold_still = options.sensors = 1;
  size_t count = 0;
  OK(carom_world_all_hits(world, &shot, CAROM_FOREVER, &options, hits, 3, &count));
  CHECK(count == 3 && hits[0].time == 6 && hits[1].time == 11 && hits[2].time == 17);
  CHECK(hits[2].target.party == CAROM_PARTY_SIDE && hits[2].target.handle.index == 1);

  carom_world_target targets[2];
  OK(carom_world_collisions(world, &(carom_circle){.x = 12, .y = 5, .r = 3}, NULL, targets, 2,
                            &count));
  CHECK(count == 1 && targets[0].party == CAROM_PARTY_DISC && targets[0].handle.index == 1);
  options.ignore = NULL;
  REFUSED(carom_world_first_hit(world, &shot, 1, &options, hits), "options.ignore is null");
  carom_world_destroy(world);
}

void test_world_forces(void) {
  a_dropped_disc_bounces_and_falls_asleep();
  discs_slow_down_and_grow();
  many_discs_change_together_or_not_at_all();
  an_array_of_shorter_discs_has_its_own_stride();
  the_options_come_back();
  a_program_built_before_the_forces_keeps_working();
  a_world_takes_a_level_and_its_edits();
  queries_see_discs_sides_and_sensors();
}
