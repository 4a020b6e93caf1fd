// A layout as the solver sees it: live circles only, scaled by a power of two so that no square
// overflows, and with half of the gap added to each radius and to the container.
#pragma once

#include <carom/circles.hpp>
#include <carom/search.hpp>
#include <carom/solids.hpp>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "exact/vector.hpp"
#include "input/collision_filter.hpp"
#include "support/function_ref.hpp"
#include "support/math.hpp"

namespace carom::separation {

using Point = exact::Vector<double>;

/// The solver's lengths lie between the inverse of this and this, so their cubes are in range.
inline constexpr double longest = 0x1p300;

struct Particle {
  /// The centre is `home + shift`. Kept apart, a small shift stays precise far from the origin.
  Point home{};
  Point shift{};
  double r = 0;
  /// Extra room, for subnormal rounding, or where the exact test has failed in spite of a margin.
  double grain = 0;
  input::CollisionFilter filter{};
  std::uint32_t slot = 0;
  /// Whether it has overlapped or moved. Two that have not are left as close as they are.
  bool awake = false;
  /// Whether its radius and the gap are both 0.
  bool is_point = false;
};

struct Layout {
  /// The first `disc_count` are not points, and the rest are.
  std::vector<Particle> particles;
  std::uint32_t disc_count = 0;
  std::optional<Box> box;
  std::optional<Circle> rim;
  /// No larger circle fits in the container.
  double inradius = forever;
  /// The caller's largest double, which no coordinate may pass.
  double bound = forever;
  bool is_filtered = false;
};

/// A bound on how far the centre moves when it is rounded to the caller's doubles.
inline double rounding_of(const Particle& particle) {
  return 0x1p-53 * (math::abs(particle.home.x) + math::abs(particle.home.y) +
                    math::abs(particle.shift.x) + math::abs(particle.shift.y));
}

/// The radius, or what stands in for it if the circle is finer than the doubles around it.
inline double size_of(const Particle& particle) {
  return math::max(particle.r + particle.grain + rounding_of(particle), 1 / longest);
}

inline Point offset_between(const Particle& a, const Particle& b) {
  return (b.home - a.home) + (b.shift - a.shift);
}

/// Visits the pairs that collide among `circles`, of which there is one for each particle. Two
/// points cannot overlap, and many on one spot would make n² pairs, so theirs are not sought.
/// It throws TooManyPairs for a pile, so that memory stays in proportion to the circles.
inline void for_each_pair(const Layout& layout, std::span<const Circle> circles, double tolerance,
                          Searcher& searcher, FunctionRef<void(Pair)> visit) {
  const auto view = [&](std::size_t first, std::size_t count) {
    if (!layout.is_filtered) return Circles(circles.subspan(first, count));
    const input::CollisionFilter& filter = layout.particles[first].filter;
    return Circles(circles.subspan(first, count), {{&filter.layer, count, sizeof(Particle)},
                                                   {&filter.mask, count, sizeof(Particle)},
                                                   {&filter.group, count, sizeof(Particle)}});
  };
  const std::uint32_t discs = layout.disc_count;
  const auto most_pairs = static_cast<std::size_t>(
      math::min<std::uint64_t>(1'000'000 + std::uint64_t{64} * circles.size(), 0xFFFFFFFF));
  const SearchOptions options{.tolerance = tolerance, .max_pairs = most_pairs};
  for (const Pair pair : searcher.find_collisions(view(0, discs), options)) visit(pair);
  if (discs == circles.size()) return;
  for (const Pair pair : searcher.find_collisions_between(
           view(0, discs), view(discs, circles.size() - discs), options)) {
    visit({pair.a, discs + pair.b});
  }
}

/// A point in the square from -1 to 1 that depends only on the seed, by multiplicative hashing.
inline Point jitter(std::uint64_t seed) {
  for (int round = 0; round < 3; ++round) seed = (seed ^ (seed >> 29)) * 0x9E3779B97F4A7C15 + 1;
  return {static_cast<double>(seed >> 40) * 0x1p-23 - 1,
          static_cast<double>((seed >> 16) & 0xFFFFFF) * 0x1p-23 - 1};
}

}  // namespace carom::separation
