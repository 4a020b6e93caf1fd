// Runs the library's batch calls and searches, and refines near ties in exact decimals.
#include "commands/queries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <carom/batch.hpp>
#include <carom/periodic.hpp>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

#include "commands/frame_search.hpp"
#include "decimal/container.hpp"
#include "decimal/images.hpp"
#include "decimal/search.hpp"
#include "decimal/tie_breaker.hpp"
#include "output/format.hpp"
#include "output/progress.hpp"

namespace carom::cli {
namespace {

/// Pairs are processed in chunks of this many. It is a judgement: enough to spread the cost of a
/// batch call, and few enough that their circles and results, under 200 kB, stay in the cache.
constexpr std::size_t chunk_size = 1024;

decimal::Number exact(const NumberArgument& number, const Query& query) {
  return query.as_doubles ? decimal::Number(number.value) : decimal::parse(number.text);
}

PairOptions pair_options(const Query& query) { return {.tolerance = query.tolerance.value}; }

/// Returns --until as written, if a time that rounds to the same double would be printed as later
/// than that.
std::optional<decimal::Number> early_end(const Query& query) {
  if (query.as_doubles || query.until.value == forever) return std::nullopt;
  const decimal::Number written = decimal::parse(query.until.text);
  const decimal::Number printed = decimal::parse(fmt::format("{}", query.until.value));
  return (written - printed).sign() < 0 ? std::optional(written) : std::nullopt;
}

std::optional<decimal::Period> exact_period(const Query& query) {
  if (!query.box) return std::nullopt;
  return decimal::Period{exact((*query.box)[0], query), exact((*query.box)[1], query),
                         query.period()};
}

decimal::Parameters parameters_of(const Query& query) {
  return {.tolerance = exact(query.tolerance, query),
          .options = {.tolerance = query.tolerance.value, .start = query.start},
          .until = query.until.value,
          .early_end = early_end(query),
          .period = exact_period(query)};
}

/// Refuses circles whose periodic images cannot be found for the numbers as written.
void check_period(const Inputs& inputs, const Query& query, double until) {
  if (!query.box || query.as_doubles) return;
  for (const CircleFile* file : {&inputs.first(), &inputs.second()}) {
    for (std::size_t row = 0; row < file->circles.size(); ++row) {
      if (file->is_dead(row) ||
          decimal::suits_period(file->circles[row], query.period(), query.tolerance.value, until)) {
        continue;
      }
      if (decimal::suits_period(file->circles[row], query.period(), query.tolerance.value, 0)) {
        throw Failure(fmt::format("{}: the circle crosses the box too many times; lower --until",
                                  file->reader.place(row)));
      }
      throw Failure(
          fmt::format("{}: the circle is out of scale with the box, so --wrap cannot take the "
                      "numbers as written; give --as-doubles",
                      file->reader.place(row)));
    }
  }
}

[[noreturn]] void reject_count(const Query& query) {
  throw Failure(fmt::format("the search found more than {}; raise --max-pairs to list them all",
                            counted(query.max_pairs, "pair")));
}

void report_progress(std::size_t done, std::size_t all) {
  Progress::reach(static_cast<double>(done) / static_cast<double>(all));
}

/// Runs a search on each frame. `find` takes the two sets of circles, which are one object if there
/// is one file, and the options.
template <class Found, class Set = decimal::WrittenCircles, class FindWith>
std::vector<Found> find_all(const Inputs& inputs, const Query& query, const FindWith& find) {
  const SearchOptions options{.tolerance = query.tolerance.value,
                              .start = query.start,
                              .threads = query.threads,
                              .max_pairs = query.max_pairs,
                              .period = query.period()};
  Progress::stage("Searching");
  try {
    return search_by_frame<Found, Set>(
        inputs, query.max_pairs,
        [&](const auto& first, const auto& second) { return find(first, second, options); });
  } catch (const TooManyPairs&) {
    reject_count(query);
  }
}

Circles view_of(const decimal::WrittenCircles& set) { return {set.nearest, set.filters}; }

/// Calls `take(block, a, b)` for each block of the pairs found, with their circles side by side.
/// Gathering them first lets the cache misses overlap, and suits the batch calls.
template <class Found, class Take>
void for_each_chunk(const Inputs& inputs, const std::vector<Found>& found, const Take& take) {
  std::vector<MovingCircle> a;
  std::vector<MovingCircle> b;
  Progress::stage("Writing");
  for (std::size_t first = 0; first < found.size(); first += chunk_size) {
    report_progress(first, found.size());
    const auto chunk = std::span(found).subspan(first, std::min(chunk_size, found.size() - first));
    a.clear();
    b.clear();
    for (const Found& pair : chunk) {
      a.push_back(inputs.first().circles[pair.a]);
      b.push_back(inputs.second().circles[pair.b]);
    }
    take(chunk, a, b);
  }
}

/// Casts each circle against an Index of the walls. The hits are ordered by (frame, time, a, b),
/// where b is the wall.
std::vector<PairHit> find_wall_hits(const Inputs& inputs, const Query& query) {
  std::vector<PairHit> hits;
  if (!inputs.walls()) return hits;
  Progress::stage("Searching the walls");
  const CircleFile& file = inputs.first();
  const FilterColumns& filters = file.filters;
  const Index index({}, inputs.walls()->view());
  QueryOptions options{.layer = 1, .tolerance = query.tolerance.value, .wall_start = query.start};
  std::vector<CastHit> cast;
  for (std::uint32_t row = 0; row < file.circles.size(); ++row) {
    report_progress(row, file.circles.size());
    if (file.is_dead(row)) continue;
    if (!filters.layers.empty()) options.layer = filters.layers[row];
    if (!filters.masks.empty()) options.mask = filters.masks[row];
    if (!filters.groups.empty()) options.group = filters.groups[row];
    if (query.curved) {
      index.all_curved_hits(file.trajectories[row], query.until.value, cast, options);
    } else {
      index.all_hits(file.circles[row], query.until.value, cast, options);
    }
    for (const CastHit& hit : cast) hits.push_back({row, hit.target.index, hit.time});
    if (hits.size() > query.max_pairs) reject_count(query);
  }
  std::sort(hits.begin(), hits.end(), [&](const PairHit& p, const PairHit& q) {
    return std::tuple(inputs.frame_of(p.a), p.time, p.a, p.b) <
           std::tuple(inputs.frame_of(q.a), q.time, q.a, q.b);
  });
  return hits;
}

/// Adds the exit, point and normal to hits whose times of impact the search has found. `a` and `b`
/// hold the nearest doubles of each hit's circles.
void describe_hits(const Query& query, const decimal::Parameters& parameters,
                   decimal::TieBreaker& ties, std::span<const PairHit> hits,
                   std::span<const MovingCircle> a, std::span<const MovingCircle> b,
                   std::vector<Hit>& out) {
  out.resize(hits.size());
  std::vector<double> times_of_doubles(hits.size(), forever);
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const PairHit& hit = hits[i];
    if (query.as_doubles && query.box) {
      out[i] = periodic::first_hit(a[i], b[i], query.period(), parameters.until, parameters.options)
                   .value();
    } else if (query.as_doubles || !ties.decides_hit(a[i], b[i])) {
      times_of_doubles[i] = hit.time;
    } else {
      out[i] = ties.describe_hit({hit.a, hit.b}, hit.time);
    }
  }
  decimal::describe_hits_of_doubles(a, b, times_of_doubles, parameters, out);
}

std::vector<PairHit> find_circle_hits(const Inputs& inputs, const Query& query,
                                      const decimal::Parameters& parameters) {
  const double until = parameters.until;
  if (query.curved) {
    const auto find = [&](const auto& first, const auto& second, const SearchOptions& options) {
      return inputs.has_two_files() ? find_curved_hits_between(first, second, until, options)
                                    : find_curved_hits(first, until, options);
    };
    return find_all<PairHit, Trajectories>(inputs, query, find);
  }
  const auto find = [&](const auto& first, const auto& second, const SearchOptions& options) {
    if (!query.as_doubles) return decimal::find_hits(first, second, parameters, options);
    return inputs.has_two_files()
               ? find_hits_between(view_of(first), view_of(second), until, options)
               : find_hits(view_of(first), until, options);
  };
  return find_all<PairHit>(inputs, query, find);
}

Hit describe_wall_hit(const Inputs& inputs, const Query& query,
                      const decimal::Parameters& parameters, const PairHit& hit) {
  const CircleFile& file = inputs.first();
  const Wall& wall = inputs.walls().value().walls[hit.b];
  return query.curved
             ? first_curved_wall_hit(file.trajectories[hit.a], wall, hit.time, parameters.options)
                   .value()
             : decimal::describe_wall_hit(file.circles[hit.a], wall, parameters, hit.time);
}

void describe_curved_hits(const Inputs& inputs, HitOptions options, std::span<const PairHit> hits,
                          std::vector<Hit>& out) {
  out.clear();
  for (const auto& [a, b, time] : hits) {
    out.push_back(first_curved_hit(inputs.first().trajectories[a], inputs.second().trajectories[b],
                                   time, options)
                      .value());
  }
}

void solve_curves(PairDetails& details, const Query& query) {
  const Trajectory& a = details.a.trajectory;
  const Trajectory& b = details.b.trajectory;
  const PairOptions options = pair_options(query);
  details.contacts = curved_contacts(a, b, forever, options);
  details.hit = first_curved_hit(a, b, query.until.value, {.tolerance = options.tolerance});
  if (details.hit) details.times = {details.hit->time, details.hit->exit};
  if (a.growth != 0 || b.growth != 0) return;
  details.closest =
      closest_curved_approach(a, b, details.hit ? forever : query.until.value, options);
}

void solve_for_doubles(PairDetails& details, const Query& query) {
  const MovingCircle& a = details.a.nearest;
  const MovingCircle& b = details.b.nearest;
  const PairOptions options = pair_options(query);
  details.distance = contact({a.x, a.y, 0}, {b.x, b.y, 0}).gap;
  details.now = contact(a, b, options);
  details.a_contains_b = contains(a, b);
  details.b_contains_a = contains(b, a);
  if (details.is_curved()) {
    solve_curves(details, query);
    return;
  }
  details.times = contact_times(a, b, options);
  details.hit = first_hit(a, b, query.until.value, parameters_of(query).options);
  details.closest = closest_approach(a, b, details.hit ? forever : query.until.value, options);
}

void solve_as_written(PairDetails& details, const decimal::Parameters& parameters) {
  const decimal::Circle& a = details.a.exact;
  const decimal::Circle& b = details.b.exact;
  details.distance =
      decimal::contact({a.x, a.y, {}, {}, {}}, {b.x, b.y, {}, {}, {}}, parameters).gap;
  details.now = decimal::contact(a, b, parameters);
  details.a_contains_b = decimal::contains(a, b);
  details.b_contains_a = decimal::contains(b, a);
  details.times = decimal::contact_times(a, b, parameters);
  details.hit = decimal::first_hit(a, b, parameters);
  details.closest = decimal::closest_approach(
      a, b,
      details.hit ? decimal::Parameters{parameters.tolerance, parameters.options} : parameters);
}

/// Fills in the first contact, and its start, of as many rows from `first` on as the spans hold.
void time_curved_pairs(const PairFile& file, std::size_t first,
                       const decimal::Parameters& parameters,
                       std::span<std::optional<Interval>> intervals, std::span<double> times) {
  std::vector<std::optional<Hit>> hits(times.size());
  batch::first_curved_hit(std::span(file.first_trajectories).subspan(first, hits.size()),
                          std::span(file.second_trajectories).subspan(first, hits.size()), hits,
                          parameters.until, parameters.options);
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const std::optional<Hit>& hit = hits[i];
    intervals[i] = hit ? std::optional(Interval{hit->time, hit->exit}) : std::nullopt;
    times[i] = hit ? hit->time : forever;
  }
}

