// The searches. `second` is None for a search within `first`.
#include <carom/search.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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

SearchOptions search_options(nb::handle tolerance, nb::handle threads, nb::handle max_pairs,
                             nb::handle period) {
  return {.tolerance = read_number(tolerance, "tolerance"),
          .threads = read_uint32(threads, "threads"),
          .max_pairs = static_cast<std::size_t>(read_count(max_pairs, "max_pairs", SIZE_MAX)),
          .period = read_period(period).value_or(Vec2{})};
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
                             nb::handle threads, nb::handle max_pairs, nb::handle period) {
  const SearchOptions options = search_options(tolerance, threads, max_pairs, period);
  return to_rows(
      search<CirclesView>(first, second, find_collisions, find_collisions_between, options),
      [](Pair pair) {
        return PairRow{pair.a, pair.b};
      });
}

/// The frames of one set of circles, whose rows are sorted by frame. Frame i has the rows from
/// `starts[i]` up to `starts[i + 1]`. Of a tuple (circles, starts), with the starts as floats.
class FramesView {
 public:
  explicit FramesView(nb::handle frames) : circles_(frames[0]), starts_(frames[1]) {}

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::size_t start(std::size_t frame) const {
    return static_cast<std::size_t>(starts_[frame]);
  }
  [[nodiscard]] Circles operator[](std::size_t frame) const {
    return circles_.circles({start(frame), start(frame + 1) - start(frame)});
  }

 private:
  CirclesView circles_;
  NumbersView starts_;
};

nb::object search_frames(nb::handle first, nb::handle second, nb::handle tolerance,
                         nb::handle threads, nb::handle max_pairs, nb::handle period) {
  const SearchOptions options = search_options(tolerance, threads, max_pairs, period);
  const bool between = !second.is_none();
  const FramesView a(first);
  const FramesView b(between ? second : first);
  std::vector<PairRow> rows;
  without_gil([&] {
    Searcher searcher;
    for (std::size_t frame = 0; frame < a.size(); ++frame) {
      const auto pairs = between ? searcher.find_collisions_between(a[frame], b[frame], options)
                                 : searcher.find_collisions(a[frame], options);
      if (pairs.size() > options.max_pairs - rows.size()) {
        throw TooManyPairs(std::string("more than ").append(std::to_string(options.max_pairs)) +
                           " pairs collide in all the frames: raise max_pairs");
      }
      const auto a_start = static_cast<std::int64_t>(a.start(frame));
      const auto b_start = static_cast<std::int64_t>(b.start(frame));
      for (const Pair pair : pairs) rows.push_back({a_start + pair.a, b_start + pair.b});
    }
  });
  return copy_to_rows(rows);
}

template <class View, auto Find, auto FindBetween>
nb::object search_hits(nb::handle first, nb::handle second, nb::handle until, nb::handle tolerance,
                       nb::handle start, nb::handle threads, nb::handle max_pairs,
                       nb::handle period) {
  const double end = read_number(until, "until");
  SearchOptions options = search_options(tolerance, threads, max_pairs, period);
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
  define(module, "find_collisions_by_frame", search_frames);
  define(module, "find_hits", search_hits<CirclesView, find_hits, find_hits_between>);
  define(module, "find_curved_hits",
         search_hits<TrajectoriesView, find_curved_hits, find_curved_hits_between>);
}

}  // namespace carom::python
