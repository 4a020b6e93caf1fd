// Lays out the page, and wraps the legend and the notes to its width.
#include "plot/svg/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "plot/svg/symbols.hpp"
#include "plot/svg/text.hpp"
#include "plot/view_fitting.hpp"

namespace carom::plot {
namespace {

/// In pixels, and judgements. The left margin holds the tick labels of the y axis.
constexpr double left_margin = 76;
constexpr double page_width = left_margin + overview_width + 24;
constexpr double body_size = 12;

/// Cut to the width of the page.
std::string heading(std::string_view title) {
  std::size_t limit = 120;
  while (width_of(readable(title, limit), 17) > overview_width) --limit;
  return readable(title, limit);
}

}  // namespace

SvgDocument::SvgDocument(std::string_view title, std::string summary)
    : title_(heading(title)), summary_(std::move(summary)) {
  add("heading",
      text_at({0, 28}, title_, R"(font-size="16" font-weight="bold")") +
          fitted_text_at({0, 48}, summary_, 13, overview_width),
      78);
}

void SvgDocument::add(std::string_view name, std::string_view elements, double height) {
  if (elements.empty()) return;
  blocks_ += fmt::format("<g class=\"{}\" transform=\"translate({} {})\">\n{}</g>\n", name,
                         left_margin, height_, elements);
  height_ += height;
}

void SvgDocument::add_legend(const std::vector<LegendEntry>& legend) {
  constexpr double row = 24;
  constexpr double sample_width = 28;
  std::string elements;
  Vec2 at{0, row / 2};
  for (const LegendEntry& entry : legend) {
    const double needed = sample_width + width_of(entry.meaning, body_size);
    if (at.x + needed > overview_width) at = {0, at.y + row};
    elements += fmt::format("<g transform=\"translate({} {})\">{}{}</g>\n", rounded(at.x + 11),
                            at.y, entry.sample, text_at({sample_width - 11, 4}, entry.meaning));
    at.x += needed + 12;
  }
  add("legend", elements, at.y + row / 2 + 4);
}

void SvgDocument::add_notes(const std::vector<std::string>& notes) {
  std::vector<std::string> lines;
  for (std::string_view rest : notes) {
    while (!rest.empty()) {
      const std::string word(rest.substr(0, rest.find(' ')));
      rest.remove_prefix(std::min(rest.size(), word.size() + 1));
      if (lines.empty() || width_of(lines.back() + ' ' + word, body_size) > overview_width) {
        lines.push_back(word);
      } else {
        lines.back() += ' ' + word;
      }
    }
  }
  std::string elements;
  double y = 0;
  for (const std::string& line : lines) {
    elements += text_at({0, y += 16}, line, R"(fill="#59636e")");
  }
  add("notes", elements, y + 4);
}

std::string SvgDocument::svg() const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}"
 font-family="Helvetica, Arial, sans-serif" font-size="{2}" fill="#1f2328" role="img">
<title>{3}</title>
<desc>{4}</desc>
{5}<rect width="{0}" height="{1}" fill="#fff"/>
{6}</svg>
)",
      page_width, height_ + 12, body_size, escaped(title_), escaped(summary_), definitions(),
      blocks_);
}

}  // namespace carom::plot
