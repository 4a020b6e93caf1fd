// `Index::first_hits`, the first hit of each of many shots. Short shots go through the BVH together
// by packet traversal. Those that have many candidates are cast one at a time.
#include <algorithm>
#include <string>

#include "exact/environment.hpp"
#include "index/queries/cast.hpp"
#include "index/traversal/packet.hpp"
#include "pair/filter_bounds.hpp"

namespace carom {
namespace index {
namespace {

/// Either mask will do to cull by, and this picks the one that culls more. Their intersection will
/// not do, because a target may match each mask by a different layer.
std::uint32_t narrower(std::uint32_t a, std::uint32_t b) { return (a & b) == b ? b : a; }

/// `already_hit` has the same number of targets for each shot.
void cast_all(const Contents& contents, const input::View& shots, double until,
              const QueryFilter& filter, const QueryOptions& options,
              std::span<const Target> already_hit, std::span<std::optional<CastHit>> out) {
  const std::size_t each = shots.size == 0 ? 0 : already_hit.size() / shots.size;
  const bool filtered = shots.is_filtered();
  const auto filter_for = [&](std::size_t slot) {
    return QueryFilter{filtered ? filter_of(shots, slot) : filter.own,
                       already_hit.subspan(slot * each, each), &filter};
  };

  Packet packet;
  packet.tolerance = options.tolerance;
  packet.frozen = options.hold_still;
  packet.horizon = pair::horizon(until);
  std::uint32_t slots[Packet::capacity];
  bool diverged[Packet::capacity];
  for (std::size_t next = 0; next < shots.size;) {
    std::size_t count = 0;
    for (; next < shots.size && count < Packet::capacity; ++next) {
      out[next].reset();
      slots[count] = static_cast<std::uint32_t>(next);
      packet.masks[count] = narrower(shots.mask[next], options.mask);
      count += shots.layer[next] != 0 ? 1 : 0;
    }
    if (count == 0) break;
    packet.count = count;
    input::load_slots(shots, slots, count, packet.shots);

    if (packet.horizon < largest_size) {
      traverse_packet(contents.bvhs(), packet, diverged, [&](std::size_t i, Target candidate) {
        const QueryFilter own = filter_for(slots[i]);
        const auto take = [&](const auto&... met) {
          CastHit first = out[slots[i]].value_or(no_hit_by(until));
          keep_first({packet.shots.moving(i), until, own, options}, met..., first);
          out[slots[i]] = if_any(first);
        };
        own.visitor(contents, take, take)(candidate);
      });
    } else {
      std::fill_n(diverged, count, true);
    }
    for (std::size_t i = 0; i < count; ++i) {
      if (!diverged[i]) continue;
      out[slots[i]] =
          first_hit(contents, {packet.shots.moving(i), until, filter_for(slots[i]), options});
    }
  }
}

}  // namespace
}  // namespace index

void Index::first_hits(const Circles& shots, double until, std::span<std::optional<CastHit>> out,
                       const QueryOptions& options, std::span<const Target> already_hit) const {
  const input::View view(shots, input::Fields::moving, "shots");
  input::check_until(until);
  input::check_shape(view);
  const index::QueryFilter filter = index::checked_filter(options);
  const std::size_t each = view.size == 0 ? 0 : already_hit.size() / view.size;
  const auto reject = [&](const char* name, std::size_t size, const char* advice) {
    throw InvalidInput(name + (" has " + std::to_string(size)) + " elements for " +
                       std::to_string(view.size) + " shots" + advice);
  };
  if (out.size() != view.size) reject("out", out.size(), "");
  if (already_hit.size() != each * view.size)
    reject("already_hit", already_hit.size(), ": give each as many");

  exact::with_ieee_arithmetic([&] {
    input::check_values(view);
    index::cast_all(state(), view, until, filter, options, already_hit, out);
  });
}

}  // namespace carom
