// A ray cast or circle cast, as the single and the batched queries share it.
#pragma once

#include <optional>

#include "index/queries/query_filter.hpp"
#include "pair/answers.hpp"

namespace carom::index {

struct Cast {
  const MovingCircle& shot;
  double until;
  const QueryFilter& filter;
  const QueryOptions& options;

  [[nodiscard]] HitOptions for_walls() const { return {options.tolerance, options.wall_start}; }
};

/// The time of impact, or `forever` if there is none by `until`.
inline double time_to(const Cast& cast, const MovingCircle& target, double until) {
  const HitOptions options{cast.options.tolerance, cast.options.start};
  if (cast.options.hold_still)
    return pair::first_hit_time(cast.shot, Circle(target), until, options);
  return pair::first_hit_time(cast.shot, target, until, options);
}
inline double time_to(const Cast& cast, const Wall& target, double until) {
  return pair::first_wall_hit_time(cast.shot, target, until, cast.for_walls());
}

inline bool is_earlier(const CastHit& a, const CastHit& b) {
  return a.time != b.time ? a.time < b.time : a.target < b.target;
}

/// Replaces `first` by the hit on this target, if that is earlier.
template <class Shape>
void keep_first(const Cast& cast, Target target, const Shape& shape, CastHit& first) {
  const CastHit hit{target, time_to(cast, shape, first.time)};
  if (hit.time != forever && is_earlier(hit, first)) first = hit;
}

inline void keep_first(const Cast& cast, const SolidView& solid, CastHit& first) {
  each_hit(solid, cast.shot, first.time, cast.for_walls(), [&](CastHit hit) {
    if (is_earlier(hit, first)) first = hit;
  });
}

/// A placeholder that orders after every hit within the window.
inline CastHit no_hit_by(double until) { return {{Kind::wall, Target().index}, until}; }

/// None if `first` is still the placeholder.
inline std::optional<CastHit> if_any(const CastHit& first) {
  return first.target.index == Target().index ? std::nullopt : std::optional(first);
}

/// `Index::first_hit`, for input that is valid and arithmetic that is IEEE.
std::optional<CastHit> first_hit(const Contents& contents, const Cast& cast);

}  // namespace carom::index
