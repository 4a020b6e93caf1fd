// The uniform grid that a skilled game programmer would write, in two layouts. Both sort the
// targets into cells by counting, afresh for each search.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "peers/geometry.hpp"

namespace carom::bench {
namespace {

using std::int64_t;
using std::uint32_t;

struct Extent {
  Box all{1e30F, 1e30F, -1e30F, -1e30F};
  /// Just over the longest side of any one box.
  double widest = 0;
};

template <bool Moving>
Extent bound(const Sweep<Moving>& sweep, const std::vector<Body>& bodies, std::vector<Box>& boxes) {
  Box all = Extent{}.all;
  float widest = 0;
  boxes.resize(bodies.size());
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    const Box q = boxes[i] = sweep.box(bodies[i]);
    all = {std::min(all.x0, q.x0), std::min(all.y0, q.y0), std::max(all.x1, q.x1),
           std::max(all.y1, q.y1)};
    widest = std::max({widest, q.x1 - q.x0, q.y1 - q.y0});
  }
  return {all, widest * 1.001};
}

/// Square cells over a box, with an empty border so that neighbours need no bounds check.
struct Cells {
  Cells(Box all, double side)
      : x0(all.x0),
        y0(all.y0),
        scale(1 / side),
        width(column(all.x1) + 2),
        height(row(all.y1) + 2) {}

  [[nodiscard]] int64_t column(double x) const {
    return static_cast<int64_t>((x - x0) * scale + 1);
  }
  [[nodiscard]] int64_t row(double y) const { return static_cast<int64_t>((y - y0) * scale + 1); }

  [[nodiscard]] int64_t nearest_column(double x) const {
    return std::clamp<int64_t>(column(x), 0, width - 1);
  }
  [[nodiscard]] int64_t nearest_row(double y) const {
    return std::clamp<int64_t>(row(y), 0, height - 1);
  }

  /// Whether an array of all the cells is affordable.
  [[nodiscard]] bool dense_for(uint32_t count) const {
    return static_cast<double>(width) * static_cast<double>(height) <= 32.0 * count + 1e4;
  }

  double x0, y0, scale;
  int64_t width, height;
};

/// Turns the size of cell c, at c + 2, into its start, at c + 1. Filling the cells then advances
/// each start to the next one, which leaves the start of cell c at c.
void sizes_to_starts(std::vector<uint32_t>& start) {
  std::partial_sum(start.begin(), start.end(), start.begin());
}

/// Each target is in the one cell that holds its box's low corner. Cells are `size` times the
/// widest box, so a pair is in the same or in adjacent cells.
template <bool Moving>
class CornerGrid final : public Peer {
 public:
  explicit CornerGrid(double size) : size_(size) {}

  bool search(const Field& field) override {
    found.clear();
    const Sweep<Moving> sweep(field.targets);
    const auto [all, widest] = bound(sweep, field.targets, boxes_);
    const auto count = static_cast<uint32_t>(boxes_.size());
    const Cells cells(all, size_ * widest);
    const bool dense = cells.dense_for(count);
    if (!dense && !field.bullets.empty()) return false;
    // With 500 targets to a cell, finding out how slow it is would take seconds.
    const double used = cells.scale * cells.scale * (all.x1 - all.x0) * (all.y1 - all.y0);
    if (used * 500 < count) return false;

    const Slots slots = dense ? every_cell(cells) : wrapped(cells, count);
    sort(field.targets, slots);
    pair_targets(sweep, slots);
    for (const Body& bullet : field.bullets) pair_bullet(bullet, sweep.box(bullet), cells, widest);
    return true;
  }

 private:
  /// Where cells lie in `start_`.
  struct Slots {
    Cells cells;
    int64_t stride;
    uint32_t count, mask;

    [[nodiscard]] uint32_t of(Box q) const {
      return static_cast<uint32_t>(cells.column(q.x0) + cells.row(q.y0) * stride) & mask;
    }
  };

  static Slots every_cell(const Cells& cells) {
    return {cells, cells.width, static_cast<uint32_t>(cells.width * (cells.height + 1) + 2), ~0U};
  }

  /// Rows wrap around a table of fixed size. A golden-ratio stride spreads them most evenly.
  static Slots wrapped(const Cells& cells, uint32_t targets) {
    uint32_t count = 64;
    while (count < 2 * targets) count *= 2;
    return {cells, static_cast<uint32_t>(count * 0.381966) | 1, count, count - 1};
  }

  void sort(const std::vector<Body>& targets, const Slots slots) {
    const std::size_t count = targets.size();
    start_.assign(slots.count + 2, 0);
    keys_.resize(count);
    sorted_.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
      keys_[i] = slots.of(boxes_[i]);
      ++start_[keys_[i] + 2];
    }
    sizes_to_starts(start_);
    for (std::size_t i = 0; i < count; ++i) sorted_[start_[keys_[i] + 1]++] = targets[i];
  }

  void scan(const Body& p, uint32_t first, uint32_t end) {
    for (uint32_t j = first; j < end; ++j) test_pair<Moving>(p, sorted_[j], found);
  }

