// No exception leaves the C API: neither the allocator's nor a callback's.
#include <new>

#include "check.h"

namespace {

/// How many more allocations succeed. Negative for all.
long allowed = -1;

/// Makes each of the call's allocations fail in turn, until it needs no more.
template <class Call>
void starve(const Call& call) {
  for (long limit = 0;; ++limit) {
    allowed = limit;
    const carom_status status = call();
    allowed = -1;
    if (status == CAROM_OK) {
      CHECK(limit > 0);
      return;
    }
    CHECK(status == CAROM_OUT_OF_MEMORY);
  }
}

constexpr carom_circle two[] = {{0, 0, 1, 1, 0}, {10, 0, 1, -1, 0}};

void a_searcher_and_an_index_outlast_a_lack_of_memory() {
  const carom_circles circles = carom_view_circles(two, 2);
  carom_searcher* searcher = nullptr;
  carom_pair_hits hits{};
  starve([&] { return carom_searcher_create(&searcher); });
  starve([&] { return carom_find_hits(searcher, &circles, 9, nullptr, &hits); });
  CHECK(hits.count == 1 && hits.items[0].time == 4);
  carom_searcher_destroy(searcher);

  carom_index* index = nullptr;
  size_t count = 0;
  starve([&] { return carom_index_create(&circles, nullptr, &index); });
  starve([&] { return carom_index_all_hits(index, two, 9, nullptr, nullptr, 0, &count); });
  CHECK(count == 2);
  carom_index_destroy(index);
}

void solids_outlast_a_lack_of_memory() {
  const uint8_t grid[] = {0, 1};
  carom_solid map{};
  map.type = CAROM_SOLID_TILES;
  map.tiles = {2, 1, grid, 4, {0, -2}};
  carom_index* index = nullptr;
  carom_solid_slots slots{};
  OK(carom_index_create(nullptr, nullptr, &index));
  starve([&] { return carom_index_add_solid(index, &map, nullptr, nullptr); });
  starve([&] { return carom_index_solids(index, &slots); });
  // A failed call leaves the last loan as it was.
  allowed = 0;
  CHECK(carom_index_solids(index, &slots) == CAROM_OUT_OF_MEMORY);
  starve([&] { return carom_index_set_solids(index, &slots); });
  carom_cast_hit hit{};
  OK(carom_index_first_hit(index, two, 9, nullptr, &hit));
  CHECK(slots.count == 1 && hit.time == 3);
  carom_index_destroy(index);
}

void a_warm_tick_allocates_nothing() {
  const uint8_t grid[] = {1, 1};
  carom_solid map{};
  map.type = CAROM_SOLID_TILES;
  map.tiles = {2, 1, grid, 2, {2, -1}};
  const carom_circles circles = carom_view_circles(two, 2);
  const carom_vec2 moves[] = {{2, 0}, {-4, 0}};
  carom_index* index = nullptr;
  carom_crowd* crowd = nullptr;
  carom_solid_id id{};
  OK(carom_index_create(nullptr, nullptr, &index));
  OK(carom_index_add_solid(index, &map, nullptr, &id));
  starve([&] { return carom_crowd_create(&crowd); });
  carom_vec2 ends[2];
  starve([&] { return carom_crowd_step(crowd, &circles, moves, index, nullptr, ends); });
  for (int tick = 0; tick < 6; ++tick) {
    // The first ticks make the room that the later ones use.
    if (tick == 3) allowed = 0;
    carom_crowd_contact contacts[2];
    carom_cast_hit hit;
    carom_solid_part part;
    size_t count = 0;
    OK(carom_index_set_tile(index, &id, 1, 0, tick % 2 == 1));
    OK(carom_index_enable_solid(index, &id, false));
    OK(carom_index_enable_solid(index, &id, true));
    OK(carom_index_first_hit(index, two, 9, nullptr, &hit));
    OK(carom_index_solid_of(index, &hit.target, &part));
    OK(carom_crowd_step(crowd, &circles, moves, index, nullptr, ends));
    OK(carom_crowd_contacts(crowd, contacts, 2, &count));
    CHECK(count == (tick % 2 == 1 ? 2U : 1U));
  }
  allowed = -1;
  carom_crowd_destroy(crowd);
  carom_index_destroy(index);
}

void a_callback_that_throws_fails_the_call() {
  carom_world* world = nullptr;
  starve([&] { return carom_world_create(nullptr, nullptr, &world); });
  for (const auto& [x, y, r, vx, vy] : two) {
    const carom_disc disc{offsetof(carom_disc, mass), x, y, r, vx, vy, 0, 0, 0, 0, 0, 0};
    OK(carom_world_add(world, &disc, nullptr));
  }
  carom_advance_options options = CAROM_ADVANCE_DEFAULTS;
  options.on_event = [](void*, const carom_event*) -> bool { throw std::exception(); };
  carom_advance advance;
  CHECK(carom_world_advance_to(world, 9, &options, &advance) == CAROM_FAILED);
  double time = 0;
  OK(carom_world_time(world, &time));
  CHECK(time == 4);
  carom_world_destroy(world);
}

}  // namespace

void* operator new(std::size_t size) {
  if (allowed == 0) throw std::bad_alloc();
  if (allowed > 0) --allowed;
  return malloc(size);
}

// Under a sanitizer this would not come to the one above, and yet would go to the one below.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return malloc(size);
}

void operator delete(void* memory) noexcept { free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { free(memory); }

int main() {
  a_searcher_and_an_index_outlast_a_lack_of_memory();
  solids_outlast_a_lack_of_memory();
  a_warm_tick_allocates_nothing();
  a_callback_that_throws_fails_the_call();
}
