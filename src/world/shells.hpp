// Where each disc can be until it is next looked at, in grids of every size at once.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "world/record.hpp"

namespace carom::dynamics {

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
      const double beyond = std::abs(offset) - (skin + other.skin);
      return (std::abs(beyond) + beyond) / 2;
    };
    const Vector gaps{gap(other.anchor.x - anchor.x), gap(other.anchor.y - anchor.y)};
    return dot(gaps, gaps) <= exact::square(r + other.r);
  }
};

/// A shell is filed under the cell of its anchor, in the finest grid whose cells are as wide as it.
/// Cells are hashed, so space has no edge and emptiness costs nothing.
class Shells {
 public:
  void make_room_for(std::size_t discs);
  /// In place of the disc's earlier shell.
  void put(std::uint32_t disc, const Shell& shell);
  void erase(std::uint32_t disc);

  [[nodiscard]] const Shell& of(std::uint32_t disc) const { return entries_[disc].shell; }

  /// Appends the discs whose shells meet this one.
  void find(const Shell& shell, std::vector<std::uint32_t>& out) const;

  /// The greatest half-width of any shell, or more.
  [[nodiscard]] double widest() const;

 private:
  static constexpr std::uint32_t none = 0xFFFFFFFF;

  struct alignas(64) Entry {
    Shell shell;
    std::uint64_t cell = 0;
    std::uint32_t next = none;
    /// Its place among the members of its grid.
    std::uint32_t seat = none;
    int scale = 0;
  };

  struct Grid {
    /// Cells are 2^scale wide.
    int scale = 0;
    double cells_per_unit = 0;
    double widest = 0;
    std::vector<std::uint32_t> members;
  };

  Grid& grid_of(int scale);
  void link(std::uint32_t disc);
  void unlink(std::uint32_t disc);
  void unseat(std::uint32_t disc);
  [[nodiscard]] std::size_t bucket_of(std::uint64_t cell) const {
    return static_cast<std::size_t>(cell) & (buckets_.size() - 1);
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> buckets_;
  std::vector<Grid> grids_;
};

}  // namespace carom::dynamics
