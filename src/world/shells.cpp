#include "world/shells.hpp"

#include <utility>

#include "exact/bits.hpp"

namespace carom::dynamics {
namespace {

/// A shell is at least 2^-37 of its distance from the origin wide, so its cell is far below this.
constexpr double farthest_cell = 0x1p52;

std::int64_t cell_at(double place) {
  const auto towards_zero = static_cast<std::int64_t>(place);
  return towards_zero - static_cast<std::int64_t>(place < static_cast<double>(towards_zero));
}

/// Cells in a row are neighbours in memory.
std::uint64_t cell_number(std::int64_t column, std::int64_t row, int scale) {
  return static_cast<std::uint64_t>(column) + static_cast<std::uint64_t>(row) * 0x9E3779B97F4A7C15 +
         static_cast<std::uint64_t>(scale) * 0xC2B2AE3D27D4EB4F;
}

int scale_of(const Shell& shell) {
  return static_cast<int>(exact::bits_of(shell.half_width()) >> 52) - 1023 + 2;
}

}  // namespace

void Shells::make_room_for(std::size_t discs) {
  entries_.resize(discs);
  if (buckets_.size() >= 2 * discs) return;
  std::size_t size = 16;
  while (size < 2 * discs) size *= 2;
  buckets_.assign(size, none);
  for (const Grid& grid : grids_) {
    for (const std::uint32_t disc : grid.members) link(disc);
  }
}

Shells::Grid& Shells::grid_of(int scale) {
  for (Grid& grid : grids_) {
    if (grid.scale == scale) return grid;
  }
  return grids_.emplace_back(Grid{scale, std::ldexp(1.0, -scale), 0, {}});
}

void Shells::link(std::uint32_t disc) {
  entries_[disc].next = std::exchange(buckets_[bucket_of(entries_[disc].cell)], disc);
}

void Shells::unlink(std::uint32_t disc) {
  std::uint32_t* at = &buckets_[bucket_of(entries_[disc].cell)];
  while (*at != disc) at = &entries_[*at].next;
  *at = entries_[disc].next;
}

void Shells::unseat(std::uint32_t disc) {
  Grid& grid = grid_of(entries_[disc].scale);
  const std::uint32_t seat = entries_[disc].seat;
  grid.members[seat] = grid.members.back();
  entries_[grid.members[seat]].seat = seat;
  grid.members.pop_back();
  entries_[disc].seat = none;
  if (grid.members.empty()) grids_.erase(grids_.begin() + (&grid - grids_.data()));
}

void Shells::erase(std::uint32_t disc) {
  unlink(disc);
  unseat(disc);
}

void Shells::put(std::uint32_t disc, const Shell& shell) {
  Entry& entry = entries_[disc];
  const int scale = scale_of(shell);
  if (entry.seat != none) {
    unlink(disc);
    if (entry.scale != scale) unseat(disc);
  }
  Grid& grid = grid_of(scale);
  if (entry.seat == none) {
    entry.seat = static_cast<std::uint32_t>(grid.members.size());
    grid.members.push_back(disc);
  }
  grid.widest = std::max(grid.widest, shell.half_width());
  const Vector place = shell.anchor * grid.cells_per_unit;
  entry.shell = shell;
  entry.scale = scale;
  entry.cell = cell_number(cell_at(place.x), cell_at(place.y), scale);
  link(disc);
}

double Shells::widest() const {
  double widest = 0;
  for (const Grid& grid : grids_) widest = std::max(widest, grid.widest);
  return widest;
}

void Shells::find(const Shell& shell, std::vector<std::uint32_t>& out) const {
  std::size_t count = out.size();
  // Whether one is kept is hard to predict, so it is written either way.
  const auto offer = [&](std::uint32_t disc, bool kept) {
    if (count == out.size()) out.resize(2 * count + 32);
    out[count] = disc;
    count += static_cast<std::size_t>(kept);
  };
  for (const Grid& grid : grids_) {
    const Vector centre = shell.anchor * grid.cells_per_unit;
    const double reach = (shell.half_width() + grid.widest) * grid.cells_per_unit;
    if (exact::square(2 * reach + 1) > static_cast<double>(grid.members.size()) ||
        std::abs(centre.x) + std::abs(centre.y) > farthest_cell) {
      for (const std::uint32_t disc : grid.members) offer(disc, shell.meets(entries_[disc].shell));
      continue;
    }
    const std::int64_t left = cell_at(centre.x - reach);
    const std::int64_t right = cell_at(centre.x + reach);
    const std::int64_t top = cell_at(centre.y + reach);
    for (std::int64_t row = cell_at(centre.y - reach); row <= top; ++row) {
      for (std::int64_t column = left; column <= right; ++column) {
        const std::uint64_t cell = cell_number(column, row, grid.scale);
        for (auto disc = buckets_[bucket_of(cell)]; disc != none; disc = entries_[disc].next) {
          offer(disc, (entries_[disc].cell == cell) & shell.meets(entries_[disc].shell));
        }
      }
    }
  }
  out.resize(count);
}

}  // namespace carom::dynamics
