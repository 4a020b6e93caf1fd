// The queries of an Index, for input that is valid and arithmetic that is IEEE.
#pragma once

#include "index/scene.hpp"
#include "input/view.hpp"

namespace carom::index {

void collisions(const Scene& scene, const Circle& circle, const Sieve& sieve, double tolerance,
                std::vector<Target>& out);

void nearest(const Scene& scene, const Circle& circle, std::size_t k, const Sieve& sieve,
             std::vector<Neighbour>& out);

struct Cast {
  const MovingCircle& shot;
  double until;
  const Sieve& sieve;
  const QueryOptions& options;
};

std::optional<CastHit> first_hit(const Scene& scene, const Cast& cast);
void all_hits(const Scene& scene, const Cast& cast, std::vector<CastHit>& out);
bool any_hit(const Scene& scene, const Cast& cast);

/// `already_hit` has the same number of targets for each shot.
void first_hits(const Scene& scene, const input::View& shots, double until, const Sieve& sieve,
                const QueryOptions& options, std::span<const Target> already_hit,
                std::span<std::optional<CastHit>> out);

}  // namespace carom::index
