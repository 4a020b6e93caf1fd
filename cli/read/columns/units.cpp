// Compares the units of the columns that hold lengths, and catches degrees of longitude and
// latitude.
#include "read/columns/units.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "output/format.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

/// A column that holds a position or a size.
struct Length {
  [[nodiscard]] bool is_position() const {
    return role.quantity == Quantity::x || role.quantity == Quantity::y;
  }

  Role role;
  std::size_t column;
  Heading heading;
};

/// In the order of the roles, so that a circle's position comes before its size.
std::vector<Length> lengths_among(const std::vector<ColumnBinding>& bindings,
                                  const std::vector<Heading>& headings) {
  std::vector<Length> lengths;
  for (const auto& [role, column] : bindings) {
    if (role.quantity < Quantity::x || role.quantity > Quantity::height) continue;
    lengths.push_back({role, column, column < headings.size() ? headings[column] : Heading{}});
  }
  std::sort(lengths.begin(), lengths.end(),
            [](const Length& a, const Length& b) { return a.role.index() < b.role.index(); });
  return lengths;
}

/// No one factor turns a length into degrees, since a degree of longitude shrinks toward the poles.
/// A user who gives a factor anyway has chosen an approximation, and is only warned.
std::optional<std::string> check_degrees(const std::vector<Length>& lengths, const Schema& schema,
                                         Content content, const ReadOptions& options) {
  const auto angle = std::find_if(lengths.begin(), lengths.end(), [](const Length& length) {
    return length.is_position() && length.heading.in_degrees;
  });
  if (angle == lengths.end()) return std::nullopt;
  const std::string cause = quote(schema.header[angle->column]) + " is in degrees";
  bool is_in_doubt = options.radius.has_value();
  for (const Length& size : lengths) {
    if (size.is_position() || size.heading.in_degrees) continue;
    if (size.heading.unit && !options.radius_scale) {
      throw Failure(fmt::format("{}: {}, but {} is in {}; {}", schema.place, cause,
                                size.role.name(), size.heading.unit->name, project_first));
    }
    is_in_doubt = true;
  }
  if (!is_in_doubt) return std::nullopt;
  // Tracks in degrees are those of ships and the like, whose sizes are never angles.
  if (content == Content::tracks && !options.radius_scale) {
    throw Failure(fmt::format("{}: {}; {}", schema.place, cause, project_first));
  }
  return fmt::format("{}, so the sizes are taken as degrees too; if they are lengths, {}", cause,
                     project_first);
}

void check_lengths(const std::vector<Length>& lengths, const Schema& schema, Content content,
                   const ReadOptions& options) {
  std::optional<Unit> positions;
  for (const Length& length : lengths) {
    const std::optional<Unit>& unit = length.heading.unit;
    if (!positions && length.is_position()) positions = unit;
    if (!unit || !positions || positions->name == unit->name) continue;
    const std::string cause =
        fmt::format("{}: the positions are in {}, but {} is in {}", schema.place, positions->name,
                    length.role.name(), unit->name);
    if (length.is_position() || content == Content::walls) {
      throw Failure(cause + "; convert it first");
    }
    if (options.radius_scale) continue;
    const bool is_known = unit->metres > 0 && positions->metres > 0;
    throw Failure(fmt::format(
        "{}; give --radius-scale {}", cause,
        is_known ? fmt::format("{:.12g}", unit->metres / positions->metres) : "and the factor"));
  }
}

}  // namespace

std::optional<std::string> check_units(const std::vector<ColumnBinding>& bindings,
                                       const std::vector<Heading>& headings, const Schema& schema,
                                       Content content, const ReadOptions& options) {
  const std::vector<Length> lengths = lengths_among(bindings, headings);
  check_lengths(lengths, schema, content, options);
  return check_degrees(lengths, schema, content, options);
}

}  // namespace carom::cli
