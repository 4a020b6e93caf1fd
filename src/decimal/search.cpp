// Inflates each radius by a bound on the error of rounding its circle to doubles, runs the
// library's search on the result, and refines the candidates.
#include "decimal/search.hpp"

#include <algorithm>
#include <carom/batch.hpp>
#include <cmath>
#include <tuple>

#include "decimal/similar_velocities.hpp"
#include "decimal/tie_breaker.hpp"

namespace carom::decimal {
namespace {

constexpr double largest = std::numeric_limits<double>::max();
/// Eight times the relative error of reading, which leaves room for the roundings here.
constexpr double reading_error = 0x1p-50;
/// Eight times the spacing of the subnormals, for numbers whose error of reading is absolute.
constexpr double least_error = 0x1p-1071;

/// A search in which each radius is inflated by how far the circle's outline may be from the
/// written one, so that no pair is missed. That also covers the error of reading a period: an image
/// that is hit is shifted by no more than the pair's coordinates, paths and reach add up to.
class InflatedSearch {
 public:
  /// A velocity's error counts for `duration`, and for no more than `most_drift`.
  InflatedSearch(const WrittenCircles& first, const WrittenCircles& second, double duration,
                 double most_drift, SearchOptions& options)
      : within_(&first == &second),
        first_(inflate(first, duration, most_drift, first_radii_)),
        second_(within_ ? first_ : inflate(second, duration, most_drift, second_radii_)) {
    options.tolerance =
        std::min(options.tolerance * (1 + reading_error) + least_error + overflow_, largest);
    // Ties on an axis are quickest to settle without a tolerance, and the radii have room for it.
    if (options.tolerance == least_error) options.tolerance = 0;
    options.max_pairs = std::max(options.max_pairs, options.max_pairs + spare_pairs);
  }

  [[nodiscard]] std::vector<Pair> collisions(const SearchOptions& options) const {
    return within_ ? carom::find_collisions(first_, options)
                   : find_collisions_between(first_, second_, options);
  }

  [[nodiscard]] std::vector<PairHit> hits(double until, const SearchOptions& options) const {
    return within_ ? carom::find_hits(first_, until, options)
                   : find_hits_between(first_, second_, until, options);
  }

 private:
  Circles inflate(const WrittenCircles& set, double duration, double most_drift,
                  std::vector<double>& radii) {
    radii.reserve(set.nearest.size());
    for (const MovingCircle& c : set.nearest) {
      const double speed_error = error_of(c.vx) + error_of(c.vy);
      const double drift = speed_error > 0 ? std::min(speed_error * duration, most_drift) : 0;
      const double extra = error_of(c.x) + error_of(c.y) + error_of(c.r) + drift;
      if (c.r + extra > largest) overflow_ = std::max(overflow_, 2 * extra);
      radii.push_back(std::min(c.r + extra, largest));
    }
    const auto& all = set.nearest;
    return {Columns{{all, &MovingCircle::x},
                    {all, &MovingCircle::y},
                    radii,
                    {all, &MovingCircle::vx},
                    {all, &MovingCircle::vy}},
            set.filters};
  }

  static double error_of(double value) {
    return value == 0 ? 0 : reading_error * std::abs(value) + least_error;
  }

