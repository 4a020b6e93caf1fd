// The casts of one shot: `Index::first_hit`, `all_hits`, `any_hit` and `describe`. The traversal
// offers candidates roughly in order of time, so an early hit cuts the rest of it short.
#include "index/queries/cast.hpp"

#include "exact/environment.hpp"
#include "index/traversal/traversal.hpp"
#include "support/sort.hpp"

namespace carom {
namespace {

using index::Cast;
using index::Contents;

/// Checks the input, sets the arithmetic, and returns `answer(cast)`.
template <class Answer>
auto checked_cast(const MovingCircle& shot, double until, const QueryOptions& options,
                  const Answer& answer) {
  input::check(shot, "shot");
  input::check_until(until);
  const index::QueryFilter filter = index::checked_filter(options);
  return exact::with_ieee_arithmetic([&] { return answer(Cast{shot, until, filter, options}); });
}

/// Calls `take(target, shape)` or `take_solid(solid)` for what passes the filter and could be hit
/// by `until`. Either may lower `until`.
template <class Take, class TakeSolid>
void each_candidate(const Contents& contents, const Cast& cast, const double& until,
                    const Take& take, const TakeSolid& take_solid) {
  traverse_sweep(contents.bvhs(),
                 {cast.shot, cast.options.tolerance, cast.filter.own.mask, cast.options.hold_still},
                 until, cast.filter.visitor(contents, take, take_solid));
}

bool hits(const Cast& cast, const MovingCircle& target) {
  return time_to(cast, target, cast.until) != forever;
}
bool hits(const Cast& cast, const Wall& target) {
  return pair::hits_wall(cast.shot, target, cast.until, cast.for_walls());
}

/// The whole of the shot's hit on the target, if it has one at that time.
std::optional<Hit> whole_hit(const Contents& contents, const Cast& cast, const CastHit& hit) {
  const double tolerance = cast.options.tolerance;
  if (hit.target.kind != Kind::wall) {
    MovingCircle circle = contents.circles.live_shape(hit.target.index);
    if (cast.options.hold_still) circle = Circle(circle);
    return pair::first_hit(cast.shot, circle, forever, {tolerance});
  }
  const std::uint32_t slot = contents.level.part_of(hit.target).solid.index;
  const index::Level::Item& item = contents.level.items()[slot];
  if (item.type == index::SolidType::wall)
    return pair::first_wall_hit(cast.shot, item.shape, forever, {tolerance});
  const double time = math::abs(hit.time);
  if (!math::is_finite(time)) return std::nullopt;
  return index::solid_hit_at({contents.level, slot, cast.filter}, hit.target, cast.shot, tolerance,
                             time);
}

}  // namespace

std::optional<CastHit> index::first_hit(const Contents& contents, const Cast& cast) {
  CastHit first = no_hit_by(cast.until);
  each_candidate(
      contents, cast, first.time,
      [&](Target target, const auto& shape) { keep_first(cast, target, shape, first); },
      [&](const SolidView& solid) { keep_first(cast, solid, first); });
  return if_any(first);
}

std::optional<CastHit> Index::first_hit(const MovingCircle& shot, double until,
                                        const QueryOptions& options) const {
  return checked_cast(shot, until, options,
                      [&](const Cast& cast) { return index::first_hit(state(), cast); });
}

void Index::all_hits(const MovingCircle& shot, double until, std::vector<CastHit>& out,
                     const QueryOptions& options) const {
  checked_cast(shot, until, options, [&](const Cast& cast) {
    out.clear();
    each_candidate(
        state(), cast, until,
        [&](Target target, const auto& shape) {
          const double time = time_to(cast, shape, until);
          if (time != forever) out.push_back({target, time});
        },
        [&](const index::SolidView& solid) {
          each_hit(solid, shot, until, cast.for_walls(), [&](CastHit hit) { out.push_back(hit); });
        });
    compact_sort(out.begin(), out.end(), index::is_earlier);
  });
}

bool Index::any_hit(const MovingCircle& shot, double until, const QueryOptions& options) const {
  return checked_cast(shot, until, options, [&](const Cast& cast) {
    double limit = until;
    each_candidate(
        state(), cast, limit,
        [&](Target /*target*/, const auto& shape) {
          if (hits(cast, shape)) limit = -forever;
        },
        [&](const index::SolidView& solid) {
          each_hit(solid, shot, limit, cast.for_walls(),
                   [&](CastHit /*any*/) { limit = -forever; });
        });
    return limit < 0;
  });
}

Hit Index::describe(const MovingCircle& shot, const CastHit& hit, PairOptions options) const {
  return describe_cast(shot, hit, {.tolerance = options.tolerance});
}

Hit Index::describe_cast(const MovingCircle& shot, const CastHit& hit,
                         const QueryOptions& options) const {
  const std::optional<Hit> found = checked_cast(
      shot, forever, options, [&](const Cast& cast) { return whole_hit(state(), cast, hit); });
  if (!found || exact::magnitude_bits(found->time) != exact::magnitude_bits(hit.time))
    throw InvalidInput("hit is not one of this shot, with this tolerance, in this index");
  return *found;
}

}  // namespace carom