/// Recomputes in exact decimals the parts of a row that rounding to doubles could have changed.
void refine_near_ties(PairRow& pair_row, const PairFile& file, std::size_t row,
                      const decimal::Parameters& parameters) {
  const bool now = decimal::is_near_tie_for_contact(file.first[row], file.second[row], parameters);
  const bool later =
      decimal::is_near_tie_for_contact_times(file.first[row], file.second[row], parameters) ||
      decimal::is_near_tie_for_first_hit(file.first[row], file.second[row], parameters);
  if (!now && !later) return;
  const auto [a, b] = file.written(row);
  if (now) {
    const Contact contact = decimal::contact(a, b, parameters);
    pair_row.relation = contact.relation;
    pair_row.gap = contact.gap;
  }
  if (later) {
    const double time = decimal::first_hit_time(a, b, parameters);
    pair_row.times = decimal::contact_times(a, b, parameters);
    pair_row.time = time == forever ? std::nullopt : std::optional(time);
  }
}

}  // namespace

PairDetails query_pair(std::string_view first, std::string_view second, const Query& query) {
  PairDetails details;
  details.a = read_circle(first, "first");
  details.b = read_circle(second, "second");
  if (query.as_doubles || details.is_curved()) {
    details.tolerance = decimal::Number(query.tolerance.value);
    details.a.exact = decimal::exactly(details.a.nearest);
    details.b.exact = decimal::exactly(details.b.nearest);
    solve_for_doubles(details, query);
  } else {
    details.tolerance = decimal::parse(query.tolerance.text);
    solve_as_written(details, parameters_of(query));
  }
  return details;
}