  bool within_;
  /// The inflation that would have overflowed a radius. It is added to the tolerance instead.
  double overflow_ = 0;
  std::vector<double> first_radii_;
  std::vector<double> second_radii_;
  Circles first_;
  Circles second_;
};

/// The most that rounding a velocity can move a circle before it hits one whose velocity is not
/// similar. Such a pair closes the distance D, at most the extent of both sets, at more than
/// `similar_fraction` times their speed. A margin covers the errors of D and of that speed.
double most_drift(const WrittenCircles& first, const WrittenCircles& second) {
  Vec2 low{forever, forever};
  Vec2 high{-forever, -forever};
  double error = 0;
  for (const WrittenCircles* set : {&first, &second}) {
    for (const MovingCircle& c : set->nearest) {
      low = {std::min(low.x, c.x), std::min(low.y, c.y)};
      high = {std::max(high.x, c.x), std::max(high.y, c.y)};
      error = std::max({error, reading_error * std::abs(c.x), reading_error * std::abs(c.y)});
    }
  }
  constexpr double factor = reading_error / similar_fraction;
  return std::max(0.0, (high.x * factor - low.x * factor) + (high.y * factor - low.y * factor)) +
         error * factor + least_error;
}

bool drifts_beyond(const WrittenCircles& set, double duration, double limit) {
  return std::any_of(set.nearest.begin(), set.nearest.end(), [&](const MovingCircle& c) {
    const double speed = std::abs(c.vx) + std::abs(c.vy);
    return speed > 0 && (reading_error * speed + 2 * least_error) * duration >= limit;
  });
}

/// Replaces each candidate's time, which is that of the inflated circles, with its true time of
/// impact or `forever`.
void solve_times(const WrittenCircles& first, const WrittenCircles& second,
                 const Parameters& parameters, std::span<PairHit> hits) {
  // A judgement: enough rows to spread the cost of a batch call, and at 90 kB few enough to stay in
  // the cache.
  constexpr std::size_t chunk_size = 1024;
  std::vector<MovingCircle> a;
  std::vector<MovingCircle> b;
  std::vector<double> times;
  TieBreaker ties(first, second, parameters);
  for (; !hits.empty(); hits = hits.subspan(times.size())) {
    times.resize(std::min(chunk_size, hits.size()));
    a.clear();
    b.clear();
    for (const PairHit& hit : hits.first(times.size())) {
      a.push_back(first.nearest[hit.a]);
      b.push_back(second.nearest[hit.b]);
    }
    batch::first_hit_time(a, b, times, parameters.until, parameters.options);
    for (std::size_t i = 0; i < times.size(); ++i) {
      hits[i].time =
          ties.decides_hit(a[i], b[i]) ? ties.first_hit_time({hits[i].a, hits[i].b}) : times[i];
    }
  }
}

}  // namespace

std::vector<Pair> collision_candidates(const WrittenCircles& first, const WrittenCircles& second,
                                       const Parameters& parameters, SearchOptions options) {
  options.tolerance = parameters.options.tolerance;
  const InflatedSearch inflated(first, second, 0, 0, options);
  return inflated.collisions(options);
}

void drop_misses(const WrittenCircles& first, const WrittenCircles& second,
                 const Parameters& parameters, std::vector<Pair>& pairs) {
  TieBreaker ties(first, second, parameters);
  std::erase_if(pairs, [&](Pair pair) {
    const carom::Circle a = first.nearest[pair.a];
    const carom::Circle b = second.nearest[pair.b];
    return ties.decides_contact(a, b) ? !ties.collides(pair)
                                      : !carom::collides(a, b, {parameters.options.tolerance});
  });
}

std::vector<PairHit> find_hits(const WrittenCircles& first, const WrittenCircles& second,
                               const Parameters& parameters, SearchOptions options) {
  options.tolerance = parameters.options.tolerance;
  options.start = Start::report;
  const double duration = parameters.until * (1 + reading_error) + least_error;
  // In a periodic box there is no greatest distance to a hit.
  const double drift = parameters.period ? forever : most_drift(first, second);
  const InflatedSearch inflated(first, second, duration, drift, options);
  std::vector<PairHit> hits = inflated.hits(duration, options);
  if (drifts_beyond(first, duration, drift) || drifts_beyond(second, duration, drift)) {
    for (const Pair pair : pairs_with_similar_velocities(first, second, options))
      hits.push_back({pair.a, pair.b});
  }

  solve_times(first, second, parameters, hits);
  std::erase_if(hits, [](const PairHit& hit) { return hit.time == forever; });
  const auto key = [](const PairHit& hit) { return std::tuple(hit.time, hit.a, hit.b); };
  const auto earlier = [&](const PairHit& p, const PairHit& q) { return key(p) < key(q); };
  if (!std::is_sorted(hits.begin(), hits.end(), earlier))
    std::sort(hits.begin(), hits.end(), earlier);
  const auto same = [&](const PairHit& p, const PairHit& q) { return key(p) == key(q); };
  hits.erase(std::unique(hits.begin(), hits.end(), same), hits.end());
  return hits;
}

}  // namespace carom::decimal
