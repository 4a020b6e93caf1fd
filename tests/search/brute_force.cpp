#include "search/brute_force.hpp"

#include <algorithm>
#include <tuple>

#include "support/targets.hpp"

namespace carom::test {

bool allowed(const scenes::Body& a, const scenes::Body& b) {
  return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0 && (a.group == 0 || a.group != b.group);
}

std::vector<PairHit> brute_force(const Crowd& first, const Crowd* second, double until,
                                 HitOptions options) {
  const Crowd& others = second != nullptr ? *second : first;
  std::vector<PairHit> hits;
  std::vector<double> times;
  for (std::uint32_t a = 0; a < first.circles.size(); ++a) {
    const std::uint32_t from = second != nullptr ? 0 : a + 1;
    const auto row = std::span(others.circles).subspan(from);
    times.resize(row.size());
    batch::first_hit_time(std::span(first.circles).subspan(a, 1), row, times, until, options);
    for (std::uint32_t k = 0; k < row.size(); ++k) {
      if (times[k] != forever && allowed(first[a], others[from + k])) {
        hits.push_back({a, from + k, times[k]});
      }
    }
  }
  std::stable_sort(hits.begin(), hits.end(), [](PairHit p, PairHit q) { return p.time < q.time; });
  return hits;
}

testing::AssertionResult same(std::span<const PairHit> found, std::span<const PairHit> expected) {
  const auto tied = [](const PairHit& hit) { return std::tuple(hit.a, hit.b, hit.time); };
  for (std::size_t i = 0; i < std::min(found.size(), expected.size()); ++i) {
    if (tied(found[i]) != tied(expected[i])) {
      return testing::AssertionFailure()
             << "at " << i << " of " << found.size() << ": "
             << testing::PrintToString(tied(found[i])) << " for "
             << testing::PrintToString(tied(expected[i])) << " of " << expected.size();
    }
  }
  if (found.size() == expected.size()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << found.size() << " pairs for " << expected.size();
}

testing::AssertionResult same(std::span<const Pair> found, std::span<const PairHit> expected) {
  std::vector<PairHit> hits;
  for (const Pair& pair : found) hits.push_back({pair.a, pair.b, 0});
  return same(hits, expected);
}

std::size_t expect_brute_force(const Crowd& first, const Crowd* second, HitOptions options) {
  const auto hits = brute_force(first, second, first.until, options);
  auto collisions = brute_force(first, second, 0, {.tolerance = options.tolerance});
  // A hit's time can also round down to 0.
  std::erase_if(collisions, [&](const PairHit& hit) {
    return !collides(first.circles[hit.a], (second != nullptr ? *second : first).circles[hit.b],
                     {options.tolerance});
  });
  const SearchOptions search{.tolerance = options.tolerance, .start = options.start};
  Searcher searcher;
  for_each_target([&] {
    if (second == nullptr) {
      EXPECT_TRUE(same(searcher.find_collisions(first.view(), search), collisions));
      EXPECT_TRUE(same(searcher.find_hits(first.view(), first.until, search), hits));
    } else {
      EXPECT_TRUE(same(find_collisions_between(first.view(), second->view(), search), collisions));
      EXPECT_TRUE(same(find_hits_between(first.view(), second->view(), first.until, search), hits));
    }
  });
  return hits.size();
}

Crowd slice(const Crowd& crowd, std::size_t first, std::size_t end) {
  const auto part = [&]<class T>(const std::vector<T>& all) {
    return all.empty() ? all : std::vector<T>(all.data() + first, all.data() + end);
  };
  return {part(crowd.circles), part(crowd.layers), part(crowd.masks), part(crowd.groups),
          crowd.until};
}

}  // namespace carom::test
