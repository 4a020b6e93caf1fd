// `Index::collisions`, the overlap query: everything that a circle collides with at time 0.
#include "exact/environment.hpp"
#include "index/queries/query_filter.hpp"
#include "index/traversal/traversal.hpp"
#include "pair/answers.hpp"
#include "support/sort.hpp"

namespace carom {
namespace {

bool collides_with(const Circle& circle, const MovingCircle& target, double tolerance) {
  // The public call begins with a filter that is quicker than the stages of `pair::relation`.
  return collides(circle, target, {tolerance});
}
bool collides_with(const Circle& circle, const Wall& target, double tolerance) {
  return pair::wall_relation(circle, target, tolerance) != Relation::separate;
}

}  // namespace

void Index::collisions(const Circle& circle, std::vector<Target>& out,
                       const QueryOptions& options) const {
  input::check(circle, "circle");
  const index::QueryFilter filter = index::checked_filter(options);
  const auto keep_if_colliding = [&](Target target, const auto& shape) {
    if (collides_with(circle, shape, options.tolerance)) out.push_back(target);
  };
  const auto try_solid = [&](const index::SolidView& solid) {
    each_collision(solid, circle, options.tolerance, [&](Target found) { out.push_back(found); });
  };
  const index::Contents& contents = state();
  out.clear();
  exact::with_ieee_arithmetic([&] {
    traverse_overlaps(contents.bvhs(), circle, options.tolerance, options.mask,
                      filter.visitor(contents, keep_if_colliding, try_solid));
  });
  if (out.size() > 1) compact_sort(out.begin(), out.end());
}

}  // namespace carom
