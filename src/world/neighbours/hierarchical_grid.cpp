#include "world/neighbours/hierarchical_grid.hpp"

#include "exact/bits.hpp"
#include "support/math.hpp"

namespace carom::world {
namespace {

/// A shell is at least 2^-37 of its distance from the origin wide, so its cell is far below this.
constexpr double farthest_cell = 0x1p52;

std::int64_t cell_at(double place) {
  const auto towards_zero = static_cast<std::int64_t>(place);
  return towards_zero - static_cast<std::int64_t>(place < static_cast<double>(towards_zero));
}

int scale_of(const Shell& shell) {
  return static_cast<int>(exact::bits_of(shell.half_width()) >> 52) - 1023 + 2;
}

}  // namespace

std::uint64_t Shells::cell_number(std::int64_t column, std::int64_t row, int scale) const {
  return static_cast<std::uint64_t>(column) + static_cast<std::uint64_t>(row) * stride_ +
         static_cast<std::uint64_t>(scale) * 0x9E3779B97F4A7C15;
}

void Shells::make_room_for(std::size_t discs) {
  entries_.resize(discs);
  if (buckets_.size() >= discs) return;
  buckets_.assign(std::bit_ceil(discs), {});
  // Odd, and far from a power of two, so that a column or a diagonal of cells is spread out too.
  stride_ = static_cast<std::uint64_t>(0.93 * std::sqrt(static_cast<double>(buckets_.size()))) | 1;
  for (const Grid& grid : grids_) {
    for (const Link member : grid.members) link(member.index(), grid);
  }
}

Shells::Grid& Shells::grid_of(int scale) {
  for (Grid& grid : grids_) {
    if (grid.scale == scale) return grid;
  }
  return grids_.emplace_back(Grid{scale, std::ldexp(1.0, -scale), 0, {}});
}

void Shells::link(std::uint32_t disc, const Grid& grid) {
  Entry& entry = entries_[disc];
  const Vector place = entry.shell.anchor * grid.cells_per_unit;
  entry.bucket = bucket_of(cell_number(cell_at(place.x), cell_at(place.y), grid.scale));
  buckets_[entry.bucket].add(Link::to_disc(disc));
}

void Shells::unlink(std::uint32_t disc) {
  buckets_[entries_[disc].bucket].remove(Link::to_disc(disc));
}

void Shells::unseat(std::uint32_t disc) {
  Grid& grid = grid_of(entries_[disc].scale);
  const std::uint32_t seat = entries_[disc].seat;
  grid.members[seat] = grid.members.back();
  entries_[grid.members[seat].index()].seat = seat;
  grid.members.pop_back();
  entries_[disc].seat = none;
  if (grid.members.empty()) grids_.erase(grids_.begin() + (&grid - grids_.data()));
}

void Shells::erase(std::uint32_t disc) {
  unlink(disc);
  unseat(disc);
}

void Shells::put(std::uint32_t disc, const Shell& shell, Kind kind) {
  Entry& entry = entries_[disc];
  const int scale = scale_of(shell);
  if (entry.seat != none) {
    unlink(disc);
    if (entry.scale != scale) unseat(disc);
  }
  Grid& grid = grid_of(scale);
  if (entry.seat == none) {
    entry.seat = static_cast<std::uint32_t>(grid.members.size());
    grid.members.push_back(Link::to_disc(disc));
  }
  grid.widest = math::max(grid.widest, shell.half_width());
  entry.shell = shell;
  entry.kind = kind;
  entry.scale = scale;
  link(disc, grid);
}

double Shells::widest() const {
  double widest = 0;
  for (const Grid& grid : grids_) widest = math::max(widest, grid.widest);
  return widest;
}

Shells::Window Shells::window_of(const Shell& shell, const Grid& grid) const {
  const Vector centre = shell.anchor * grid.cells_per_unit;
  const double reach = (shell.half_width() + grid.widest) * grid.cells_per_unit;
  const double side = 2 * reach + 2;
  const auto stride = static_cast<double>(stride_);
  if (side * side > static_cast<double>(grid.members.size()) || side > stride ||
      side * stride > static_cast<double>(buckets_.size()) ||
      math::abs(centre.x) + math::abs(centre.y) > farthest_cell) {
    return {};
  }
  const std::int64_t left = cell_at(centre.x - reach);
  const std::int64_t bottom = cell_at(centre.y - reach);
  return {cell_number(left, bottom, grid.scale),
          static_cast<std::uint64_t>(cell_at(centre.x + reach) - left + 1),
          static_cast<std::uint64_t>(cell_at(centre.y + reach) - bottom + 1)};
}

template <class Visit>
void Shells::each_bucket(const Window& window, const Visit& visit) const {
  for (std::uint64_t row = 0; row < window.rows; ++row) {
    for (std::uint64_t column = 0; column < window.columns; ++column) {
      visit(buckets_[bucket_of(window.first + row * stride_ + column)]);
    }
  }
}

std::span<const Link> Shells::gather(const Shell& shell, const Grid& grid,
                                     std::vector<Link>& scratch) const {
  const Window window = window_of(shell, grid);
  if (window.rows == 0) return grid.members;
  std::size_t count = 0;
  each_bucket(window, [&](const LinkList& bucket) {
    const std::size_t room = count + bucket.all().size() + LinkList::usual_most;
    if (scratch.size() < room) scratch.resize(2 * room);
    count = static_cast<std::size_t>(bucket.copy_to(&scratch[count]) - scratch.data());
  });
  return {scratch.data(), count};
}

void Shells::fetch_entries(std::uint32_t disc, Vector place, std::vector<Link>& scratch) const {
  const Shell& shell = entries_[disc].shell;
  for (const Grid& grid : grids_) {
    const auto near = gather({place, shell.skin, shell.r}, grid, scratch);
    for (const Link link : near.first(math::min<std::size_t>(near.size(), 64))) fetch(link.index());
  }
}

void Shells::fetch_buckets(std::uint32_t disc, Vector place) const {
  const Shell& shell = entries_[disc].shell;
  for (const Grid& grid : grids_) {
    const Window window = window_of({place, shell.skin, shell.r}, grid);
    if (window.rows <= 4) each_bucket(window, [](const LinkList& bucket) { prefetch(&bucket); });
  }
}

}  // namespace carom::world
