// A game that is built without exceptions survives each kind of bad argument, and plays on.
#include <array>
#include <carom/carom.hpp>
#include <limits>
#include <vector>

#include "c/check.h"

#ifdef __cpp_exceptions
#error "This must be built without exceptions"
#endif

namespace {

using carom::attempt;
using Code = carom::CallError::Code;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr carom::Circle player{0, 0, 1};
constexpr std::array<carom::Wall, 1> walls{{{5, -9, 5, 9}}};

#define FAILS(code, text, ...) \
  CHECK(is(attempt([&] { static_cast<void>(__VA_ARGS__); }), code, text))
#define IS_INVALID(text, ...) FAILS(Code::invalid_input, text, __VA_ARGS__)

bool is(const std::optional<carom::CallError>& error, Code code, const char* start) {
  return error && error->code == code && error->message.starts_with(start);
}

void a_bad_move_leaves_the_player_where_it_was() {
  const carom::Index index({}, walls);
  carom::Vec2 position{7, 7};
  const auto slide = [&](carom::Vec2 move, double skin) {
    return attempt([&] { position = index.slide(player, move, skin).position; });
  };
  CHECK(is(slide({not_a_number, 0}, 0.5), Code::invalid_input, "move.x is NaN"));
  CHECK(is(slide({1, 0}, -1), Code::invalid_input, "skin is negative"));
  IS_AT(position, 7, 7);
  CHECK(!slide({2, 1}, 0.5));
  IS_AT(position, 2, 1);
}

void pairs_and_queries_report_their_arguments() {
  IS_INVALID("until is NaN", carom::first_hit(player, player, not_a_number));
  IS_INVALID("tolerance is negative", carom::collides(player, player, {.tolerance = -1}));
  IS_INVALID("b.r is negative", carom::contact(player, {0, 0, -1}));
  IS_INVALID("out has 0", carom::batch::collides(std::array{player}, std::array{player}, {}));
  carom::Index index({}, walls);
  IS_INVALID("until is negative", index.first_hit(player, -1));
  IS_INVALID("circles[3]", index.set_circle(3, player));
  CHECK(index.first_hit({0, 0, 1, 1, 0}).value().time == 4);
}

void a_search_reports_from_its_threads() {
  std::vector<carom::Circle> pile(40'000, player);
  const carom::SearchOptions options{.threads = 2, .max_pairs = 10};
  carom::Searcher searcher;
  FAILS(Code::too_many_pairs, "more than 10", searcher.find_collisions(pile, options));
  pile.back().y = not_a_number;
  IS_INVALID("circles[39999].y is NaN", searcher.find_collisions(pile, options));
  pile.resize(3);
  CHECK(searcher.find_collisions(pile, options).size() == 3);
}

void a_world_is_unchanged() {
  carom::World world({}, walls);
  const carom::Handle ball = world.add({.r = 1, .vx = 1});
  const std::uint64_t before = world.hash();
  const std::array<std::byte, 64> junk{};
  IS_INVALID("disc.mass is 0", world.add({.mass = 0}));
  IS_INVALID("velocity.y is NaN", world.set_velocity(ball, {0, not_a_number}));
  IS_INVALID("handle", world.remove({}));
  IS_INVALID("time is NaN", world.advance_to(not_a_number));
  IS_INVALID("the bytes are not a saved world", world = carom::World::load(junk));
  CHECK(world.hash() == before);

  int bounces = 0;
  const carom::AdvanceOptions options{.on_event = [&](const carom::Event& event) {
    IS_INVALID("velocity.x is NaN", world.set_velocity(event.a, {not_a_number, 0}));
    ++bounces;
  }};
  CHECK(!attempt([&] { static_cast<void>(world.advance_to(6, options)); }));
  CHECK(bounces == 1 && world.disc(ball).x == 2);
}

}  // namespace

int main() {
  a_bad_move_leaves_the_player_where_it_was();
  pairs_and_queries_report_their_arguments();
  a_search_reports_from_its_threads();
  a_world_is_unchanged();
  puts("A game without exceptions survives bad input");
}
