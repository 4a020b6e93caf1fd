// The roles that a column can have, such as x, r or vx2, and which of them each type of file takes.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "read/options.hpp"

namespace carom::cli {

/// `t` is the time of a waypoint. `left` and `top` are the least x and y of a bounding box.
enum class Quantity {
  id,
  t,
  x,
  y,
  r,
  diameter,
  left,
  top,
  width,
  height,
  vx,
  vy,
  mass,
  restitution,
  layer,
  mask,
  group,
  ax,
  ay,
  growth,
  stop
};

inline constexpr std::size_t quantity_count = static_cast<std::size_t>(Quantity::stop) + 1;
inline constexpr std::size_t role_count = 3 * quantity_count;

struct Role {
  constexpr Role(Quantity what, std::size_t of = 0) : quantity(what), part(of) {}

  static constexpr Role at(std::size_t index) {
    return {static_cast<Quantity>(index % quantity_count), index / quantity_count};
  }

  [[nodiscard]] constexpr std::size_t index() const {
    return part * quantity_count + static_cast<std::size_t>(quantity);
  }

  /// Such as "vx" or "r2".
  [[nodiscard]] std::string name() const;

  /// Whether only --curved reads it.
  [[nodiscard]] constexpr bool is_curved() const { return quantity >= Quantity::ax; }

  friend bool operator==(Role, Role) = default;

  Quantity quantity;
  /// 1 or 2 for a circle of a pair or an end of a wall, and else 0.
  std::size_t part;
};

/// What the other commands say of a file that seems to hold tracks.
inline constexpr const char* try_encounters =
    "If the rows are timed waypoints, use carom encounters, which also looks between them";

/// Whether such a file can have such a column.
bool belongs(Role role, Content content);

/// What each row must give, in the order of a file with no header. A diameter will do for r.
std::vector<Role> needed_roles(Content content, const ReadOptions& options);

/// "x,y,r".
std::string names_of(const std::vector<Role>& roles);

/// The flag that names the columns of such a file.
const char* columns_flag(Content content);

}  // namespace carom::cli
