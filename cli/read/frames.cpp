// Numbers the distinct frame values, and groups the rows with a counting sort.
#include "read/frames.hpp"

#include <fmt/format.h>

#include <numeric>
#include <tuple>
#include <unordered_map>

#include "output/format.hpp"
#include "status.hpp"

namespace carom::cli {

FrameValue::FrameValue(const Reader& reader, const Field& cell) : text(reader.text(cell)) {
  if (!looks_like_number(text)) return;
  try {
    number = read_real(text, reader.notation());
    text = plain_number(text, reader.notation());
  } catch (const BadValue&) {
    number.reset();  // One such as 1e999 still names a frame.
  }
}

bool operator<(const FrameValue& a, const FrameValue& b) {
  if (!a.number || a.number != b.number || a.text == b.text) {
    return std::tie(a.number, a.text) < std::tie(b.number, b.text);
  }
  // Times in nanoseconds have more digits than a double holds.
  return (decimal::parse(a.text) - decimal::parse(b.text)).sign() < 0;
}

Frames::Frames(const Reader& reader, std::size_t row_count) {
  const std::size_t column = reader.frame_column().value();
  // Each spelling is read as a number once only, and most rows repeat the one above.
  std::unordered_map<std::string_view, std::uint32_t> frame_by_spelling;
  std::string_view above;
  frame_of_.reserve(row_count);
  for (std::size_t row = 0; row < row_count; ++row) {
    const Field cell = reader.cell(row, column);
    if (trimmed(cell.text).empty()) {
      throw Failure(reader.place(row, column) +
                    ": there is no value, which --by needs in each row");
    }
    if (cell.text == above) {
      frame_of_.push_back(frame_of_.back());
      continue;
    }
    above = cell.text;
    const auto [entry, is_new] = frame_by_spelling.try_emplace(cell.text);
    if (is_new) entry->second = find_or_add({reader, cell});
    frame_of_.push_back(entry->second);
  }
  sort_rows();
}

std::optional<std::uint32_t> Frames::find(const FrameValue& value) const {
  const auto found = frame_by_value_.find(value);
  return found == frame_by_value_.end() ? std::nullopt : std::optional(found->second);
}

std::uint32_t Frames::find_or_add(const FrameValue& value) {
  const auto [entry, is_new] =
      frame_by_value_.try_emplace(value, static_cast<std::uint32_t>(values_.size()));
  if (is_new) values_.push_back(value);
  if (remarks_.empty() && entry->first.text != value.text) {
    remarks_ =
        fmt::format("; {} and {} are one frame", quote(entry->first.text), quote(value.text));
  }
  return entry->second;
}

/// A counting sort, which keeps the order of the rows within a frame.
void Frames::sort_rows() {
  starts_.resize(size() + 1);
  for (const std::uint32_t frame : frame_of_) ++starts_[frame + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::vector<std::size_t> next = starts_;
  rows_.resize(frame_of_.size());
  for (std::uint32_t row = 0; row < frame_of_.size(); ++row) rows_[next[frame_of_[row]]++] = row;
}

}  // namespace carom::cli
