// Makes text safe for SVG, estimates its width, and formats the numbers on a plot.
#pragma once

#include <carom/shapes.hpp>
#include <cstddef>
#include <string>
#include <string_view>

namespace carom::plot {

/// In characters. A judgement: a longer label would cover its neighbours.
inline constexpr std::size_t longest_name = 24;

/// UTF-8 that XML allows, cut short after `limit` characters. A byte that is not UTF-8 becomes
/// U+FFFD, and controls are spelt out.
std::string readable(std::string_view bytes, std::size_t limit);

/// Readable text, as the content of an element.
std::string escaped(std::string_view text);

/// A text element whose baseline starts at `at`, unless `attributes` anchor it otherwise.
std::string text_at(Vec2 at, std::string_view text, std::string_view attributes = {});

/// The same, in a font smaller than `font_size` if it would otherwise be wider than `width`.
std::string fitted_text_at(Vec2 at, std::string_view text, double font_size, double width,
                           std::string_view attributes = {});

/// In pixels. The reader's font is unknown, so this errs on the wide side.
double width_of(std::string_view text, double font_size);

/// To a tenth of a pixel.
double rounded(double pixels);

/// "12.5 40".
std::string coordinates(Vec2 pixel);

/// To four digits.
std::string figure(double value);

/// "59,816".
std::string grouped(std::size_t count);

/// "1 circle", "59,816 circles".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace carom::plot
