#include "read/columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <utility>

#include "display.hpp"
#include "read/headings.hpp"
#include "read/units.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

/// The first few of the names, quoted.
std::string listed(const std::vector<std::string>& names, std::size_t most) {
  std::string list;
  for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
    list += (i == 0 ? "" : ", ") + quote(names[i]);
  }
  return names.size() > most ? fmt::format("{} and {} more", list, names.size() - most) : list;
}

class Picker {
 public:
  Picker(const Outline& outline, const Wishes& wishes, const ReadOptions& options)
      : outline_(outline), wishes_(wishes), options_(options), flag_(columns_flag(wishes.content)) {
    for (const std::string& name : outline.header) headings_.push_back(read_heading(name));
    for (std::size_t i = 0; i < std::min(outline.units.size(), headings_.size()); ++i) {
      add_unit(headings_[i], outline.units[i]);
    }
    for (std::size_t i = 0; i + 2 < headings_.size(); ++i) {
      const auto is = [&](std::size_t at, const char* name) {
        return folded(outline.header[at]) == name;
      };
      if (is(i, "r") && is(i + 1, "g") && is(i + 2, "b")) headings_[i].role.reset();  // A colour.
    }
  }

  Selection pick() {
    find_frames();
    if (outline_.width == 0 || (outline_.header.empty() && wishes_.list.empty())) {
      take_usual_order();
    } else {
      for (const Wish& wish : wishes_.list) grant(wish);
      find_by_headings();
    }
    check_needs();
    std::vector<Pick> picks;
    for (std::size_t i = 0; i < role_count; ++i) {
      if (columns_[i]) picks.push_back({Role::at(i), *columns_[i]});
    }
    std::sort(picks.begin(), picks.end(), [](const Pick& a, const Pick& b) {
      return std::pair(a.column, a.role.index()) < std::pair(b.column, b.role.index());
    });
    std::vector<std::string> warnings;
    if (auto warning = check_units(picks, headings_, outline_, wishes_.content, options_)) {
      warnings.push_back(std::move(*warning));
    }
    for (const Pick& pick : picks) {
      if (auto warning = doubt_about(pick)) warnings.push_back(std::move(*warning));
    }
    return {std::move(picks), frame_column_, std::move(warnings)};
  }

 private:
  using enum Quantity;

  std::optional<std::size_t>& column(Role role) { return columns_[role.index()]; }

  [[noreturn]] void reject(std::string_view cause) const {
    throw Failure(fmt::format("{}: {}", outline_.place, cause));
  }

  void find_frames() {
    if (!wishes_.by) {
      frame_column_ = outline_.frame_column;
    } else if (outline_.width > 0) {
      frame_column_ = column_named(*wishes_.by, "--by");
    } else if (wishes_.by->position || !wishes_.by->heading.empty()) {
      frame_column_ = 0;
    }
  }

  /// A file with no header holds just the needed columns, in order, apart from that of the frames.
  void take_usual_order() {
    const std::vector<Role>& needed = wishes_.needed;
    const bool has_frames = frame_column_ && outline_.width != 0;
    const std::size_t usable = outline_.width - (has_frames ? 1 : 0);
    if (outline_.width != 0 && usable < needed.size()) {
      const bool lacks_sizes = std::count_if(needed.begin(), needed.end(), [](Role role) {
                                 return role.quantity <= y;
                               }) == static_cast<std::ptrdiff_t>(usable);
      reject(fmt::format("the rows have {}{}, but need {}{}", counted(usable, "column"),
                         has_frames ? " besides that of --by" : "", names_of(needed),
                         lacks_sizes ? "; if they are centres, give --radius R" : ""));
    }
    if (usable > needed.size()) {
      reject(
          fmt::format("there are {} and no header; name them in order, as in {} _,{}, where _ "
                      "skips one",
                      counted(outline_.width, "column"), flag_, names_of(needed)));
    }
    for (std::size_t i = 0; i < needed.size(); ++i) {
      column(needed[i]) = has_frames && i >= *frame_column_ ? i + 1 : i;
    }
  }

