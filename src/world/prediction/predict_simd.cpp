#include "world/prediction/predict_simd.hpp"

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/prediction/predict_simd.cpp"
#include <hwy/foreach_target.h>

#include "exact/lanes-inl.hpp"
#include "input/rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using world::Flight;
using world::Link;
using world::Soonest;

#if HWY_TARGET == HWY_SCALAR || !HWY_HAVE_FLOAT64

bool find_soonest(const Flight& /*flight*/, const Flight* /*flights*/,
                  std::span<const Link> /*links*/, Soonest& /*soonest*/) {
  return false;
}

#else

namespace {

using D = hn::CappedTag<double, 8>;
using V = hn::Vec<D>;
constexpr std::size_t lanes = hn::MaxLanes(D());

/// Two adjacent fields of each flight.
HWY_INLINE TwoColumns<D> fields_of(const Flight* const* flights, std::size_t offset) {
  return load_each_two(D(), [=](std::size_t k) HWY_ATTR {
    return reinterpret_cast<const double*>(reinterpret_cast<const std::byte*>(flights[k]) + offset);
  });
}

struct Bounces {
  Split<V> time;
  hn::Mask<D> are_unusual;
};

/// `course_of`, `may_bounce`, `bounce_delay` and the clock's sum, step for step.
HWY_INLINE Bounces bounces_of(const Flight& a, const Flight* const* others) {
  const auto all = [](double value) HWY_ATTR { return hn::Set(D(), value); };
  const auto [bx, by] = fields_of(others, offsetof(Flight, start));
  const auto [bvx, bvy] = fields_of(others, offsetof(Flight, velocity));
  const auto [b_high, b_low] = fields_of(others, offsetof(Flight, since));
  const V reach = all(a.r) + fields_of(others, offsetof(Flight, r)).first;
  const V a_high = all(a.since.high);
  const V a_low = all(a.since.low);

  const V lead = (b_high - a_high) + (b_low - a_low);
  const V lead_of_a = times(0.5, hn::Abs(lead) + lead);
  const V lead_of_b = lead_of_a - lead;
  const V x = (bx - all(a.start.x)) + (bvx * lead_of_b - all(a.velocity.x) * lead_of_a);
  const V y = (by - all(a.start.y)) + (bvy * lead_of_b - all(a.velocity.y) * lead_of_a);
  const V vx = bvx - all(a.velocity.x);
  const V vy = bvy - all(a.velocity.y);

  const V speed2 = vx * vx + vy * vy;
  const V closing = x * vx + y * vy;
  const V distance2 = x * x + y * y;
  const V reach2 = reach * reach;
  const V closer = times(1 - 0x1p-40, distance2) - reach2;
  const auto misses =
      hn::Or(closing >= all(0), closing * closing + all(0x1p-900) < speed2 * closer);

  const V head_on = reach2 * speed2;
  const V cross = x * vy - y * vx;
  const V discriminant = head_on - cross * cross;
  const auto is_plain = hn::And(hn::And(distance2 < times(0x1p20, reach2), head_on < all(0x1p600)),
                                discriminant > times(0x1p-30, head_on) + all(0x1p-600));
  const V root = (distance2 - reach2) / (hn::Sqrt(hn::Abs(discriminant)) - closing);
  const V delay = hn::IfThenElseZero(root > all(0), root);

  const auto b_is_later = hn::Or(a_high < b_high, hn::And(a_high == b_high, a_low < b_low));
  const Split<V> sum = two_sum(hn::IfThenElse(b_is_later, b_high, a_high), delay);
  const V low = sum.tail + hn::IfThenElse(b_is_later, b_low, a_low);
  const V high = sum.head + low;
  const auto happens = hn::AndNot(misses, delay <= all(world::world_limit));
  return {{hn::IfThenElse(happens, high, all(forever)), low - (high - sum.head)},
          hn::Not(hn::Or(misses, is_plain))};
}

}  // namespace

bool find_soonest(const Flight& flight, const Flight* flights, std::span<const Link> links,
                  Soonest& soonest) {
  const D d;
  const V never = hn::Set(d, forever);
  Split<V> best{never, never};
  V best_block = hn::Zero(d);
  auto doubts = hn::FirstN(d, 0);
  for (std::size_t first = 0; first < links.size(); first += lanes) {
    const Flight* others[lanes];
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < lanes; ++i)
      bits |= links[math::min(first + i, links.size() - 1)].bits;
    if (Link{bits}.is_wall() || Link{bits}.is_shifted()) return false;
    bool senses = false;
    for (std::size_t i = 0; i < lanes; ++i) {
      others[i] = flights + links[math::min(first + i, links.size() - 1)].index();
      senses |= others[i]->role == world::Role::sensor;
    }
    if (senses) return false;

    const auto [time, are_unusual] = bounces_of(flight, others);
    const V high = hn::IfThenElse(hn::FirstN(d, links.size() - first), time.head, never);
    doubts = hn::Or(doubts, hn::Or(are_unusual, hn::And(high == best.head, high < never)));
    const auto sooner = high < best.head;
    best = {hn::IfThenElse(sooner, high, best.head), hn::IfThenElse(sooner, time.tail, best.tail)};
    best_block = hn::IfThenElse(sooner, hn::Set(d, static_cast<double>(first)), best_block);
  }

  // Of lanes that are all infinite, some targets give the largest double as the least.
  const V least = hn::MinOfLanes(d, best.head);
  const auto found = least < hn::Set(d, math::largest);
  const auto winners = hn::And(found, best.head == least);
  if (!hn::AllFalse(d, doubts) || hn::CountTrue(d, winners) > 1) return false;
  HWY_ALIGN double lows[lanes];
  HWY_ALIGN double blocks[lanes];
  hn::Store(hn::IfThenElseZero(found, best.tail), d, lows);
  hn::Store(best_block, d, blocks);
  const auto lane = static_cast<std::size_t>(hn::FindFirstTrue(d, hn::Or(winners, hn::Not(found))));
  soonest = {{hn::GetLane(hn::IfThenElse(found, least, never)), lows[lane]},
             links[static_cast<std::uint32_t>(blocks[lane]) + lane]};
  return true;
}

#endif

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(find_soonest);

bool world::find_soonest(const Flight& flight, const Flight* flights, std::span<const Link> links,
                         Soonest& soonest) {
  return HWY_DYNAMIC_DISPATCH(find_soonest)(flight, flights, links, soonest);
}

}  // namespace carom
#endif
