// Decodes UTF-8 for escaping and measuring. Widths are rough estimates for a sans-serif font.
#include "plot/svg/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

namespace carom::plot {
namespace {

struct Character {
  /// None if the bytes are not UTF-8.
  std::optional<std::uint32_t> code;
  std::size_t size = 1;
};

Character first_character(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  if (lead < 0x80) return {lead};
  const std::size_t size = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (lead < 0xC0 || lead > 0xF4 || bytes.size() < size) return {};
  std::uint32_t code = lead & (0x7FU >> size);
  for (const char byte : bytes.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) return {};
    code = code << 6U | (byte & 0x3FU);
  }
  constexpr std::array<std::uint32_t, 3> least{0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < least[size - 2] || code > 0x10FFFF || surrogate) return {};
  return {code, size};
}

/// Those that XML forbids, and those that would break or reorder the words around them.
bool is_control(std::uint32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

/// In ems. Scripts from U+2E80 on are mostly square.
double advance(std::uint32_t code) {
  if (code >= 0x2E80) return 1.05;
  if (code >= 0x80) return 0.7;
  const auto letter = static_cast<char>(code);
  if (std::string_view(" .,:;'!|()-fijlrtI").find(letter) != std::string_view::npos) return 0.35;
  if (std::string_view("mwMW@%").find(letter) != std::string_view::npos) return 0.95;
  return letter >= 'A' && letter <= 'Z' ? 0.72 : 0.6;
}

}  // namespace

std::string readable(std::string_view bytes, std::size_t limit) {
  std::string text;
  for (std::size_t length = 0; !bytes.empty(); ++length) {
    if (length >= limit) return text + "…";
    const auto [code, size] = first_character(bytes);
    if (!code) {
      text += "\uFFFD";
    } else if (is_control(*code)) {
      const std::string spelt =
          *code < 0x100 ? fmt::format("\\x{:02x}", *code) : fmt::format("\\u{:04x}", *code);
      text += spelt;
      length += spelt.size() - 1;
    } else {
      text += bytes.substr(0, size);
    }
    bytes.remove_prefix(size);
  }
  return text;
}

std::string escaped(std::string_view text) {
  std::string content;
  for (const char byte : text) {
    if (byte == '&') {
      content += "&amp;";
    } else if (byte == '<') {
      content += "&lt;";
    } else if (byte == '>') {
      content += "&gt;";
    } else {
      content += byte;
    }
  }
  return content;
}

std::string text_at(Vec2 at, std::string_view text, std::string_view attributes) {
  return fmt::format("<text x=\"{}\" y=\"{}\"{}{}>{}</text>\n", rounded(at.x), rounded(at.y),
                     attributes.empty() ? "" : " ", attributes, escaped(text));
}

std::string fitted_text_at(Vec2 at, std::string_view text, double font_size, double width,
                           std::string_view attributes) {
  const double size = font_size * width / std::max(width, width_of(text, font_size));
  return text_at(at, text, fmt::format("font-size=\"{}\" {}", rounded(size), attributes));
}

double width_of(std::string_view text, double font_size) {
  double ems = 0;
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    ems += advance(code.value_or(0xFFFD));
    text.remove_prefix(size);
  }
  return ems * font_size;
}

// Adding zero turns -0 into 0.
double rounded(double pixels) { return std::round(pixels * 10) / 10 + 0.0; }

std::string coordinates(Vec2 pixel) {
  return fmt::format("{} {}", rounded(pixel.x), rounded(pixel.y));
}

std::string figure(double value) {
  const bool whole = std::abs(value) >= 1e3 && std::abs(value) < 1e7;
  return whole ? fmt::format("{:.0f}", value) : fmt::format("{:.4g}", value + 0.0);
}

std::string grouped(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

}  // namespace carom::plot
