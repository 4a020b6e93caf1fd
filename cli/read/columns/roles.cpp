// The roles' names, and the roles that files of circles, pairs, walls and tracks allow and need.
#include "read/columns/roles.hpp"

#include <array>

namespace carom::cli {

std::string Role::name() const {
  constexpr std::array<const char*, quantity_count> names{
      "id",    "t",     "x",      "y",  "r",  "diameter", "left",
      "top",   "width", "height", "vx", "vy", "mass",     "restitution",
      "layer", "mask",  "group",  "ax", "ay", "growth",   "stop"};
  return names[static_cast<std::size_t>(quantity)] + (part == 0 ? "" : std::to_string(part));
}

bool belongs(Role role, Content content) {
  using enum Quantity;
  const Quantity q = role.quantity;
  if (content == Content::tracks) return role.part == 0 && q <= diameter;
  if (q == t) return false;
  if (content == Content::walls) {
    return role.part == 0 ? q == r || q == layer || q == mask || q == group : q == x || q == y;
  }
  if (content == Content::pairs) {
    return role.part == 0 ? q == id
                          : q == x || q == y || q == r || q == diameter || q == vx || q == vy ||
                                role.is_curved();
  }
  return role.part == 0 && (content == Content::discs || (q != mass && q != restitution));
}

std::vector<Role> needed_roles(Content content, const ReadOptions& options) {
  using enum Quantity;
  if (content == Content::walls || (content == Content::pairs && options.radius)) {
    return {{x, 1}, {y, 1}, {x, 2}, {y, 2}};
  }
  if (content == Content::pairs) return {{x, 1}, {y, 1}, {r, 1}, {x, 2}, {y, 2}, {r, 2}};
  if (content == Content::tracks && options.radius) return {id, t, x, y};
  if (content == Content::tracks) return {id, t, x, y, r};
  if (options.radius) return {x, y};
  if (options.corner) return {x, y, width, height};
  return {x, y, r};
}

std::string names_of(const std::vector<Role>& roles) {
  std::string names;
  for (const Role role : roles) names += (names.empty() ? "" : ",") + role.name();
  return names;
}

const char* columns_flag(Content content) {
  return content == Content::walls ? "--wall-columns" : "--columns";
}

}  // namespace carom::cli
