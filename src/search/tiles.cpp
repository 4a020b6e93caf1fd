#include "search/tiles.hpp"

#include "support/math.hpp"

namespace carom::search {
namespace {

/// Within this, the arithmetic below is off by less than 2^-10 of a unit.
constexpr double max_coordinate = 0x1p40;
/// One unit for that and for rounding to integers here, and one for the residents' own rounding.
constexpr double slack = 2;

std::int64_t whole(double value) { return static_cast<std::int64_t>(value); }

}  // namespace

Sweep sweep_of(const Grid& grid, const Paths& paths, std::size_t i) {
  const auto scaled = [&](const Paths::Pair& pair, Vec2 plus) {
    return Vec2{pair.x[i] * grid.scale.x + plus.x, pair.y[i] * grid.scale.y + plus.y};
  };
  const Vec2 origin{0, Grid::origin_height};
  return {scaled(paths.from, origin), scaled(paths.to, origin), scaled(paths.half, {slack, slack})};
}

double count_tiles(const Sweep& sweep) {
  const auto& [from, to, half] = sweep;
  const double extent = math::abs(from.x) + math::abs(from.y) + math::abs(to.x) + math::abs(to.y);
  if (!(extent + half.x + half.y < max_coordinate)) return forever;
  const double rows_at_once = 2 * half.y / Grid::row_height + 3;
  const double rows = rows_at_once + math::abs(to.y - from.y) / Grid::row_height;
  return rows * (2 * half.x / Grid::max_width + 1) +
         rows_at_once * math::abs(to.x - from.x) / Grid::max_width;
}

void add_tiles(const Grid& grid, const Sweep& sweep, Slot slot, std::uint32_t tallest_resident,
               Bins<Entry>& tiles) {
  const auto& [from, to, half] = sweep;
  const std::int64_t bottom = whole(math::min(from.y, to.y) - half.y);
  const std::int64_t top = whole(math::max(from.y, to.y) + half.y);
  const bool level = math::abs(to.y - from.y) < 1;
  const double per_rise = level ? 0 : 1 / (to.y - from.y);
  const auto x_at = [&](double y) {
    return sweep.from.x +
           (sweep.to.x - sweep.from.x) * math::clamp((y - sweep.from.y) * per_rise, 0.0, 1.0);
  };

  auto writer = tiles.writer();
  for (std::int64_t row = (bottom - tallest_resident) >> Grid::row_bits;
       row <= top >> Grid::row_bits; ++row) {
    // The row's residents lie between these heights.
    const std::int64_t floor = row * Grid::row_height;
    const std::int64_t ceiling = floor + Grid::row_height + tallest_resident;
    const double first = level ? from.x : x_at(static_cast<double>(floor) - half.y);
    const double last = level ? to.x : x_at(static_cast<double>(ceiling) + half.y);
    const std::int64_t right = whole(math::max(first, last) + half.x);
    const auto y0 = static_cast<std::uint32_t>(math::max(floor, bottom)) << 16;
    const auto y1 = static_cast<std::uint32_t>(math::min(ceiling, top)) << 16;
    const auto wrapped_row = static_cast<std::uint32_t>(row);
    for (std::int64_t left = whole(math::min(first, last) - half.x); left <= right;
         left += Grid::max_width) {
      const auto x0 = static_cast<std::uint32_t>(left);
      const auto x1 = static_cast<std::uint32_t>(math::min(left + Grid::max_width - 1, right));
      writer.push(wrapped_row & (grid.bins - 1),
                  {x0 + y0, x1 + y1, x0 + wrapped_row * Grid::row_offset, slot});
    }
  }
}

}  // namespace carom::search
