// One whole search: check the input, set the arithmetic, find the pairs and put them in order.
#pragma once

#include <carom/search.hpp>
#include <type_traits>
#include <vector>

#include "exact/environment.hpp"
#include "input/checks.hpp"
#include "search/order.hpp"
#include "search/planner.hpp"

namespace carom::search {

/// It keeps its memory from one search to the next, and nothing else. So a search that throws
/// leaves it fit for use.
class Engine {
 public:
  /// Each thread is given at least `grain` circles.
  explicit Engine(std::size_t grain = Crew::usual_grain) : crew_(grain) {}

  /// `second` is null for a search within `first`. `Result` says whether the circles move.
  template <class Result>
  void find(const Circles& first, const Circles* second, double until, const SearchOptions& options,
            std::vector<Result>& out) {
    constexpr bool moving = std::is_same_v<Result, PairHit>;
    constexpr input::Fields fields = moving ? input::Fields::moving : input::Fields::still;
    const input::View a(first, fields, second != nullptr ? "first" : "circles");
    const input::View b = second != nullptr ? input::View(*second, fields, "second") : a;
    const Query query{&a, second != nullptr ? &b : &a, {options.tolerance, options.start}, until};
    input::check(query.options);
    input::check_until(until);
    input::check_shape(a);
    if (second != nullptr) input::check_shape(b);

    exact::with_ieee_arithmetic([&] {
      crew_.begin(options, second != nullptr ? a.size + b.size : a.size, {a.size, b.size});
      planner_.search(query);
      orderer_.order(crew_, out);
    });
  }

  [[nodiscard]] Strategies strategies() const { return planner_.strategies(); }

 private:
  Crew crew_;
  Planner planner_{crew_};
  Orderer orderer_;
};

}  // namespace carom::search
