// Scan conversion of a swept box: finds its extent in each row, and cuts that into fragments no
// wider than `Grid::max_width`.
#include "search/broad_phase/fragments.hpp"

#include "support/math.hpp"

namespace carom::search {
namespace {

/// Within this, the arithmetic below is off by less than 2^-10 of a unit.
constexpr double max_coordinate = 0x1p40;
/// One unit for that error and for rounding to integers here, and one for the rounding of the
/// primary entries.
constexpr double slack = 2;

std::int64_t truncate(double value) { return static_cast<std::int64_t>(value); }

}  // namespace

SweptBox to_grid_units(const Grid& grid, const SweptBoxes& paths, std::size_t i) {
  const auto scaled = [&](const SweptBoxes::Vectors& vectors, Vec2 plus) {
    return Vec2{vectors.x[i] * grid.scale.x + plus.x, vectors.y[i] * grid.scale.y + plus.y};
  };
  const Vec2 origin{0, Grid::origin_height};
  return {scaled(paths.from, origin), scaled(paths.to, origin), scaled(paths.half, {slack, slack})};
}

double count_fragments(const SweptBox& swept) {
  const auto& [from, to, half] = swept;
  const double extent = math::abs(from.x) + math::abs(from.y) + math::abs(to.x) + math::abs(to.y);
  if (!(extent + half.x + half.y < max_coordinate)) return forever;
  const double rows_at_once = 2 * half.y / Grid::row_height + 3;
  const double rows = rows_at_once + math::abs(to.y - from.y) / Grid::row_height;
  return rows * (2 * half.x / Grid::max_width + 1) +
         rows_at_once * math::abs(to.x - from.x) / Grid::max_width;
}

void add_fragments(const Grid& grid, const SweptBox& swept, Slot slot,
                   std::uint32_t tallest_primary, Bins<GridEntry>& fragments) {
  const auto& [from, to, half] = swept;
  const std::int64_t bottom = truncate(math::min(from.y, to.y) - half.y);
  const std::int64_t top = truncate(math::max(from.y, to.y) + half.y);
  const bool level = math::abs(to.y - from.y) < 1;
  const double per_rise = level ? 0 : 1 / (to.y - from.y);
  const auto x_at = [&](double y) {
    return swept.from.x +
           (swept.to.x - swept.from.x) * math::clamp((y - swept.from.y) * per_rise, 0.0, 1.0);
  };

  auto writer = fragments.writer();
  for (std::int64_t row = (bottom - tallest_primary) >> Grid::row_bits;
       row <= top >> Grid::row_bits; ++row) {
    // The row's primary entries lie between these heights.
    const std::int64_t floor = row * Grid::row_height;
    const std::int64_t ceiling = floor + Grid::row_height + tallest_primary;
    const double first = level ? from.x : x_at(static_cast<double>(floor) - half.y);
    const double last = level ? to.x : x_at(static_cast<double>(ceiling) + half.y);
    const std::int64_t right = truncate(math::max(first, last) + half.x);
    const auto y0 = static_cast<std::uint32_t>(math::max(floor, bottom));
    const auto y1 = static_cast<std::uint32_t>(math::min(ceiling, top));
    const auto wrapped_row = static_cast<std::uint32_t>(row);
    for (std::int64_t left = truncate(math::min(first, last) - half.x); left <= right;
         left += Grid::max_width) {
      const auto x0 = static_cast<std::uint32_t>(left);
      const auto x1 = static_cast<std::uint32_t>(math::min(left + Grid::max_width - 1, right));
      writer.push(wrapped_row & (grid.bins - 1), GridEntry::of(x0, y0, x1, y1, wrapped_row, slot));
    }
  }
}

}  // namespace carom::search
