// The caller's rows, checked, and sorted into tracks.
#pragma once

#include <array>
#include <carom/tracks.hpp>
#include <memory>

namespace carom::tracks {

/// It is not initialised, since there may be millions.
struct Waypoint {
  double t;
  double x;
  double y;
};

/// A track with no hole. One with holes becomes several of these, which never exist at one time.
struct Track {
  /// From `first` to `last`, both included, the times rise strictly.
  const Waypoint* first;
  const Waypoint* last;
  double r;
  std::uint32_t id;
  /// Whether it is in the second of two sets.
  bool is_second;
};

/// The times from `from` to `to`, both included.
struct Window {
  double from = 0;
  double to = 0;
};

/// With `hold`, each track gains the waypoints that make it last the whole `window`. Nothing moves
/// outside that, so what holds at an end of it holds for ever.
class TrackSet {
 public:
  /// `second` is null for a search within `first`. Throws InvalidInput for bad rows or options.
  TrackSet(const Tracks& first, const Tracks* second, const TrackOptions& options);

  [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
  [[nodiscard]] bool is_between() const { return is_between_; }
  /// From the earliest waypoint to the latest.
  [[nodiscard]] Window window() const { return window_; }
  /// Whether the tracks stand for ever before this time, or after it.
  [[nodiscard]] bool is_held_before(double time) const { return hold_ && time == window_.from; }
  [[nodiscard]] bool is_held_after(double time) const { return hold_ && time == window_.to; }

 private:
  struct Rows;

  void add(const Rows& rows, bool is_second, double max_gap);
  void add_track(Track track, Waypoint* first, Waypoint* last, double max_gap);

  std::array<std::unique_ptr<Waypoint[]>, 2> waypoints_;
  std::vector<Track> tracks_;
  Window window_{forever, -forever};
  bool is_between_;
  bool hold_;
};

}  // namespace carom::tracks
