// Circles that follow timed waypoints, such as robots' plans and recorded pedestrians. Verdicts are
// exact, and every time and gap is correctly rounded. docs/tracks.md gives the rules.
#pragma once

#include <carom/circles.hpp>
#include <carom/index.hpp>
#include <carom/pair.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace carom {

/// A table of waypoints, with its rows in any order: `{.id = ids, .t = ts, .x = xs, .y = ys, .r =
/// 0.5}`. The rows with one id are a track, which runs straight from each waypoint to the next in
/// time. They must have one radius, and one place at each time. Like `Columns`, it copies nothing.
struct Tracks {
  Column<std::uint32_t> id;
  Column<double> t;
  Column<double> x;
  Column<double> y;
  Column<double> r;
};

struct TrackOptions {
  /// An encounter lasts while the true gap is at most this.
  double tolerance = 0;
  /// Whether a track stands at its first waypoint before it starts, and at its last after it ends.
  bool hold = false;
  /// A track does not exist between two waypoints that are more than this apart in time.
  double max_gap = forever;
  /// The layers of the walls and solids that `find_wall_encounters` sees.
  std::uint32_t mask = 0xFFFFFFFF;
  /// A search that would find more throws TooManyPairs, rather than fill the memory. So does any
  /// call, if the pairs that are near at one time exceed both this and 50 million.
  std::size_t max_encounters = 10'000'000;
};

/// A maximal interval of time in which two things collide. It may be one instant. With `hold`,
/// `enter` and `time` may be -forever, and `exit` may be forever.
struct Encounter {
  /// A track's id.
  std::uint32_t a = 0;
  /// Another's, or the `index` of a `Target` of `Kind::wall`.
  std::uint32_t b = 0;
  double enter = 0;
  double exit = 0;
  /// The earliest time at which the gap is least.
  double time = 0;
  /// The gap at the true, unrounded time. Its sign is exact.
  double gap = 0;
  Relation relation = Relation::touching;
};

/// The two tracks that come nearest, when they first do so, and their gap then.
struct Clearance {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  double time = 0;
  double gap = 0;
  Relation relation = Relation::separate;
};

/// Every encounter, with a < b, ordered by (enter, a, b).
[[nodiscard]] std::vector<Encounter> find_encounters(const Tracks& tracks,
                                                     const TrackOptions& options = {});

/// The same, with a in `first` and b in `second`.
[[nodiscard]] std::vector<Encounter> find_encounters_between(const Tracks& first,
                                                             const Tracks& second,
                                                             const TrackOptions& options = {});

/// The same, against the walls and solids of an index, but not its circles. A tile map is one
/// solid, and b is then a solid tile that is nearest at `time`. The gap to a box, polygon or map
/// goes no lower than -r, where the centre reaches it, but `relation` takes the whole depth into
/// account.
[[nodiscard]] std::vector<Encounter> find_wall_encounters(const Tracks& tracks, const Index& level,
                                                          const TrackOptions& options = {});

/// The least gap between any two tracks at any time. Of equal gaps it is the first by (time, a, b).
/// There is none if no two tracks exist at one time.
[[nodiscard]] std::optional<Clearance> least_clearance(const Tracks& tracks,
                                                       const TrackOptions& options = {});

[[nodiscard]] std::optional<Clearance> least_clearance_between(const Tracks& first,
                                                               const Tracks& second,
                                                               const TrackOptions& options = {});

}  // namespace carom
