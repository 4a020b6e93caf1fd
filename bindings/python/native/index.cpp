// Binds the Index and its queries. A query's keywords arrive as a dict.
#include <algorithm>
#include <carom/index.hpp>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "binding.hpp"
#include "gil.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "row_by_row.hpp"
#include "shared_index.hpp"
#include "types.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

/// A Target, or a plain tuple like it.
bool is_target(nb::handle value) {
  return nb::isinstance<nb::tuple>(value) && nb::len(value) == 2 &&
         nb::isinstance<nb::str>(nb::object(value[0]));
}

/// A Target, the position of a circle, or None for nothing.
Target read_target(nb::handle value, const Place& place) {
  if (value.is_none()) return {};
  if (!is_target(value)) return {Kind::circle, read_uint32(value, place)};
  return {static_cast<Kind>(read_choice(value[0], place.dot("kind"), {"circle", "wall"})),
          read_uint32(value[1], place.dot("index"))};
}

/// One target or several.
std::vector<Target> read_targets(nb::handle value, const Place& place) {
  if (value.is_none()) return {};
  const bool is_position = PyIndex_Check(value.ptr()) != 0 && PySequence_Check(value.ptr()) == 0;
  if (is_position || is_target(value)) return {read_target(value, place)};
  std::vector<Target> targets;
  for (const nb::handle item : read_items(value, place, "a target or a list of targets")) {
    targets.push_back(read_target(item, place.row ? place : place[targets.size()]));
  }
  return targets;
}

/// Pads each shot's list of targets to the length of the longest, as `Index::first_hits` needs.
std::vector<Target> read_already_hit(nb::handle value, std::size_t shots) {
  if (value.is_none()) return {};
  const Place place("already_hit");
  const nb::tuple items = read_items(value, place, "a list with an entry for each shot");
  if (items.size() != shots) {
    throw InvalidInput("already_hit has " + std::to_string(items.size()) + " entries for " +
                       std::to_string(shots) + " shots");
  }
  std::vector<std::vector<Target>> lists;
  std::size_t most = 0;
  for (const nb::handle item : items) {
    lists.push_back(read_targets(item, place[lists.size()]));
    most = std::max(most, lists.back().size());
  }
  std::vector<Target> padded(shots * most);
  for (std::size_t i = 0; i < shots; ++i) std::ranges::copy(lists[i], padded.data() + i * most);
  return padded;
}

class Query {
 public:
  /// A bounce takes only those keywords that `BounceOptions` shares with `QueryOptions`.
  explicit Query(const nb::dict& keywords, bool is_bounce = false) : is_bounce_(is_bounce) {
    for (const auto [key, value] : keywords) set(nb::borrow<nb::str>(key).c_str(), value);
  }

  [[nodiscard]] QueryOptions options() const {
    QueryOptions all = options_;
    all.ignore = ignore_;
    return all;
  }

 private:
  void set(const char* key, nb::handle value) {
    const std::string_view name = key;
    if (name == "layer") {
      options_.layer = read_bits_or_warn(value, key);
    } else if (name == "mask") {
      options_.mask = read_bits_or_warn(value, key);
    } else if (name == "group") {
      options_.group = read_bits_or_warn(value, key);
    } else if (name == "ignore") {
      ignore_ = read_targets(value, key);
    } else if (name == "hold_still") {
      options_.hold_still = read_flag(value);
    } else if (is_bounce_) {
      nb::raise_type_error(
          "unexpected keyword argument '%s': bounce takes layer, mask, group, ignore, hold_still, "
          "restitution, max_bounces and stop_mask",
          key);
    } else if (name == "tolerance") {
      options_.tolerance = read_number(value, key);
    } else if (name == "start") {
      options_.start = read_start(value, key);
    } else if (name == "wall_start") {
      options_.wall_start = read_start(value, key);
    } else {
      nb::raise_type_error(
          "unexpected keyword argument '%s': a query takes layer, mask, group, ignore, tolerance, "
          "start, wall_start and hold_still",
          key);
    }
  }

