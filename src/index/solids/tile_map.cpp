// Stores a map's tiles, finds the tiles at a coordinate, and merges their sides into edges.
#include "index/solids/tile_map.hpp"

#include <bit>
#include <string>

#include "index/queries/query_filter.hpp"
#include "support/math.hpp"

namespace carom::index {

TileMap::TileMap(const Tiles& tiles)
    : extent_{tiles.columns, tiles.rows},
      size_(tiles.size),
      words_{(extent_[0] + 63) / 64, (extent_[1] + 63) / 64} {
  if (std::uint64_t{tiles.columns} * tiles.rows != tiles.grid.size()) {
    throw InvalidInput("tiles.grid has " + std::to_string(tiles.grid.size()) + " tiles for " +
                       std::to_string(tiles.columns) + " columns and " +
                       std::to_string(tiles.rows) + " rows");
  }
  if (tiles.grid.empty()) throw InvalidInput("tiles.grid has no tiles");
  input::check_closely(size_, "tiles.size", false);
  if (size_ == 0) throw InvalidInput("tiles.size is 0");
  place_at(tiles.origin);
  for (const std::size_t axis : {0, 1})
    bits_[axis].resize(static_cast<std::size_t>(words_[axis] * extent_[1 - axis]));
  const std::uint8_t* next = tiles.grid.data();
  for (std::int64_t row = 0; row < extent_[1]; ++row) {
    for (std::int64_t column = 0; column < extent_[0]; ++column) {
      if (*next++ != 0) flip({column, row});
    }
  }
}

// Each line is within two roundings of its true place, so a size of 2^-50 of the largest
// coordinate keeps them all apart, and lets `range_of` guess to within a few tiles.
void TileMap::place_at(Vec2 origin) {
  input::check(MovingCircle{origin.x, origin.y}, "tiles.origin");
  const std::array placed{origin.x + 0.0, origin.y + 0.0};
  for (const std::size_t axis : {0, 1}) {
    const double length = static_cast<double>(extent_[axis]) * size_;
    if (!math::is_finite(placed[axis] + length))
      throw InvalidInput("tiles.size is too large: the map reaches past the largest double");
    if (size_ < 0x1p-50 * math::abs(placed[axis]) + 0x1p-50 * length)
      throw InvalidInput("tiles.size is too small for doubles so far from (0, 0)");
  }
  origin_ = placed;
}

void TileMap::set(std::uint32_t column, std::uint32_t row, bool solid) {
  const Tile tile{column, row};
  if (column >= extent_[0] || row >= extent_[1]) {
    const std::size_t axis = column >= extent_[0] ? 0 : 1;
    const std::string name = axis == 0 ? "column" : "row";
    throw InvalidInput(name + " is " + std::to_string(tile[axis]) + ", but the map has " +
                       std::to_string(extent_[axis]) + " " + name + "s");
  }
  if (((bits(0, row, column / 64) >> (column % 64) & 1) != 0) != solid) flip(tile);
}

void TileMap::flip(Tile tile) {
  for (const std::size_t axis : {0, 1}) {
    const auto word = static_cast<std::size_t>(tile[1 - axis] * words_[axis] + (tile[axis] >> 6));
    bits_[axis][word] ^= std::uint64_t{1} << (tile[axis] & 63);
  }
}

Tiles TileMap::read() const {
  Tiles tiles{static_cast<std::uint32_t>(extent_[0]), static_cast<std::uint32_t>(extent_[1]),
              std::vector<std::uint8_t>(static_cast<std::size_t>(count())), size_, origin()};
  std::uint8_t* next = tiles.grid.data();
  for (std::int64_t row = 0; row < extent_[1]; ++row) {
    for (std::int64_t column = 0; column < extent_[0]; ++column)
      *next++ = static_cast<std::uint8_t>(bits(0, row, column >> 6) >> (column & 63) & 1);
  }
  return tiles;
}

TileRange TileMap::range_of(std::size_t axis, double low, double high) const {
  const std::int64_t end = extent_[axis];
  const auto guess = [&](double place) {
    return static_cast<std::int64_t>(
        math::clamp((place - origin_[axis]) / size_, 0.0, static_cast<double>(end - 1)));
  };
  std::int64_t first = low > origin_[axis] ? guess(low) : 0;
  while (first > 0 && line(axis, first) >= low) --first;
  while (first < end && line(axis, first + 1) < low) ++first;
  std::int64_t last = math::is_nan(high) ? end - 1 : guess(high);
  while (last < end - 1 && line(axis, last + 1) <= high) ++last;
  while (last >= 0 && line(axis, last) > high) --last;
  return {first, last};
}

std::optional<Tile> TileMap::tile_of(Target target) const {
  if (target.kind != Kind::wall || target.index < first_tile) return std::nullopt;
  const std::int64_t number = target.index - first_tile;
  if (number >= extent_[0] * extent_[1]) return std::nullopt;
  return Tile{number % extent_[0], number / extent_[0]};
}

TileView::TileView(const TileMap& viewed, const QueryFilter& filter) : map(viewed) {
  for (const QueryFilter* part = &filter; part != nullptr; part = part->outer) {
    for (const Target target : part->ignored) {
      if (map.tile_of(target)) ignoring_ = &filter;
    }
  }
}

std::uint64_t TileView::ignored_bits(std::size_t axis, std::int64_t across,
                                     std::int64_t word) const {
  std::uint64_t ignored = 0;
  for (const QueryFilter* part = ignoring_; part != nullptr; part = part->outer) {
    for (const Target target : part->ignored) {
      const std::optional<Tile> tile = map.tile_of(target);
      if (tile && (*tile)[1 - axis] == across && (*tile)[axis] >> 6 == word)
        ignored |= std::uint64_t{1} << ((*tile)[axis] & 63);
    }
  }
  return ignored;
}

TileRange TileView::run_through(Tile tile, TileSide side) const {
  const std::int64_t across = tile[1 - side.axis];
  const std::int64_t at = tile[side.axis];
  // The tiles of a word that do not have this side exposed. Outside the map that is all of them.
  const auto breaks_in = [&](std::int64_t word) {
    return ~bits(side.axis, across, word) | bits(side.axis, across + side.step, word);
  };
  const std::uint64_t from_here = ~std::uint64_t{0} << (at & 63);
  std::int64_t low = at >> 6;
  std::int64_t high = low;
  std::uint64_t before = breaks_in(low) & ~from_here;
  std::uint64_t after = breaks_in(high) & from_here;
  while (before == 0) before = breaks_in(--low);
  while (after == 0) after = breaks_in(++high);
  return {64 * low + 64 - std::countl_zero(before), 64 * high + std::countr_zero(after) - 1};
}

Wall TileView::edge_of(Tile tile, TileSide side, TileRange run) const {
  const double across = map.line(1 - side.axis, tile[1 - side.axis] + (side.step > 0 ? 1 : 0));
  const double low = map.line(side.axis, run.first);
  const double high = map.line(side.axis, run.last + 1);
  if (side.axis == 0)
    return side.step < 0 ? Wall{low, across, high, across} : Wall{high, across, low, across};
  return side.step > 0 ? Wall{across, low, across, high} : Wall{across, high, across, low};
}

bool TileView::surrounds(Vec2 point) const {
  const Box all = map.bounds();
  if (point.x <= all.x0 || point.x >= all.x1 || point.y <= all.y0 || point.y >= all.y1)
    return false;
  const TileRange columns = map.range_of(0, point.x, point.x);
  const TileRange rows = map.range_of(1, point.y, point.y);
  return is_solid({columns.first, rows.first}) && is_solid({columns.last, rows.first}) &&
         is_solid({columns.first, rows.last}) && is_solid({columns.last, rows.last});
}

}  // namespace carom::index
