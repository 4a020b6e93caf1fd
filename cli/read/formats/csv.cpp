// A field splitter that copies nothing, and scans eight bytes at a time (SWAR).
#include "read/formats/csv.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "read/limits.hpp"
#include "read/number.hpp"
#include "read/text_file.hpp"

namespace carom::cli {
namespace {

/// Passes bytes that are neither the delimiter nor a control character, eight at a time.
const char* pass_ordinary(const char* at, const char* end, char delimiter) {
  if constexpr (std::endian::native == std::endian::little) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    for (; end - at >= 8; at += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, at, 8);
      const std::uint64_t differs = word ^ (ones * static_cast<unsigned char>(delimiter));
      // The lowest byte that borrows in either subtraction is the first that is sought.
      const std::uint64_t found =
          (((differs - ones) & ~differs) | ((word - ones * ' ') & ~word)) & (ones << 7);
      if (found != 0) return at + std::countr_zero(found) / 8;
    }
  }
  return at;
}

class Splitter {
 public:
  Splitter(const char* at, const char* end, char delimiter)
      : at_(at), end_(end), delimiter_(delimiter) {}

  [[nodiscard]] const char* at() const { return at_; }

  /// Returns the fault, if any.
  const char* split(std::vector<Field>& fields) {
    const bool by_blanks = delimiter_ == ' ';
    while (true) {
      pass_padding();
      if (by_blanks && (at_line_end() || at_trailing_comment())) break;
      if (fields.size() == most_columns) return "the row has more than the limit of 100,000 fields";
      if (at_ == end_ || *at_ != '"') {
        fields.emplace_back().text = take_plain();
      } else if (const char* fault = take_quoted(fields)) {
        return fault;
      }
      if (at_line_end()) return nullptr;
      ++at_;
    }
    while (!at_line_end()) ++at_;
    return nullptr;
  }

 private:
  [[nodiscard]] bool at_line_end() const { return at_ == end_ || ends_line(*at_); }

  [[nodiscard]] bool at_field_end() const {
    return at_line_end() || *at_ == delimiter_ || (*at_ == '\t' && delimiter_ == ' ');
  }

  [[nodiscard]] bool at_trailing_comment() const {
    return (*at_ == '#' || *at_ == '/') &&
           starts_with_spaced_comment({at_, static_cast<std::size_t>(end_ - at_)});
  }

  void pass_padding() {
    while (at_ != end_ && (*at_ == ' ' || (*at_ == '\t' && delimiter_ != '\t'))) ++at_;
  }

  std::string_view take_plain() {
    const char* const first = at_;
    at_ = pass_ordinary(at_, end_, delimiter_);
    while (!at_field_end()) ++at_;
    const char* last = at_;
    while (last != first && is_blank(last[-1])) --last;
    return {first, static_cast<std::size_t>(last - first)};
  }

  const char* take_quoted(std::vector<Field>& fields) {
    const std::string_view rest(at_ + 1, static_cast<std::size_t>(end_ - at_ - 1));
    std::size_t close = rest.find('"');
    while (close != std::string_view::npos && rest.substr(close, 2) == "\"\"") {
      close = rest.find('"', close + 2);
    }
    if (close == std::string_view::npos) return "the quote is never closed";
    at_ += close + 2;
    if (delimiter_ != ' ') pass_padding();
    if (!at_field_end()) return "there is text after the closing quote";
    fields.push_back({rest.substr(0, close), true});
    return nullptr;
  }

  const char* at_;
  const char* end_;
  char delimiter_;
};

}  // namespace

std::string Field::value() const {
  if (!quoted || text.find('"') == std::string_view::npos) return std::string(text);
  std::string single;
  for (std::size_t i = 0; i < text.size(); i += text[i] == '"' ? 2 : 1) single += text[i];
  return single;
}

Split split_row(std::string_view text, std::size_t offset, char delimiter,
                std::vector<Field>& fields) {
  const char* const first = text.data() + offset;
  Splitter splitter(first, first + std::min(text.size() - offset, longest_line + 1), delimiter);
  fields.clear();
  const char* const fault = splitter.split(fields);
  const auto size = static_cast<std::size_t>(splitter.at() - first);
  if (size <= longest_line) return {offset + size, fault};
  if (!fields.empty()) fields.pop_back();
  return {offset, "the line is longer than the limit of 10,000,000 bytes"};
}

std::vector<std::string_view> items_of(std::string_view text) {
  std::vector<std::string_view> items;
  for (std::size_t first = 0; first <= text.size();) {
    const std::size_t end = std::min(text.find(',', first), text.size());
    items.push_back(trimmed(text.substr(first, end - first)));
    first = end + 1;
  }
  return items;
}

std::size_t filled_width(const std::vector<Field>& fields) {
  std::size_t width = fields.size();
  while (width > 0 && fields[width - 1].text.empty()) --width;
  return width;
}

bool starts_with_comment(std::string_view text) {
  constexpr std::array errors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
  while (!text.empty() && text.front() == ' ') text.remove_prefix(1);
  if (text.starts_with("//")) return true;
  return text.starts_with('#') &&
         std::none_of(errors.begin(), errors.end(),
                      [&](const char* error) { return text.starts_with(error); });
}

bool starts_with_spaced_comment(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  return text.starts_with("# ") || text.starts_with("// ");
}

}  // namespace carom::cli
