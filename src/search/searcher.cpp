// The public searches of <carom/search.hpp>. Each is one call of `Engine::find`,
// `PeriodicSearch::find` or `CurvedSearch::find`.
#include <carom/search.hpp>

#include "input/period.hpp"
#include "search/curved_search.hpp"
#include "search/engine.hpp"
#include "search/periodic/periodic_search.hpp"

namespace carom {
namespace search {

/// The searches of circles at rest or in straight motion.
struct StraightSearch {
  template <class Result>
  void find(const Circles& first, const Circles* second, double until, const SearchOptions& options,
            std::vector<Result>& out) {
    if (!input::wraps(options.period)) return engine.find(first, second, until, options, out);
    if (!periodic) periodic = std::make_unique<PeriodicSearch>();
    periodic->find(engine, first, second, until, options, out);
  }

  Engine engine;
  std::unique_ptr<PeriodicSearch> periodic;
};

}  // namespace search

namespace {

using search::Engine;
using search::StraightSearch;

template <class Result>
std::vector<Result> find_once(const Circles& first, const Circles* second, double until,
                              const SearchOptions& options) {
  std::vector<Result> found;
  StraightSearch().find(first, second, until, options, found);
  return found;
}

}  // namespace

std::vector<Pair> find_collisions(const Circles& circles, const SearchOptions& options) {
  return find_once<Pair>(circles, nullptr, 0, options);
}

std::vector<PairHit> find_hits(const Circles& circles, double until, const SearchOptions& options) {
  return find_once<PairHit>(circles, nullptr, until, options);
}

std::vector<Pair> find_collisions_between(const Circles& first, const Circles& second,
                                          const SearchOptions& options) {
  return find_once<Pair>(first, &second, 0, options);
}

std::vector<PairHit> find_hits_between(const Circles& first, const Circles& second, double until,
                                       const SearchOptions& options) {
  return find_once<PairHit>(first, &second, until, options);
}

std::vector<PairHit> find_curved_hits(const Trajectories& trajectories, double until,
                                      const SearchOptions& options) {
  Engine engine;
  std::vector<PairHit> found;
  search::CurvedSearch().find(engine, trajectories, nullptr, until, options, found);
  return found;
}

std::vector<PairHit> find_curved_hits_between(const Trajectories& first, const Trajectories& second,
                                              double until, const SearchOptions& options) {
  Engine engine;
  std::vector<PairHit> found;
  search::CurvedSearch().find(engine, first, &second, until, options, found);
  return found;
}

struct Searcher::State {
  std::span<const Pair> collisions(const Circles& first, const Circles* second,
                                   const SearchOptions& options) {
    straight.find(first, second, 0, options, pairs);
    return pairs;
  }

  std::span<const PairHit> hits(const Circles& first, const Circles* second, double until,
                                const SearchOptions& options) {
    straight.find(first, second, until, options, pair_hits);
    return pair_hits;
  }

  std::span<const PairHit> curved_hits(const Trajectories& first, const Trajectories* second,
                                       double until, const SearchOptions& options) {
    curved.find(straight.engine, first, second, until, options, pair_hits);
    return pair_hits;
  }

  StraightSearch straight;
  search::CurvedSearch curved;
  std::vector<Pair> pairs;
  std::vector<PairHit> pair_hits;
};

Searcher::Searcher() noexcept = default;
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

Searcher::State& Searcher::state() {
  if (!state_) state_ = std::make_unique<State>();
  return *state_;
}

std::span<const Pair> Searcher::find_collisions(const Circles& circles,
                                                const SearchOptions& options) & {
  return state().collisions(circles, nullptr, options);
}

std::span<const PairHit> Searcher::find_hits(const Circles& circles, double until,
                                             const SearchOptions& options) & {
  return state().hits(circles, nullptr, until, options);
}

std::span<const Pair> Searcher::find_collisions_between(const Circles& first, const Circles& second,
                                                        const SearchOptions& options) & {
  return state().collisions(first, &second, options);
}

std::span<const PairHit> Searcher::find_hits_between(const Circles& first, const Circles& second,
                                                     double until, const SearchOptions& options) & {
  return state().hits(first, &second, until, options);
}

std::span<const PairHit> Searcher::find_curved_hits(const Trajectories& trajectories, double until,
                                                    const SearchOptions& options) & {
  return state().curved_hits(trajectories, nullptr, until, options);
}

std::span<const PairHit> Searcher::find_curved_hits_between(const Trajectories& first,
                                                            const Trajectories& second,
                                                            double until,
                                                            const SearchOptions& options) & {
  return state().curved_hits(first, &second, until, options);
}

}  // namespace carom
