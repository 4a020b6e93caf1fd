// An engine built without exceptions gets C++'s defaults from C, and survives bad input.
#include <carom/carom.hpp>
#include <thread>

#include "check.h"

#ifdef __cpp_exceptions
#error "This must be built with -fno-exceptions"
#endif

namespace {

void the_defaults_are_the_same() {
  const carom_search_options search = CAROM_SEARCH_DEFAULTS;
  CHECK(search.max_pairs == carom::SearchOptions().max_pairs);
  CHECK(search.threads == carom::SearchOptions().threads);
  const carom_query_options query = CAROM_QUERY_DEFAULTS;
  CHECK(query.layer == carom::QueryOptions().layer && query.mask == carom::QueryOptions().mask);

  // The hash covers the options and every field of a disc.
  const carom_disc disc = CAROM_DISC_DEFAULTS;
  carom_world* world = nullptr;
  std::uint64_t hash = 0;
  OK(carom_world_create(nullptr, nullptr, &world));
  OK(carom_world_add(world, &disc, nullptr));
  OK(carom_world_hash(world, &hash));
  carom_world_destroy(world);
  carom::World native;
  native.add({});
  CHECK(hash == native.hash());
}

void each_thread_has_its_own_message() {
  const carom_circle good{};
  const carom_circle bad{0, 0, -1, 0, 0};
  bool collide = false;
  REFUSED(carom_collides(&bad, &good, nullptr, &collide), "a.r is negative");
  std::thread([&] { REFUSED(carom_collides(&good, &bad, nullptr, &collide), "b.r"); }).join();
  CHECK(strcmp(carom_error_message(), "a.r is negative") == 0);
}

}  // namespace

int main() {
  the_defaults_are_the_same();
  each_thread_has_its_own_message();
}
