// Tracks by their definitions, in GMP's fractions, for every pair and every waypoint.
#pragma once

#include <carom/tracks.hpp>
#include <ostream>
#include <vector>

namespace carom {

inline bool operator==(const Encounter& p, const Encounter& q) {
  return p.a == q.a && p.b == q.b && p.enter == q.enter && p.exit == q.exit && p.time == q.time &&
         p.gap == q.gap && p.relation == q.relation;
}

std::ostream& operator<<(std::ostream& out, const Encounter& encounter);

namespace oracle {

struct TrackRow {
  std::uint32_t id;
  double t, x, y, r;
};
using TrackRows = std::vector<TrackRow>;

inline Tracks view_of(const TrackRows& rows) {
  return {{rows, &TrackRow::id},
          {rows, &TrackRow::t},
          {rows, &TrackRow::x},
          {rows, &TrackRow::y},
          {rows, &TrackRow::r}};
}

struct TrackAnswers {
  std::vector<Encounter> encounters;
  /// The least clearance, with `enter` and `exit` left at 0.
  std::optional<Encounter> nearest;
};

/// `second` is null for the pairs within `first`.
TrackAnswers track_answers(const TrackRows& first, const TrackRows* second,
                           const TrackOptions& options);

struct SolidState {
  Relation relation;
  /// It goes no lower than minus the radius. It is close, but not correctly rounded.
  double gap;
};

/// How one track stands to a solid at a time within its rows, which are in order.
SolidState solid_state(const TrackRows& track, double time, const Solid& solid, double tolerance);

}  // namespace oracle
}  // namespace carom
