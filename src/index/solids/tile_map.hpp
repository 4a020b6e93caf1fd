// A map of tiles as a bitmap. Its outline is never stored: a query reads the edges that it needs
// off the bits, 64 tiles at a time. So an edit only flips a bit.
#pragma once

#include <array>
#include <carom/index.hpp>
#include <cstdint>
#include <optional>
#include <vector>

namespace carom::index {

/// The column and the row. An axis, 0 for x or 1 for y, picks one. It may lie outside the map.
using Tile = std::array<std::int64_t, 2>;

/// From `first` to `last`, inclusive. It is empty if `last` is less.
struct TileRange {
  std::int64_t first = 0;
  std::int64_t last = -1;

  [[nodiscard]] bool holds(std::int64_t i) const { return first <= i && i <= last; }
};

/// A side of a tile: the axis that it runs along, and the step across that, 1 or -1, which leads
/// to the neighbour beyond it.
struct TileSide {
  std::size_t axis;
  std::int64_t step;
};

/// In the order of `edges_of`.
inline constexpr std::array<TileSide, 4> tile_sides{{{0, -1}, {1, 1}, {0, 1}, {1, -1}}};

class TileMap {
 public:
  /// These three throw InvalidInput for bad input, and then change nothing.
  explicit TileMap(const Tiles& tiles);
  void place_at(Vec2 origin);
  void set(std::uint32_t column, std::uint32_t row, bool solid);

  [[nodiscard]] Tiles read() const;
  [[nodiscard]] double size() const { return size_; }
  [[nodiscard]] Vec2 origin() const { return {origin_[0], origin_[1]}; }
  [[nodiscard]] std::int64_t extent(std::size_t axis) const { return extent_[axis]; }
  [[nodiscard]] std::uint64_t count() const {
    return static_cast<std::uint64_t>(extent_[0] * extent_[1]);
  }

  /// Where column or row i starts.
  [[nodiscard]] double line(std::size_t axis, std::int64_t i) const {
    return origin_[axis] + static_cast<double>(i) * size_;
  }
  [[nodiscard]] Box box_of(Tile tile) const {
    return {line(0, tile[0]), line(1, tile[1]), line(0, tile[0] + 1), line(1, tile[1] + 1)};
  }
  [[nodiscard]] Box bounds() const {
    return {origin_[0], origin_[1], line(0, extent_[0]), line(1, extent_[1])};
  }
  /// The columns or rows that touch [low, high]. An end that is NaN excludes nothing.
  [[nodiscard]] TileRange range_of(std::size_t axis, double low, double high) const;

  [[nodiscard]] Target target_of(Tile tile) const {
    return {Kind::wall, static_cast<std::uint32_t>(first_tile + tile[1] * extent_[0] + tile[0])};
  }
  /// None if the target is not a tile of this map.
  [[nodiscard]] std::optional<Tile> tile_of(Target target) const;

  /// The tiles from 64 × `word` on, along the axis, in the row or column `across`. Tiles outside
  /// the map are free.
  [[nodiscard]] std::uint64_t bits(std::size_t axis, std::int64_t across, std::int64_t word) const {
    if (across < 0 || across >= extent_[1 - axis] || word < 0 || word >= words_[axis]) return 0;
    return bits_[axis][static_cast<std::size_t>(across * words_[axis] + word)];
  }

  /// Its place in the level, and the target of its first tile.
  std::uint32_t slot = 0;
  std::uint32_t first_tile = 0;

 private:
  void flip(Tile tile);

  std::array<std::int64_t, 2> extent_;
  std::array<double, 2> origin_{};
  double size_;
  /// The bitmap by rows, and again by columns, with so many words in each row and each column.
  std::array<std::int64_t, 2> words_;
  std::array<std::vector<std::uint64_t>, 2> bits_;
};

struct QueryFilter;

/// A map as one query sees it: a tile that the query ignores is free.
class TileView {
 public:
  TileView(const TileMap& viewed, const QueryFilter& filter);

  [[nodiscard]] std::uint64_t bits(std::size_t axis, std::int64_t across, std::int64_t word) const {
    const std::uint64_t all = map.bits(axis, across, word);
    return ignoring_ != nullptr ? all & ~ignored_bits(axis, across, word) : all;
  }
  [[nodiscard]] bool is_solid(Tile tile) const {
    return (bits(0, tile[1], tile[0] >> 6) >> (tile[0] & 63) & 1) != 0;
  }
  /// For a solid tile: whether this side is part of the outline.
  [[nodiscard]] bool is_exposed(Tile tile, TileSide side) const {
    tile[1 - side.axis] += side.step;
    return !is_solid(tile);
  }

  /// The tiles, along the side's axis, whose exposed sides join this one in one straight edge.
  [[nodiscard]] TileRange run_through(Tile tile, TileSide side) const;
  /// The edge along those tiles, with the solid on its left.
  [[nodiscard]] Wall edge_of(Tile tile, TileSide side, TileRange run) const;

  /// Whether every tile that the point touches is solid.
  [[nodiscard]] bool surrounds(Vec2 point) const;

  const TileMap& map;

 private:
  [[nodiscard]] std::uint64_t ignored_bits(std::size_t axis, std::int64_t across,
                                           std::int64_t word) const;

  /// It is null if the query ignores none of the map's tiles.
  const QueryFilter* ignoring_ = nullptr;
};

}  // namespace carom::index
