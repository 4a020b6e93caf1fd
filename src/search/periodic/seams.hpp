// The search of one window, once the circles or their proxies lie in about one box. It is an open
// search for the pairs that meet without crossing a seam, and then a small one across each edge and
// corner, between ghosts of the circles there.
#pragma once

#include "search/engine.hpp"
#include "search/periodic/border.hpp"
#include "search/periodic/image_pairs.hpp"

namespace carom::search {

/// In each call, `placed` holds the proxies of one window, or the caller's own circles.
class SeamSearch {
 public:
  /// The bounds of the first few circles of each set.
  static SweptBounds sample(const PeriodicQuery& query, const Query& placed);

  /// Returns the bounds of all the circles, and lists those that are likely to be near a seam.
  SweptBounds scan(Engine& engine, const PeriodicQuery& query, const Query& placed,
                   const SweptBounds& sampled);

  /// Call it after `scan`. `are_exact` promises that no proxy is padded.
  void search(Engine& engine, const PeriodicQuery& query, const Query& placed, bool are_exact);

 private:
  void list_borders(Engine& engine, const PeriodicQuery& query, const Query& placed,
                    const Extents& outer);
  void search_across(Engine& engine, const PeriodicQuery& query, const Query& placed,
                     ImageShift shift);

  std::array<Border, 2> borders_;
  /// The borders are complete if these hold every AABB.
  Extents expected_;
  SweptBounds bounds_;
  std::array<Ghosts, 2> ghosts_;
};

}  // namespace carom::search