  void grant(const Wish& wish) {
    settled_.set(wish.role.index());
    column(wish.role) = column_named(wish, flag_);
    if (!wish.position) return;
    const std::size_t at = *wish.position;
    // A list in order is easily mistaken for a choice by name.
    if (wishes_.labelled > 0 && at < headings_.size()) {
      const Heading& heading = headings_[at];
      if (heading.role && !heading.weak && *heading.role != wish.role) {
        reject(
            fmt::format("{0} lists column {1} as {2}, but its heading is {3}; if that is right, "
                        "write {0} {2}={1}",
                        flag_, at + 1, wish.role.name(), quote(outline_.header[at])));
      }
    }
  }

  [[nodiscard]] std::optional<std::size_t> column_named(const ColumnName& name,
                                                        std::string_view flag) const {
    if (!name.heading.empty()) return column_headed(name.heading, flag);
    if (name.position && *name.position >= outline_.width) {
      reject(fmt::format("{} asks for column {}, but there are {}", flag, *name.position + 1,
                         outline_.width));
    }
    return name.position;
  }

  [[nodiscard]] std::size_t column_headed(const std::string& name, std::string_view flag) const {
    const std::vector<std::string>& header = outline_.header;
    const bool exact = std::count(header.begin(), header.end(), name) > 0;
    const auto matches = [&](const std::string& heading) {
      return exact ? heading == name : folded(heading) == folded(name);
    };
    const auto count = std::count_if(header.begin(), header.end(), matches);
    if (count != 1) {
      reject(fmt::format("{} asks for {}, but {}", flag, quote(name),
                         header.empty() ? "the file has no header"
                         : count == 0   ? "the columns are " + listed(header, 12)
                                        : "several columns have that name; give its position"));
    }
    return static_cast<std::size_t>(std::find_if(header.begin(), header.end(), matches) -
                                    header.begin());
  }

  /// The free column whose heading stands for the role.
  [[nodiscard]] std::optional<std::size_t> sought(Role role) const {
    for (const bool weak : {false, true}) {
      std::optional<std::size_t> found;
      for (std::size_t i = wishes_.labelled; i < headings_.size(); ++i) {
        if (headings_[i].role != role || headings_[i].weak != weak) continue;
        if (std::count(columns_.begin(), columns_.end(), i) > 0) continue;
        // As a filter, the column of `--by group` would rule out the very pairs that are sought.
        if (i == frame_column_ && (role == id || role.quantity >= layer)) continue;
        if (found) {
          reject(
              fmt::format("column {} ({}) and column {} ({}) could both be {}; choose, as in {} "
                          "{}={}",
                          *found + 1, excerpt(outline_.header[*found]), i + 1,
                          excerpt(outline_.header[i]), role.name(), flag_, role.name(), i + 1));
        }
        found = i;
      }
      if (found) return found;
    }
    return std::nullopt;
  }

  void find(Role role) {
    if (belongs(role, wishes_.content) && !settled_[role.index()] && !column(role)) {
      column(role) = sought(role);
    }
  }

  void find_by_headings() {
    if (options_.corner) {
      // ImageJ's X and Y are the centroid when it also gives BX and BY.
      for (const auto& [side, axis] : {std::pair(left, x), std::pair(top, y)}) {
        if (!column(axis)) find(side);
        if (column(side)) column(axis) = std::exchange(column(side), std::nullopt);
      }
      if (!has_size()) {
        find(width);
        find(height);
      }
    }
    for (std::size_t part = 0; part < 3; ++part) {
      for (const Quantity q : {id, x, y, vx, vy, mass, restitution, layer, mask, group}) {
        find({q, part});
      }
      if (column(width) && column(height)) continue;
      if (!column({diameter, part})) find({r, part});
      if (!column({r, part})) find({diameter, part});
    }
  }

  [[nodiscard]] bool mentions(Role role) const {
    return columns_[role.index()] ||
           std::any_of(headings_.begin(), headings_.end(),
                       [&](const Heading& heading) { return heading.role == role; });
  }

  bool has_size() { return column(r) || column(diameter) || options_.radius; }

