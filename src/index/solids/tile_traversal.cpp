// Scanline traversal: in each row that a query reaches, it works out a range of columns, and scans
// the bitmap there for solid tiles. u is 2^-53.
#include "index/solids/tile_traversal.hpp"

#include <bit>

#include "exact/vector.hpp"
#include "support/math.hpp"

namespace carom::index {
namespace {

/// Calls `visit(column)` for the solid tiles of a row within the range, upwards if `step` is 1 and
/// downwards if it is -1, until `visit` returns false.
template <class Visit>
void scan_row(const TileView& view, std::int64_t row, TileRange range, std::int64_t step,
              const Visit& visit) {
  if (range.last < range.first) return;
  const TileRange words{range.first >> 6, range.last >> 6};
  for (std::int64_t word = step > 0 ? words.first : words.last; words.holds(word); word += step) {
    std::uint64_t bits = view.bits(0, row, word);
    if (word == words.first) bits &= ~std::uint64_t{0} << (range.first & 63);
    if (word == words.last) bits &= ~std::uint64_t{0} >> (63 - (range.last & 63));
    while (bits != 0) {
      const int bit = step > 0 ? std::countr_zero(bits) : 63 - std::countl_zero(bits);
      bits ^= std::uint64_t{1} << bit;
      if (!visit(64 * word + bit)) return;
    }
  }
}

/// The sum of the magnitudes of a circle's numbers and of a map's corners.
double total_size(const TileMap& map, const Circle& circle) {
  const Box all = map.bounds();
  return math::abs(circle.x) + math::abs(circle.y) + circle.r + math::abs(all.x0) +
         math::abs(all.y0) + math::abs(all.x1) + math::abs(all.y1);
}

/// A shot's path, measured by the distance along its longer axis. With S for the `total_size`, it
/// meets no tile after a distance of S. Each rounding below then moves a point of the path by at
/// most 2uS. There are fewer than 12 on the way to any limit, and the padding takes 128uS.
class ScanlinePath {
 public:
  ScanlinePath(const TileMap& map, const MovingCircle& shot, double tolerance)
      : start_{shot.x, shot.y},
        speed_(math::max(math::abs(shot.vx), math::abs(shot.vy))),
        size_(total_size(map, shot) + tolerance),
        reach_(shot.r + tolerance + (0x1p-46 * size_ + math::least_normal)) {
    if (speed_ > 0) heading_ = {shot.vx / speed_, shot.vy / speed_};
    // Near overflow it offers every tile.
    if (!(size_ < 0x1p1020)) *this = ScanlinePath();
  }

  [[nodiscard]] std::int64_t step(std::size_t axis) const { return heading_[axis] < 0 ? -1 : 1; }

  /// The time of a hit may have been rounded down to `until`, even to 0.
  [[nodiscard]] double distance_by(double until) const {
    return speed_ > 0 ? math::min((until + math::least_normal) * speed_, size_) : 0;
  }

  /// The columns or rows that the shot covers between two distances.
  [[nodiscard]] TileRange covered(const TileMap& map, std::size_t axis, double from,
                                  double to) const {
    const double a = start_[axis] + heading_[axis] * from;
    const double b = start_[axis] + heading_[axis] * to;
    return map.range_of(axis, math::min(a, b) - reach_, math::max(a, b) + reach_);
  }

  /// The distances at which the shot enters and leaves a column or a row that it covers.
  [[nodiscard]] Interval span_in(const TileMap& map, std::size_t axis, std::int64_t i) const {
    if (heading_[axis] == 0) return {0, forever};
    const double a = (map.line(axis, i) - reach_ - start_[axis]) / heading_[axis];
    const double b = (map.line(axis, i + 1) + reach_ - start_[axis]) / heading_[axis];
    return {math::max(math::min(a, b), 0.0), math::max(a, b)};
  }

 private:
  ScanlinePath() = default;

  std::array<double, 2> start_{};
  std::array<double, 2> heading_{};
  double speed_ = 0;
  double size_ = 0;
  double reach_ = forever;
};

}  // namespace

void traverse_tiles(const TileView& view, const MovingCircle& shot, double tolerance,
                    const double& until, FunctionRef<void(const TileCandidate&)> visit) {
  const TileMap& map = view.map;
  const ScanlinePath path(map, shot, tolerance);
  const std::int64_t across = path.step(0);
  const std::int64_t up = path.step(1);
  const double first_until = until;
  const TileRange rows = path.covered(map, 1, 0, path.distance_by(until));
  TileRange previous;
  for (std::int64_t row = up > 0 ? rows.first : rows.last; rows.holds(row); row += up) {
    const double distance = path.distance_by(until);
    const Interval span = path.span_in(map, 1, row);
    if (until < 0 || span.enter > distance) return;
    const double exit = math::clamp(span.exit, span.enter, distance);
    const TileRange columns = path.covered(map, 0, span.enter, exit);
    scan_row(view, row, columns, across, [&](std::int64_t column) {
      const bool is_too_late =
          until < first_until &&
          (until < 0 || path.span_in(map, 0, column).enter > path.distance_by(until));
      if (is_too_late) return false;
      visit({{column, row},
             {columns.holds(column - across) ? -across : 0, previous.holds(column) ? -up : 0}});
      return true;
    });
    previous = columns;
  }
}

// A tile's gap is at least its distance from the centre less the radius, if that distance is
// positive. The margin covers the rounding here, and that of a reported gap.
void traverse_nearest_tiles(const TileView& view, const Circle& circle, const double& gap,
                            FunctionRef<void(Tile)> visit) {
  const TileMap& map = view.map;
  const std::array centre{circle.x, circle.y};
  const auto distance_to = [&](std::size_t axis, std::int64_t i) {
    return math::max(
        math::max(map.line(axis, i) - centre[axis], centre[axis] - map.line(axis, i + 1)), 0.0);
  };
  const auto is_in_reach = [&](double dx, double dy) {
    const double limit =
        math::max(0.0, gap + circle.r) + 0x1p-30 * (math::abs(gap) + circle.r) + math::least_normal;
    return !(exact::square(dx / limit) + exact::square(dy / limit) > 1);
  };
  Tile middle;
  for (const std::size_t axis : {0, 1})
    middle[axis] =
        math::min(map.range_of(axis, centre[axis], centre[axis]).first, map.extent(axis) - 1);

  const auto scan = [&](std::int64_t row) {
    if (row < 0 || row >= map.extent(1)) return false;
    const double dy = distance_to(1, row);
    if (!is_in_reach(distance_to(0, middle[0]), dy)) return false;
    const auto offer = [&](std::int64_t column) {
      if (!is_in_reach(distance_to(0, column), dy)) return false;
      visit({column, row});
      return true;
    };
    scan_row(view, row, {middle[0], map.extent(0) - 1}, 1, offer);
    scan_row(view, row, {0, middle[0] - 1}, -1, offer);
    return true;
  };
  bool upwards = scan(middle[1]);
  bool downwards = upwards;
  for (std::int64_t i = 1; upwards || downwards; ++i) {
    upwards = upwards && scan(middle[1] + i);
    downwards = downwards && scan(middle[1] - i);
  }
}

}  // namespace carom::index
