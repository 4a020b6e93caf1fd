// Numbers the ids, checks that the rows of a track agree, and turns timestamps into seconds.
#include "read/track_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "output/format.hpp"
#include "read/columns/headings.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

std::string_view read_track_id(std::string_view text, Notation /*notation*/) {
  if (text.empty()) throw BadValue("is empty");
  return text;
}

double read_numeric_time(std::string_view text, Notation notation) {
  if (looks_like_timestamp(text)) throw BadValue("is a date, but the first row's time is a number");
  try {
    return read_real(text, notation);
  } catch (const BadValue&) {
    if (looks_like_number(text)) throw;
    throw BadValue("is neither a number nor a time in ISO 8601, such as 2024-05-01T12:00:00Z");
  }
}

/// Such as `plan.csv, line 3 and line 7`.
std::string place_of_both(const Reader& reader, std::size_t first, std::size_t second) {
  return fmt::format("{} and {}", reader.place(first),
                     reader.place(second).substr(reader.name().size() + 2));
}

void add_timestamp(TrackFile& file, const Row& row) {
  const Timestamp stamp = file.reader.read<read_timestamp>(row, Quantity::t);
  if (row.index == 0) {
    file.instants.reserve(file.reader.expected_rows());
    file.offset = stamp.offset;
  }
  if (stamp.offset.has_value() != file.offset.has_value()) {
    file.reader.reject_cell(
        row, Quantity::t,
        BadValue(stamp.offset ? "has a zone, but the first row's time has none"
                              : "has no zone, but the first row's time has one"));
  }
  if (stamp.offset != file.offset) file.offset = 0;
  file.instants.push_back(stamp.instant);
}

/// Two ids that differ only as "Ada" and "ada" do, or "1" and "1.0", probably split one track.
std::optional<std::string> warn_of_similar_ids(const std::vector<std::string>& ids) {
  std::unordered_map<std::string, std::size_t> track_by_key;
  for (std::size_t track = 0; track < ids.size(); ++track) {
    std::string key = case_folded(ids[track]);
    if (const std::size_t last = key.find_last_not_of('0');
        last != std::string::npos && key[last] == '.')
      key.resize(last);
    if (const auto [entry, is_new] = track_by_key.try_emplace(std::move(key), track); !is_new) {
      return fmt::format("{} and {} are read as two tracks, since ids are text",
                         quote(ids[entry->second]), quote(ids[track]));
    }
  }
  return std::nullopt;
}

const char* kind_of_times(const TrackFile& file) {
  if (file.instants.empty()) return "numbers";
  return file.offset ? "dates with a zone" : "dates with no zone";
}

}  // namespace

TrackFile::TrackFile(TextFile text_file, const ReadOptions& options)
    : reader(std::move(text_file), Content::tracks, options), parser(reader, options) {
  tracks.reserve(reader.expected_rows());
  for (std::vector<double>* column : {&t, &x, &y, &r}) column->reserve(reader.expected_rows());
  std::unordered_map<std::string, std::uint32_t> track_by_id;
  std::vector<std::size_t> first_rows;
  std::string_view last_id;
  std::uint32_t track = 0;
  bool has_dates = false;
  for (Row row; reader.next(row);) {
    // The rows of a track often come together.
    if (const auto id = reader.read<read_track_id>(row, Quantity::id); id != last_id) {
      const auto [entry, is_new] =
          track_by_id.try_emplace(reader.id(row), static_cast<std::uint32_t>(ids.size()));
      if (is_new) {
        ids.push_back(entry->first);
        first_rows.push_back(row.index);
      }
      last_id = id;
      track = entry->second;
    }
    if (row.index == 0)
      has_dates = looks_like_timestamp(trimmed(row.cells[Role(Quantity::t).index()].text));
    if (has_dates) {
      add_timestamp(*this, row);
    } else {
      t.push_back(reader.read<read_numeric_time>(row, Quantity::t));
    }
    const MovingCircle circle = parser.read(row, 0);
    tracks.push_back(track);
    x.push_back(circle.x);
    y.push_back(circle.y);
    r.push_back(circle.r);
    if (const std::size_t first = first_rows[track];
        reader.has(Quantity::r) || reader.has(Quantity::diameter)) {
      if (r[first] == circle.r) continue;
      throw Failure(
          fmt::format("{}: {} has two radii, {} and {}; to give all tracks one, add {}=_ to "
                      "--columns and give --radius R",
                      place_of_both(reader, first, row.index), quote(ids[track]), r[first],
                      circle.r, parser.size_column(0).value().name()));
    }
  }
}

