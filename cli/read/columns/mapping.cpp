// Maps columns to roles. The user's assignments come first, then headings with a usual name, then
// those with a weak one. A file with no header is taken in the usual order.
#include "read/columns/mapping.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <utility>

#include "output/format.hpp"
#include "read/columns/headings.hpp"
#include "read/columns/units.hpp"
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

class ColumnMatcher {
 public:
  ColumnMatcher(const Schema& schema, const ColumnSpec& spec, const ReadOptions& options)
      : schema_(schema), spec_(spec), options_(options), flag_(columns_flag(spec.content)) {
    for (const std::string& name : schema.header) headings_.push_back(spec.meaning_of(name));
    for (std::size_t i = 0; i < std::min(schema.units.size(), headings_.size()); ++i) {
      add_unit(headings_[i], schema.units[i]);
    }
    for (std::size_t i = 0; i + 2 < headings_.size(); ++i) {
      const auto is = [&](std::size_t at, const char* name) {
        return case_folded(schema.header[at]) == name;
      };
      if (is(i, "r") && is(i + 1, "g") && is(i + 2, "b")) headings_[i].role.reset();  // A colour.
    }
  }

  ColumnMapping match() {
    find_frames();
    if (schema_.width == 0 || (schema_.header.empty() && spec_.assignments.empty())) {
      take_usual_order();
    } else {
      for (const ColumnAssignment& assignment : spec_.assignments) assign(assignment);
      find_by_headings();
    }
    check_needs();
    std::vector<ColumnBinding> bindings;
    for (std::size_t i = 0; i < role_count; ++i) {
      if (columns_[i]) bindings.push_back({Role::at(i), *columns_[i]});
    }
    std::sort(bindings.begin(), bindings.end(), [](const ColumnBinding& a, const ColumnBinding& b) {
      return std::pair(a.column, a.role.index()) < std::pair(b.column, b.role.index());
    });
    std::vector<std::string> warnings;
    if (auto warning = check_units(bindings, headings_, schema_, spec_.content, options_)) {
      warnings.push_back(std::move(*warning));
    }
    for (const ColumnBinding& binding : bindings) {
      if (auto warning = diameter_warning(binding)) warnings.push_back(std::move(*warning));
    }
    return {std::move(bindings), frame_column_, std::move(warnings)};
  }

 private:
  using enum Quantity;

  std::optional<std::size_t>& column(Role role) { return columns_[role.index()]; }

  [[noreturn]] void reject(std::string_view cause) const {
    throw Failure(fmt::format("{}: {}", schema_.place, cause));
  }

  [[nodiscard]] std::string advice_on_tracks(bool may_be_tracks) const {
    if (!may_be_tracks || spec_.content != Content::circles) return "";
    return fmt::format(". {}", try_encounters);
  }

  void find_frames() {
    if (!spec_.by) {
      frame_column_ = schema_.frame_column;
    } else if (schema_.width > 0) {
      frame_column_ = column_named(*spec_.by, "--by");
    } else if (spec_.by->position || !spec_.by->heading.empty()) {
      frame_column_ = 0;
    }
  }

