// Parses decimal text into an exact number, and rounds such a number correctly to a double.
#include "decimal/number.hpp"

#include <charconv>
#include <string>

#include "exact/rounding.hpp"

namespace carom::decimal {

Number parse(std::string_view text) {
  const std::size_t end = std::min(text.find_first_of("eE"), text.size());
  std::string digits;
  int exponent = 0;
  bool in_fraction = false;
  for (const char c : text.substr(0, end)) {
    if (c >= '0' && c <= '9') {
      digits += c;
      exponent -= in_fraction ? 1 : 0;
    }
    in_fraction = in_fraction || c == '.' || c == ',';
  }
  const std::size_t kept = digits.find_last_not_of('0') + 1;
  if (kept == 0) return {};  // Whatever its exponent.
  exponent += static_cast<int>(digits.size() - kept);

  std::string_view power = text.substr(std::min(end + 1, text.size()));
  if (power.starts_with('+')) power.remove_prefix(1);
  int written_exponent = 0;
  std::from_chars(power.data(), power.data() + power.size(), written_exponent);
  const Number magnitude(std::string_view(digits).substr(0, kept), exponent + written_exponent);
  return text.starts_with('-') ? -magnitude : magnitude;
}

double nearest(const Number& number) {
  const exact::Wide rounded = number.approximate();
  const double value = to_double(rounded);
  if (number.sign() == 0 || std::abs(value) > std::numeric_limits<double>::min()) return value;
  // A subnormal has been rounded twice.
  exact::BigStage stage;
  return exact::round_correctly(stage, rounded,
                                [&](const Number& m) { return (number - m).sign(); });
}

}  // namespace carom::decimal