std::vector<std::size_t> TrackFile::rows_by_track_and_time() const {
  std::vector<std::size_t> rows(t.size());
  std::iota(rows.begin(), rows.end(), std::size_t{0});
  std::sort(rows.begin(), rows.end(), [&](std::size_t p, std::size_t q) {
    return std::tuple(tracks[p], t[p], p) < std::tuple(tracks[q], t[q], q);
  });
  return rows;
}

void TrackFile::check_places() const {
  const std::vector<std::size_t> rows = rows_by_track_and_time();
  const auto clash =
      std::adjacent_find(rows.begin(), rows.end(), [&](std::size_t p, std::size_t q) {
        return tracks[p] == tracks[q] && t[p] == t[q] && (x[p] != x[q] || y[p] != y[q]);
      });
  if (clash == rows.end()) return;
  const std::size_t first = clash[0];
  const std::size_t second = clash[1];
  const auto written_time = [&](std::size_t row) {
    return excerpt(trimmed(reader.row(row).cells[Role(Quantity::t).index()].text));
  };
  const std::string time = written_time(first);
  const std::string other = written_time(second);
  throw Failure(
      fmt::format("{}: {} is in two places at time {}, ({}, {}) and ({}, {}){}",
                  place_of_both(reader, first, second), quote(ids[tracks[first]]), time, x[first],
                  y[first], x[second], y[second],
                  time == other ? "" : fmt::format("; {} is read as the same time", other)));
}

std::size_t TrackFile::count_legs_over(double duration) const {
  if (duration == forever) return 0;
  const std::vector<std::size_t> rows = rows_by_track_and_time();
  std::size_t count = 0;
  for (std::size_t k = 1; k < rows.size(); ++k) {
    const std::size_t from = rows[k - 1];
    const std::size_t to = rows[k];
    if (tracks[from] == tracks[to] && t[to] - t[from] > duration) ++count;
  }
  return count;
}

std::string TrackFile::read_summary() const {
  std::vector<std::size_t> sizes(ids.size());
  for (const std::uint32_t track : tracks) ++sizes[track];
  const auto lone = static_cast<std::size_t>(std::count(sizes.begin(), sizes.end(), 1U));
  if (lone == 0) return parser.read_summary();
  return fmt::format("{}; {} only one waypoint", parser.read_summary(),
                     counted(lone, "track") + (lone == 1 ? " has" : " have"));
}

std::vector<std::string> TrackFile::warnings() const {
  std::vector<std::string> all = reader.warnings();
  if (auto warning = warn_of_similar_ids(ids)) all.push_back(std::move(*warning));
  if (first_rounded_row) {
    all.push_back(
        fmt::format("the times span too long for a double to hold all their decimals; the first to "
                    "be rounded is at {}",
                    reader.place(*first_rounded_row)));
  }
  if (ids.size() > 2 && ids.size() == t.size()) {
    all.emplace_back(
        "no id repeats, so each track is a single waypoint; if another column names the tracks, "
        "give --columns id=NAME");
  }
  return all;
}

std::optional<Clock> set_clock(std::span<TrackFile* const> files) {
  const TrackFile* first = nullptr;
  Clock clock{std::numeric_limits<std::int64_t>::max(), {}};
  for (const TrackFile* file : files) {
    if (file->tracks.empty()) continue;
    if (first == nullptr) {
      first = file;
      clock.offset = file->offset;
    }
    if (std::string_view(kind_of_times(*first)) != kind_of_times(*file)) {
      throw Failure(fmt::format("the times of {} are {}, but those of {} are {}",
                                first->reader.name(), kind_of_times(*first), file->reader.name(),
                                kind_of_times(*file)));
    }
    if (file->offset != clock.offset) clock.offset = 0;
    for (const Instant instant : file->instants)
      clock.epoch = std::min(clock.epoch, instant.seconds);
  }
  if (first == nullptr || first->instants.empty()) return std::nullopt;
  for (TrackFile* file : files) {
    for (const Instant instant : std::exchange(file->instants, {})) {
      if (!file->first_rounded_row && !clock.keeps(instant))
        file->first_rounded_row = file->t.size();
      file->t.push_back(clock.time_of(instant));
    }
  }
  return clock;
}

}  // namespace carom::cli
