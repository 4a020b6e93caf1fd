#include "index/queries.hpp"

#include "index/walk.hpp"
#include "pair/answers.hpp"

namespace carom::indexing {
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

bool is_earlier(const CastHit& a, const CastHit& b) {
  return a.time != b.time ? a.time < b.time : a.target < b.target;
}

bool is_nearer(const Neighbour& a, const Neighbour& b) {
  return a.gap != b.gap ? a.gap < b.gap : a.target < b.target;
}

/// `take(hit)` returns the new end of the window, or a negative one to stop.
template <class Take>
void each_hit(const Scene& scene, const Cast& cast, const Take& take) {
  const Outline probe = outline_of(cast.shot, scene.origin, cast.options.tolerance);
  double until = cast.until;
  const auto try_target = [&](Target target, const auto& shape) {
    const double time = time_to(cast, shape, until);
    if (time != forever) until = take(CastHit{target, time});
  };
  scene.each_stock([&](const auto& stock) {
    if (until < 0) return;
    walk_path(stock.tree, probe, cast.sieve.more_tags.mask, until,
              cast.sieve.over(stock, try_target));
  });
}

}  // namespace

void collisions(const Scene& scene, const Circle& circle, const Sieve& sieve, double tolerance,
                std::vector<Target>& out) {
  out.clear();
  const Outline probe = outline_of(circle, scene.origin, tolerance);
  const auto try_target = [&](Target target, const auto& shape) {
    if (collides_with(circle, shape, tolerance)) out.push_back(target);
  };
  scene.each_stock([&](const auto& stock) {
    walk_overlaps(stock.tree, probe, sieve.tags.mask, sieve.over(stock, try_target));
  });
  if (out.size() > 1) std::sort(out.begin(), out.end());
}

void nearest(const Scene& scene, const Circle& circle, std::size_t k, const Sieve& sieve,
             std::vector<Neighbour>& out) {
  out.clear();
  if (k == 0) return;
  const Outline probe = outline_of(MovingCircle{circle.x, circle.y}, scene.origin);
  double limit = forever;
  // `out` is a heap, with the farthest on top.
  const auto try_target = [&](Target target, const auto& shape) {
    out.push_back({target, gap_to(circle, shape)});
    std::push_heap(out.begin(), out.end(), is_nearer);
    if (out.size() > k) {
      std::pop_heap(out.begin(), out.end(), is_nearer);
      out.pop_back();
    }
    // A gap that has overflowed says nothing of how far its target is.
    if (out.size() == k && std::isfinite(out.front().gap)) limit = out.front().gap;
  };
  scene.each_stock([&](const auto& stock) {
    walk_near(stock.tree, probe, circle.r, sieve.tags.mask, limit, sieve.over(stock, try_target));
  });
  std::sort_heap(out.begin(), out.end(), is_nearer);
}

std::optional<CastHit> first_hit(const Scene& scene, const Cast& cast) {
  CastHit first{{}, forever};
  each_hit(scene, cast, [&](const CastHit& hit) {
    if (is_earlier(hit, first)) first = hit;
    return hit.time;
  });
  return first.time == forever ? std::nullopt : std::optional(first);
}

void all_hits(const Scene& scene, const Cast& cast, std::vector<CastHit>& out) {
  out.clear();
  each_hit(scene, cast, [&](const CastHit& hit) {
    out.push_back(hit);
    return cast.until;
  });
  std::sort(out.begin(), out.end(), is_earlier);
}

bool any_hit(const Scene& scene, const Cast& cast) {
  bool found = false;
  each_hit(scene, cast, [&](const CastHit& /*hit*/) {
    found = true;
    return -1.0;
  });
  return found;
}

}  // namespace carom::indexing
