#include "input/block.hpp"

#include <algorithm>

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "input/block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using input::Block;
using input::Fields;
using input::Source;
using input::View;

template <class Slot>
HWY_INLINE void load_column(const Source<double>& column, Slot slot, std::size_t count,
                            double* HWY_RESTRICT out) {
  const Source<double> source = column;
  if (source.width == sizeof(double)) {
    for (std::size_t i = 0; i < count; ++i) out[i] = input::read_as<double>(source.at(slot(i)));
  } else if (source.width == sizeof(float)) {
    for (std::size_t i = 0; i < count; ++i) out[i] = input::read_as<float>(source.at(slot(i)));
  } else {
    std::fill_n(out, count, source.constant);
  }
  for (std::size_t i = count; i % input::max_lanes != 0; ++i) out[i] = out[count - 1];
}

template <class Slot>
HWY_INLINE void load_columns(const View& view, Slot slot, std::size_t count, Block& block) {
  load_column(view.x, slot, count, block.x);
  load_column(view.y, slot, count, block.y);
  load_column(view.r, slot, count, block.r);
  if (view.fields == Fields::still) return;
  load_column(view.vx, slot, count, block.vx);
  load_column(view.vy, slot, count, block.vy);
}

}  // namespace

void load_range(const View& view, std::size_t first, std::size_t count, Block& block) {
  load_columns(
      view, [first](std::size_t i) { return first + i; }, count, block);
}

void load_slots(const View& view, const std::uint32_t* slots, std::size_t count, Block& block) {
  load_columns(
      view, [slots](std::size_t i) { return slots[i]; }, count, block);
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

void input::load_slots(const View& view, const std::uint32_t* slots, std::size_t count,
                       Block& block) {
  HWY_DYNAMIC_DISPATCH(load_slots)(view, slots, count, block);
}

bool input::is_valid(const Block& block, std::size_t count, Fields fields) {
  return HWY_DYNAMIC_DISPATCH(is_valid)(block, count, fields);
}

}  // namespace carom
#endif
