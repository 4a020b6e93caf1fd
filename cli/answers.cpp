#include "answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <carom/batch.hpp>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

#include "decimal/box.hpp"
#include "decimal/search.hpp"
#include "display.hpp"
#include "progress.hpp"
#include "search.hpp"

namespace carom::cli {
namespace {

/// Figures are worked out for this many pairs at a time, which keeps them in the cache.
constexpr std::size_t block_size = 1024;

decimal::Number exact(const Written& number, const Question& question) {
  return question.as_doubles ? decimal::Number(number.value) : decimal::parse(number.text);
}

PairOptions pair_options(const Question& question) {
  return {.tolerance = question.tolerance.value};
}

/// T as written, if a time that rounds to the same double would be printed as later than that.
std::optional<decimal::Number> early_end(const Question& question) {
  if (question.as_doubles || question.until.value == forever) return std::nullopt;
  const decimal::Number written = decimal::parse(question.until.text);
  const decimal::Number printed = decimal::parse(fmt::format("{}", question.until.value));
  return (written - printed).sign() < 0 ? std::optional(written) : std::nullopt;
}

decimal::Terms terms_of(const Question& question) {
  return {.tolerance = exact(question.tolerance, question),
          .options = {.tolerance = question.tolerance.value, .start = question.start},
          .until = question.until.value,
          .early_end = early_end(question)};
}

[[noreturn]] void reject_count(const Question& question) {
  throw Failure(fmt::format("the search found more than {}; raise --max-pairs to list them all",
                            counted(question.max_pairs, "pair")));
}

void report(std::size_t done, std::size_t all) {
  Progress::reach(static_cast<double>(done) / static_cast<double>(all));
}

/// `find` takes the two crowds, which are one object if there is one file, and the options.
template <class Found, class FindWith>
std::vector<Found> find_all(const Scene& scene, const Question& question, const FindWith& find) {
  const SearchOptions options{.tolerance = question.tolerance.value,
                              .start = question.start,
                              .threads = question.threads,
                              .max_pairs = question.max_pairs};
  Progress::stage("Searching");
  try {
    return search<Found>(scene, question.max_pairs, [&](const auto& first, const auto& second) {
      return find(first, second, options);
    });
  } catch (const TooManyPairs&) {
    reject_count(question);
  }
}

Circles view_of(const decimal::Crowd& crowd) { return {crowd.nearest, crowd.filters}; }

/// Calls `take(block, a, b)` for each block of the pairs found, with their circles side by side.
/// Gathering them first lets the cache misses overlap, and suits the batch calls.
template <class Found, class Take>
void for_each_block(const Scene& scene, const std::vector<Found>& found, const Take& take) {
  std::vector<MovingCircle> a;
  std::vector<MovingCircle> b;
  Progress::stage("Writing");
  for (std::size_t first = 0; first < found.size(); first += block_size) {
    report(first, found.size());
    const auto block = std::span(found).subspan(first, std::min(block_size, found.size() - first));
    a.clear();
    b.clear();
    for (const Found& pair : block) {
      a.push_back(scene.first().circles[pair.a]);
      b.push_back(scene.second().circles[pair.b]);
    }
    take(block, a, b);
  }
}

/// Ordered by (frame, time, a, b), where b is the wall.
std::vector<PairHit> find_wall_hits(const Scene& scene, const Question& question) {
  std::vector<PairHit> hits;
  if (!scene.walls()) return hits;
  Progress::stage("Searching the walls");
  const CircleFile& file = scene.first();
  const FilterColumns& filters = file.filters;
  const Index index({}, scene.walls()->view());
  QueryOptions options{
      .layer = 1, .tolerance = question.tolerance.value, .wall_start = question.start};
  std::vector<CastHit> cast;
  for (std::uint32_t row = 0; row < file.circles.size(); ++row) {
    report(row, file.circles.size());
    if (file.is_dead(row)) continue;
    if (!filters.layers.empty()) options.layer = filters.layers[row];
    if (!filters.masks.empty()) options.mask = filters.masks[row];
    if (!filters.groups.empty()) options.group = filters.groups[row];
    index.all_hits(file.circles[row], question.until.value, cast, options);
    for (const CastHit& hit : cast) hits.push_back({row, hit.target.index, hit.time});
    if (hits.size() > question.max_pairs) reject_count(question);
  }
  std::sort(hits.begin(), hits.end(), [&](const PairHit& p, const PairHit& q) {
    return std::tuple(scene.frame_of(p.a), p.time, p.a, p.b) <
           std::tuple(scene.frame_of(q.a), q.time, q.a, q.b);
  });
  return hits;
}

void answer_for_doubles(PairAnswer& answer, const Question& question) {
  const MovingCircle& a = answer.a.nearest;
  const MovingCircle& b = answer.b.nearest;
  const PairOptions options = pair_options(question);
  answer.distance = contact({a.x, a.y, 0}, {b.x, b.y, 0}).gap;
  answer.now = contact(a, b, options);
  answer.a_contains_b = contains(a, b);
  answer.b_contains_a = contains(b, a);
  answer.times = contact_times(a, b, options);
  answer.hit = first_hit(a, b, question.until.value, terms_of(question).options);
  answer.closest = closest_approach(a, b, answer.hit ? forever : question.until.value, options);
}

void answer_as_written(PairAnswer& answer, const decimal::Terms& terms) {
  const decimal::Circle& a = answer.a.exact;
  const decimal::Circle& b = answer.b.exact;
  answer.distance = decimal::contact({a.x, a.y, {}, {}, {}}, {b.x, b.y, {}, {}, {}}, terms).gap;
  answer.now = decimal::contact(a, b, terms);
  answer.a_contains_b = decimal::contains(a, b);
  answer.b_contains_a = decimal::contains(b, a);
  answer.times = decimal::contact_times(a, b, terms);
  answer.hit = decimal::first_hit(a, b, terms);
  answer.closest = decimal::closest_approach(
      a, b, answer.hit ? decimal::Terms{terms.tolerance, terms.options} : terms);
}

/// Redoes in decimals the parts of an outcome that reading the row as doubles could have changed.
void settle(Outcome& outcome, const PairFile& file, std::size_t row, const decimal::Terms& terms) {
  const bool now = decimal::is_near_tie_for_contact(file.first[row], file.second[row], terms);
  const bool later =
      decimal::is_near_tie_for_contact_times(file.first[row], file.second[row], terms) ||
      decimal::is_near_tie_for_first_hit(file.first[row], file.second[row], terms);
  if (!now && !later) return;
  const auto [a, b] = file.written(row);
  if (now) {
    const Contact contact = decimal::contact(a, b, terms);
    outcome.relation = contact.relation;
    outcome.gap = contact.gap;
  }
  if (later) {
    const double time = decimal::first_hit_time(a, b, terms);
    outcome.times = decimal::contact_times(a, b, terms);
    outcome.time = time == forever ? std::nullopt : std::optional(time);
  }
}

}  // namespace

PairAnswer answer_pair(std::string_view first, std::string_view second, const Question& question) {
  PairAnswer answer;
  answer.a = read_circle(first, "first");
  answer.b = read_circle(second, "second");
  answer.tolerance = exact(question.tolerance, question);
  if (question.as_doubles) {
    answer.a.exact = decimal::exactly(answer.a.nearest);
    answer.b.exact = decimal::exactly(answer.b.nearest);
    answer_for_doubles(answer, question);
  } else {
    answer_as_written(answer, terms_of(question));
  }
  return answer;
}

void answer_pairs(const PairFile& file, const Question& question,
                  const std::function<void(std::size_t row, const Outcome&)>& take) {
  const decimal::Terms terms = terms_of(question);
  std::vector<Contact> contacts;
  std::vector<std::optional<Interval>> intervals;
  std::vector<double> times;
  Progress::stage("Answering");
  for (std::size_t first = 0; first < file.first.size(); first += block_size) {
    report(first, file.first.size());
    const std::size_t count = std::min(block_size, file.first.size() - first);
    const auto a = std::span(file.first).subspan(first, count);
    const auto b = std::span(file.second).subspan(first, count);
    contacts.resize(count);
    intervals.resize(count);
    times.resize(count);
    batch::contact(a, b, contacts, pair_options(question));
    batch::contact_times(a, b, intervals, pair_options(question));
    batch::first_hit_time(a, b, times, terms.until, terms.options);
    for (std::size_t i = 0; i < count; ++i) {
      Outcome outcome{contacts[i].relation, contacts[i].gap, intervals[i],
                      times[i] == forever ? std::nullopt : std::optional(times[i])};
      if (!question.as_doubles) settle(outcome, file, first + i, terms);
      take(first + i, outcome);
    }
  }
}

void answer_collisions(const Scene& scene, const Question& question,
                       const std::function<void(Pair, const Contact&)>& take) {
  const decimal::Terms terms = terms_of(question);
  const auto find = [&](const auto& first, const auto& second, const SearchOptions& options) {
    if (!question.as_doubles) return decimal::collision_candidates(first, second, terms, options);
    return scene.has_two_files() ? find_collisions_between(view_of(first), view_of(second), options)
                                 : find_collisions(view_of(first), options);
  };
  const auto pass_on = [&](Pair pair, const Circle& a, const Circle& b, Contact contact) {
    if (!question.as_doubles && decimal::is_near_tie_for_contact(a, b, terms)) {
      contact =
          decimal::contact(scene.first().written(pair.a), scene.second().written(pair.b), terms);
    }
    if (contact.relation != Relation::separate) take(pair, contact);
  };
  std::vector<Pair> pairs = find_all<Pair>(scene, question, find);
  if (pairs.size() > question.max_pairs && !question.as_doubles) {
    decimal::drop_misses(crowd_of(scene.first()), crowd_of(scene.second()), terms, pairs);
  }
  if (pairs.size() > question.max_pairs) reject_count(question);
  std::vector<Contact> contacts;
  for_each_block(scene, pairs, [&](std::span<const Pair> block, const auto& a, const auto& b) {
    contacts.resize(block.size());
    batch::contact(a, b, contacts, pair_options(question));
    for (std::size_t i = 0; i < block.size(); ++i) pass_on(block[i], a[i], b[i], contacts[i]);
  });
}

void answer_hits(const Scene& scene, const Question& question,
                 const std::function<void(Pair, Kind of_b, const Hit&)>& take) {
  const decimal::Terms terms = terms_of(question);
  const auto find = [&](const auto& first, const auto& second, const SearchOptions& options) {
    if (!question.as_doubles) return decimal::find_hits(first, second, terms, options);
    return scene.has_two_files()
               ? find_hits_between(view_of(first), view_of(second), terms.until, options)
               : find_hits(view_of(first), terms.until, options);
  };
  const std::vector<PairHit> on_walls = find_wall_hits(scene, question);
  const std::vector<PairHit> on_circles = find_all<PairHit>(scene, question, find);
  if (on_walls.size() + on_circles.size() > question.max_pairs) reject_count(question);
  auto next = on_walls.begin();
  using Rank = std::tuple<std::uint32_t, double, std::uint32_t>;
  const auto rank = [&](double time, std::uint32_t a) { return Rank{scene.frame_of(a), time, a}; };
  const auto pass_walls_before = [&](const Rank& end) {
    for (; next != on_walls.end() && rank(next->time, next->a) < end; ++next) {
      take({next->a, next->b}, Kind::wall,
           first_wall_hit(scene.first().circles[next->a], scene.walls()->walls[next->b],
                          terms.until, terms.options)
               .value());
    }
  };
  // The search has found each time of impact, so only the exit, point and normal are left.
  const auto describe = [&](const PairHit& hit, const MovingCircle& a, const MovingCircle& b) {
    if (question.as_doubles || !decimal::is_near_tie_for_first_hit(a, b, terms)) {
      return decimal::describe_hit_of_doubles(a, b, terms, hit.time);
    }
    return decimal::describe_hit(scene.first().written(hit.a), scene.second().written(hit.b), terms,
                                 hit.time);
  };
  for_each_block(scene, on_circles,
                 [&](std::span<const PairHit> block, const auto& a, const auto& b) {
                   for (std::size_t i = 0; i < block.size(); ++i) {
                     const PairHit& hit = block[i];
                     pass_walls_before(rank(hit.time, hit.a));
                     take({hit.a, hit.b}, Kind::circle, describe(hit, a[i], b[i]));
                   }
                 });
  pass_walls_before({std::numeric_limits<std::uint32_t>::max(), forever, 0});
}

void answer_escapes(const CircleFile& file, const Question& question,
                    const std::function<void(std::size_t row, const Contact&)>& take) {
  const decimal::Terms terms = terms_of(question);
  const auto check_against = [&](const auto& container, const auto& nearest) {
    for (std::size_t row = 0; row < file.circles.size(); ++row) {
      if (file.is_dead(row) || decimal::is_well_inside(file.circles[row], nearest)) continue;
      const decimal::Circle circle =
          question.as_doubles ? decimal::exactly(file.circles[row]) : file.written(row);
      if (const auto escape = decimal::escape(circle, container, terms)) take(row, *escape);
    }
  };
  if (question.inside) {
    const auto& [x0, y0, x1, y1] = *question.inside;
    check_against(decimal::Box{exact(x0, question), exact(y0, question), exact(x1, question),
                               exact(y1, question)},
                  std::array{x0.value, y0.value, x1.value, y1.value});
  }
  if (question.inside_circle) {
    const auto& [x, y, r] = *question.inside_circle;
    check_against(
        decimal::Circle{exact(x, question), exact(y, question), exact(r, question), {}, {}},
        Circle{x.value, y.value, r.value});
  }
}

}  // namespace carom::cli
