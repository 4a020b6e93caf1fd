#include "page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "axes.hpp"
#include "close_ups.hpp"
#include "overview.hpp"
#include "text.hpp"
#include "view.hpp"

namespace carom::plot {
namespace {

constexpr double left = 76;
constexpr double width = left + overview_width + 24;
constexpr double font_size = 12;

/// Blocks, one under another.
class Stack {
 public:
  void add(std::string_view name, std::string_view elements, double height) {
    if (elements.empty()) return;
    svg_ += fmt::format("<g class=\"{}\" transform=\"translate({} {})\">\n{}</g>\n", name, left,
                        height_, elements);
    height_ += height;
  }

  [[nodiscard]] const std::string& svg() const { return svg_; }
  [[nodiscard]] double height() const { return height_; }

 private:
  std::string svg_;
  double height_ = 0;
};

std::string summary(const Subject& subject) {
  const Findings& findings = subject.findings;
  std::vector<std::string> parts;
  if (const std::size_t count = findings.count(Kind::overlap); count > 0) {
    parts.push_back(fmt::format("{} ({} {})", counted(count, "overlapping pair"),
                                count == 1 ? "by" : "the deepest by",
                                figure(-subject.contacts.front().gap)));
  }
  if (const std::size_t count = findings.count(Kind::touch); count > 0) {
    parts.push_back(counted(count, "touching pair"));
  }
  if (const std::size_t count = findings.count(Kind::contact); count > 0) {
    parts.push_back(counted(count, "pair") + " in contact at the start");
  }
  if (const auto until = subject.scene.until) {
    const std::size_t count = findings.count(Kind::hit);
    const std::string noun = parts.empty() ? "hit" : "later hit";
    parts.push_back((count == 0 ? "no " + noun : counted(count, noun)) +
                    (*until == forever ? "" : " by time " + figure(*until)));
  }
  if (parts.empty()) parts.emplace_back("no collisions");
  if (subject.scene.box) {
    const std::size_t count = findings.outside_count();
    parts.push_back((count == 0 ? "none" : grouped(count)) + " leaving the box");
  }
  std::string text = counted(subject.cast.live(), "circle");
  if (!subject.scene.walls.empty()) text += " and " + counted(subject.scene.walls.size(), "wall");
  for (std::size_t i = 0; i < parts.size(); ++i) text += (i == 0 ? ": " : ", ") + parts[i];
  return text;
}

/// Cut to the width of the page.
std::string heading(std::string_view title) {
  std::size_t limit = 120;
  while (width_of(readable(title, limit), 17) > overview_width) --limit;
  return readable(title, limit);
}

void add_legend(Stack& stack, const Scene& scene, std::vector<Key> keys, Symbols shown) {
  for (std::size_t i = 0; i < symbol_count; ++i) {
    if (!shown[i]) continue;
    const auto symbol = static_cast<Symbol>(i);
    const bool titled = symbol == Symbol::second_set && !scene.second->title.empty();
    keys.push_back({sample_at(symbol, {}), titled ? "from " + readable(scene.second->title, 40)
                                                  : std::string(meaning(symbol))});
  }
  constexpr double row = 24;
  constexpr double sample_width = 28;
  std::string elements;
  Vec2 at{0, row / 2};
  for (const Key& key : keys) {
    const double needed = sample_width + width_of(key.meaning, font_size);
    if (at.x + needed > overview_width) at = {0, at.y + row};
    elements += fmt::format("<g transform=\"translate({} {})\">{}{}</g>\n", rounded(at.x + 11),
                            at.y, key.sample, text_at({sample_width - 11, 4}, key.meaning));
    at.x += needed + 12;
  }
  stack.add("legend", elements, at.y + row / 2 + 4);
}

void add_notes(Stack& stack, const std::vector<std::string>& notes) {
  std::vector<std::string> lines;
  for (std::string_view rest : notes) {
    while (!rest.empty()) {
      const std::string word(rest.substr(0, rest.find(' ')));
      rest.remove_prefix(std::min(rest.size(), word.size() + 1));
      if (lines.empty() || width_of(lines.back() + ' ' + word, font_size) > overview_width) {
        lines.push_back(word);
      } else {
        lines.back() += ' ' + word;
      }
    }
  }
  std::string elements;
  double y = 0;
  for (const std::string& line : lines)
    elements += text_at({0, y += 16}, line, R"(fill="#59636e")");
  stack.add("notes", elements, y + 4);
}

}  // namespace

std::string page(const Subject& subject) {
  const View view = choose_view(subject);
  Overview whole = overview(subject, view);
  const CloseUps details = close_ups(subject, view.frame, whole.crowded);
  whole.notes.insert(whole.notes.end(), details.notes.begin(), details.notes.end());
  const std::string title = heading(subject.scene.title);
  const std::string counts = summary(subject);

  Stack stack;
  stack.add("heading",
            text_at({0, 28}, title, R"(font-size="16" font-weight="bold")") +
                fitted_text_at({0, 48}, counts, 13, overview_width),
            78);
  stack.add("overview", axes(view.frame) + whole.svg + details.pointers, view.frame.size().y + 40);
  stack.add("close-ups", details.svg, details.height + 4);
  add_legend(stack, subject.scene, whole.keys, whole.shown | details.shown);
  add_notes(stack, whole.notes);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}"
 font-family="Helvetica, Arial, sans-serif" font-size="{2}" fill="#1f2328" role="img">
<title>{3}</title>
<desc>{4}</desc>
{5}<rect width="{0}" height="{1}" fill="#fff"/>
{6}</svg>
)",
      width, stack.height() + 12, font_size, escaped(title), escaped(counts), definitions(),
      stack.svg());
}

}  // namespace carom::plot
