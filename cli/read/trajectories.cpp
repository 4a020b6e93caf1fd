// Reads a stop, and works out the latest one that a shrinking circle may have.
#include "read/trajectories.hpp"

#include <fmt/format.h>

#include <array>
#include <bitset>
#include <cmath>

#include "output/format.hpp"
#include "read/columns/headings.hpp"

namespace carom::cli {

double read_stop(std::string_view text, Notation notation) {
  return text.empty() ? forever : read_duration(text, notation);
}

void check_shrinking(const Trajectory& path) {
  if (path.growth >= 0) return;
  std::array trial{path};
  if (!validate_trajectories(trial)) return;
  // If the quotient was rounded up, the double below it is the latest stop.
  double& latest = trial[0].stop;
  latest = path.r / -path.growth;
  if (validate_trajectories(trial)) latest = std::nextafter(latest, 0.0);
  throw BadValue(fmt::format("takes the radius below 0 unless the stop is at most {}", latest));
}

std::string unread_curved_columns(const Reader& reader, Content content) {
  std::string names;
  std::bitset<role_count> named;
  for (std::size_t column = 0; column < reader.header().size(); ++column) {
    const std::string& heading = reader.header()[column];
    const std::optional<Role> role = read_heading(heading, /*curved=*/true).role;
    if (!role || !role->is_curved() || !belongs(*role, content)) continue;
    if (named[role->index()] || reader.reads(column)) continue;
    named.set(role->index());
    names += (names.empty() ? "" : ", ") + quote(heading);
  }
  return names;
}

}  // namespace carom::cli
