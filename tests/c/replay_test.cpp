// Replays the cases of tests/determinism/cases.cpp through the C API, in a build without
// exceptions, and fails unless every result has the bits that C++ gave.
#include <fstream>
#include <string>

#include "replay_values.hpp"

namespace carom::replay {
namespace {

/// The result of a function whose last parameter is `out`.
template <class Out, class Function, class... Arguments>
Numbers answer(Function function, Arguments&&... arguments) {
  Out out{};
  if constexpr (requires { out.size; }) out.size = sizeof out;
  OK(function(arguments..., &out));
  return Numbers(out);
}

/// The result of a function whose last parameters are `out`, `capacity` and `count`.
template <class Item, class Function, class... Arguments>
Numbers list(Function function, Arguments&&... arguments) {
  std::size_t count = 0;
  OK(function(arguments..., nullptr, 0, &count));
  std::vector<Item> items(count);
  OK(function(arguments..., items.data(), count, &count));
  return Numbers(std::span(items));
}

/// The result of a function that has none but its status.
Numbers done(carom_status status) {
  OK(status);
  return Numbers();
}

/// The result of a function that fills `room` elements, or as many of them as it says.
template <class Item, class Call>
Numbers filled(std::size_t room, const Call& call) {
  std::vector<Item> items(room);
  OK(call(items.data(), room));
  return Numbers(std::span(items.data(), room));
}

template <class Shape, class Function, class Owner>
Numbers shapes(Function function, const Owner* owner) {
  std::size_t count = 0;
  OK(function(owner, nullptr, nullptr, nullptr, nullptr, 0, &count));
  std::vector<Shape> found(count);
  std::vector<std::uint32_t> layers(count);
  std::vector<std::uint32_t> masks(count);
  std::vector<std::uint32_t> groups(count);
  OK(function(owner, found.data(), layers.data(), masks.data(), groups.data(), count, &count));
  Numbers numbers(count);
  for (std::size_t i = 0; i < count; ++i) numbers.add(found[i], layers[i], masks[i], groups[i]);
  return numbers;
}

const Value& argument(const Value& call, std::size_t i) {
  static const Value absent;
  return i < call["args"].items.size() ? call["args"].items[i] : absent;
}

class Replay {
 public:
  Replay() { OK(carom_searcher_create(&searcher_)); }
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;

  ~Replay() {
    carom_searcher_destroy(searcher_);
    carom_index_destroy(index_);
    carom_crowd_destroy(crowd_);
    carom_world_destroy(world_);
  }

  bool agrees(const Value& call) {
    if (call["name"].text != "world.hash") return run(call) == Numbers(call["result"]);
    std::uint64_t hash = 0;
    OK(carom_world_hash(world_, &hash));
    return std::to_string(hash) == call["result"].text;
  }