  bool is_bounce_;
  QueryOptions options_;
  std::vector<Target> ignore_;
};

/// `Read` reads the shot, as a moving circle or as a trajectory.
template <auto Read>
struct Cast {
  Cast(nb::handle circle, nb::handle end, const nb::dict& keywords, const char* for_many)
      : shot(Read(circle, {"shot", for_many})), until(read_number(end, "until")), query(keywords) {}

  std::invoke_result_t<decltype(Read), nb::handle, Place> shot;
  double until;
  Query query;
};

/// A miss has an empty kind, and the index 0xFFFFFFFF. Using that on an array is an IndexError,
/// whereas -1 would silently pick the last row.
struct CastRow {
  bool hit;
  Word kind;
  std::int64_t index;
  double time;
};

nb::list index_collisions(SharedIndex& self, nb::handle circle, const nb::dict& keywords) {
  const Circle shape = read_circle(circle, {"circle", "use find_collisions_between"});
  const Query query(keywords);
  std::vector<Target> found;
  self.index->collisions(shape, found, query.options());
  return to_list(found);
}

nb::list index_nearest(SharedIndex& self, nb::handle circle, nb::handle k,
                       const nb::dict& keywords) {
  const Circle shape = read_circle(circle, {"circle", call_for_each});
  const auto count = static_cast<std::size_t>(read_count(k, "k", SIZE_MAX));
  const Query query(keywords);
  std::vector<Neighbour> found;
  self.index->nearest(shape, count, found, query.options());
  return to_list(found);
}

template <auto Call>
nb::object index_cast(SharedIndex& self, nb::handle shot, nb::handle until,
                      const nb::dict& keywords) {
  const Cast<read_circle> cast(shot, until, keywords, "use first_hits");
  return to_python(((*self.index).*Call)(cast.shot, cast.until, cast.query.options()));
}

nb::object index_first_curved_hit(SharedIndex& self, nb::handle shot, nb::handle until,
                                  const nb::dict& keywords) {
  const Cast<read_trajectory> cast(shot, until, keywords, call_for_each);
  return to_python(self.index->first_curved_hit(cast.shot, cast.until, cast.query.options()));
}

template <auto Read, auto Call>
nb::list index_all_hits(SharedIndex& self, nb::handle shot, nb::handle until,
                        const nb::dict& keywords) {
  const Cast<Read> cast(shot, until, keywords, call_for_each);
  std::vector<CastHit> found;
  ((*self.index).*Call)(cast.shot, cast.until, found, cast.query.options());
  return to_list(found);
}

nb::object index_first_hits(SharedIndex& self, nb::handle shots, nb::handle until,
                            nb::handle already_hit, const nb::dict& keywords) {
  const CirclesView view(shots);
  const NumbersView ends(until);
  const Query query(keywords);
  const std::initializer_list<Operand> operands{{"shots", view.size()}, {"until", ends.size()}};
  std::vector<std::optional<CastHit>> found(count_rows(operands));
  const std::vector<Target> passed = read_already_hit(already_hit, found.size());
  const std::shared_ptr<const Index> share = self.index;
  if (ends.size() == 1) {
    without_gil(
        [&] { share->first_hits(view.circles(), ends[0], found, query.options(), passed); });
  } else {
    for_each_row(operands, [&](std::size_t row) {
      const std::size_t each = passed.size() / found.size();
      share->first_hits(view.circles({view.size() == 1 ? 0 : row, 1}), ends[row],
                        std::span(found).subspan(row, 1), query.options(),
                        std::span(passed).subspan(row * each, each));
    });
  }
  return to_rows(found, [](const std::optional<CastHit>& cast) {
    if (!cast) return CastRow{false, {}, Target().index, forever};
    return CastRow{true, to_word(cast->target.kind), cast->target.index, cast->time};
  });
}