void query_pairs(const PairFile& file, const Query& query,
                 const std::function<void(std::size_t row, const PairRow&)>& take) {
  const decimal::Parameters parameters = parameters_of(query);
  std::vector<Contact> contacts;
  std::vector<std::optional<Interval>> intervals;
  std::vector<double> times;
  Progress::stage("Answering");
  for (std::size_t first = 0; first < file.first.size(); first += chunk_size) {
    report_progress(first, file.first.size());
    const std::size_t count = std::min(chunk_size, file.first.size() - first);
    const auto a = std::span(file.first).subspan(first, count);
    const auto b = std::span(file.second).subspan(first, count);
    contacts.resize(count);
    intervals.resize(count);
    times.resize(count);
    batch::contact(a, b, contacts, pair_options(query));
    if (query.curved) {
      time_curved_pairs(file, first, parameters, intervals, times);
    } else {
      batch::contact_times(a, b, intervals, pair_options(query));
      batch::first_hit_time(a, b, times, parameters.until, parameters.options);
    }
    for (std::size_t i = 0; i < count; ++i) {
      PairRow pair_row{contacts[i].relation, contacts[i].gap, intervals[i],
                       times[i] == forever ? std::nullopt : std::optional(times[i])};
      if (!query.as_doubles) refine_near_ties(pair_row, file, first + i, parameters);
      take(first + i, pair_row);
    }
  }
}

