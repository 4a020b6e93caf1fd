// What a file should hold, and the user's flags on how to read it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace carom::cli {

/// What a file's rows are. Discs are circles with a mass and a restitution, and the rows of tracks
/// are timed waypoints.
enum class Content { circles, discs, pairs, walls, tracks };

/// How often `ReadOptions::on_progress` is called. A judgement: about once a millisecond.
inline constexpr std::size_t rows_between_reports = 1 << 12;

/// An option that is not given is detected from the file. If that would be a guess, the file is
/// refused with a message that names the flag.
struct ReadOptions {
  /// The text of --columns.
  std::string columns{};
  /// The column that holds each row's frame: its name, its position, or "_" for none. If this is
  /// empty, only a format that has frames of its own has any.
  std::string by{};
  /// A space stands for any run of spaces and tabs.
  std::optional<char> delimiter{};
  std::optional<char> decimal_mark{};
  /// Whether a line that starts with # or // is a comment.
  std::optional<bool> comments{};
  std::optional<std::size_t> skipped_lines{};
  /// In JSON, the key that holds the rows.
  std::optional<std::string> key{};
  /// The value of --radius, in the form of `plain_number`. It stands in for a column of radii, if
  /// the file has no sizes.
  std::optional<std::string> radius{};
  /// The value of --radius-scale, likewise. It is above 0.
  std::optional<std::string> radius_scale{};
  /// Whether x and y are the least corner of a bounding box.
  bool corner = false;
  /// Whether the columns ax, ay, growth and stop are read.
  bool curved = false;
  /// Whether the command looks across the sides of a periodic box.
  bool wraps = false;
  /// Told now and then what fraction of the file has been read.
  std::function<void(double)> on_progress = nullptr;
};

}  // namespace carom::cli
