#include "page.hpp"

#include <fmt/core.h>

#include <vector>

#include "axes.hpp"
#include "close_ups.hpp"
#include "document.hpp"
#include "overview.hpp"
#include "text.hpp"
#include "view.hpp"

namespace carom::plot {
namespace {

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
  if (subject.scene.box || subject.scene.rim) {
    const std::size_t count = findings.outside_count();
    parts.push_back((count == 0 ? "none" : grouped(count)) + " leaving " +
                    subject.scene.container());
  }
  std::string text = counted(subject.cast.live(), "circle");
  if (!subject.scene.walls.empty()) text += " and " + counted(subject.scene.walls.size(), "wall");
  for (std::size_t i = 0; i < parts.size(); ++i) text += (i == 0 ? ": " : ", ") + parts[i];
  return text;
}

std::string meaning_in(const Scene& scene, Symbol symbol) {
  if (symbol == Symbol::second_set && scene.second && !scene.second->title.empty()) {
    return "from " + readable(scene.second->title, 40);
  }
  const std::string usual(meaning(symbol));
  return symbol == Symbol::outside ? usual + ' ' + scene.container() : usual;
}

std::vector<Key> with_symbols(std::vector<Key> keys, const Scene& scene, Symbols shown) {
  for (std::size_t i = 0; i < symbol_count; ++i) {
    if (!shown[i]) continue;
    const auto symbol = static_cast<Symbol>(i);
    keys.push_back({sample_at(symbol, {}), meaning_in(scene, symbol)});
  }
  return keys;
}

}  // namespace

std::string page(const Subject& subject) {
  const View view = choose_view(subject);
  Overview whole = overview(subject, view);
  const CloseUps details = close_ups(subject, view.frame, whole.crowded);
  whole.notes.insert(whole.notes.end(), details.notes.begin(), details.notes.end());

  Document document(subject.scene.title, summary(subject));
  document.add("overview", axes(view.frame) + whole.svg + details.pointers,
               view.frame.size().y + 44);
  document.add("close-ups", details.svg, details.height + 4);
  document.add_legend(with_symbols(whole.keys, subject.scene, whole.shown | details.shown));
  document.add_notes(whole.notes);
  return document.svg();
}

}  // namespace carom::plot
