// Loads a vector of neighbours' flights, applies time_of_impact-generic.hpp to it, and reduces the
// lanes to the earliest time. Highway compiles this once for each instruction set.
#include "world/prediction/predict_simd.hpp"

#include <utility>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/prediction/predict_simd.cpp"
#include <hwy/foreach_target.h>

#include "exact/lanes-inl.hpp"
#include "input/rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using world::EarliestBounce;
using world::Flight;
using world::Partner;

#if HWY_TARGET == HWY_SCALAR || !HWY_HAVE_FLOAT64

bool find_earliest_bounce(const Flight& /*flight*/, const Flight* /*flights*/,
                          std::span<const Partner> /*neighbours*/, EarliestBounce& /*earliest*/) {
  return false;
}

#else

namespace {

/// Eight lanes fill AVX-512. A neighbour list is seldom long enough to fill more.
using D = hn::CappedTag<double, 8>;
using V = hn::Vec<D>;
constexpr std::size_t lanes = hn::MaxLanes(D());

// The templates of exact/vector.hpp lack this instruction set's attributes, so these overloads take
// their place.
using Vectors = exact::Vector<V>;
HWY_INLINE Vectors operator+(const Vectors& a, const Vectors& b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Vectors operator-(const Vectors& a, const Vectors& b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Vectors operator*(const Vectors& a, const V& by) { return {a.x * by, a.y * by}; }
HWY_INLINE V dot(const Vectors& a, const Vectors& b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE V cross(const Vectors& a, const Vectors& b) { return a.x * b.y - a.y * b.x; }

using world::world_limit;

#include "world/prediction/time_of_impact-generic.hpp"
#include "world/state/time-generic.hpp"

/// The fields of `Flight` that the formula reads, with one flight in each lane.
struct FlightLanes {
  Vectors start;
  Vectors velocity;
  DoubleDouble<V> start_time;
  V r;
};

HWY_INLINE FlightLanes broadcast(const Flight& flight) {
  const D d;
  return {{hn::Set(d, flight.start.x), hn::Set(d, flight.start.y)},
          {hn::Set(d, flight.velocity.x), hn::Set(d, flight.velocity.y)},
          {hn::Set(d, flight.start_time.high), hn::Set(d, flight.start_time.low)},
          hn::Set(d, flight.r)};
}

/// The two doubles that lie `offset` bytes into each flight.
HWY_INLINE TwoColumns<D> fields_of(const Flight* const* flights, std::size_t offset) {
  return load_each_two(D(), [=](std::size_t k) HWY_ATTR {
    return reinterpret_cast<const double*>(reinterpret_cast<const std::byte*>(flights[k]) + offset);
  });
}

HWY_INLINE FlightLanes gather(const Flight* const* flights) {
  const auto [x, y] = fields_of(flights, offsetof(Flight, start));
  const auto [vx, vy] = fields_of(flights, offsetof(Flight, velocity));
  const auto [high, low] = fields_of(flights, offsetof(Flight, start_time));
  return {{x, y}, {vx, vy}, {high, low}, fields_of(flights, offsetof(Flight, r)).first};
}

/// The greater of two times, in each lane.
HWY_INLINE DoubleDouble<V> later_of(const DoubleDouble<V>& a, const DoubleDouble<V>& b) {
  const V low_unless_b_is_later = hn::IfThenElse(b.high < a.high, a.low, hn::Max(a.low, b.low));
  return {hn::Max(a.high, b.high), hn::IfThenElse(a.high < b.high, b.low, low_unless_b_is_later)};
}

struct Bounces {
  /// The high part is `forever` where the discs do not bounce.
  DoubleDouble<V> time;
  hn::Mask<D> need_exact_calls;
};

HWY_INLINE Bounces bounces_of(const FlightLanes& a, const FlightLanes& b) {
  const V reach = a.r + b.r;
  const RelativeMotion<V> motion = relative_motion_from(b.start - a.start, a, b);
  const auto misses = surely_misses(motion, reach);
  const ImpactEstimate<V> impact = estimate_impact(motion, reach);
  const DoubleDouble<V> time = add_delay(later_of(a.start_time, b.start_time), impact.delay);
  const auto happens = hn::AndNot(misses, is_reachable(impact.delay));
  return {{hn::IfThenElse(happens, time.high, hn::Set(D(), forever)), time.low},
          hn::Not(hn::Or(misses, impact.is_reliable))};
}

}  // namespace

bool find_earliest_bounce(const Flight& flight, const Flight* flights,
                          std::span<const Partner> neighbours, EarliestBounce& earliest) {
  const D d;
  const V never = hn::Set(d, forever);
  // Each lane keeps its earliest time, and the value of `first` at which it found that time.
  DoubleDouble<V> best{never, never};
  V best_first = hn::Zero(d);
  auto undecided = hn::FirstN(d, 0);
  for (std::size_t first = 0; first < neighbours.size(); first += lanes) {
    // Lanes beyond the end of the list repeat its last neighbour.
    const Flight* others[lanes];
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < lanes; ++i)
      bits |= neighbours[math::min(first + i, neighbours.size() - 1)].bits;
    if (Partner{bits}.is_wall() || Partner{bits}.is_shifted()) return false;
    bool has_sensor = false;
    for (std::size_t i = 0; i < lanes; ++i) {
      others[i] = flights + neighbours[math::min(first + i, neighbours.size() - 1)].index();
      has_sensor |= others[i]->role == world::Role::sensor;
    }
    if (has_sensor) return false;

    const auto [time, need_exact_calls] = bounces_of(broadcast(flight), gather(others));
    const V high = hn::IfThenElse(hn::FirstN(d, neighbours.size() - first), time.high, never);
    const auto ties = hn::And(high == best.high, high < never);
    undecided = hn::Or(undecided, hn::Or(need_exact_calls, ties));
    const auto earlier = high < best.high;
    best = {hn::IfThenElse(earlier, high, best.high), hn::IfThenElse(earlier, time.low, best.low)};
    best_first = hn::IfThenElse(earlier, hn::Set(d, static_cast<double>(first)), best_first);
  }

  // If every lane is infinite, some targets give the largest double as the minimum.
  const V least = hn::MinOfLanes(d, best.high);
  const auto found = least < hn::Set(d, math::largest);
  const auto winners = hn::And(found, best.high == least);
  if (!hn::AllFalse(d, undecided) || hn::CountTrue(d, winners) > 1) return false;
  HWY_ALIGN double lows[lanes];
  HWY_ALIGN double firsts[lanes];
  hn::Store(hn::IfThenElseZero(found, best.low), d, lows);
  hn::Store(best_first, d, firsts);
  const auto lane = static_cast<std::size_t>(hn::FindFirstTrue(d, hn::Or(winners, hn::Not(found))));
  earliest = {{hn::GetLane(hn::IfThenElse(found, least, never)), lows[lane]},
              neighbours[static_cast<std::uint32_t>(firsts[lane]) + lane]};
  return true;
}

#endif

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(find_earliest_bounce);

bool world::find_earliest_bounce(const Flight& flight, const Flight* flights,
                                 std::span<const Partner> neighbours, EarliestBounce& earliest) {
  return HWY_DYNAMIC_DISPATCH(find_earliest_bounce)(flight, flights, neighbours, earliest);
}

}  // namespace carom
#endif
