// Loads the files of `carom encounters`.
#pragma once

#include <carom/solids.hpp>
#include <optional>
#include <string>

#include "read/track_file.hpp"
#include "request.hpp"

namespace carom::cli {

/// The tracks of one file or two, and perhaps walls and a map.
class TrackInputs {
 public:
  /// Throws Failure for bad input.
  explicit TrackInputs(const Request& request);

  [[nodiscard]] bool has_two_files() const { return second_.has_value(); }

  /// The file of each encounter's a.
  [[nodiscard]] const TrackFile& first() const { return first_; }

  /// The file of each encounter's b, where that is a track.
  [[nodiscard]] const TrackFile& second() const { return second_ ? *second_ : first_; }

  [[nodiscard]] const std::optional<WallFile>& walls() const { return walls_; }
  [[nodiscard]] const std::optional<Tiles>& map() const { return map_; }

  /// Present if the times are in ISO 8601.
  [[nodiscard]] const std::optional<Clock>& clock() const { return clock_; }

  /// A time in the files' own form, rounded for people to read.
  [[nodiscard]] std::string time_text(double time) const;

  /// Prints how each file was understood, and then the warnings.
  void print_read_summaries() const;

 private:
  TrackFile first_;
  std::optional<TrackFile> second_;
  std::optional<WallFile> walls_;
  std::optional<Tiles> map_;
  std::string map_name_;
  std::optional<Clock> clock_;
};

}  // namespace carom::cli
