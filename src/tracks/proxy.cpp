// The centre of a proxy follows the section's chord. On each leg the distance from the track to the
// chord is convex, so it is greatest at a waypoint or at an end of the window.
#include "tracks/proxy.hpp"

namespace carom::tracks {
namespace {

/// No sum below exceeds 100 times the largest input.
constexpr double proxy_scale = 0x1p-8;

/// Judgements. The chord of a track that exists for a smaller share of the window would be extended
/// to places where the track never is, so its proxy stands still.
constexpr double least_share = 0.125;
constexpr std::size_t most_tight_legs = 32;

}  // namespace

Proxy proxy_of(const Section& section, Window window, double margin) {
  const Window life = section.clip(window);
  const Leg first = section.leg_from(section.first);
  const Leg last = section.leg_from(section.last - math::min<std::size_t>(1, section.legs()));
  const Place start = first.place_at(life.from, proxy_scale);
  const Place end = last.place_at(life.to, proxy_scale);
  const double enters = share_of(window, life.from);
  const double leaves = share_of(window, life.to);
  const bool lasts = leaves - enters >= least_share;
  const Place velocity = lasts ? (end - start) / (leaves - enters) : Place{0, 0};
  const Place origin = lasts ? start - velocity * enters : (start + end) * 0.5;

  double squared = 0;
  double taxicab = 0;
  const auto enclose = [&](Place place, double share) {
    const Place off = place - (origin + velocity * share);
    squared = math::max(squared, dot(off, off));
    taxicab = math::max(taxicab, taxicab_length(off));
  };
  enclose(start, enters);
  enclose(end, leaves);
  for (const Waypoint* at = section.first + 1; at < section.last; ++at)
    enclose(place_of(*at) * proxy_scale, share_of(window, at->t));
  // The Euclidean length is the tighter, but its square can overflow or underflow.
  const double deviation = squared > 0x1p-900 && squared < forever ? std::sqrt(squared) : taxicab;

  // No gap is as much as four times the largest double, so that can stand for an infinite margin.
  const double half_margin =
      math::min(margin * (proxy_scale / 2), math::largest * (2 * proxy_scale));
  const double radius = section.track->r * proxy_scale;
  const double reach = math::max(0.0, radius + half_margin);
  double magnitude = taxicab_length(origin) + taxicab_length(velocity) + deviation + radius + reach;
  for (const Waypoint* at : {first.from, first.to, last.from, last.to})
    magnitude += taxicab_length(place_of(*at) * proxy_scale);
  // As in `rough_error`, the roundings come to less than 20u of the magnitude.
  const double slack = 0x1p-47 * magnitude + 0x1p-1060;
  const bool is_straight = section.legs() <= 1 || deviation <= math::max(radius, reach / 8);
  return {{origin.x, origin.y, reach + deviation + slack, velocity.x, velocity.y},
          lasts && is_straight && section.legs() <= most_tight_legs && margin != forever};
}

}  // namespace carom::tracks
