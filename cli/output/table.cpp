// Quotes and buffers cells. CSV and JSON are streamed, and an aligned table is held.
#include "output/table.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "output/format.hpp"
#include "read/formats/csv.hpp"
#include "read/formats/formula_guard.hpp"
#include "read/number.hpp"

namespace carom::cli {
namespace {

/// Output is written in pieces of 64 KiB, the capacity of a pipe on Linux.
constexpr std::size_t flush_size = 1 << 16;

/// Room for any double or 64-bit integer. The longest is -2.2250738585072014e-308.
using Digits = std::array<char, 32>;

/// The shortest text that reads back as the value.
template <class Value>
std::string_view shortest(Value value, Digits& digits) {
  const char* const end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), value);
  return {digits.data(), static_cast<std::size_t>(end - digits.data())};
}

/// Some spreadsheets split a CSV file at semicolons or tabs.
bool needs_csv_quotes(std::string_view text) {
  return trimmed(text).size() != text.size() || std::any_of(text.begin(), text.end(), [](char c) {
           return c == ',' || c == ';' || c == '\t' || c == '"' || c == '\n' || c == '\r';
         });
}

std::string csv_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string json_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : valid_utf8(text)) {
    if (static_cast<unsigned char>(c) < 0x20) {
      quoted += fmt::format("\\u{:04x}", static_cast<int>(c));
      continue;
    }
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

/// One column for each character, which is too few for East Asian scripts.
std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), [](char c) {
    return (static_cast<unsigned char>(c) & 0xC0) != 0x80;
  }));
}

}  // namespace

Table::Table(std::optional<Format> format, const std::vector<std::string_view>& names,
             std::function<void(std::string_view)> write)
    : format_(format.value_or(stdout_is_terminal() ? Format::table : Format::csv)),
      write_(std::move(write)) {
  for (const std::string_view name : names) {
    const bool first = headings_.empty();
    std::string prefix;
    if (format_ == Format::csv) prefix = first ? "" : ",";
    if (format_ == Format::json)
      prefix = fmt::format("{}{}:", first ? '{' : ',', json_quoted(name));
    headings_.push_back({prefix});
  }
  if (format_ == Format::json) {
    held_.push_back('[');
  } else {
    for (const std::string_view name : names) put_text(name);
  }
}

Table& Table::text(std::string_view value) {
  headings_[column_].holds_text = true;
  put_text(value);
  return *this;
}

Table& Table::leading_text(std::string_view value) {
  if (format_ != Format::csv || !starts_with_comment(value)) return text(value);
  put(csv_quoted(value));
  return *this;
}

Table& Table::numeral(std::string_view value) {
  if (format_ == Format::json) return text(value);
  put(value);
  return *this;
}

Table& Table::unrounded(std::string_view value) {
  put(value);
  return *this;
}

void Table::put_text(std::string_view value) {
  if (format_ == Format::json) {
    put(json_quoted(value));
  } else if (format_ == Format::table) {
    put(printable(value));
  } else if (needs_guard(value)) {
    put(csv_quoted('\'' + std::string(value)));
  } else if (needs_csv_quotes(value)) {
    put(csv_quoted(value));
  } else {
    put(value);
  }
}

Table& Table::whole(std::size_t value) {
  Digits digits;
  put(shortest(value, digits));
  return *this;
}

Table& Table::number(double value) {
  if (format_ == Format::table) {
    put(rounded(value));
  } else if (format_ == Format::json && std::isinf(value)) {
    // JSON has no infinity. Python's float and JavaScript's Number both read these strings.
    put(value > 0 ? R"("Infinity")" : R"("-Infinity")");
  } else {
    Digits digits;
    put(shortest(value, digits));
  }
  return *this;
}

Table& Table::number(std::optional<double> value) {
  if (value) return number(*value);
  if (format_ == Format::csv) {
    put("");
  } else {
    put(format_ == Format::json ? "null" : "-");
  }
  return *this;
}

void Table::release() {
  if (format_ != Format::table) {
    flush();
  } else if (held_.size() >= flush_size) {
    print_aligned();
  }
}

void Table::finish() {
  if (format_ == Format::table) {
    print_aligned();
    return;
  }
  if (format_ == Format::json) hold(has_rows_ ? "\n]\n" : "]\n");
  flush();
}

void Table::put(std::string_view cell) {
  Heading& heading = headings_[column_];
  if (format_ == Format::json && column_ == 0) hold(has_rows_ ? ",\n" : "\n");
  hold(heading.prefix);
  hold(cell);
  if (format_ == Format::table) {
    heading.width = std::max(heading.width, width_of(cell));
    held_.push_back('\n');
  }
  if (++column_ == headings_.size()) end_row();
}

void Table::end_row() {
  column_ = 0;
  has_rows_ = true;
  if (format_ == Format::table) return;
  held_.push_back(format_ == Format::json ? '}' : '\n');
  if (held_.size() >= flush_size) flush();
}

void Table::flush() {
  write_({held_.data(), held_.size()});
  held_.clear();
}

void Table::print_aligned() {
  std::string_view cells(held_.data(), held_.size());
  std::string lines;
  while (!cells.empty()) {
    for (const Heading& heading : headings_) {
      const std::string_view cell = cells.substr(0, cells.find('\n'));
      cells.remove_prefix(cell.size() + 1);
      const std::size_t padding = heading.width - width_of(cell);
      lines.append(heading.holds_text ? 0 : padding, ' ').append(cell);
      if (&heading != &headings_.back()) lines.append((heading.holds_text ? padding : 0) + 2, ' ');
    }
    lines += '\n';
    if (lines.size() >= flush_size || cells.empty()) {
      write_(lines);
      lines.clear();
    }
  }
  held_.clear();
}

}  // namespace carom::cli