void query_collisions(const Inputs& inputs, const Query& query,
                      const std::function<void(Pair, const Contact&)>& take) {
  check_period(inputs, query, 0);
  const decimal::Parameters parameters = parameters_of(query);
  const auto find = [&](const auto& first, const auto& second, const SearchOptions& options) {
    if (!query.as_doubles) return decimal::collision_candidates(first, second, parameters, options);
    return inputs.has_two_files()
               ? find_collisions_between(view_of(first), view_of(second), options)
               : find_collisions(view_of(first), options);
  };
  const decimal::WrittenCircles of_a = circles_of(inputs.first());
  const decimal::WrittenCircles of_b = circles_of(inputs.second());
  std::vector<Pair> pairs = find_all<Pair>(inputs, query, find);
  if (pairs.size() > query.max_pairs && !query.as_doubles)
    decimal::drop_misses(of_a, of_b, parameters, pairs);
  if (pairs.size() > query.max_pairs) reject_count(query);
  decimal::TieBreaker ties(of_a, of_b, parameters);
  const auto contact_of = [&](Pair pair, const Circle& a, const Circle& b) {
    if (query.as_doubles && query.box)
      return periodic::contact(a, b, query.period(), pair_options(query));
    return !query.as_doubles && ties.decides_contact(a, b) ? ties.contact(pair)
                                                           : contact(a, b, pair_options(query));
  };
  for_each_chunk(inputs, pairs, [&](std::span<const Pair> chunk, const auto& a, const auto& b) {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      const Contact found = contact_of(chunk[i], a[i], b[i]);
      if (found.relation != Relation::separate) take(chunk[i], found);
    }
  });
}

