// The searches. `second` is None for a search within `first`.
#include <carom/search.hpp>
#include <cstdint>
#include <optional>

#include "binding.hpp"
#include "gil.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

// Positions are signed and wide, as NumPy's own indices are, so that arithmetic on them cannot
// wrap.
struct PairRow {
  std::int64_t a;
  std::int64_t b;
};

struct PairHitRow {
  std::int64_t a;
  std::int64_t b;
  double time;
};

SearchOptions search_options(nb::handle tolerance, nb::handle threads, nb::handle max_pairs) {
  return {.tolerance = read_number(tolerance, "tolerance"),
          .threads = read_uint32(threads, "threads"),
          .max_pairs = static_cast<std::size_t>(read_count(max_pairs, "max_pairs", SIZE_MAX))};
}

/// Calls `find(first)` or `find_between(first, second)`.
template <class View, class Find, class FindBetween, class... Options>
auto search(nb::handle first, nb::handle second, Find find, FindBetween find_between,
            const Options&... options) {
  const View a(first);
  if (second.is_none()) return without_gil([&] { return find(a.circles(), options...); });
  const View b(second);
  return without_gil([&] { return find_between(a.circles(), b.circles(), options...); });
}

nb::object search_collisions(nb::handle first, nb::handle second, nb::handle tolerance,
                             nb::handle threads, nb::handle max_pairs) {
  const SearchOptions options = search_options(tolerance, threads, max_pairs);
  return to_rows(
      search<CirclesView>(first, second, find_collisions, find_collisions_between, options),
      [](Pair pair) {
        return PairRow{pair.a, pair.b};
      });
}

template <class View, auto Find, auto FindBetween>
nb::object search_hits(nb::handle first, nb::handle second, nb::handle until, nb::handle tolerance,
                       nb::handle start, nb::handle threads, nb::handle max_pairs) {
  const double end = read_number(until, "until");
  SearchOptions options = search_options(tolerance, threads, max_pairs);
  options.start = read_start(start, "start");
  return to_rows(search<View>(first, second, Find, FindBetween, end, options),
                 [](const PairHit& hit) {
                   return PairHitRow{hit.a, hit.b, hit.time};
                 });
}

}  // namespace

void bind_searches(nb::module_& module) {
  const nb::exception<TooManyPairs> too_many(module, "TooManyPairs", PyExc_ValueError);
  too_many.attr("__module__") = "carom";
  too_many.attr("__doc__") =
      "A search, or a step of a crowd, would find more than ``max_pairs`` pairs.";
  define(module, "find_collisions", search_collisions);
  define(module, "find_hits", search_hits<CirclesView, find_hits, find_hits_between>);
  define(module, "find_curved_hits",
         search_hits<TrajectoriesView, find_curved_hits, find_curved_hits_between>);
}

}  // namespace carom::python
