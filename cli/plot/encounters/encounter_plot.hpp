// Draws timed tracks, their walls and map, and the encounters found among them, as a still SVG.
#pragma once

#include <carom/solids.hpp>
#include <carom/tracks.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace carom::plot {

/// The waypoints of one file, in any order. They must be valid as `Tracks`, and are not copied.
struct TrackSeries {
  /// Each track's name, in any bytes.
  std::span<const std::string> names;
  /// For each row, its track's position in `names`.
  std::span<const std::uint32_t> tracks;
  std::span<const double> t;
  std::span<const double> x;
  std::span<const double> y;
  std::span<const double> r;
  /// What the heading and the legend call it, such as its file's name.
  std::string title;
};

struct EncounterSpec {
  /// The series of each encounter's a, and of its b too unless there is a second.
  TrackSeries first = {};
  std::optional<TrackSeries> second = {};
  /// As in `TrackOptions`.
  double max_gap = forever;
  std::span<const Wall> walls = {};
  /// Its tiles must have size 1.
  const Tiles* map = nullptr;
  /// y grows down the page, as on a screen.
  bool y_down = false;

  std::span<const Encounter> of_tracks = {};
  /// Encounters whose b is a wall or a part of the map, which these two calls describe.
  std::span<const Encounter> of_obstacles = {};
  std::function<std::string(std::uint32_t b)> obstacle_name = nullptr;
  std::function<Vec2(std::uint32_t b, const Circle& a)> point_of_contact = nullptr;
  std::optional<Clearance> least = {};
  std::function<std::string(double time)> time_text = nullptr;
};

/// The whole document, which is under 1 MB for any input.
std::string render_encounters(const EncounterSpec& spec);

}  // namespace carom::plot
