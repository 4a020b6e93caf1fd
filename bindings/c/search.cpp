// Implements <carom/c/search.h> over the C++ Searcher, whose results it lends without copying.
#include <carom/c/search.h>

#include <carom/search.hpp>

#include "searcher.hpp"
#include "sized.hpp"
#include "views.hpp"

using namespace carom;
using namespace carom::c;

namespace {

using Job = std::function<void(std::size_t)>;

SearchOptions search_options(const carom_search_options* given_options) {
  const auto options = read_sized(given_options, CAROM_SEARCH_DEFAULTS);
  JobRunner run_jobs;
  if (options.run_jobs != nullptr) {
    run_jobs = [run = options.run_jobs, user = options.user](std::size_t count, const Job& job) {
      const carom_job call = [](void* context, std::size_t i) { (*static_cast<Job*>(context))(i); };
      run(user, count, call, const_cast<Job*>(&job));
    };
  }
  return {options.tolerance, static_cast<Start>(options.start),
          options.threads,   std::move(run_jobs),
          options.max_pairs, {options.period.x, options.period.y}};
}

// The results are lent as they are.
static_assert(sizeof(Pair) == sizeof(carom_pair) && offsetof(Pair, b) == offsetof(carom_pair, b));
static_assert(sizeof(PairHit) == sizeof(carom_pair_hit) &&
              offsetof(PairHit, time) == offsetof(carom_pair_hit, time));

carom_pairs lend(std::span<const Pair> pairs) {
  return {pairs.size(), reinterpret_cast<const carom_pair*>(pairs.data())};
}

carom_pair_hits lend(std::span<const PairHit> hits) {
  return {hits.size(), reinterpret_cast<const carom_pair_hit*>(hits.data())};
}

}  // namespace

carom_status carom_searcher_create(carom_searcher** out) {
  return answer(out, [] { return new carom_searcher; });
}

void carom_searcher_destroy(carom_searcher* searcher) { delete searcher; }

carom_status carom_find_collisions(carom_searcher* searcher, const carom_circles* circles,
                                   const carom_search_options* options, carom_pairs* out) {
  return answer(out, [&] {
    Searcher& self = given(searcher, "searcher");
    return lend(self.find_collisions(view(circles, "circles"), search_options(options)));
  });
}

carom_status carom_find_hits(carom_searcher* searcher, const carom_circles* circles, double until,
                             const carom_search_options* options, carom_pair_hits* out) {
  return answer(out, [&] {
    Searcher& self = given(searcher, "searcher");
    return lend(self.find_hits(view(circles, "circles"), until, search_options(options)));
  });
}

carom_status carom_find_collisions_between(carom_searcher* searcher, const carom_circles* first,
                                           const carom_circles* second,
                                           const carom_search_options* options, carom_pairs* out) {
  return answer(out, [&] {
    Searcher& self = given(searcher, "searcher");
    return lend(self.find_collisions_between(view(first, "first"), view(second, "second"),
                                             search_options(options)));
  });
}

carom_status carom_find_hits_between(carom_searcher* searcher, const carom_circles* first,
                                     const carom_circles* second, double until,
                                     const carom_search_options* options, carom_pair_hits* out) {
  return answer(out, [&] {
    Searcher& self = given(searcher, "searcher");
    return lend(self.find_hits_between(view(first, "first"), view(second, "second"), until,
                                       search_options(options)));
  });
}

carom_status carom_find_curved_hits(carom_searcher* searcher,
                                    const carom_trajectories* trajectories, double until,
                                    const carom_search_options* options, carom_pair_hits* out) {
  return answer(out, [&] {
    Searcher& self = given(searcher, "searcher");
    return lend(
        self.find_curved_hits(view(trajectories, "trajectories"), until, search_options(options)));
  });
}

carom_status carom_find_curved_hits_between(carom_searcher* searcher,
                                            const carom_trajectories* first,
                                            const carom_trajectories* second, double until,
                                            const carom_search_options* options,
                                            carom_pair_hits* out) {
  return answer(out, [&] {
    Searcher& self = given(searcher, "searcher");
    return lend(self.find_curved_hits_between(view(first, "first"), view(second, "second"), until,
                                              search_options(options)));
  });
}

carom_status carom_search_defaults(carom_search_options* out, size_t size) {
  return guard([&] { write_sized(CAROM_SEARCH_DEFAULTS, out, size); });
}
