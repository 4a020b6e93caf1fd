// Dates and times in ISO 8601, and their conversion to and from seconds on the tracks' clock.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "read/number.hpp"

namespace carom::cli {

/// An instant, exactly as it was written.
struct Instant {
  /// Since 1970 began, in UTC if a zone was given. As in Unix time, no day has a leap second.
  std::int64_t seconds = 0;
  /// The fraction of a second, in units of 1e-18.
  std::uint64_t attoseconds = 0;
};

struct Timestamp {
  Instant instant;
  /// The zone's offset from UTC, in minutes, if there is a zone.
  std::optional<int> offset;
};

/// Whether it starts as a date does, and so is no number.
bool looks_like_timestamp(std::string_view text);

/// Such as 2024-05-01T12:00:00.25+02:00. A space may stand for the T, and the zone, the seconds or
/// the whole time may be left out. Throws BadValue. The notation makes no difference.
Timestamp read_timestamp(std::string_view text, Notation notation = {});

/// Counts seconds from an epoch. With an epoch close to the instants, a double holds far finer
/// fractions of a second than it would in Unix time.
struct Clock {
  /// The nearest double. The instant must not be before the epoch.
  [[nodiscard]] double time_of(Instant instant) const;

  /// Whether `text` gives this instant back from its `time_of`.
  [[nodiscard]] bool keeps(Instant instant) const;

  /// A time that is finite and not negative, in ISO 8601. It has the fewest digits that tell the
  /// double from all others, unless it is `rounded` to milliseconds.
  [[nodiscard]] std::string text(double time, bool rounded = false) const;

  /// As `Instant::seconds`.
  std::int64_t epoch = 0;
  /// The zone of `text`, as in `Timestamp`.
  std::optional<int> offset;
};

}  // namespace carom::cli
