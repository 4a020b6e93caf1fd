// An engine built without exceptions gets C++'s answers and defaults from C, and survives bad
// input.
#include <carom/carom.hpp>
#include <thread>

#include "check.h"
#include "oracle/families.hpp"

#ifdef __cpp_exceptions
#error "This must be built with -fno-exceptions"
#endif

namespace {

carom_circle to_c(const carom::MovingCircle& c) { return {c.x, c.y, c.r, c.vx, c.vy}; }

void hard_pairs_get_the_same_answers() {
  for (const carom::oracle::HardPair& pair : carom::oracle::hard_pairs(2000)) {
    const carom_circle a = to_c(pair.a);
    const carom_circle b = to_c(pair.b);
    carom_pair_options options = CAROM_PAIR_DEFAULTS;
    options.tolerance = pair.tolerance;

    carom_contact now;
    OK(carom_get_contact(&a, &b, &options, &now));
    const carom::Contact contact = carom::contact(pair.a, pair.b, {pair.tolerance});
    CHECK(now.relation == static_cast<int>(contact.relation) && now.gap == contact.gap);
    IS_AT(now.point, contact.point.x, contact.point.y);

    carom_hit soon;
    OK(carom_first_hit(&a, &b, pair.until, &options, &soon));
    const auto hit = carom::first_hit(pair.a, pair.b, pair.until, {pair.tolerance});
    CHECK(soon.found == hit.has_value());
    if (!hit) continue;
    CHECK(soon.time == hit->time && soon.exit == hit->exit);
    CHECK(soon.started_in_contact == hit->started_in_contact);
    CHECK(soon.approaching == hit->approaching);
    IS_AT(soon.normal, hit->normal.x, hit->normal.y);
  }
}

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
  hard_pairs_get_the_same_answers();
  the_defaults_are_the_same();
  each_thread_has_its_own_message();
}
