// The search in a periodic box. Small circles that lie in about one box are searched in the
// caller's own memory. Any others are first replaced by proxies, in as many windows as keep their
// paths short. seams.hpp has the search of one window.
#pragma once

#include "input/period.hpp"
#include "search/periodic/proxies.hpp"
#include "search/periodic/seams.hpp"

namespace carom::search {

/// Like the engine, it keeps only memory from one search to the next.
class PeriodicSearch {
 public:
  /// As `Engine::find`, for options with a period.
  template <class Result>
  void find(Engine& engine, const Circles& first, const Circles* second, double until,
            const SearchOptions& options, std::vector<Result>& out) {
    input::check_period(options.period, until);
    engine.find_with(first, second, until, options, out, [&](const Query& given) {
      search(engine, {given, {options.period.x, options.period.y}, options.start});
    });
  }

 private:
  void search(Engine& engine, PeriodicQuery query);
  /// Returns false, and finds nothing, unless every circle is small.
  bool search_if_small(Engine& engine, const PeriodicQuery& query);
  void search_windows(Engine& engine, const PeriodicQuery& query, const WindowPlan& plan);
  void search_left_out(Engine& engine, const PeriodicQuery& query);

  std::array<PeriodicProxies, 2> proxies_;
  SeamSearch seams_;
};

}  // namespace carom::search
