// Reads a whole file of timed waypoints. Everything here throws Failure for bad input.
#pragma once

#include <carom/tracks.hpp>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/shape_files.hpp"
#include "read/timestamp.hpp"

namespace carom::cli {

struct TrackFile {
  TrackFile(TextFile text_file, const ReadOptions& options);

  /// Call `set_clock` first.
  [[nodiscard]] Tracks view() const { return {.id = tracks, .t = t, .x = x, .y = y, .r = r}; }

  /// Names two rows that put one track in two places at one time, if there are any.
  void check_places() const;

  /// One line on how the file was understood. It counts the tracks of one waypoint, since a
  /// misspelt id makes one.
  [[nodiscard]] std::string read_summary() const;

  /// How many legs last longer than this.
  [[nodiscard]] std::size_t count_legs_over(double duration) const;
  /// Says where the file may have been misunderstood, or a time has lost digits.
  [[nodiscard]] std::vector<std::string> warnings() const;

  Reader reader;
  CircleParser parser;
  /// The id of each track, in order of first appearance.
  std::vector<std::string> ids;
  /// For each row, its track's position in `ids`.
  std::vector<std::uint32_t> tracks;
  std::vector<double> t;
  std::vector<double> x;
  std::vector<double> y;
  std::vector<double> r;
  /// Times in ISO 8601 wait here until `set_clock` moves them to `t`.
  std::vector<Instant> instants;
  /// Their zone's offset from UTC, if they have zones. It is 0 if those differ.
  std::optional<int> offset;
  /// The first row whose instant a double could not hold.
  std::optional<std::size_t> first_rounded_row;

 private:
  [[nodiscard]] std::vector<std::size_t> rows_by_track_and_time() const;
};

/// Puts files with times in ISO 8601 on one clock, which starts at their earliest whole second.
/// There is no clock if the times are numbers.
std::optional<Clock> set_clock(std::span<TrackFile* const> files);

}  // namespace carom::cli
