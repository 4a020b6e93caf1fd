// Writes a still plot's summary line and legend, and stacks its panels.
#include "plot/still/still_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "plot/still/close_ups.hpp"
#include "plot/still/overview.hpp"
#include "plot/svg/axes.hpp"
#include "plot/svg/document.hpp"
#include "plot/svg/text.hpp"
#include "plot/view_fitting.hpp"

namespace carom::plot {
namespace {

std::string summary(const PlotData& data) {
  const ResultSet& results = data.results;
  std::vector<std::string> parts;
  if (const std::size_t count = results.count(ResultType::overlap); count > 0) {
    parts.push_back(fmt::format("{} ({} {})", counted(count, "overlapping pair"),
                                count == 1 ? "by" : "the deepest by",
                                figure(-data.contacts.front().gap)));
  }
  if (const std::size_t count = results.count(ResultType::touch); count > 0) {
    parts.push_back(counted(count, "touching pair"));
  }
  if (const std::size_t count = results.count(ResultType::contact); count > 0) {
    parts.push_back(counted(count, "pair") + " in contact at the start");
  }
  if (const auto until = data.spec.until) {
    const std::size_t count = results.count(ResultType::hit);
    const std::string noun = parts.empty() ? "hit" : "later hit";
    parts.push_back((count == 0 ? "no " + noun : counted(count, noun)) +
                    (*until == forever ? "" : " by time " + figure(*until)));
  }
  if (data.too_many_pairs) parts.emplace_back("too many collisions to mark");
  if (parts.empty()) parts.emplace_back("no collisions");
  if (data.spec.wraps()) {
    parts.emplace_back("in a box that wraps around");
  } else if (data.spec.box || data.spec.rim) {
    const std::size_t count = results.outside_count();
    parts.push_back((count == 0 ? "none" : grouped(count)) + " leaving " + data.spec.container());
  }
  std::string text = counted(data.circles.live(), "circle");
  if (!data.spec.walls.empty()) text += " and " + counted(data.spec.walls.size(), "wall");
  for (std::size_t i = 0; i < parts.size(); ++i) text += (i == 0 ? ": " : ", ") + parts[i];
  return text;
}

std::string meaning_in(const PlotSpec& spec, Symbol symbol) {
  if (symbol == Symbol::second_set && spec.second && !spec.second->title.empty()) {
    return "from " + readable(spec.second->title, 40);
  }
  const std::string usual(meaning(symbol));
  return symbol == Symbol::outside ? usual + ' ' + spec.container() : usual;
}

std::vector<LegendEntry> with_symbols(std::vector<LegendEntry> legend, const PlotSpec& spec,
                                      Symbols shown) {
  for (std::size_t i = 0; i < symbol_count; ++i) {
    if (!shown[i]) continue;
    const auto symbol = static_cast<Symbol>(i);
    legend.push_back({sample_at(symbol, {}), meaning_in(spec, symbol)});
  }
  return legend;
}

}  // namespace

std::string render_still_plot(const PlotData& data) {
  const View view = choose_view(data);
  Overview whole = overview(data, view);
  const CloseUps details = close_ups(data, view.viewport, whole.crowded);
  whole.notes.insert(whole.notes.end(), details.notes.begin(), details.notes.end());

  SvgDocument document(data.spec.title, summary(data));
  document.add("overview", axes(view.viewport) + whole.svg + details.pointers,
               view.viewport.size().y + 44);
  document.add("close-ups", details.svg, details.height + 4);
  document.add_legend(with_symbols(whole.legend, data.spec, whole.shown | details.shown));
  document.add_notes(whole.notes);
  return document.svg();
}

std::string render_before_and_after(const PlotData& before, const PlotData& after,
                                    const std::string& change) {
  const View view = choose_shared_view(before, after);
  SvgDocument document(before.spec.title, counted(before.circles.live(), "circle") + ": " + change);
  Symbols shown;
  std::vector<std::string> notes;
  for (const PlotData* data : {&before, &after}) {
    const std::string name = data == &before ? "Before" : "After";
    const Overview panel = overview(*data, view);
    document.add("caption",
                 fitted_text_at({0, 12}, name + ", " + summary(*data), 13, overview_width), 40);
    document.add(data == &before ? "before" : "after", axes(view.viewport) + panel.svg,
                 view.viewport.size().y + 44);
    // Each map of density has a scale of its own.
    if (!panel.legend.empty()) document.add_legend(panel.legend);
    shown |= panel.shown;
    for (const std::string& note : panel.notes) {
      if (std::erase(notes, "Before: " + note) > 0) {
        notes.push_back(note);
      } else {
        notes.push_back(fmt::format("{}: {}", name, note));
      }
    }
  }
  if (before.too_many_pairs) shown.reset(static_cast<std::size_t>(Symbol::clear));
  if (shown.any()) document.add_legend(with_symbols({}, before.spec, shown));
  document.add_notes(notes);
  return document.svg();
}

}  // namespace carom::plot