  /// A file with no header holds just the needed columns, in order, apart from that of the frames.
  void take_usual_order() {
    const std::vector<Role>& needed = spec_.needed;
    const bool has_frames = frame_column_ && schema_.width != 0;
    const std::size_t usable = schema_.width - (has_frames ? 1 : 0);
    // Published tracks start with the time as often as with the id, and both are numbers.
    if (schema_.width != 0 && spec_.content == Content::tracks) {
      reject(fmt::format(
          "there is no header; name the columns in order, as in {0} id,t,x,y or {0} t,id,x,y",
          flag_));
    }
    if (schema_.width != 0 && usable < needed.size()) {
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
                      "skips one{}",
                      counted(schema_.width, "column"), flag_, names_of(needed),
                      advice_on_tracks(schema_.width == 4)));
    }
    for (std::size_t i = 0; i < needed.size(); ++i) {
      column(needed[i]) = has_frames && i >= *frame_column_ ? i + 1 : i;
    }
  }

  void assign(const ColumnAssignment& assignment) {
    assigned_.set(assignment.role.index());
    column(assignment.role) = column_named(assignment, flag_);
    if (!assignment.position) return;
    const std::size_t at = *assignment.position;
    // A list in order is easily mistaken for a choice by name.
    if (spec_.leading_columns > 0 && at < headings_.size()) {
      const Heading& heading = headings_[at];
      if (heading.role && !heading.weak && *heading.role != assignment.role) {
        reject(
            fmt::format("{0} lists column {1} as {2}, but its heading is {3}; if that is right, "
                        "write {0} {2}={1}",
                        flag_, at + 1, assignment.role.name(), quote(schema_.header[at])));
      }
    }
  }

  [[nodiscard]] std::optional<std::size_t> column_named(const ColumnName& name,
                                                        std::string_view flag) const {
    if (!name.heading.empty()) return column_headed(name.heading, flag);
    if (name.position && *name.position >= schema_.width) {
      reject(fmt::format("{} asks for column {}, but there are {}", flag, *name.position + 1,
                         schema_.width));
    }
    return name.position;
  }

  [[nodiscard]] std::size_t column_headed(const std::string& name, std::string_view flag) const {
    const std::vector<std::string>& header = schema_.header;
    const bool exact = std::count(header.begin(), header.end(), name) > 0;
    const auto matches = [&](const std::string& heading) {
      return exact ? heading == name : case_folded(heading) == case_folded(name);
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

  /// The unassigned column whose heading stands for the role.
  [[nodiscard]] std::optional<std::size_t> column_for(Role role) const {
    for (const bool weak : {false, true}) {
      std::optional<std::size_t> found;
      for (std::size_t i = spec_.leading_columns; i < headings_.size(); ++i) {
        if (headings_[i].role != role || headings_[i].weak != weak) continue;
        if (std::count(columns_.begin(), columns_.end(), i) > 0) continue;
        // As a filter, the column of `--by group` would rule out the very pairs that are sought.
        if (i == frame_column_ && (role == id || role.quantity >= layer)) continue;
        if (found) {
          reject(
              fmt::format("column {} ({}) and column {} ({}) could both be {}; choose, as in {} "
                          "{}={}",
                          *found + 1, excerpt(schema_.header[*found]), i + 1,
                          excerpt(schema_.header[i]), role.name(), flag_, role.name(), i + 1));
        }
        found = i;
      }
      if (found) return found;
    }
    return std::nullopt;
  }

  void find(Role role) {
    if (belongs(role, spec_.content) && !assigned_[role.index()] && !column(role)) {
      column(role) = column_for(role);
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
      for (const Quantity q :
           {id, t, x, y, vx, vy, mass, restitution, layer, mask, group, ax, ay, growth, stop}) {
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
    const bool is_circles = belongs(width, spec_.content);
    if (is_circles && !options_.corner &&
        ((has_box && !has_size()) || column(left) || column(top))) {
      reject(
          "these are bounding boxes; give --corner if x and y are their corners, or --columns "
          "diameter=width if x and y are their centres");
    }
    for (const Role role : spec_.needed) {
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
    } else if (role.quantity > t &&
               std::any_of(headings_.begin(), headings_.end(),
                           [](const Heading& heading) { return heading.in_degrees; })) {
      advice += fmt::format(", but {}", project_first);
    }
    if (schema_.header.empty()) {
      reject(fmt::format("{} gives no column {}{}", flag_, name,
                         role.quantity == r ? "; name r or diameter, or give --radius R" : ""));
    }
    reject(fmt::format("there is no column {} among {}; the file needs {}. {}{}", name,
                       listed(schema_.header, 12), names_of(spec_.needed), advice,
                       advice_on_tracks(names_tracks(schema_.header))));
  }

  /// A diameter that is read as a radius doubles every circle.
  [[nodiscard]] std::optional<std::string> diameter_warning(const ColumnBinding& binding) const {
    if (binding.role.quantity != r || spec_.content == Content::walls || options_.radius_scale ||
        binding.column >= headings_.size() || !speaks_of_diameter(schema_.header[binding.column])) {
      return std::nullopt;
    }
    return fmt::format("{} is read as a radius; if it is a diameter, give {} {}={}",
                       quote(schema_.header[binding.column]), flag_,
                       Role(diameter, binding.role.part).name(), binding.column + 1);
  }

  const Schema& schema_;
  const ColumnSpec& spec_;
  const ReadOptions& options_;
  std::string_view flag_;
  std::vector<Heading> headings_;
  std::array<std::optional<std::size_t>, role_count> columns_;
  std::optional<std::size_t> frame_column_;
  /// The roles that the user has placed, or ruled out.
  std::bitset<role_count> assigned_;
};

}  // namespace

ColumnMapping map_columns(const Schema& schema, const ColumnSpec& spec,
                          const ReadOptions& options) {
  return ColumnMatcher(schema, spec, options).match();
}

std::string describe(const ColumnMapping& mapping, const Schema& schema) {
  const std::vector<ColumnBinding>& bindings = mapping.bindings;
  const std::vector<std::string>& header = schema.header;
  std::string text = "read ";
  for (const ColumnBinding& binding : bindings) {
    const std::string name = binding.role.name();
    text += (&binding == bindings.data() ? "" : ", ") + name;
    if (binding.column >= header.size() || header[binding.column].empty()) {
      text += fmt::format(" = column {}", binding.column + 1);
    } else if (case_folded(header[binding.column]) != name) {
      text += " = " + quote(header[binding.column]);
    }
  }
  if (const auto by = mapping.frame_column) {
    const bool is_named = *by < header.size() && !header[*by].empty();
    text += "; frames by " + (is_named ? quote(header[*by]) : fmt::format("column {}", *by + 1));
  }
  std::vector<std::string> ignored;
  for (std::size_t i = 0; i < header.size(); ++i) {
    const auto is_here = [&](const ColumnBinding& binding) { return binding.column == i; };
    if (!header[i].empty() && i != mapping.frame_column &&
        std::none_of(bindings.begin(), bindings.end(), is_here)) {
      ignored.push_back(header[i]);
    }
  }
  return ignored.empty() ? text : text + "; ignored " + listed(ignored, 4);
}

}  // namespace carom::cli