 private:
  Numbers run(const Value& call) {
    const std::string_view name = call["name"].text;
    Argument a(argument(call, 0));
    Argument b(argument(call, 1));
    Argument c(argument(call, 2));
    Argument options(call["options"]);
    const std::size_t rows = argument(call, 0).items.size();

    if (name == "collides") return answer<bool>(carom_collides, a, b, options);
    if (name == "relation") return answer<carom_relation>(carom_get_relation, a, b, options);
    if (name == "contact") return answer<carom_contact>(carom_get_contact, a, b, options);
    if (name == "contains") return answer<bool>(carom_contains, a, b, options);
    if (name == "crossings") return answer<carom_crossings>(carom_get_crossings, a, b, options);
    if (name == "contact_times") return answer<carom_interval>(carom_contact_times, a, b, options);
    if (name == "first_hit") return answer<carom_hit>(carom_first_hit, a, b, c, options);
    if (name == "closest_approach") {
      return answer<carom_approach>(carom_closest_approach, a, b, c, options);
    }
    if (name == "wall_contact") return answer<carom_contact>(carom_wall_contact, a, b, options);
    if (name == "first_wall_hit") return answer<carom_hit>(carom_first_wall_hit, a, b, c, options);
    if (name == "batch.first_hit_time") {
      return filled<double>(rows, [&](double* out, std::size_t count) {
        return carom_batch_first_hit_time(a, b, c, options, out, count);
      });
    }

    if (name == "find_collisions") {
      return answer<carom_pairs>(carom_find_collisions, searcher_, a, options);
    }
    if (name == "find_hits") {
      return answer<carom_pair_hits>(carom_find_hits, searcher_, a, b, options);
    }
    if (name == "find_collisions_between") {
      return answer<carom_pairs>(carom_find_collisions_between, searcher_, a, b, options);
    }
    if (name == "find_hits_between") {
      return answer<carom_pair_hits>(carom_find_hits_between, searcher_, a, b, c, options);
    }

    if (name == "first_curved_hit") {
      return answer<carom_hit>(carom_first_curved_hit, a, b, c, options);
    }
    if (name == "first_curved_wall_hit") {
      return answer<carom_hit>(carom_first_curved_wall_hit, a, b, c, options);
    }
    if (name == "curved_contacts") {
      return list<carom_interval>(carom_curved_contacts, a, b, c, options);
    }
    if (name == "closest_curved_approach") {
      return answer<carom_approach>(carom_closest_curved_approach, a, b, c, options);
    }
    if (name == "brake") return answer<carom_trajectory>(carom_brake, a, b);
    if (name == "intercept") {
      return answer<carom_intercept>(carom_get_intercept, a, b, c, Argument(argument(call, 3)));
    }
    if (name == "batch.first_curved_hit") {
      return filled<carom_hit>(rows, [&](carom_hit* out, std::size_t count) {
        return carom_batch_first_curved_hit(a, b, c, options, out, count);
      });
    }
    if (name == "batch.first_curved_hit_time") {
      return filled<double>(rows, [&](double* out, std::size_t count) {
        return carom_batch_first_curved_hit_time(a, b, c, options, out, count);
      });
    }
    if (name == "find_curved_hits") {
      return answer<carom_pair_hits>(carom_find_curved_hits, searcher_, a, b, options);
    }
    if (name == "find_curved_hits_between") {
      return answer<carom_pair_hits>(carom_find_curved_hits_between, searcher_, a, b, c, options);
    }

    if (name == "periodic.contact") {
      return answer<carom_contact>(carom_periodic_contact, a, b, c, options);
    }
    if (name == "periodic.first_hit") {
      return answer<carom_hit>(carom_periodic_first_hit, a, b, c, Argument(argument(call, 3)),
                               options);
    }

    if (name == "find_encounters") {
      return answer<carom_encounters>(carom_find_encounters, searcher_, a, options);
    }
    if (name == "find_encounters_between") {
      return answer<carom_encounters>(carom_find_encounters_between, searcher_, a, b, options);
    }
    if (name == "find_wall_encounters") {
      return answer<carom_encounters>(carom_find_wall_encounters, searcher_, a, index_, options);
    }
    if (name == "least_clearance")
      return answer<carom_clearance>(carom_least_clearance, a, options);
    if (name == "least_clearance_between") {
      return answer<carom_clearance>(carom_least_clearance_between, a, b, options);
    }

    if (name == "Index") {
      carom_index_destroy(index_);
      OK(carom_index_create(a, b, &index_));
      return Numbers();
    }
    if (name == "index.circles") return shapes<carom_circle>(carom_index_circles, index_);
    if (name == "index.walls") return shapes<carom_wall>(carom_index_walls, index_);
    if (name == "index.collisions") {
      return list<carom_target>(carom_index_collisions, index_, a, options);
    }
    if (name == "index.nearest") {
      return filled<carom_neighbour>(static_cast<std::size_t>(b),
                                     [&](carom_neighbour* out, std::size_t& k) {
                                       return carom_index_nearest(index_, a, options, out, k, &k);
                                     });
    }
    if (name == "index.all_hits") {
      return list<carom_cast_hit>(carom_index_all_hits, index_, a, b, options);
    }
    if (name == "index.any_hit") return answer<bool>(carom_index_any_hit, index_, a, b, options);
    if (name == "index.first_hit") {
      return answer<carom_cast_hit>(carom_index_first_hit, index_, a, b, options);
    }
    if (name == "index.first_hits") {
      return filled<carom_cast_hit>(rows, [&](carom_cast_hit* out, std::size_t /*count*/) {
        return carom_index_first_hits(index_, a, b, options, nullptr, 0, out);
      });
    }
    if (name == "index.describe") {
      return answer<carom_hit>(carom_index_describe, index_, a, b, options);
    }
    if (name == "index.slide") {
      return answer<carom_slide>(carom_index_slide, index_, a, b, c, options);
    }
    if (name == "index.describe_cast") {
      return answer<carom_hit>(carom_index_describe_cast, index_, a, b, options);
    }
    if (name == "index.first_curved_hit") {
      return answer<carom_cast_hit>(carom_index_first_curved_hit, index_, a, b, options);
    }
    if (name == "index.all_curved_hits") {
      return list<carom_cast_hit>(carom_index_all_curved_hits, index_, a, b, options);
    }
    if (name == "index.describe_curved_cast") {
      return answer<carom_hit>(carom_index_describe_curved_cast, index_, a, b, options);
    }
    if (name == "index.push_out") {
      return answer<carom_place>(carom_index_push_out, index_, a, b, options);
    }
    if (name == "index.bounce") {
      carom_bounce end{};
      const Numbers met = list<carom_bounce_hit>(carom_index_bounce, index_, a, b, options, &end);
      return Numbers(end, met);
    }

    const auto whole = [&](std::size_t i) {
      return static_cast<std::uint32_t>(argument(call, i).number);
    };
    if (name == "index.add_circle") {
      return answer<std::size_t>(carom_index_add_circle, index_, a, options);
    }
    if (name == "index.remove_circle") return done(carom_index_remove_circle(index_, whole(0)));
    if (name == "index.add_solid") {
      return answer<carom_solid_id>(carom_index_add_solid, index_, a, options);
    }
    if (name == "index.remove_solid") return done(carom_index_remove_solid(index_, a));
    if (name == "index.enable_solid")
      return done(carom_index_enable_solid(index_, a, whole(1) != 0));
    if (name == "index.move_solid") return done(carom_index_move_solid(index_, a, b));
    if (name == "index.set_tile") {
      return done(carom_index_set_tile(index_, a, whole(1), whole(2), whole(3) != 0));
    }
    if (name == "index.solid_of") return answer<carom_solid_part>(carom_index_solid_of, index_, a);
    if (name == "index.solids") return answer<carom_solid_slots>(carom_index_solids, index_);
    if (name == "index.set_solids") return done(carom_index_set_solids(index_, a));

    if (name == "Crowd" || name == "Crowd.load") {
      carom_crowd_destroy(crowd_);
      if (name == "Crowd") return done(carom_crowd_create(&crowd_));
      return done(carom_crowd_load(a.array<std::uint8_t>(), rows, &crowd_));
    }
    if (name == "crowd.step") {
      return filled<carom_vec2>(rows, [&](carom_vec2* out, std::size_t /*count*/) {
        return carom_crowd_step(crowd_, a, b.array<carom_vec2>(), index_, options, out);
      });
    }
    if (name == "crowd.contacts") return list<carom_crowd_contact>(carom_crowd_contacts, crowd_);
    if (name == "crowd.save") return list<std::uint8_t>(carom_crowd_save, crowd_);

    if (name == "separate") {
      carom_separation outcome{};
      const Numbers positions =
          filled<carom_vec2>(rows, [&](carom_vec2* out, std::size_t /*count*/) {
            return carom_separate(a, options, out, &outcome);
          });
      return Numbers(positions, outcome);
    }

    if (name == "World") {
      carom_world_destroy(world_);
      OK(carom_world_create(options, a, &world_));
      return Numbers();
    }
    if (name == "World.load") {
      carom_world_destroy(world_);
      return done(carom_world_load(a.array<std::uint8_t>(), rows, &world_));
    }
    if (name == "world.add") return answer<carom_handle>(carom_world_add, world_, a);
    if (name == "world.disc") return answer<carom_disc>(carom_world_disc, world_, a);
    if (name == "world.handles") return list<carom_handle>(carom_world_handles, world_);
    if (name == "world.options") {
      return answer<carom_world_options>(carom_world_get_options, world_);
    }
    if (name == "world.walls") return shapes<carom_wall>(carom_world_walls, world_);
    if (name == "world.save") return list<std::uint8_t>(carom_world_save, world_);
    if (name == "world.advance_to") {
      return answer<carom_advance>(carom_world_advance_to, world_, a, nullptr);
    }

    fprintf(stderr, "The C replay has no call for %s\n", std::string(name).c_str());
    abort();
  }

  carom_searcher* searcher_ = nullptr;
  carom_index* index_ = nullptr;
  carom_crowd* crowd_ = nullptr;
  carom_world* world_ = nullptr;
};

}  // namespace
}  // namespace carom::replay

int main(int count, char** arguments) {
  using namespace carom::replay;
  CHECK(count == 2);
  CHECK(Numbers(0.0) != Numbers(-0.0) && Numbers(1.0) != Numbers(1.0, 1.0));
  std::ifstream file(arguments[1]);
  Replay replay;
  std::size_t replayed = 0;
  for (std::string line; std::getline(file, line); ++replayed) {
    const char* at = line.c_str();
    if (replay.agrees(read_value(at))) continue;
    fprintf(stderr, "C differs from C++ on line %zu: %.1000s\n", replayed + 1, line.c_str());
    return 1;
  }
  CHECK(replayed > 25'000);
}
