// `Index::nearest`, the k-nearest-neighbour query, by branch and bound: a heap holds the best k so
// far, and the traversal skips whatever is farther than the worst of them.
#include <algorithm>

#include "exact/environment.hpp"
#include "index/queries/query_filter.hpp"
#include "index/traversal/traversal.hpp"
#include "pair/answers.hpp"
#include "support/math.hpp"

namespace carom {
namespace {

double gap_to(const Circle& circle, const MovingCircle& target) {
  return pair::contact(circle, target, 0).gap;
}
double gap_to(const Circle& circle, const Wall& target) {
  return pair::wall_contact(circle, target, 0).gap;
}

bool is_nearer(const Neighbour& a, const Neighbour& b) {
  return a.gap != b.gap ? a.gap < b.gap : a.target < b.target;
}

}  // namespace

void Index::nearest(const Circle& circle, std::size_t k, std::vector<Neighbour>& out,
                    const QueryOptions& options) const {
  input::check(circle, "circle");
  const index::QueryFilter filter = index::checked_filter(options);
  out.clear();
  if (k == 0) return;
  double limit = forever;
  // `out` is a heap, with the farthest on top.
  const auto keep_if_near = [&](Neighbour found) {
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
  const auto try_target = [&](Target target, const auto& shape) {
    keep_if_near({target, gap_to(circle, shape)});
  };
  const auto try_solid = [&](const index::SolidView& solid) {
    each_neighbour(solid, circle, limit, keep_if_near);
  };
  const index::Contents& contents = state();
  exact::with_ieee_arithmetic([&] {
    traverse_nearest(contents.bvhs(), circle, options.mask, limit,
                     filter.visitor(contents, try_target, try_solid));
    std::sort_heap(out.begin(), out.end(), is_nearer);
  });
}

}  // namespace carom
