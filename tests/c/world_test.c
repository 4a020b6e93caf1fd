#include "check.h"
#include "parts.h"

/// Two discs swap velocities at time 4, and reach the sides at 12 and 14.
static carom_world* head_on(carom_handle handles[2]) {
  carom_world_options options = CAROM_WORLD_DEFAULTS;
  options.boundary = CAROM_BOUNDARY_REFLECT;
  options.width = 22;
  options.height = 10;
  carom_world* world = NULL;
  OK(carom_world_create(&options, NULL, &world));
  for (int i = 0; i < 2; ++i) {
    carom_disc disc = CAROM_DISC_DEFAULTS;
    disc.x = 5 + 10 * i;
    disc.y = 5;
    disc.r = 1;
    disc.vx = 1 - 2 * i;
    OK(carom_world_add(world, &disc, &handles[i]));
  }
  return world;
}

static uint64_t hash_at(carom_world* world, double time) {
  carom_advance advance;
  uint64_t hash = 0;
  OK(carom_world_advance_to(world, time, NULL, &advance));
  OK(carom_world_hash(world, &hash));
  carom_world_destroy(world);
  return hash;
}

static void events_come_in_order(void) {
  carom_handle handles[2];
  carom_world* world = head_on(handles);
  carom_advance advance;
  OK(carom_world_advance_to(world, 13, NULL, &advance));
  CHECK(advance.outcome == CAROM_REACHED && advance.count == 2);
  const carom_event* events = advance.events;
  CHECK(events[0].type == CAROM_EVENT_BOUNCE && events[0].party == CAROM_PARTY_DISC);
  CHECK(events[0].time == 4 && events[0].b.index == 1 && events[0].impulse == 2);
  IS_AT(events[0].point, 10, 5);
  CHECK(events[1].party == CAROM_PARTY_SIDE && events[1].time == 12 && events[1].b.index == 0);

  carom_disc disc = CAROM_DISC_DEFAULTS;
  OK(carom_world_disc(world, &handles[1], &disc));
  CHECK(disc.size == sizeof disc && disc.x == 20 && disc.vx == 1 && disc.mass == 1);
  REFUSED(carom_world_advance_to(world, 1, NULL, &advance), "past");
  carom_world_destroy(world);
}

static bool remove_b_and_pause(void* world, const carom_event* event) {
  OK(carom_world_remove(world, &event->b));
  return false;
}

static void a_callback_changes_the_world_and_pauses_it(void) {
  carom_handle handles[2];
  carom_world* world = head_on(handles);
  carom_advance_options options = CAROM_ADVANCE_DEFAULTS;
  options.on_event = remove_b_and_pause;
  options.user = world;
  carom_advance advance;
  OK(carom_world_advance_to(world, 99, &options, &advance));
  double time = 0;
  size_t size = 0;
  bool there = true;
  OK(carom_world_time(world, &time));
  OK(carom_world_size(world, &size));
  OK(carom_world_contains(world, &handles[1], &there));
  CHECK(advance.outcome == CAROM_PAUSED && advance.count == 0 && time == 4 && size == 1 && !there);
  REFUSED(carom_world_remove(world, &handles[1]), "names no disc");
  OK(carom_world_handles(world, &handles[1], 1, &size));
  CHECK(size == 1 && handles[1].index == 0);

  OK(carom_world_set_position(world, &handles[0], &(carom_vec2){3, 3}));
  OK(carom_world_set_velocity(world, &handles[0], &(carom_vec2){0, 2}));
  options.on_event = NULL;
  options.max_events = 1;
  OK(carom_world_advance_to(world, 99, &options, &advance));
  CHECK(advance.outcome == CAROM_PAUSED && advance.count == 1 && advance.events[0].time == 7);
  carom_world_destroy(world);
}

static void a_copy_and_a_save_resume_alike(void) {
  carom_handle handles[2];
  carom_world* world = head_on(handles);
  size_t count = 0;
  OK(carom_world_save(world, NULL, 0, &count));
  uint8_t* bytes = malloc(count);
  OK(carom_world_save(world, bytes, count, &count));
  carom_world* loaded = NULL;
  carom_world* copy = NULL;
  CHECK(carom_world_load(bytes, count - 1, &loaded) == CAROM_INVALID_INPUT && loaded == NULL);
  OK(carom_world_load(bytes, count, &loaded));
  free(bytes);
  OK(carom_world_copy(world, &copy));
  const uint64_t hash = hash_at(world, 100);
  CHECK(hash_at(loaded, 100) == hash && hash_at(copy, 100) == hash);
  CHECK(hash_at(head_on(handles), 101) != hash);
}

