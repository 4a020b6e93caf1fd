// The search in a periodic box. It is an open search for the pairs that meet without crossing a
// seam, and then a small one across each edge and corner, between ghosts of the circles there.
//
// Small circles that lie in about one box are searched in the caller's own memory. Any others are
// first replaced by proxies, in as many windows as keep the proxies' paths short.
#pragma once

#include "input/period.hpp"
#include "search/engine.hpp"
#include "search/periodic/border.hpp"
#include "search/periodic/image_pairs.hpp"
#include "search/periodic/proxies.hpp"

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
  void search(Engine& engine, const PeriodicQuery& query);
  void search_proxies(Engine& engine, const PeriodicQuery& query, const WindowPlan& plan);
  void search_left_out(Engine& engine, const PeriodicQuery& query);
  /// Fills `borders_`, and returns the bounds of both sets together. `expected` is a guess at
  /// those.
  SweptBounds scan(Engine& engine, const PeriodicQuery& query, const Query& placed,
                   const SweptBounds& expected);
  /// `bounds` is what `scan` returned for `expected`.
  void search_images(Engine& engine, const PeriodicQuery& query, const Query& placed,
                     const SweptBounds& expected, const SweptBounds& bounds, bool are_exact);
  void search_seam(Engine& engine, const PeriodicQuery& query, const Query& placed,
                   ImageShift shift);

  std::array<Border, 2> borders_;
  std::array<PeriodicProxies, 2> proxies_;
  std::array<Ghosts, 2> ghosts_;
};

}  // namespace carom::search
