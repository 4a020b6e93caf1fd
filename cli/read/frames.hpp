// Groups a file's rows by their value in the column of --by. Each group is a frame.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/reader.hpp"

namespace carom::cli {

/// A cell that is compared as an exact number if it is one, so that 1 and 1.0 are the same, and
/// otherwise as text.
struct FrameValue {
  FrameValue(const Reader& reader, const Field& cell);

  friend bool operator<(const FrameValue& a, const FrameValue& b);
  friend bool operator==(const FrameValue& a, const FrameValue& b) { return !(a < b) && !(b < a); }

  /// A number is in plain form.
  std::string text;
  /// The nearest double, if it is a number.
  std::optional<double> number;
};

/// Frames are numbered from 0, in the order in which they first appear.
class Frames {
 public:
  /// The reader has passed all its rows, and has a column of frames. Throws Failure for a row that
  /// has no value there.
  Frames(const Reader& reader, std::size_t row_count);

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] std::uint32_t of(std::size_t row) const { return frame_of_[row]; }

  /// The frame's value, as its first row spells it.
  [[nodiscard]] const FrameValue& value(std::size_t frame) const { return values_[frame]; }

  /// The frame's rows, in the order of the file. There is at least one.
  [[nodiscard]] std::span<const std::uint32_t> rows(std::size_t frame) const {
    return std::span(rows_).subspan(starts_[frame], starts_[frame + 1] - starts_[frame]);
  }

  [[nodiscard]] std::optional<std::uint32_t> find(const FrameValue& value) const;

  /// A note for the read summary: the first two spellings that were taken for one number, if any
  /// were.
  [[nodiscard]] const std::string& remarks() const { return remarks_; }

 private:
  std::uint32_t find_or_add(const FrameValue& value);
  void sort_rows();

  std::vector<FrameValue> values_;
  std::map<FrameValue, std::uint32_t> frame_by_value_;
  std::vector<std::uint32_t> frame_of_;
  /// The rows, sorted by frame. Those of a frame start at `starts_[frame]`.
  std::vector<std::uint32_t> rows_;
  std::vector<std::size_t> starts_;
  std::string remarks_;
};

}  // namespace carom::cli