static void a_shorter_disc_is_written_no_further_than_its_size(void) {
  carom_handle handles[2];
  carom_world* world = head_on(handles);
  carom_disc disc = {.size = offsetof(carom_disc, mass), .mass = -7};
  OK(carom_world_disc(world, &handles[0], &disc));
  CHECK(disc.x == 5 && disc.mass == -7);
  OK(carom_world_add(world, &disc, NULL));
  disc.size = 0;
  REFUSED(carom_world_add(world, &disc, NULL), "disc.size");
  carom_world_destroy(world);
}

static bool pause_at_once(void* user, const carom_event* event) {
  (void)user;
  (void)event;
  return false;
}

static bool after_time_5(void* world) {
  double time = 0;
  OK(carom_world_time(world, &time));
  return time > 5;
}

static void should_pause_keeps_the_list_of_events(void) {
  carom_handle handles[2];
  carom_world* world = head_on(handles);
  carom_advance_options options = CAROM_ADVANCE_DEFAULTS;
  options.should_pause = after_time_5;
  options.user = world;
  carom_advance advance;
  OK(carom_world_advance_to(world, 99, &options, &advance));
  CHECK(advance.outcome == CAROM_PAUSED && advance.count == 2 && advance.events[1].time == 12);

  // A program that was compiled before the field existed does not have it.
  options.size = offsetof(carom_advance_options, should_pause);
  OK(carom_world_advance_to(world, 99, &options, &advance));
  CHECK(advance.outcome == CAROM_REACHED);
  CHECK(hash_at(world, 100) == hash_at(head_on(handles), 100));
}

static void a_callback_that_returns_false_gets_a_pause_even_in_a_jam(void) {
  carom_world_options box = CAROM_WORLD_DEFAULTS;
  box.boundary = CAROM_BOUNDARY_REFLECT;
  box.width = 2;
  box.height = 9;
  box.jam_bounces = 10;
  carom_disc wedged = CAROM_DISC_DEFAULTS;
  wedged.x = wedged.r = wedged.vx = 1;
  wedged.y = 5;
  carom_world* world = NULL;
  carom_world* copy = NULL;
  OK(carom_world_create(&box, NULL, &world));
  OK(carom_world_add(world, &wedged, NULL));
  OK(carom_world_copy(world, &copy));
  carom_advance advance;
  OK(carom_world_advance_to(copy, 1, NULL, &advance));
  CHECK(advance.outcome == CAROM_JAMMED);

  carom_advance_options options = CAROM_ADVANCE_DEFAULTS;
  options.on_event = pause_at_once;
  for (size_t left = advance.count; left > 0; --left) {
    OK(carom_world_advance_to(world, 1, &options, &advance));
    CHECK(advance.outcome == CAROM_PAUSED);
  }
  carom_world_destroy(copy);
  carom_world_destroy(world);
}

static void the_read_back_writes_only_where_there_is_room(void) {
  const carom_wall two[] = {{0, 0, 1, 0, 0}, {0, 5, 1, 5, 0}};
  carom_world* world = NULL;
  OK(carom_world_create(NULL, &(carom_walls){.count = 2, .walls = two}, &world));
  carom_wall walls[2] = {{.y1 = -7}, {.y1 = -7}};
  uint32_t layers[2] = {9, 9};
  size_t count = 0;
  OK(carom_world_walls(world, walls, layers, NULL, NULL, 1, &count));
  CHECK(count == 2 && walls[0].y1 == 0 && walls[1].y1 == -7 && layers[0] == 1 && layers[1] == 9);
  REFUSED(carom_world_walls(world, NULL, layers, NULL, NULL, 1, &count), "out is null");

  carom_world_options options = {
      .size = offsetof(carom_world_options, time), .width = -7, .time = -7};
  OK(carom_world_get_options(world, &options));
  CHECK(options.width == 0 && options.time == -7);
  carom_world_destroy(world);
}

void test_world(void) {
  should_pause_keeps_the_list_of_events();
  a_callback_that_returns_false_gets_a_pause_even_in_a_jam();
  the_read_back_writes_only_where_there_is_room();
  events_come_in_order();
  a_callback_changes_the_world_and_pauses_it();
  a_copy_and_a_save_resume_alike();
  a_shorter_disc_is_written_no_further_than_its_size();
}
