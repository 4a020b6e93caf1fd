// `least_clearance`: a branch and bound, in which the least gap so far is the broad phase's margin.
#include "exact/environment.hpp"
#include "tracks/broad_phase.hpp"

namespace carom {
namespace tracks {
namespace {

/// A double that is no less than the piece's least gap.
double upper_bound_of_gap(const Piece& piece, const TrackSet& set) {
  if (piece.gap.error < 0x1p-10 * math::abs(piece.gap.value))
    return piece.gap.value + piece.gap.error;
  const double gap = math::max(least_gap(piece, set, 0).gap, -math::largest);
  return gap + (0x1p-51 * math::abs(gap) + math::least_subnormal);
}

std::optional<Clearance> clearance_of(const Tracks& first, const Tracks* second,
                                      const TrackOptions& options) {
  return exact::with_ieee_arithmetic([&]() -> std::optional<Clearance> {
    const TrackSet set(first, second, options);
    std::optional<Piece> nearest;
    double margin = forever;
    each_nearer_pair(set, margin, options, [&](const Section& a, const Section& b, Window window) {
      each_piece(a, b, window, margin, [&](const Piece& piece) {
        if (nearest && !improves_on(piece, *nearest, set)) return;
        nearest = piece;
        margin = math::min(margin, upper_bound_of_gap(piece, set));
      });
    });
    if (!nearest) return std::nullopt;
    const Approach least = least_gap(*nearest, set, options.tolerance);
    return Clearance{nearest->a->id, nearest->b->id, least.time, least.gap, least.relation};
  });
}

}  // namespace
}  // namespace tracks

std::optional<Clearance> least_clearance(const Tracks& tracks, const TrackOptions& options) {
  return tracks::clearance_of(tracks, nullptr, options);
}

std::optional<Clearance> least_clearance_between(const Tracks& first, const Tracks& second,
                                                 const TrackOptions& options) {
  return tracks::clearance_of(first, &second, options);
}

}  // namespace carom
