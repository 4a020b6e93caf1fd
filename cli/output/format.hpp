// Formats numbers and text for people to read, in messages, summaries and aligned tables.
#pragma once

#include <carom/pair.hpp>
#include <cstddef>
#include <string>
#include <string_view>

namespace carom::cli {

std::string_view name_of(Relation relation);

/// At least `digits` significant digits, and three decimals if the double has them, so that
/// neighbours far from the origin still differ.
std::string rounded(double value, int digits = 6);

/// The fewest digits, from `least`, at which `rounded` tells a from b; `least` if they are equal.
int digits_to_tell_apart(double a, double b, int least);

/// "1 circle", "59,816 circles".
std::string counted(std::size_t count, std::string_view noun);

/// "59,816".
std::string grouped(std::size_t count);

/// With U+FFFD for each byte that is not part of a UTF-8 character.
std::string valid_utf8(std::string_view text);

/// Valid UTF-8 with its control characters spelt out, so that a file cannot steer the terminal.
std::string printable(std::string_view text);

/// Printable, and cut short if it is long.
std::string excerpt(std::string_view text);

/// An excerpt in quotes.
std::string quote(std::string_view text);

}  // namespace carom::cli
