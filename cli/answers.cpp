#include "answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <carom/batch.hpp>
#include <span>
#include <vector>

#include "display.hpp"

namespace carom::cli {
namespace {

/// Figures are worked out for this many pairs at a time, which keeps them in the cache.
constexpr std::size_t block_size = 1024;

PairOptions pair_options(const Question& question) {
  return {.tolerance = question.tolerance.value};
}

HitOptions hit_options(const Question& question) {
  return {.tolerance = question.tolerance.value, .start = question.start};
}

template <class Find>
auto search(const Question& question, Find find) {
  try {
    return find(SearchOptions{.tolerance = question.tolerance.value,
                              .start = question.start,
                              .threads = question.threads,
                              .max_pairs = question.max_pairs});
  } catch (const TooManyPairs&) {
    throw Failure(fmt::format("the search found more than {}; raise --max-pairs to list them all",
                              counted(question.max_pairs, "pair")));
  }
}

/// Calls `take` with each pair found and the figures that `measure`, a batch call, gives for it.
template <class Figures, class Found, class Measure, class Take>
void measure_all(const Scene& scene, const std::vector<Found>& found, Measure measure,
                 const Take& take) {
  std::vector<MovingCircle> a;
  std::vector<MovingCircle> b;
  std::vector<Figures> figures;
  for (std::size_t first = 0; first < found.size(); first += block_size) {
    const auto block = std::span(found).subspan(first, std::min(block_size, found.size() - first));
    a.clear();
    b.clear();
    for (const Found& pair : block) {
      a.push_back(scene.first().circles[pair.a]);
      b.push_back(scene.second().circles[pair.b]);
    }
    figures.resize(block.size());
    measure(a, b, figures);
    for (std::size_t i = 0; i < block.size(); ++i) take(Pair{block[i].a, block[i].b}, figures[i]);
  }
}

}  // namespace

PairAnswer answer_pair(std::string_view first, std::string_view second, const Question& question) {
  const MovingCircle a = read_circle(first, "first");
  const MovingCircle b = read_circle(second, "second");
  const PairOptions options = pair_options(question);
  return {.a = a,
          .b = b,
          .distance = contact({a.x, a.y, 0}, {b.x, b.y, 0}).gap,
          .now = contact(a, b, options),
          .a_contains_b = contains(a, b),
          .b_contains_a = contains(b, a),
          .times = contact_times(a, b, options),
          .hit = first_hit(a, b, question.until.value, hit_options(question)),
          .closest = closest_approach(a, b, question.until.value, options)};
}

void answer_pairs(const PairFile& file, const Question& question,
                  const std::function<void(std::size_t row, const Outcome&)>& take) {
  std::vector<Contact> contacts;
  std::vector<std::optional<Interval>> intervals;
  std::vector<double> times;
  for (std::size_t first = 0; first < file.first.size(); first += block_size) {
    const std::size_t count = std::min(block_size, file.first.size() - first);
    const auto a = std::span(file.first).subspan(first, count);
    const auto b = std::span(file.second).subspan(first, count);
    contacts.resize(count);
    intervals.resize(count);
    times.resize(count);
    batch::contact(a, b, contacts, pair_options(question));
    batch::contact_times(a, b, intervals, pair_options(question));
    batch::first_hit_time(a, b, times, question.until.value, hit_options(question));
    for (std::size_t i = 0; i < count; ++i) {
      take(first + i, {contacts[i].relation, contacts[i].gap, intervals[i],
                       times[i] == forever ? std::nullopt : std::optional(times[i])});
    }
  }
}

void answer_collisions(const Scene& scene, const Question& question,
                       const std::function<void(Pair, const Contact&)>& take) {
  const std::vector<Pair> found = search(question, [&](const SearchOptions& options) {
    return scene.has_two_files()
               ? find_collisions_between(scene.first().view(), scene.second().view(), options)
               : find_collisions(scene.first().view(), options);
  });
  const auto measure = [&](const Circles& a, const Circles& b, std::span<Contact> out) {
    batch::contact(a, b, out, pair_options(question));
  };
  measure_all<Contact>(scene, found, measure, take);
}

void answer_hits(const Scene& scene, const Question& question,
                 const std::function<void(Pair, const Hit&)>& take) {
  const double until = question.until.value;
  const std::vector<PairHit> found = search(question, [&](const SearchOptions& options) {
    return scene.has_two_files()
               ? find_hits_between(scene.first().view(), scene.second().view(), until, options)
               : find_hits(scene.first().view(), until, options);
  });
  const auto measure = [&](const Circles& a, const Circles& b, std::span<std::optional<Hit>> out) {
    batch::first_hit(a, b, out, until, hit_options(question));
  };
  measure_all<std::optional<Hit>>(
      scene, found, measure,
      [&](Pair pair, const std::optional<Hit>& hit) { take(pair, hit.value()); });
}

}  // namespace carom::cli
