// Seeded circles in periodic boxes: their part of the corpus, and their cases for the bindings.
#include <carom/carom.hpp>
#include <cmath>
#include <vector>

#include "determinism/cases.hpp"
#include "determinism/corpus.hpp"
#include "determinism/digest.hpp"
#include "oracle/random.hpp"

namespace carom::corpus {
namespace {

using oracle::Random;

/// A box on the lattice, one whose images are not doubles, and one that wraps on one axis alone.
constexpr Vec2 periods[] = {{8, 6}, {7.3, 9.1}, {0, 6.7}};

/// They lie in a square about the origin, and so also outside the box. Half are on a lattice of
/// quarters, where ties are common.
std::vector<MovingCircle> scattered(Random& random, std::size_t count, double side) {
  std::vector<MovingCircle> circles;
  for (std::size_t i = 0; i < count; ++i) {
    const auto draw = [&](double low, double high) {
      const double value = random.uniform(low, high);
      return i % 4 < 2 ? std::floor(4 * value) / 4 : value;
    };
    circles.push_back({draw(-side / 2, side / 2), draw(-side / 2, side / 2), draw(0.1, 1.2),
                       draw(-3, 3), draw(-3, 3)});
  }
  return circles;
}

HitOptions varied_options(std::size_t i) {
  return {i % 5 == 0 ? 0.125 : 0, static_cast<Start>(i % 3)};
}

}  // namespace

std::uint64_t periodic_boxes(unsigned threads) {
  Random random(13);
  Digest digest;
  for (const Vec2 period : periods) {
    const auto ends = scattered(random, 600, 20);
    for (std::size_t i = 0; i < ends.size(); i += 2) {
      const HitOptions options = varied_options(i);
      digest.add(periodic::contact(ends[i], ends[i + 1], period, {options.tolerance}),
                 periodic::first_hit(ends[i], ends[i + 1], period, 5, options));
    }
    SearchOptions options{.threads = threads, .period = {16 * period.x, 16 * period.y}};
    const auto many = scattered(random, 3000, 250);
    const auto few = scattered(random, 300, 250);
    digest.add(find_collisions(many, options), find_hits(many, 0.5, options));
    options.tolerance = 0.25;
    options.start = Start::skip;
    digest.add(find_collisions_between(few, many, options),
               find_hits_between(few, many, 2, options));
  }
  return digest.hash();
}

void add_periodic_boxes(Cases& cases) {
  Random random(14);
  for (const Vec2 period : periods) {
    const auto many = scattered(random, 40, 20);
    for (std::size_t i = 0; i < many.size(); i += 2) {
      const MovingCircle& a = many[i];
      const MovingCircle& b = many[i + 1];
      const HitOptions options = varied_options(i);
      const Json within = object({{"tolerance", options.tolerance}});
      cases.add("periodic.contact", {a, b, period}, within,
                periodic::contact(a, b, period, {options.tolerance}));
      cases.add("periodic.first_hit", {a, b, period, 5.0},
                joined(within, object({{"start", options.start}})),
                periodic::first_hit(a, b, period, 5, options));
    }
    const auto few = scattered(random, 8, 20);
    const SearchOptions options{.period = period};
    const Json given = object({{"period", period}});
    cases.add("find_collisions", {many}, given, find_collisions(many, options));
    cases.add("find_hits", {many, 0.5}, given, find_hits(many, 0.5, options));
    cases.add("find_collisions_between", {few, many}, given,
              find_collisions_between(few, many, options));
    cases.add("find_hits_between", {few, many, 2.0}, given,
              find_hits_between(few, many, 2, options));
  }
}

}  // namespace carom::corpus
