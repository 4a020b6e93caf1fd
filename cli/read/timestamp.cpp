// Scans the fields of a timestamp, and leaves the calendar to <chrono>. Fractions of a second pass
// to and from doubles as decimal text, so that each is rounded once.
#include "read/timestamp.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>

namespace carom::cli {
namespace {

constexpr std::int64_t seconds_in_day = 86'400;
constexpr std::size_t fraction_digits = 18;

class TimestampScanner {
 public:
  explicit TimestampScanner(std::string_view text) : rest_(text) {}

  Timestamp scan() {
    Timestamp stamp{{date(), 0}, {}};
    if (skip('T') || skip('t') || skip(' ')) {
      add_time_of_day(stamp.instant);
      stamp.offset = zone();
      stamp.instant.seconds -= std::int64_t{60} * stamp.offset.value_or(0);
    }
    if (!rest_.empty()) reject();
    return stamp;
  }

 private:
  [[noreturn]] static void reject() {
    throw BadValue("is not a time in ISO 8601, such as 2024-05-01T12:00:00Z");
  }

  [[nodiscard]] bool at_digit() const {
    return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9';
  }

  bool skip(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  int digits(int count) {
    int value = 0;
    for (int i = 0; i < count; ++i) {
      if (!at_digit()) reject();
      value = 10 * value + (rest_.front() - '0');
      rest_.remove_prefix(1);
    }
    return value;
  }

  /// The seconds from 1970 to the start of the day.
  std::int64_t date() {
    const std::chrono::year year(digits(4));
    skip('-');
    const std::chrono::month month(static_cast<unsigned>(digits(2)));
    skip('-');
    const std::chrono::day day(static_cast<unsigned>(digits(2)));
    const std::chrono::year_month_day whole(year, month, day);
    if (!whole.ok()) throw BadValue("is not a day of the calendar");
    return seconds_in_day * std::chrono::sys_days(whole).time_since_epoch().count();
  }

  void add_time_of_day(Instant& instant) {
    const int hour = digits(2);
    skip(':');
    const int minute = digits(2);
    int second = 0;
    if (skip(':') || at_digit()) {
      second = digits(2);
      if (skip('.') || skip(',')) instant.attoseconds = fraction();
    }
    if (second == 60)
      throw BadValue("is a leap second, which is not counted; give the times as numbers");
    const bool ends_day = hour == 24 && minute == 0 && second == 0 && instant.attoseconds == 0;
    if ((hour > 23 && !ends_day) || minute > 59 || second > 59)
      throw BadValue("is not a time of day");
    instant.seconds += 3600 * hour + 60 * minute + second;
  }

  std::uint64_t fraction() {
    if (!at_digit()) reject();
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < fraction_digits; ++i) {
      value = 10 * value + static_cast<std::uint64_t>(at_digit() ? digits(1) : 0);
    }
    while (at_digit()) {
      if (digits(1) != 0) throw BadValue("has more than 18 decimals of a second");
    }
    return value;
  }

  std::optional<int> zone() {
    skip(' ');
    if (rest_.empty()) return std::nullopt;
    if (rest_ == "Z" || rest_ == "z" || rest_ == "UTC") {
      rest_ = {};
      return 0;
    }
    const bool is_west = skip('-');
    if (!is_west && !skip('+')) reject();
    const int hours = digits(2);
    const int minutes = skip(':') || at_digit() ? digits(2) : 0;
    if (hours > 23 || minutes > 59) throw BadValue("has an offset from UTC that is out of range");
    return (is_west ? -1 : 1) * (60 * hours + minutes);
  }

  std::string_view rest_;
};

/// The shortest decimal that reads back as the value, with no exponent. The value is below 1e16.
std::string without_exponent(double value) {
  std::string text = fmt::format("{}", value);
  const std::size_t mark = text.find('e');
  if (mark == std::string::npos) return text;
  const auto zeros = read_whole<std::size_t>(std::string_view(text).substr(mark + 2)) - 1;
  text.resize(mark);
  std::erase(text, '.');
  return fmt::format("0.{}{}", std::string(zeros, '0'), text);
}

/// A decimal with a point, less the zeros at its end, and less the point if nothing follows it.
std::string_view without_last_zeros(std::string_view text) {
  text = text.substr(0, text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

/// Room for two 64-bit integers and a point.
using SecondsText = std::array<char, 48>;

std::string_view seconds_since(std::int64_t epoch, Instant instant, SecondsText& room) {
  const char* const end = fmt::format_to(room.data(), FMT_COMPILE("{}.{:018}"),
                                         instant.seconds - epoch, instant.attoseconds);
  return without_last_zeros({room.data(), static_cast<std::size_t>(end - room.data())});
}

}  // namespace

bool looks_like_timestamp(std::string_view text) {
  if (text.size() < 10 || (text[4] != '-' && text[8] != 'T')) return false;
  return std::all_of(text.begin(), text.begin() + 4, [](char c) { return c >= '0' && c <= '9'; });
}

Timestamp read_timestamp(std::string_view text, Notation /*notation*/) {
  return TimestampScanner(text).scan();
}

double Clock::time_of(Instant instant) const {
  if (instant.attoseconds == 0) return static_cast<double>(instant.seconds - epoch);
  SecondsText room;
  return read_real(seconds_since(epoch, instant, room));
}

bool Clock::keeps(Instant instant) const {
  // Any decimal of 15 digits survives the trip through a double.
  if (instant.seconds - epoch < 1'000'000'000 && instant.attoseconds % 1'000'000'000'000 == 0)
    return true;
  SecondsText room;
  const std::string_view written = seconds_since(epoch, instant, room);
  return written.size() <= 16 || without_exponent(time_of(instant)) == written;
}

std::string Clock::text(double time, bool rounded) const {
  const std::string decimal =
      rounded ? fmt::format("{:.3f}", time + 0.0) : without_exponent(time + 0.0);
  const std::size_t point = std::min(decimal.find('.'), decimal.size());
  const auto whole = read_whole<std::int64_t>(std::string_view(decimal).substr(0, point));
  const int minutes = offset.value_or(0);
  const std::chrono::sys_seconds local(
      std::chrono::seconds(epoch + whole + std::int64_t{60} * minutes));
  const auto day = std::chrono::floor<std::chrono::days>(local);
  const std::chrono::year_month_day date(day);
  const auto second = (local - day).count();
  const std::string zone = !offset ? ""
                           : minutes == 0
                               ? "Z"
                               : fmt::format("{}{:02}:{:02}", minutes < 0 ? '-' : '+',
                                             std::abs(minutes) / 60, std::abs(minutes) % 60);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}{}{}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     second / 3600, second / 60 % 60, second % 60, decimal.substr(point), zone);
}

}  // namespace carom::cli
