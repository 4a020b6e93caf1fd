// Highway compiles this once for each instruction set.
#include "world/kernels.hpp"

#include <bit>
#include <utility>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/kernels.cpp"
#include <hwy/foreach_target.h>

#include "support/pack-inl.hpp"
#include "world/prediction/earliest_bounce-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE::world_kernels {

using Widest = hn::CappedTag<double, 8>;

using Words = hn::CappedTag<std::uint32_t, 8>;

using Floats = hn::Rebind<float, Words>;

std::uint32_t* append_overlapping(const world::AabbTree::Node* all,
                                  std::span<const std::uint32_t> nodes, const world::Aabb& aabb,
                                  std::uint32_t* out, const std::uint32_t* limit) {
  const Floats d;
  const Words words;
  const auto [low, high] = aabb;
  for (const std::uint32_t node : nodes) {
    const world::AabbLanes& children = all[node].children;
    const auto key = [&](double offset)
                         HWY_ATTR { return hn::Set(d, world::AabbLanes::key_of(offset)); };
    const auto low_x = key(low.x - children.origin.x);
    const auto low_y = key(low.y - children.origin.y);
    const auto high_x = key(high.x - children.origin.x);
    const auto high_y = key(high.y - children.origin.y);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < world::AabbLanes::size; i += hn::MaxLanes(d)) {
      const auto in_x = hn::And(hn::Load(d, &children.low_x[i]) <= high_x,
                                hn::Load(d, &children.high_x[i]) >= low_x);
      const auto in_y = hn::And(hn::Load(d, &children.low_y[i]) <= high_y,
                                hn::Load(d, &children.high_y[i]) >= low_y);
      const auto chosen = hn::RebindMask(words, hn::And(in_x, in_y));
      // With fewer than eight lanes, a loop over the bits is quicker than packing them.
      if constexpr (hn::MaxLanes(Words()) == 8) {
        hn::StoreU(pack(words, hn::Load(words, &children.ids[i]), chosen), words, out);
        out += lane_lists.counts[lane_bits(words, chosen)];
      } else {
        bits |= lane_bits(words, chosen) << i;
      }
    }
    for (; bits != 0; bits &= bits - 1) *out++ = children.ids[std::countr_zero(bits)];
    if (out > limit) return nullptr;
  }
  return out;
}

inline std::uint32_t places_of(const world::ShortList& list, world::Partner partner) {
  const Words d;
  std::uint32_t places = 0;
  for (std::size_t i = 0; i < list.partners.size(); i += hn::MaxLanes(d)) {
    places |= lane_bits(d, hn::Load(d, &list.partners[i].bits) == hn::Set(d, partner.bits)) << i;
  }
  return places;
}

std::uint32_t drop_listed(const world::ShortList& list, world::PeriodicImage image,
                          std::span<std::uint32_t>& discs) {
  std::uint32_t* const first = discs.data();
  std::uint32_t* end = first;
  std::uint32_t listed = 0;
  for (const std::uint32_t disc : discs) {
    const std::uint32_t places = places_of(list, world::Partner::disc(disc, image));
    listed |= places;
    *end = disc;
    end += static_cast<std::size_t>(places == 0);
  }
  discs = {first, end};
  return listed;
}

std::uint64_t at_most(const double* values, double limit) {
  const Widest d;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < 64; i += hn::MaxLanes(d)) {
    bits |= std::uint64_t{lane_bits(d, hn::LoadU(d, values + i) <= hn::Set(d, limit))} << i;
  }
  return bits;
}

}  // namespace carom::HWY_NAMESPACE::world_kernels

namespace carom::HWY_NAMESPACE {

const world::Kernels* table_of_world_kernels() {
  static constexpr world::Kernels table{world_kernels::earliest_bounces,
                                        world_kernels::append_overlapping, world_kernels::places_of,
                                        world_kernels::drop_listed, world_kernels::at_most};
  return &table;
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(table_of_world_kernels);

const world::Kernels& world::kernels() { return *HWY_DYNAMIC_DISPATCH(table_of_world_kernels)(); }

}  // namespace carom
#endif
