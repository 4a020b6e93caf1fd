// The queries of an Index, for input that is valid and arithmetic that is IEEE.
#pragma once

#include "index/scene.hpp"

namespace carom::indexing {

void collisions(const Scene& scene, const Circle& circle, const Sieve& sieve, double tolerance,
                std::vector<Target>& out);

void nearest(const Scene& scene, const Circle& circle, std::size_t k, const Sieve& sieve,
             std::vector<Neighbour>& out);

struct Cast {
  MovingCircle shot;
  double until;
  const Sieve& sieve;
  const QueryOptions& options;
};

std::optional<CastHit> first_hit(const Scene& scene, const Cast& cast);
void all_hits(const Scene& scene, const Cast& cast, std::vector<CastHit>& out);
bool any_hit(const Scene& scene, const Cast& cast);

}  // namespace carom::indexing