template <auto Read, auto Call>
nb::object index_describe(SharedIndex& self, nb::handle shot, nb::handle hit,
                          const nb::dict& keywords) {
  const auto shape = Read(shot, {"shot", call_for_each});
  if (!has_type(hit, types.cast_hit)) Place("hit").reject(hit, "a CastHit");
  const CastHit found{read_target(hit[0], "hit.target"), read_number(hit[1], "hit.time")};
  const Query query(keywords);
  return to_python(((*self.index).*Call)(shape, found, query.options()));
}

nb::object index_slide(SharedIndex& self, nb::handle circle, nb::handle move, nb::handle skin,
                       const nb::dict& keywords) {
  const Circle shape = read_circle(circle, {"circle", call_for_each});
  const Vec2 step = read_vec2(move, {"move", call_for_each});
  const double margin = read_number(skin, "skin");
  const Query query(keywords);
  return to_python(self.index->slide(shape, step, margin, query.options()));
}

nb::object index_push_out(SharedIndex& self, nb::handle circle, nb::handle within,
                          const nb::dict& keywords) {
  const Circle shape = read_circle(circle, {"circle", call_for_each});
  const double reach = read_number(within, "within");
  const Query query(keywords);
  return to_python(self.index->push_out(shape, reach, query.options()));
}

nb::object index_bounce(SharedIndex& self, nb::handle shot, nb::handle until,
                        nb::handle restitution, nb::handle max_bounces, nb::handle stop_mask,
                        const nb::dict& keywords) {
  const MovingCircle shape = read_circle(shot, {"shot", call_for_each});
  const double end = read_number(until, "until");
  const Query query(keywords, true);
  const QueryOptions shared = query.options();
  const BounceOptions options{.layer = shared.layer,
                              .mask = shared.mask,
                              .group = shared.group,
                              .ignore = shared.ignore,
                              .hold_still = shared.hold_still,
                              .restitution = read_number(restitution, "restitution"),
                              .max_bounces = read_uint32(max_bounces, "max_bounces"),
                              .stop_mask = read_bits_or_warn(stop_mask, "stop_mask")};
  return to_python(self.index->bounce(shape, end, options));
}

nb::object index_solid_of(SharedIndex& self, nb::handle target) {
  if (!is_target(target)) Place("target").reject(target, "a Target");
  const Target part = read_target(target, "target");
  return to_python(self.index->solid_of(part));
}

}  // namespace

SharedIndex::SharedIndex(nb::handle circles, nb::handle walls) {
  const CirclesView circles_view(circles);
  const WallsView walls_view(walls);
  index = without_gil(
      [&] { return std::make_shared<Index>(circles_view.circles(), walls_view.walls()); });
}

void bind_index(nb::module_& module) {
  nb::class_<SharedIndex> type(module, "Index");
  type.def(nb::init<nb::handle, nb::handle>());
  bind_index_edits(type);
  define(type, "collisions", index_collisions);
  define(type, "nearest", index_nearest);
  define(type, "first_hit", index_cast<&Index::first_hit>);
  define(type, "any_hit", index_cast<&Index::any_hit>);
  define(type, "all_hits", index_all_hits<read_circle, &Index::all_hits>);
  define(type, "first_hits", index_first_hits);
  define(type, "describe", index_describe<read_circle, &Index::describe_cast>);
  define(type, "first_curved_hit", index_first_curved_hit);
  define(type, "all_curved_hits", index_all_hits<read_trajectory, &Index::all_curved_hits>);
  define(type, "describe_curved", index_describe<read_trajectory, &Index::describe_curved_cast>);
  define(type, "slide", index_slide);
  define(type, "push_out", index_push_out);
  define(type, "bounce", index_bounce);
  define(type, "solid_of", index_solid_of);
}

}  // namespace carom::python
