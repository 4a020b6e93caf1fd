// What every query shares: its checked options, and the step from a candidate to its shape.
#pragma once

#include <span>

#include "index/contents.hpp"
#include "index/solids/solid_tests.hpp"
#include "input/checks.hpp"

namespace carom::index {

/// Which targets a query sees.
struct QueryFilter {
  input::CollisionFilter own;
  std::span<const Target> ignored;
  /// For one shot of a batch, the filter of the whole batch. A target must pass both.
  const QueryFilter* outer = nullptr;

  [[nodiscard]] bool passes(Target target, input::CollisionFilter its) const {
    for (const QueryFilter* filter = this; filter; filter = filter->outer) {
      if (!may_meet(filter->own, its)) return false;
      for (const Target& other : filter->ignored) {
        if (other == target) return false;
      }
    }
    return true;
  }

  /// Makes a visitor for a traversal. For each candidate that passes, it calls `take(target,
  /// shape)` with a `MovingCircle` or a `Wall`, or else `take_solid` with a `SolidView`.
  template <class Take, class TakeSolid>
  auto visitor(const Contents& contents, Take take, TakeSolid take_solid) const {
    return [this, &contents, take, take_solid](Target target) {
      if (target.kind == Kind::circle) {
        const CircleSet::Item& item = contents.circles.items()[target.index];
        if (passes(target, item.filter)) take(target, item.shape);
        return;
      }
      const Level::Item& item = contents.level.items()[target.index];
      if (!passes(target, item.filter)) return;
      if (item.type == SolidType::wall) return take(target, item.shape);
      take_solid(SolidView{contents.level, target.index, *this});
    };
  }
};

/// Throws InvalidInput if the options are bad.
inline QueryFilter checked_filter(const QueryOptions& options) {
  input::check(HitOptions{options.tolerance, options.start});
  input::check(HitOptions{0, options.wall_start});
  return {{options.layer, options.mask, options.group}, options.ignore};
}

}  // namespace carom::index
