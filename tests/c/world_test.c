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

void test_world(void) {
  events_come_in_order();
  a_callback_changes_the_world_and_pauses_it();
  a_copy_and_a_save_resume_alike();
  a_shorter_disc_is_written_no_further_than_its_size();
}
