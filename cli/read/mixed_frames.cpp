// Looks for two signs of mixed frames: a column named like a frame or a time that varies, and an id
// that repeats.
#include "read/mixed_frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <tuple>
#include <vector>

#include "output/format.hpp"
#include "read/columns/headings.hpp"

namespace carom::cli {
namespace {

/// Without frames, all the rows are compared, as if they were one frame.
std::uint32_t frame_of(const CircleFile& file, std::size_t row) {
  return file.frames ? file.frames->of(row) : 0;
}

bool varies_within_a_frame(const CircleFile& file, std::size_t column) {
  const Reader& reader = file.reader;
  std::vector<std::optional<Field>> firsts(file.frames ? file.frames->size() : 1);
  for (std::size_t row = 0; row < file.circles.size(); ++row) {
    const Field cell = reader.cell(row, column);
    std::optional<Field>& first = firsts[frame_of(file, row)];
    if (!first) first = cell;
    if (cell.text != first->text && FrameValue(reader, cell) != FrameValue(reader, *first)) {
      return true;
    }
  }
  return false;
}

/// A column that counts frames is preferred to one of times, which may be rounded.
std::optional<std::size_t> varying_column(const CircleFile& file) {
  const std::vector<std::string>& header = file.reader.header();
  for (const Sequence sequence : {Sequence::frames, Sequence::times}) {
    for (std::size_t column = 0; column < header.size(); ++column) {
      if (file.reader.reads(column) || sequence_named(header[column]) != sequence) continue;
      if (varies_within_a_frame(file, column)) return column;
    }
  }
  return std::nullopt;
}

/// The first row whose id an earlier row of its frame has.
std::optional<std::size_t> repeated_id(const CircleFile& file) {
  const std::vector<std::string>& ids = file.ids;
  const auto key = [&](std::size_t row) {
    return std::tuple(frame_of(file, row), ids[row].size(), std::string_view(ids[row]));
  };
  // Most files number their rows in order, which shows without hashing that no id repeats.
  std::size_t ordered = 1;
  while (ordered < ids.size() && key(ordered - 1) < key(ordered)) ++ordered;
  if (ordered >= ids.size()) return std::nullopt;

  // A hash table with linear probing, at most two thirds full. A bucket holds part of the hash, so
  // that a probe seldom has to fetch an id. With std::unordered_set this would take longer than
  // reading the file does.
  struct Bucket {
    std::uint32_t tag = 0;
    std::uint32_t row = 0;
  };
  std::vector<Bucket> buckets(std::bit_ceil(ids.size() * 3 / 2 + 1));
  const std::size_t mask = buckets.size() - 1;
  // Hashing every id first lets the probes' cache misses overlap. The factor is that of Fibonacci
  // hashing: 2⁶⁴ over the golden ratio.
  std::vector<std::uint64_t> hashes(ids.size());
  for (std::size_t row = 0; row < ids.size(); ++row) {
    hashes[row] = (std::hash<std::string>{}(ids[row]) + frame_of(file, row)) * 0x9E3779B97F4A7C15;
  }
  for (std::uint32_t row = 0; row < ids.size(); ++row) {
    const std::uint64_t hash = hashes[row];
    const auto tag = static_cast<std::uint32_t>(hash) | 1U;  // An empty bucket has the tag 0.
    auto at = static_cast<std::size_t>(hash >> 32) & mask;
    for (; buckets[at].tag != 0; at = (at + 1) & mask) {
      if (buckets[at].tag == tag && key(buckets[at].row) == key(row)) return row;
    }
    buckets[at] = {tag, row};
  }
  return std::nullopt;
}

/// A heading as it can be typed after --by. Its position serves where a shell would need quotes.
std::string argument_for(const std::vector<std::string>& header, std::size_t column) {
  const std::string& name = header[column];
  const bool is_plain = std::all_of(name.begin(), name.end(), [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '.';
  });
  const bool is_unique = std::count(header.begin(), header.end(), name) == 1;
  return is_plain && is_unique ? name : std::to_string(column + 1);
}

}  // namespace

std::optional<std::string> warn_of_mixed_frames(const CircleFile& file, bool takes_by) {
  const Reader& reader = file.reader;
  const bool offers_by = takes_by && !file.frames;
  const char* const where = file.frames ? " within a frame" : "";
  if (const auto column = varying_column(file)) {
    return fmt::format(
        "{} varies{}, yet rows that differ in it are compared; {}", quote(reader.header()[*column]),
        where,
        offers_by ? "to keep them apart, give --by " + argument_for(reader.header(), *column)
                  : "to keep them apart, split the file");
  }
  if (const auto row = repeated_id(file)) {
    return fmt::format("the id {} repeats{}; if rows are from different times or places, {}",
                       quote(file.ids[*row]), where,
                       offers_by ? "name the column that says which with --by" : "split the file");
  }
  return std::nullopt;
}

bool seems_to_hold_tracks(const CircleFile& file, bool is_mixed) {
  const std::vector<std::string>& header = file.reader.header();
  if (!file.frames) return is_mixed && (header.empty() ? file.has_ids() : names_tracks(header));
  // Frames with velocities are the snapshots of a simulation, which are meant to be searched.
  const std::size_t column = file.reader.frame_column().value();
  return !file.has_velocities() && names_tracks(header) && column < header.size() &&
         sequence_named(header[column]) == Sequence::times;
}

}  // namespace carom::cli
