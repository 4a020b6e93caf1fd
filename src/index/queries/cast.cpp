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

/// Calls `take(target, shape)` for what passes the filter and could be hit by `until`. `take` may
/// lower `until`.
template <class Take>
void each_candidate(const Contents& contents, const Cast& cast, const double& until,
                    const Take& take) {
  traverse_sweep(contents, {cast.shot, cast.options.tolerance, cast.filter.own.mask}, until,
                 cast.filter.visitor(contents, take));
}

bool hits(const Cast& cast, const MovingCircle& target) {
  return time_to(cast, target, cast.until) != forever;
}
bool hits(const Cast& cast, const Wall& target) {
  return pair::hits_wall(cast.shot, target, cast.until,
                         {cast.options.tolerance, cast.options.wall_start});
}

}  // namespace

std::optional<CastHit> index::first_hit(const Contents& contents, const Cast& cast) {
  CastHit first = no_hit_by(cast.until);
  each_candidate(contents, cast, first.time,
                 [&](Target target, const auto& shape) { keep_first(cast, target, shape, first); });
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
    each_candidate(state(), cast, until, [&](Target target, const auto& shape) {
      const double time = time_to(cast, shape, until);
      if (time != forever) out.push_back({target, time});
    });
    compact_sort(out.begin(), out.end(), index::is_earlier);
  });
}

bool Index::any_hit(const MovingCircle& shot, double until, const QueryOptions& options) const {
  return checked_cast(shot, until, options, [&](const Cast& cast) {
    double limit = until;
    each_candidate(state(), cast, limit, [&](Target /*target*/, const auto& shape) {
      if (hits(cast, shape)) limit = -forever;
    });
    return limit < 0;
  });
}

Hit Index::describe(const MovingCircle& shot, const CastHit& hit, PairOptions options) const {
  input::check(shot, "shot");
  const HitOptions same{options.tolerance};
  const std::optional<Hit> found =
      hit.target.kind == Kind::wall
          ? first_wall_hit(shot, state().walls.live_shape(hit.target.index), forever, same)
          : carom::first_hit(shot, state().circles.live_shape(hit.target.index), forever, same);
  if (!found || exact::magnitude_bits(found->time) != exact::magnitude_bits(hit.time)) {
    throw InvalidInput("hit is not one of this shot, with this tolerance, in this index");
  }
  return *found;
}

}  // namespace carom