  void check_needs() {
    const bool has_box = mentions(width) && mentions(height);
    if (options_.corner && has_size()) column(width) = column(height) = std::nullopt;
    const bool is_circles = belongs(width, wishes_.content);
    if (is_circles && !options_.corner &&
        ((has_box && !has_size()) || column(left) || column(top))) {
      reject(
          "these are bounding boxes; give --corner if x and y are their corners, or --columns "
          "diameter=width if x and y are their centres");
    }
    for (const Role role : wishes_.needed) {
      const bool is_size = role.quantity == r || role == width || role == height;
      if (column(role) || (is_size && (column({r, role.part}) || column({diameter, role.part})))) {
        continue;
      }
      reject_missing(role);
    }
  }

  [[noreturn]] void reject_missing(Role role) const {
    const std::string name = role.name();
    std::string advice = fmt::format("Say which it is with {} {}=NAME", flag_, name);
    if (role.quantity == r) {
      advice += fmt::format(
          " if it holds radii, or {} {}=NAME if it holds diameters. If there is "
          "none, give --radius R",
          flag_, Role(diameter, role.part).name());
    } else if (std::any_of(headings_.begin(), headings_.end(),
                           [](const Heading& heading) { return heading.in_degrees; })) {
      advice += fmt::format(", but {}", project_first);
    }
    if (outline_.header.empty()) {
      reject(fmt::format("{} gives no column {}{}", flag_, name,
                         role.quantity == r ? "; name r or diameter, or give --radius R" : ""));
    }
    reject(fmt::format("there is no column {} among {}; the file needs {}. {}", name,
                       listed(outline_.header, 12), names_of(wishes_.needed), advice));
  }

  /// A diameter that is read as a radius doubles every circle.
  [[nodiscard]] std::optional<std::string> doubt_about(const Pick& pick) const {
    if (pick.role.quantity != r || wishes_.content == Content::walls || options_.radius_scale ||
        pick.column >= headings_.size() || !speaks_of_diameter(outline_.header[pick.column])) {
      return std::nullopt;
    }
    return fmt::format("{} is read as a radius; if it is a diameter, give {} {}={}",
                       quote(outline_.header[pick.column]), flag_,
                       Role(diameter, pick.role.part).name(), pick.column + 1);
  }

  const Outline& outline_;
  const Wishes& wishes_;
  const ReadOptions& options_;
  std::string_view flag_;
  std::vector<Heading> headings_;
  std::array<std::optional<std::size_t>, role_count> columns_;
  std::optional<std::size_t> frame_column_;
  /// The roles that the user has placed, or ruled out.
  std::bitset<role_count> settled_;
};

}  // namespace

Selection pick_columns(const Outline& outline, const Wishes& wishes, const ReadOptions& options) {
  return Picker(outline, wishes, options).pick();
}

std::string describe(const Selection& selection, const Outline& outline) {
  const std::vector<Pick>& picks = selection.picks;
  const std::vector<std::string>& header = outline.header;
  std::string text = "read ";
  for (const Pick& pick : picks) {
    const std::string name = pick.role.name();
    text += (&pick == picks.data() ? "" : ", ") + name;
    if (pick.column >= header.size() || header[pick.column].empty()) {
      text += fmt::format(" = column {}", pick.column + 1);
    } else if (folded(header[pick.column]) != name) {
      text += " = " + quote(header[pick.column]);
    }
  }
  if (const auto by = selection.frame_column) {
    const bool is_named = *by < header.size() && !header[*by].empty();
    text += "; frames by " + (is_named ? quote(header[*by]) : fmt::format("column {}", *by + 1));
  }
  std::vector<std::string> ignored;
  for (std::size_t i = 0; i < header.size(); ++i) {
    const auto is_here = [&](const Pick& pick) { return pick.column == i; };
    if (!header[i].empty() && i != selection.frame_column &&
        std::none_of(picks.begin(), picks.end(), is_here)) {
      ignored.push_back(header[i]);
    }
  }
  return ignored.empty() ? text : text + "; ignored " + listed(ignored, 4);
}

}  // namespace carom::cli
