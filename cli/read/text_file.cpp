// Detects a file's encoding from its byte order mark or its zero bytes, and refuses binary formats
// by their magic numbers.
#include "read/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "output/format.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::size_t unit_size;
  bool big_endian;
};

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// What a file that starts in one of these ways is, and what to do about it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> other_formats{{
    {"PK\x03\x04", "a workbook or a zip archive; save the sheet as CSV"},
    {"\xD0\xCF\x11\xE0", "an Excel workbook; save the sheet as CSV"},
    {"\x1F\x8B", "compressed; pipe it through gunzip"},
    {"\x93NUMPY", "a NumPy array; save it with numpy.savetxt"},
    {"\x89PNG", "a picture, not a list of circles"},
    {"<?xml", "XML; save it as CSV or JSON"},
}};

std::optional<Encoding> wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return Encoding{4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return Encoding{4, true};
  if (bytes.starts_with("\xFF\xFE")) return Encoding{2, false};
  if (bytes.starts_with("\xFE\xFF")) return Encoding{2, true};
  // With no byte order mark, UTF-16 shows in the zero high bytes of its ASCII characters. The
  // thresholds are judgements: in the first 200 units, over half have a zero on one side, and that
  // is eight times as many as on the other.
  const std::string_view start = bytes.substr(0, 400);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == 0 ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (4 * more > start.size() && 8 * fewer < more) return Encoding{2, zeros[0] > zeros[1]};
  return std::nullopt;
}

std::string to_utf8(std::string_view bytes, Encoding encoding) {
  const std::size_t count = bytes.size() / encoding.unit_size;
  const auto unit = [&](std::size_t index) {
    std::uint32_t code = 0;
    for (std::size_t i = 0; i < encoding.unit_size; ++i) {
      const std::size_t byte = encoding.big_endian ? i : encoding.unit_size - 1 - i;
      code = code << 8 | static_cast<unsigned char>(bytes[index * encoding.unit_size + byte]);
    }
    return code;
  };
  std::string text;
  text.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    const char32_t code = unit(i);
    const std::optional<char32_t> both = joined_surrogates(code, i + 1 < count ? unit(i + 1) : 0);
    append_utf8(text, both.value_or(code));
    if (both) ++i;
  }
  return text;
}

/// Empties the first and last line of text that was pasted with its fence.
void drop_fence(std::string& text) {
  if (!text.starts_with("```")) return;
  text.erase(0, line_from(text, 0).size());
  const std::size_t end = text.find_last_not_of(" \t\r\n") + 1;
  if (std::string_view(text).substr(0, end).ends_with("\n```")) text.resize(end - 3);
}

}  // namespace

TextFile::TextFile(std::string_view name, std::string bytes)
    : name_(printable(name)), text_(std::move(bytes)) {
  for (const auto& [start, advice] : other_formats) {
    if (text_.starts_with(start)) throw Failure(fmt::format("{}: the file is {}", name_, advice));
  }
  if (const std::optional<Encoding> encoding = wide_encoding(text_)) {
    if (text_.size() % encoding->unit_size != 0) {
      throw Failure(name_ + ": the file ends in the middle of a character; it may be cut short");
    }
    text_ = to_utf8(text_, *encoding);
  }
  if (text_.starts_with(byte_order_mark)) text_.erase(0, byte_order_mark.size());
  if (text_.ends_with('\x1A')) text_.pop_back();  // The end-of-file mark of DOS.
  drop_fence(text_);
}

std::size_t TextFile::line_at(std::size_t offset) const {
  std::size_t line = 1;
  for (std::size_t i = 0; i < std::min(offset, text_.size()); ++i) {
    if (ends_line(text_[i]) && text().substr(i, 2) != "\r\n") ++line;
  }
  return line;
}

std::string TextFile::place(std::size_t offset) const {
  return fmt::format("{}, line {}", name_, line_at(offset));
}

void TextFile::reject(std::size_t offset, std::string_view cause) const {
  throw Failure(fmt::format("{}: {}", place(offset), cause));
}

void append_utf8(std::string& text, char32_t code) {
  if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) code = 0xFFFD;
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<std::uint32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead[tail] | code >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::optional<char32_t> joined_surrogates(char32_t high, char32_t low) {
  if (high >> 10 != 0x36 || low >> 10 != 0x37) return std::nullopt;
  return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

std::string_view line_from(std::string_view text, std::size_t offset) {
  std::size_t end = offset;
  while (end < text.size() && !ends_line(text[end])) ++end;
  return text.substr(offset, end - offset);
}

std::size_t after_line(std::string_view text, std::size_t offset) {
  const std::size_t end = offset + line_from(text, offset).size();
  return std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
}

}  // namespace carom::cli
