// What a file should hold, and what the user has said about how to read it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace carom::cli {

/// Discs are circles with a mass and a restitution.
enum class Content { circles, discs, pairs, walls };

/// For `ReadOptions::on_progress`.
inline constexpr std::size_t rows_between_reports = 1 << 12;

/// Whatever is not given is worked out from the file, or asked for.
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
  /// In plain form. It stands in for a column of radii, if the file has no sizes.
  std::optional<std::string> radius{};
  /// A positive number, in plain form.
  std::optional<std::string> radius_scale{};
  /// x and y are the least of a bounding box.
  bool corner = false;
  /// Told now and then what fraction of the file has been read.
  std::function<void(double)> on_progress = nullptr;
};

}  // namespace carom::cli
