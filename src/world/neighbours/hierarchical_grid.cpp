// The hierarchical grid's hashing, updates and range queries. Rows of cells are laid end to end and
// wrapped around the table, so cells that are adjacent in a row are adjacent in memory.
#include "world/neighbours/hierarchical_grid.hpp"

#include "exact/bits.hpp"
#include "support/ldexp.hpp"
#include "support/math.hpp"

namespace carom::world {
namespace {

/// Up to here, doubles count cells exactly. An AABB's width is at least 2^-37 of its distance from
/// the origin, so its own cell is far below this. Only a query of a much finer level goes beyond.
constexpr double farthest_cell = 0x1p52;

/// Prefetching stops at these, so that a large disc among small ones does not flush the cache. They
/// are judgements. At its own level, an AABB's query covers at most three rows.
constexpr std::uint64_t most_rows_to_prefetch = 4;
constexpr std::size_t most_proxies_to_prefetch = 64;

std::int64_t floor_to_cell(double position) {
  const auto towards_zero = static_cast<std::int64_t>(position);
  return towards_zero - static_cast<std::int64_t>(position < static_cast<double>(towards_zero));
}

/// A half-width with the exponent e is under 2^(e + 1), so cells of 2^(e + 2) hold the whole width.
int scale_of(const FatAabb& aabb) {
  return static_cast<int>(exact::bits_of(aabb.half_width()) >> 52) - 1023 + 2;
}

}  // namespace

std::uint64_t HierarchicalGrid::hash_cell(std::int64_t column, std::int64_t row, int scale) const {
  // The last term, 2^64 over the golden ratio, starts each level at a different bucket.
  return static_cast<std::uint64_t>(column) + static_cast<std::uint64_t>(row) * stride_ +
         static_cast<std::uint64_t>(scale) * 0x9E3779B97F4A7C15;
}

void HierarchicalGrid::resize(std::size_t discs) {
  proxies_.resize(discs);
  if (buckets_.size() >= discs) return;
  buckets_.assign(std::bit_ceil(discs), {});
  // A stride near the square root lets a square of cells fill the table. It is odd, and the factor
  // (a judgement) keeps it from a power of two, so that a column or a diagonal is spread out too.
  stride_ = static_cast<std::uint64_t>(0.93 * std::sqrt(static_cast<double>(buckets_.size()))) | 1;
  for (const Level& level : levels_) {
    for (const Partner member : level.members) add_to_bucket(member.index(), level);
  }
}

HierarchicalGrid::Level& HierarchicalGrid::level_of(int scale) {
  for (Level& level : levels_) {
    if (level.scale == scale) return level;
  }
  return levels_.emplace_back(Level{scale, math::ldexp(1.0, -scale), 0, {}});
}

void HierarchicalGrid::add_to_bucket(std::uint32_t disc, const Level& level) {
  Proxy& proxy = proxies_[disc];
  const Vector position = proxy.aabb.centre * level.cells_per_unit;
  proxy.bucket =
      bucket_of(hash_cell(floor_to_cell(position.x), floor_to_cell(position.y), level.scale));
  buckets_[proxy.bucket].add(Partner::disc(disc));
}

void HierarchicalGrid::remove_from_bucket(std::uint32_t disc) {
  buckets_[proxies_[disc].bucket].remove(Partner::disc(disc));
}

void HierarchicalGrid::remove_from_level(std::uint32_t disc) {
  Level& level = level_of(proxies_[disc].scale);
  const std::uint32_t member_index = proxies_[disc].member_index;
  level.members[member_index] = level.members.back();
  proxies_[level.members[member_index].index()].member_index = member_index;
  level.members.pop_back();
  proxies_[disc].member_index = none;
  if (level.members.empty()) levels_.erase(levels_.begin() + (&level - levels_.data()));
}

void HierarchicalGrid::erase(std::uint32_t disc) {
  remove_from_bucket(disc);
  remove_from_level(disc);
}

void HierarchicalGrid::put(std::uint32_t disc, const FatAabb& aabb, NeighbourFilter filter) {
  Proxy& proxy = proxies_[disc];
  const int scale = scale_of(aabb);
  if (proxy.member_index != none) {
    remove_from_bucket(disc);
    if (proxy.scale != scale) remove_from_level(disc);
  }
  Level& level = level_of(scale);
  if (proxy.member_index == none) {
    proxy.member_index = static_cast<std::uint32_t>(level.members.size());
    level.members.push_back(Partner::disc(disc));
  }
  level.max_half_width = math::max(level.max_half_width, aabb.half_width());
  proxy.aabb = aabb;
  proxy.filter = filter;
  proxy.scale = scale;
  add_to_bucket(disc, level);
}

double HierarchicalGrid::max_half_width() const {
  double widest = 0;
  for (const Level& level : levels_) widest = math::max(widest, level.max_half_width);
  return widest;
}

HierarchicalGrid::CellRange HierarchicalGrid::cells_near(const FatAabb& aabb,
                                                         const Level& level) const {
  const Vector centre = aabb.centre * level.cells_per_unit;
  const double reach = (aabb.half_width() + level.max_half_width) * level.cells_per_unit;
  const double side = 2 * reach + 2;
  const auto stride = static_cast<double>(stride_);
  // Give up if the cells outnumber the members, could share a bucket, or are too far out to count.
  if (side * side > static_cast<double>(level.members.size()) || side > stride ||
      side * stride > static_cast<double>(buckets_.size()) ||
      math::abs(centre.x) + math::abs(centre.y) > farthest_cell) {
    return {};
  }
  const std::int64_t left = floor_to_cell(centre.x - reach);
  const std::int64_t bottom = floor_to_cell(centre.y - reach);
  return {hash_cell(left, bottom, level.scale),
          static_cast<std::uint64_t>(floor_to_cell(centre.x + reach) - left + 1),
          static_cast<std::uint64_t>(floor_to_cell(centre.y + reach) - bottom + 1)};
}

template <class Visit>
void HierarchicalGrid::each_bucket(const CellRange& cells, const Visit& visit) const {
  for (std::uint64_t row = 0; row < cells.rows; ++row) {
    for (std::uint64_t column = 0; column < cells.columns; ++column) {
      visit(buckets_[bucket_of(cells.first + row * stride_ + column)]);
    }
  }
}

std::span<const Partner> HierarchicalGrid::candidates(const FatAabb& aabb, const Level& level,
                                                      std::vector<Partner>& scratch) const {
  const CellRange cells = cells_near(aabb, level);
  if (cells.rows == 0) return level.members;
  std::size_t count = 0;
  each_bucket(cells, [&](const PartnerList& bucket) {
    const std::size_t room = count + bucket.all().size() + PartnerList::inline_capacity;
    if (scratch.size() < room) scratch.resize(2 * room);
    count = static_cast<std::size_t>(bucket.copy_to(&scratch[count]) - scratch.data());
  });
  return {scratch.data(), count};
}

void HierarchicalGrid::prefetch_candidates(std::uint32_t disc, Vector position,
                                           std::vector<Partner>& scratch) const {
  const FatAabb& aabb = proxies_[disc].aabb;
  for (const Level& level : levels_) {
    const auto near = candidates({position, aabb.skin, aabb.r}, level, scratch);
    for (const Partner partner :
         near.first(math::min<std::size_t>(near.size(), most_proxies_to_prefetch)))
      prefetch_proxy(partner.index());
  }
}

void HierarchicalGrid::prefetch_buckets(std::uint32_t disc, Vector position) const {
  const FatAabb& aabb = proxies_[disc].aabb;
  for (const Level& level : levels_) {
    const CellRange cells = cells_near({position, aabb.skin, aabb.r}, level);
    if (cells.rows <= most_rows_to_prefetch)
      each_bucket(cells, [](const PartnerList& bucket) { prefetch(&bucket); });
  }
}

}  // namespace carom::world
