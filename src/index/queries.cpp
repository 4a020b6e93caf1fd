#include "index/queries.hpp"

#include <algorithm>

#include "index/volley.hpp"
#include "index/walk.hpp"
#include "pair/answers.hpp"
#include "pair/filter_bounds.hpp"
#include "support/math.hpp"

namespace carom::index {
namespace {

bool collides_with(const Circle& circle, const MovingCircle& target, double tolerance) {
  return collides(circle, target, {tolerance});
}
bool collides_with(const Circle& circle, const Wall& target, double tolerance) {
  return pair::wall_relation(circle, target, tolerance) != Relation::separate;
}

double gap_to(const Circle& circle, const MovingCircle& target) {
  return pair::contact(circle, target, 0).gap;
}
double gap_to(const Circle& circle, const Wall& target) {
  return pair::wall_contact(circle, target, 0).gap;
}

double time_to(const Cast& cast, const MovingCircle& target, double until) {
  return pair::first_hit_time(cast.shot, target, until,
                              {cast.options.tolerance, cast.options.start});
}
double time_to(const Cast& cast, const Wall& target, double until) {
  return pair::first_wall_hit_time(cast.shot, target, until,
                                   {cast.options.tolerance, cast.options.wall_start});
}

bool hits(const Cast& cast, const MovingCircle& target) {
  return time_to(cast, target, cast.until) != forever;
}
bool hits(const Cast& cast, const Wall& target) {
  return pair::hits_wall(cast.shot, target, cast.until,
                         {cast.options.tolerance, cast.options.wall_start});
}

bool is_earlier(const CastHit& a, const CastHit& b) {
  return a.time != b.time ? a.time < b.time : a.target < b.target;
}

bool is_nearer(const Neighbour& a, const Neighbour& b) {
  return a.gap != b.gap ? a.gap < b.gap : a.target < b.target;
}

/// Calls `take(target, shape)` for what passes the sieve and could be met by `until`.
template <class Take>
void each_ahead(const Scene& scene, const Cast& cast, const double& until, const Take& take) {
  walk_path(scene, {cast.shot, cast.options.tolerance, cast.sieve.filter.mask}, until,
            cast.sieve.over(scene, take));
}

/// Keeps the hit on this target if it is the first so far.
template <class Shape>
void keep_first(const Cast& cast, Target target, const Shape& shape, CastHit& first) {
  const CastHit hit{target, time_to(cast, shape, first.time)};
  if (hit.time != forever && is_earlier(hit, first)) first = hit;
}

/// It orders after every hit within the window.
CastHit no_hit_by(double until) { return {{Kind::wall, Target().index}, until}; }

std::optional<CastHit> if_any(const CastHit& first) {
  return first.target.index == Target().index ? std::nullopt : std::optional(first);
}

/// One mask to cull by. A target may meet each by a different layer, so their overlap will not do.
std::uint32_t narrower(std::uint32_t a, std::uint32_t b) { return (a & b) == b ? b : a; }

}  // namespace

void collisions(const Scene& scene, const Circle& circle, const Sieve& sieve, double tolerance,
                std::vector<Target>& out) {
  out.clear();
  walk_overlaps(scene, circle, tolerance, sieve.filter.mask,
                sieve.over(scene, [&](Target target, const auto& shape) {
                  if (collides_with(circle, shape, tolerance)) out.push_back(target);
                }));
  if (out.size() > 1) std::sort(out.begin(), out.end());
}

void nearest(const Scene& scene, const Circle& circle, std::size_t k, const Sieve& sieve,
             std::vector<Neighbour>& out) {
  out.clear();
  if (k == 0) return;
  double limit = forever;
  // `out` is a heap, with the farthest on top.
  const auto try_target = [&](Target target, const auto& shape) {
    const Neighbour found{target, gap_to(circle, shape)};
    if (out.size() == k) {
      if (!is_nearer(found, out.front())) return;
      std::pop_heap(out.begin(), out.end(), is_nearer);
      out.pop_back();
    }
    out.push_back(found);
    std::push_heap(out.begin(), out.end(), is_nearer);
    // A gap that has overflowed says nothing of how far its target is.
    if (out.size() == k && math::is_finite(out.front().gap)) limit = out.front().gap;
  };
  walk_near(scene, circle, sieve.filter.mask, limit, sieve.over(scene, try_target));
  std::sort_heap(out.begin(), out.end(), is_nearer);
}

std::optional<CastHit> first_hit(const Scene& scene, const Cast& cast) {
  CastHit first = no_hit_by(cast.until);
  each_ahead(scene, cast, first.time,
             [&](Target target, const auto& shape) { keep_first(cast, target, shape, first); });
  return if_any(first);
}

void all_hits(const Scene& scene, const Cast& cast, std::vector<CastHit>& out) {
  out.clear();
  each_ahead(scene, cast, cast.until, [&](Target target, const auto& shape) {
    const double time = time_to(cast, shape, cast.until);
    if (time != forever) out.push_back({target, time});
  });
  std::sort(out.begin(), out.end(), is_earlier);
}

bool any_hit(const Scene& scene, const Cast& cast) {
  double until = cast.until;
  each_ahead(scene, cast, until, [&](Target /*target*/, const auto& shape) {
    if (hits(cast, shape)) until = -forever;
  });
  return until < 0;
}

void first_hits(const Scene& scene, const input::View& shots, double until, const Sieve& sieve,
                const QueryOptions& options, std::span<const Target> already_hit,
                std::span<std::optional<CastHit>> out) {
  const std::size_t each = shots.size == 0 ? 0 : already_hit.size() / shots.size;
  const bool filtered = shots.is_filtered();
  const auto sieve_of = [&](std::size_t slot) {
    return Sieve{filtered ? filter_of(shots, slot) : sieve.filter,
                 already_hit.subspan(slot * each, each), &sieve};
  };

  Volley volley;
  volley.tolerance = options.tolerance;
  volley.horizon = pair::horizon(until);
  std::uint32_t slots[Volley::capacity];
  bool crowded[Volley::capacity];
  for (std::size_t next = 0; next < shots.size;) {
    std::size_t count = 0;
    for (; next < shots.size && count < Volley::capacity; ++next) {
      out[next].reset();
      slots[count] = static_cast<std::uint32_t>(next);
      volley.masks[count] = narrower(shots.mask[next], options.mask);
      count += shots.layer[next] != 0 ? 1 : 0;
    }
    if (count == 0) break;
    volley.count = count;
    input::load_slots(shots, slots, count, volley.shots);

    if (volley.horizon < largest_size) {
      walk_volley(scene, volley, crowded, [&](std::size_t i, Target candidate) {
        const Sieve own = sieve_of(slots[i]);
        own.over(scene, [&](Target target, const auto& shape) {
          CastHit first = out[slots[i]].value_or(no_hit_by(until));
          keep_first({volley.shots.moving(i), until, own, options}, target, shape, first);
          out[slots[i]] = if_any(first);
        })(candidate);
      });
    } else {
      std::fill_n(crowded, count, true);
    }
    for (std::size_t i = 0; i < count; ++i) {
      if (!crowded[i]) continue;
      out[slots[i]] =
          first_hit(scene, {volley.shots.moving(i), until, sieve_of(slots[i]), options});
    }
  }
}

}  // namespace carom::index