  /// Tests each target against the rest of its cell, the next cell and the three cells below. Those
  /// are two ranges of `sorted_`, either of which may wrap around.
  void pair_targets(const Sweep<Moving> sweep, const Slots slots) {
    const auto count = static_cast<uint32_t>(sorted_.size());
    for (uint32_t i = 0; i < count; ++i) {
      const Body p = sorted_[i];
      const uint32_t here = slots.of(sweep.box(p));
      const uint32_t below = static_cast<uint32_t>(here + slots.stride - 1) & slots.mask;
      if (here + 2 <= slots.count) {
        scan(p, i + 1, start_[here + 2]);
      } else {
        scan(p, i + 1, count);
        scan(p, 0, start_[1]);
      }
      if (below + 3 <= slots.count) {
        scan(p, start_[below], start_[below + 3]);
      } else {
        scan(p, start_[below], count);
        scan(p, 0, start_[below + 3 - slots.count]);
      }
    }
  }

  void pair_bullet(const Body& bullet, Box q, const Cells& cells, double widest) {
    const int64_t left = cells.nearest_column(q.x0 - widest);
    const int64_t right = cells.nearest_column(q.x1);
    const int64_t last = cells.nearest_row(q.y1);
    for (int64_t y = cells.nearest_row(q.y0 - widest); y <= last; ++y) {
      scan(bullet, start_[y * cells.width + left], start_[y * cells.width + right + 1]);
    }
  }

  double size_;
  std::vector<Box> boxes_;
  std::vector<uint32_t> start_, keys_;
  std::vector<Body> sorted_;
};

/// Each target is in every cell of side `side` that its box covers.
template <bool Moving>
class CoverGrid final : public Peer {
 public:
  explicit CoverGrid(double side) : side_(side) {}

  bool search(const Field& field) override {
    found.clear();
    const Sweep<Moving> sweep(field.targets);
    const Cells cells(bound(sweep, field.targets, boxes_).all, side_);
    if (!cells.dense_for(static_cast<uint32_t>(boxes_.size()))) return false;

    sort(cells);
    pair_targets(field.targets, cells);
    for (const Body& bullet : field.bullets) {
      const Box q = sweep.box(bullet);
      each_cell(cells, q, [&](uint32_t cell) {
        for (uint32_t j = start_[cell]; j < start_[cell + 1]; ++j) {
          if (!owns(cells, cell, q, entries_[j].box)) continue;
          test_pair<Moving>(bullet, field.targets[entries_[j].target], found);
        }
      });
    }
    return true;
  }

 private:
  struct Entry {
    Box box;
    uint32_t target;
  };

  template <class Visit>
  static void each_cell(const Cells& cells, Box q, Visit visit) {
    const int64_t left = cells.nearest_column(q.x0);
    const int64_t right = cells.nearest_column(q.x1);
    const int64_t last = cells.nearest_row(q.y1);
    for (int64_t y = cells.nearest_row(q.y0); y <= last; ++y) {
      for (int64_t x = left; x <= right; ++x) visit(static_cast<uint32_t>(y * cells.width + x));
    }
  }

  /// A pair that shares several cells is tested in the one that holds its boxes' common corner.
  static bool owns(const Cells& cells, uint32_t cell, Box p, Box q) {
    // NOLINTNEXTLINE(readability-implicit-bool-conversion): one unpredictable branch, not four.
    const bool meet = (p.x0 <= q.x1) & (q.x0 <= p.x1) & (p.y0 <= q.y1) & (q.y0 <= p.y1);
    if (!meet) return false;
    const int64_t row = cells.row(std::max(p.y0, q.y0));
    return cells.column(std::max(p.x0, q.x0)) + row * cells.width == cell;
  }

  void sort(const Cells cells) {
    start_.assign(cells.width * cells.height + 2, 0);
    for (const Box& box : boxes_) each_cell(cells, box, [&](uint32_t cell) { ++start_[cell + 2]; });
    sizes_to_starts(start_);
    entries_.resize(start_.back());
    const auto count = static_cast<uint32_t>(boxes_.size());
    for (uint32_t i = 0; i < count; ++i) {
      each_cell(cells, boxes_[i], [&](uint32_t cell) {
        entries_[start_[cell + 1]++] = {boxes_[i], i};
      });
    }
  }

  void pair_targets(const std::vector<Body>& targets, const Cells cells) {
    const auto count = static_cast<uint32_t>(cells.width * cells.height);
    for (uint32_t cell = 0; cell < count; ++cell) {
      const uint32_t end = start_[cell + 1];
      for (uint32_t i = start_[cell]; i + 1 < end; ++i) {
        for (uint32_t j = i + 1; j < end; ++j) {
          if (!owns(cells, cell, entries_[i].box, entries_[j].box)) continue;
          test_pair<Moving>(targets[entries_[i].target], targets[entries_[j].target], found);
        }
      }
    }
  }

  double side_;
  std::vector<Box> boxes_;
  std::vector<uint32_t> start_;
  std::vector<Entry> entries_;
};

}  // namespace

std::vector<Setting> grid_settings(Query query) {
  std::vector<Setting> settings;
  for (const double side : {2, 3, 5, 8, 16}) {
    settings.push_back({fmt::format("cover {}", side),
                        [=](const Field&) { return make_peer<CoverGrid>(query, side); }});
  }
  for (const double size : {1.0, 1.4, 2.0, 3.0, 5.0}) {
    settings.push_back({fmt::format("corner {}", size),
                        [=](const Field&) { return make_peer<CornerGrid>(query, size); }});
  }
  return settings;
}

}  // namespace carom::bench