void query_hits(const Inputs& inputs, const Query& query,
                const std::function<void(Pair, Kind of_b, const Hit&)>& take) {
  check_period(inputs, query, query.until.value);
  const decimal::Parameters parameters = parameters_of(query);
  const std::vector<PairHit> on_walls = find_wall_hits(inputs, query);
  const std::vector<PairHit> on_circles = find_circle_hits(inputs, query, parameters);
  if (on_walls.size() + on_circles.size() > query.max_pairs) reject_count(query);
  auto next = on_walls.begin();
  using Rank = std::tuple<std::uint32_t, double, std::uint32_t>;
  const auto rank = [&](double time, std::uint32_t a) { return Rank{inputs.frame_of(a), time, a}; };
  const auto pass_walls_before = [&](const Rank& end) {
    for (; next != on_walls.end() && rank(next->time, next->a) < end; ++next) {
      take({next->a, next->b}, Kind::wall, describe_wall_hit(inputs, query, parameters, *next));
    }
  };
  const decimal::WrittenCircles of_a = circles_of(inputs.first());
  const decimal::WrittenCircles of_b = circles_of(inputs.second());
  decimal::TieBreaker ties(of_a, of_b, parameters);
  std::vector<Hit> described;
  const auto pass_on = [&](std::span<const PairHit> chunk, const auto& a, const auto& b) {
    if (query.curved) {
      describe_curved_hits(inputs, parameters.options, chunk, described);
    } else {
      describe_hits(query, parameters, ties, chunk, a, b, described);
    }
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      pass_walls_before(rank(chunk[i].time, chunk[i].a));
      take({chunk[i].a, chunk[i].b}, Kind::circle, described[i]);
    }
  };
  for_each_chunk(inputs, on_circles, pass_on);
  pass_walls_before({std::numeric_limits<std::uint32_t>::max(), forever, 0});
}

void query_protrusions(const CircleFile& file, const Query& query,
                       const std::function<void(std::size_t row, const Contact&)>& take) {
  const decimal::Parameters parameters = parameters_of(query);
  const auto check_against = [&](const auto& container, const auto& nearest) {
    for (std::size_t row = 0; row < file.circles.size(); ++row) {
      if (file.is_dead(row) || decimal::is_well_inside(file.circles[row], nearest)) continue;
      const decimal::Circle circle =
          query.as_doubles ? decimal::exactly(file.circles[row]) : file.written(row);
      if (const auto protrusion = decimal::protrusion(circle, container, parameters))
        take(row, *protrusion);
    }
  };
  if (query.inside) {
    const auto& [x0, y0, x1, y1] = *query.inside;
    check_against(
        decimal::Box{exact(x0, query), exact(y0, query), exact(x1, query), exact(y1, query)},
        std::array{x0.value, y0.value, x1.value, y1.value});
  }
  if (query.inside_circle) {
    const auto& [x, y, r] = *query.inside_circle;
    check_against(decimal::Circle{exact(x, query), exact(y, query), exact(r, query), {}, {}},
                  Circle{x.value, y.value, r.value});
  }
}

}  // namespace carom::cli
