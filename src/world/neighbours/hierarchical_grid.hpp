// Where each disc can be until it is next looked at, in grids of every size at once.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "support/math.hpp"
#include "support/prefetch.hpp"
#include "world/neighbours/partner_list.hpp"
#include "world/state/world_state.hpp"

namespace carom::world {

/// The centre stays within `skin` of the anchor along each axis.
struct Shell {
  Vector anchor{};
  double skin = 0;
  /// The disc's radius, and a margin for rounding.
  double r = 0;

  [[nodiscard]] double half_width() const { return skin + r; }

  /// Whether the two discs could touch.
  [[nodiscard]] bool meets(const Shell& other) const {
    const auto gap = [&](double offset) {
      const double beyond = math::abs(offset) - (skin + other.skin);
      return (math::abs(beyond) + beyond) / 2;
    };
    const Vector gaps{gap(other.anchor.x - anchor.x), gap(other.anchor.y - anchor.y)};
    return dot(gaps, gaps) <= exact::square(r + other.r);
  }
};

struct Kind {
  input::CollisionFilter filter;
  Role role = Role::vacant;

  /// Two sensors, or two immovable discs, have nothing to do with each other.
  [[nodiscard]] bool may_meet(const Kind& other) const {
    return (role == Role::movable || role != other.role) && input::may_meet(filter, other.filter);
  }
};

/// A shell is filed under the cell of its anchor, in the finest grid whose cells are as wide as it.
/// The cells are wound round one table of buckets, so space has no edge and emptiness costs
/// nothing.
class Shells {
 public:
  void make_room_for(std::size_t discs);
  /// In place of the disc's earlier shell.
  void put(std::uint32_t disc, const Shell& shell, Kind kind);
  void erase(std::uint32_t disc);

  [[nodiscard]] const Shell& of(std::uint32_t disc) const { return entries_[disc].shell; }
  [[nodiscard]] const Kind& kind_of(std::uint32_t disc) const { return entries_[disc].kind; }

  /// Calls `visit(disc)` for each disc whose shell meets this one.
  template <class Visit>
  void find(const Shell& shell, std::vector<Link>& scratch, const Visit& visit) const;

  void fetch(std::uint32_t disc) const { prefetch(&entries_[disc]); }
  /// The buckets that `find` will read, for the disc's shell moved to `place`.
  void fetch_buckets(std::uint32_t disc, Vector place) const;
  /// Once those have come, the shells in them.
  void fetch_entries(std::uint32_t disc, Vector place, std::vector<Link>& scratch) const;

  /// The greatest half-width of any shell, or more.
  [[nodiscard]] double widest() const;

 private:
  static constexpr std::uint32_t none = 0xFFFFFFFF;

  struct alignas(64) Entry {
    Shell shell;
    std::uint32_t bucket = 0;
    Kind kind;
    /// Its place among the members of its grid.
    std::uint32_t seat = none;
    int scale = 0;
  };

  struct Grid {
    /// Cells are 2^scale wide.
    int scale = 0;
    double cells_per_unit = 0;
    double widest = 0;
    std::vector<Link> members;
  };

  /// Some cells, no two of which share a bucket.
  struct Window {
    std::uint64_t first = 0;
    std::uint64_t columns = 0;
    std::uint64_t rows = 0;
  };

  /// The grid's cells that could hold a shell which meets this one. It has no rows if they are too
  /// many.
  [[nodiscard]] Window window_of(const Shell& shell, const Grid& grid) const;
  [[nodiscard]] std::uint64_t cell_number(std::int64_t column, std::int64_t row, int scale) const;
  template <class Visit>
  void each_bucket(const Window& window, const Visit& visit) const;
  /// Each disc of the grid whose shell could meet this one, once, among others.
  std::span<const Link> gather(const Shell& shell, const Grid& grid,
                               std::vector<Link>& scratch) const;
  Grid& grid_of(int scale);
  void link(std::uint32_t disc, const Grid& grid);
  void unlink(std::uint32_t disc);
  void unseat(std::uint32_t disc);
  [[nodiscard]] std::uint32_t bucket_of(std::uint64_t cell) const {
    return static_cast<std::uint32_t>(cell & (buckets_.size() - 1));
  }

  std::vector<Entry> entries_;
  std::vector<LinkList> buckets_;
  /// How many buckets apart the rows of cells are.
  std::uint64_t stride_ = 1;
  std::vector<Grid> grids_;
};

template <class Visit>
void Shells::find(const Shell& shell, std::vector<Link>& scratch, const Visit& visit) const {
  for (const Grid& grid : grids_) {
    // Which ones meet it is hard to predict, so they are sifted first.
    for (auto rest = gather(shell, grid, scratch); !rest.empty();) {
      const std::size_t count = math::min<std::size_t>(rest.size(), 64);
      std::uint64_t met = 0;
      for (std::size_t i = count; i-- > 0;) {
        const Entry& entry = entries_[rest[i].index()];
        met = 2 * met +
              static_cast<std::uint64_t>((entry.scale == grid.scale) & shell.meets(entry.shell));
      }
      for (; met != 0; met &= met - 1) visit(rest[std::countr_zero(met)].index());
      rest = rest.subspan(count);
    }
  }
}

}  // namespace carom::world
