// Loads circles from any view into a block, with a fast path for arrays of structs of doubles.
#include "input/block.hpp"

#include <algorithm>

#include "support/highway.hpp"
#include "support/math.hpp"
#include "support/prefetch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "input/block.cpp"
#include <hwy/foreach_target.h>

#include "input/rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using Doubles = hn::ScalableTag<double>;

namespace {

using input::Block;
using input::Fields;
using input::Source;
using input::View;

struct RowRange {
  std::size_t first;
  std::size_t operator()(std::size_t i) const { return first + i; }
};

template <class SlotOf>
constexpr bool is_range = std::is_same_v<SlotOf, RowRange>;

template <class SlotOf>
HWY_INLINE void load_column(const Source<double>& column, SlotOf slot, std::size_t from,
                            std::size_t count, double* HWY_RESTRICT out) {
  const Source<double> source = column;
  if (is_range<SlotOf> && source.stride == sizeof(double) && source.width == sizeof(double)) {
    std::memcpy(out + from, source.at(slot(from)), (count - from) * sizeof(double));
  } else if (is_range<SlotOf> && source.stride == sizeof(float) && source.width == sizeof(float)) {
    const std::byte* first = source.at(slot(0));
    for (std::size_t i = from; i < count; ++i)
      out[i] = input::read_as<float>(first + i * sizeof(float));
  } else if (source.width == sizeof(double)) {
    for (std::size_t i = from; i < count; ++i) out[i] = input::read_as<double>(source.at(slot(i)));
  } else if (source.width == sizeof(float)) {
    for (std::size_t i = from; i < count; ++i) out[i] = input::read_as<float>(source.at(slot(i)));
  } else {
    std::fill(out + from, out + count, source.constant);
  }
}

/// For structs of doubles, two numbers at a time. Returns how many circles fill whole vectors.
template <bool Moving, class SlotOf>
HWY_INLINE std::size_t load_structs(const View& view, SlotOf slot, std::size_t count,
                                    Block& block) {
  const Doubles d;
  const Source<double> source = view.x;
  const std::ptrdiff_t stride = source.stride;
  // In a range, an offset that advances spares a multiplication for each circle. The next block is
  // likely to be loaded next, so it is prefetched as far as it exists.
  std::ptrdiff_t offset = 0;
  std::ptrdiff_t ahead = 0;
  if constexpr (is_range<SlotOf>) {
    offset = stride * static_cast<std::ptrdiff_t>(slot(0));
    ahead =
        stride * static_cast<std::ptrdiff_t>(math::min(Block::capacity, view.size - slot(count)));
  }
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) {
    const std::byte* circles[hn::MaxLanes(d)];
    for (std::size_t k = 0; k < hn::MaxLanes(d); ++k) {
      if constexpr (is_range<SlotOf>) {
        circles[k] = source.first + offset;
        offset += stride;
        if (Moving || k % 2 == 0) prefetch(circles[k] + ahead);
      } else {
        circles[k] = source.at(slot(i + k));
      }
    }
    const auto field = [&](std::size_t number) HWY_ATTR {
      return [&, number](std::size_t k)
                 HWY_ATTR { return reinterpret_cast<const double*>(circles[k]) + number; };
    };
    const auto xy = load_each_two(d, field(0));
    const auto r = load_each_two(d, field(1)).second;
    if (Moving) {
      const auto velocity = load_each_two(d, field(3));
      hn::Store(velocity.first, d, block.vx + i);
      hn::Store(velocity.second, d, block.vy + i);
    }
    hn::Store(xy.first, d, block.x + i);
    hn::Store(xy.second, d, block.y + i);
    hn::Store(r, d, block.r + i);
  }
  return i;
}

template <class SlotOf>
HWY_INLINE void load_columns(const View& view, Fields fields, SlotOf slot, std::size_t count,
                             Block& block) {
  const bool moving = fields == Fields::moving;
  std::size_t done = 0;
  if (view.packed) {
    done = moving ? load_structs<true>(view, slot, count, block)
                  : load_structs<false>(view, slot, count, block);
  }
  if (done == input::padded(count)) return;
  const auto load = [&](const Source<double>& column, double* out) HWY_ATTR {
    load_column(column, slot, done, count, out);
    for (std::size_t i = count; i % input::max_lanes != 0; ++i) out[i] = out[count - 1];
  };
  load(view.x, block.x);
  load(view.y, block.y);
  load(view.r, block.r);
  if (!moving) return;
  load(view.vx, block.vx);
  load(view.vy, block.vy);
}

}  // namespace

void load_range(const View& view, std::size_t first, std::size_t count, Block& block) {
  load_columns(view, view.fields, RowRange{first}, count, block);
}

void load_slots(const View& view, Fields fields, const std::uint32_t* slots, std::size_t count,
                Block& block) {
  load_columns(
      view, fields, [slots](std::size_t i) { return slots[i]; }, count, block);
}

bool is_valid(const Block& block, std::size_t count, Fields fields) {
  const hn::ScalableTag<double> d;
  // Zero times a finite number is zero, and NaN otherwise.
  const auto zero = hn::Zero(d);
  auto poison = zero;
  auto least_radius = zero;
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    const auto r = hn::Load(d, block.r + i);
    auto found =
        hn::Or(hn::Or(hn::Load(d, block.x + i) * zero, hn::Load(d, block.y + i) * zero), r * zero);
    if (fields == Fields::moving) {
      found =
          hn::Or(found, hn::Or(hn::Load(d, block.vx + i) * zero, hn::Load(d, block.vy + i) * zero));
    }
    poison = hn::Or(poison, found);
    least_radius = hn::Min(least_radius, r);
  }
  return hn::AllTrue(d, hn::And(poison == zero, least_radius >= zero));
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(load_range);
HWY_EXPORT(load_slots);
HWY_EXPORT(is_valid);

void input::load_range(const View& view, std::size_t first, std::size_t count, Block& block) {
  HWY_DYNAMIC_DISPATCH(load_range)(view, first, count, block);
}

void input::load_slots(const View& view, Fields fields, const std::uint32_t* slots,
                       std::size_t count, Block& block) {
  HWY_DYNAMIC_DISPATCH(load_slots)(view, fields, slots, count, block);
}

bool input::is_valid(const Block& block, std::size_t count, Fields fields) {
  return HWY_DYNAMIC_DISPATCH(is_valid)(block, count, fields);
}

}  // namespace carom
#endif
