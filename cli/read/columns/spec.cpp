// Parses the three forms of --columns: role=column, roles in order, and the needed columns alone.
#include "read/columns/spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "output/format.hpp"
#include "read/columns/headings.hpp"
#include "read/formats/csv.hpp"
#include "read/number.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

bool is_skip(std::string_view item) { return item.empty() || item == "_" || item == "-"; }

Heading heading_in(Content content, std::string_view text, bool curved) {
  return content == Content::tracks ? read_track_heading(text) : read_heading(text, curved);
}

/// One list serves every command, so a mass is allowed where it is not read.
std::optional<Role> role_named(std::string_view name, Content content, bool curved) {
  const std::optional<Role> role = heading_in(content, name, curved).role;
  const Content widest = content == Content::circles ? Content::discs : content;
  return role && belongs(*role, widest) ? role : std::nullopt;
}

[[noreturn]] void reject(Content content, std::string_view item, std::string_view cause) {
  throw Failure(fmt::format("{}: {} {}", columns_flag(content), quote(item), cause));
}

[[noreturn]] void reject_name(Content content, bool curved, std::string_view name) {
  if (role_named(name, content, true)) {
    reject(content, name, "is read only by pairs and hits, with --curved");
  }
  if (content == Content::circles && role_named(name, Content::tracks, false) == Quantity::t) {
    reject(content, name,
           fmt::format("is not read here; write _ to skip a column. {}", try_encounters));
  }
  std::vector<Role> known;
  for (std::size_t i = 0; i < role_count; ++i) {
    const Role role = Role::at(i);
    if (belongs(role, content) && (curved || !role.is_curved())) known.push_back(role);
  }
  reject(content, name, fmt::format("is not one of {}; write _ to skip a column", names_of(known)));
}

ColumnAssignment assignment_for(Role role, std::string_view source, Content content) {
  return {ColumnName::parse(source, columns_flag(content)), role};
}

}  // namespace

ColumnName ColumnName::parse(std::string_view text, std::string_view flag) {
  if (is_skip(text)) return {};
  if (text.find_first_not_of("0123456789") != std::string_view::npos)
    return {{}, std::string(text)};
  const std::size_t position = text.size() > 9 ? 0 : read_whole<std::size_t>(text);
  if (position == 0) {
    throw Failure(fmt::format("{}: {} is no position; columns count from 1", flag, quote(text)));
  }
  return {position - 1, {}};
}

ColumnSpec::ColumnSpec(Content wanted, const ReadOptions& options)
    : content(wanted), curved(options.curved), needed(needed_roles(wanted, options)) {
  if (!options.by.empty()) by = ColumnName::parse(options.by, "--by");
  if (options.columns.empty()) return;
  const std::vector<std::string_view> items = items_of(options.columns);
  const auto unknown = std::find_if(items.begin(), items.end(), [&](std::string_view item) {
    return !is_skip(item) && !role_named(item, content, curved);
  });
  if (options.columns.find('=') != std::string::npos) {
    for (const std::string_view item : items) {
      const std::size_t equals = item.find('=');
      if (equals == std::string_view::npos) reject(content, item, "needs a column, as in r=3");
      const std::optional<Role> role = role_named(item.substr(0, equals), content, curved);
      if (!role) reject_name(content, curved, item.substr(0, equals));
      assignments.push_back(assignment_for(*role, trimmed(item.substr(equals + 1)), content));
    }
  } else if (unknown == items.end()) {
    for (; leading_columns < items.size(); ++leading_columns) {
      if (is_skip(items[leading_columns])) continue;
      assignments.push_back(
          {{leading_columns, {}}, *role_named(items[leading_columns], content, curved)});
    }
  } else if (items.size() == needed.size()) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      assignments.push_back(assignment_for(needed[i], items[i], content));
    }
  } else {
    reject_name(content, curved, *unknown);
  }
  std::bitset<role_count> seen;
  for (const ColumnAssignment& assignment : assignments) {
    const bool is_diameter = assignment.role.quantity == Quantity::diameter;
    const Role role = is_diameter ? Role(Quantity::r, assignment.role.part) : assignment.role;
    if (seen[role.index()]) reject(content, role.name(), "is given twice");
    seen.set(role.index());
  }
  std::erase_if(assignments, [&](const ColumnAssignment& assignment) {
    return !belongs(assignment.role, content);
  });
}

Heading ColumnSpec::meaning_of(std::string_view heading) const {
  return heading_in(content, heading, curved);
}

std::size_t ColumnSpec::recognised(const std::vector<std::string>& headings) const {
  std::bitset<role_count> found;
  for (const std::string& heading : headings) {
    const auto assignment =
        std::find_if(assignments.begin(), assignments.end(), [&](const ColumnAssignment& one) {
          return !one.heading.empty() && case_folded(one.heading) == case_folded(heading);
        });
    const std::optional<Role> role =
        assignment != assignments.end() ? assignment->role : meaning_of(heading).role;
    if (role && belongs(*role, content)) found.set(role->index());
  }
  return found.count();
}

}  // namespace carom::cli
