// The world's inner loops, in vector code for the best instruction set at hand.
#pragma once

#include <cstdint>
#include <span>

#include "world/neighbours/aabb_tree.hpp"
#include "world/neighbours/short_list.hpp"
#include "world/state/world_state.hpp"

namespace carom::world {

struct EarliestBounce {
  /// From the later start of the two flights.
  double delay = 0;
  Partner partner;
};

/// Asks for the earliest bounce of a disc with any of its short list, if that comes within `within`
/// of the start of its flight. If none does, the result is `within` and the disc itself.
struct BounceQuery {
  /// How many may be asked at once. It is a judgement: a processor can overlap only a few.
  static constexpr std::size_t most_at_once = 4;

  const ShortList* list;
  std::uint32_t count;
  double within;
};

struct Kernels {
  /// It gives the same bits as time_of_impact.hpp, but ignores pair states and last partners. A
  /// partner refers to nothing if the scalar code must decide: for two times that are too close to
  /// call, or a pair that needs the exact calls.
  void (*earliest_bounces)(const WorldState& state, std::span<const BounceQuery> queries,
                           EarliestBounce* out);

  /// For each of the nodes, appends the ids in its lanes whose keys overlap `aabb`. It returns the
  /// new end, or null once that is past `limit`. It may write two nodes' worth of ids beyond
  /// `limit`.
  std::uint32_t* (*append_overlapping)(const AabbTree::Node* all,
                                       std::span<const std::uint32_t> nodes, const Aabb& aabb,
                                       std::uint32_t* out, const std::uint32_t* limit);

  /// The places in the list that hold this partner, one bit each.
  std::uint32_t (*places_of)(const ShortList& list, Partner partner);

  /// Drops the discs that the list holds in this image, and returns their places, one bit each.
  std::uint32_t (*drop_listed)(const ShortList& list, PeriodicImage image,
                               std::span<std::uint32_t>& discs);

  /// Of 64 values, bit k is set if value k is at most `limit`.
  std::uint64_t (*at_most)(const double* values, double limit);
};

const Kernels& kernels();

}  // namespace carom::world
