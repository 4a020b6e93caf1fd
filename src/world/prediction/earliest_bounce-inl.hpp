// The fast path of prediction. It loads a vector of neighbours' flights, applies
// time_of_impact-generic.hpp to it, and reduces the lanes to the earliest bounce.
#if defined(CAROM_WORLD_EARLIEST_BOUNCE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_WORLD_EARLIEST_BOUNCE_INL
#undef CAROM_WORLD_EARLIEST_BOUNCE_INL
#else
#define CAROM_WORLD_EARLIEST_BOUNCE_INL
#endif

#include "exact/lanes-inl.hpp"
#include "input/rows-inl.hpp"
#include "world/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE::world_kernels {

#if HWY_TARGET == HWY_SCALAR || !HWY_HAVE_FLOAT64

inline void earliest_bounces(const world::WorldState& /*state*/,
                             std::span<const world::BounceQuery> queries,
                             world::EarliestBounce* out) {
  for (std::size_t k = 0; k < queries.size(); ++k) out[k] = {};
}

#else

/// Eight lanes fill AVX-512. A short list is seldom long enough to fill more.
using D = hn::CappedTag<double, 8>;
using V = hn::Vec<D>;
inline constexpr std::size_t lanes = hn::MaxLanes(D());

// The templates of exact/vector.hpp lack this instruction set's attributes, so these overloads take
// their place.
using Vectors = exact::Vector<V>;
HWY_INLINE Vectors operator+(const Vectors& a, const Vectors& b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Vectors operator-(const Vectors& a, const Vectors& b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Vectors operator*(const Vectors& a, const V& by) { return {a.x * by, a.y * by}; }
HWY_INLINE V dot(const Vectors& a, const Vectors& b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE V cross(const Vectors& a, const Vectors& b) { return a.x * b.y - a.y * b.x; }

using world::Flight;
using world::ShortList;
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

/// The two doubles that lie `offset` bytes into each partner's flight.
HWY_INLINE TwoColumns<D> fields_of(const Flight* flights, const world::Partner* partners,
                                   std::size_t offset) {
  const std::byte* const first = reinterpret_cast<const std::byte*>(flights) + offset;
  return load_each_two(D(), [=](std::size_t k) HWY_ATTR {
    return reinterpret_cast<const double*>(first + partners[k].offset());
  });
}

HWY_INLINE void gather(const Flight* flights, const world::Partner* partners, FlightLanes& out) {
  const auto read = [&](std::size_t offset, V& first, V& second) HWY_ATTR {
    TwoColumns<D> columns = fields_of(flights, partners, offset);
    first = columns.first;
    second = columns.second;
  };
  V unused;
  read(offsetof(Flight, start), out.start.x, out.start.y);
  read(offsetof(Flight, velocity), out.velocity.x, out.velocity.y);
  read(offsetof(Flight, start_time), out.start_time.high, out.start_time.low);
  read(offsetof(Flight, r), out.r, unused);
}

HWY_INLINE Vectors shifts_of(const world::WorldState& state, const world::Partner* partners) {
  const hn::Rebind<std::int32_t, D> words;
  const auto bits = hn::LoadU(words, reinterpret_cast<const std::int32_t*>(partners));
  // This is `Partner::image`: the x and the y are three signed bits each.
  return {
      times(state.options.width, hn::PromoteTo(D(), hn::ShiftRight<29>(hn::ShiftLeft<29>(bits)))),
      times(state.options.height, hn::PromoteTo(D(), hn::ShiftRight<29>(hn::ShiftLeft<26>(bits))))};
}

/// These are later than any clock can reach. The second is too late to be close to the first.
inline constexpr double latest_bounce = 0x1p900;
inline constexpr double no_bounce = 2 * latest_bounce;

/// A disc's approach to each of its short list.
struct Approaches {
  static constexpr std::size_t vectors = (ShortList::capacity + 1) / lanes;

  /// For a miss they give a delay of 0.
  ImpactTerms<V> terms[vectors];
  /// From the start of the disc's own flight to the later start, or `no_bounce` for a miss.
  V flown[vectors];
  /// Whether every pair either misses or has reliable terms.
  bool are_reliable;
};

HWY_INLINE void find_approaches(const world::WorldState& state, const world::BounceQuery& query,
                                Approaches& out) {
  const D d;
  const ShortList& list = *query.list;
  const Flight* const flights = state.flights.data();
  const FlightLanes a = broadcast(flights[list.owner().index()]);
  const hn::CappedTag<std::uint32_t, 8> words;
  auto all_bits = hn::Zero(words);
  for (std::size_t i = 0; i < list.partners.size(); i += hn::MaxLanes(words))
    all_bits = all_bits | hn::Load(words, &list.partners[i].bits);
  const bool has_shifts = !hn::AllTrue(words, (all_bits & hn::Set(words, 63)) == hn::Zero(words));
  auto reliable = hn::FirstN(d, lanes);
  for (std::size_t k = 0, count = query.count; k * lanes < count; ++k) {
    // Lanes beyond the end of the list hold the owner, which misses itself.
    FlightLanes b;
    gather(flights, &list.partners[k * lanes], b);
    const V reach = a.r + b.r;
    Vectors between = b.start - a.start;
    if (has_shifts) between = between + shifts_of(state, &list.partners[k * lanes]);
    const RelativeMotion<V> motion = relative_motion_from(between, a, b);
    const auto misses = surely_misses(motion, reach);
    const ImpactEstimate<V> impact = estimate_impact(motion, reach);
    reliable = hn::And(reliable, hn::Or(misses, impact.is_reliable));
    out.terms[k].clearance = hn::IfThenZeroElse(misses, impact.terms.clearance);
    out.terms[k].discriminant = impact.terms.discriminant;
    out.terms[k].parting = impact.terms.parting;
    out.flown[k] =
        hn::IfThenElse(misses, hn::Set(d, no_bounce), flown_by_first(b.start_time - a.start_time));
  }
  out.are_reliable = hn::AllTrue(d, reliable);
}

/// A bounce is ranked by a *key*: its time from the start of the disc's own flight, in one double,
/// whose last four bits are replaced by the partner's place in the list.
///
/// Those bits change a key by under 2^-48 of itself, and its three roundings by under 2^-51. The
/// low parts of the times add under 2^-103 of the clock, and so does the rounding of the time that
/// is finally scheduled. So two keys are in the order of their times if they differ by 2^-44 of the
/// lesser plus 2^-98 of the clock. The term 2^-1000 covers subnormal keys.
HWY_INLINE world::EarliestBounce earliest_of(const Approaches& approaches,
                                             const world::BounceQuery& query, double now) {
  const D d;
  const hn::RebindToUnsigned<D> integers;
  constexpr std::uint64_t last = ShortList::capacity;
  const auto with_places = [&](V times, auto places) HWY_ATTR {
    return hn::BitCast(d,
                       hn::AndNot(hn::Set(integers, last), hn::BitCast(integers, times)) | places);
  };
  HWY_ALIGN double delays[last + 1];
  // Each lane keeps its two least keys. The last place, which holds the owner, stands for `within`.
  V best = hn::Set(d, no_bounce);
  V second = best;
  auto places = hn::Iota(integers, 0);
  for (std::size_t k = 0; k * lanes < query.count; ++k) {
    const V delay = delay_of(approaches.terms[k]);
    hn::Store(delay, d, delays + k * lanes);
    const V keys = with_places(approaches.flown[k] + delay, places);
    second = hn::Min(second, hn::Max(best, keys));
    best = hn::Min(best, keys);
    places = places + hn::Set(integers, lanes);
  }
  delays[last] = query.within;
  const V limit =
      with_places(hn::Set(d, math::min(query.within, latest_bounce)), hn::Set(integers, last));
  const V least = hn::Min(hn::MinOfLanes(d, best), limit);
  const V close = times(1 + 0x1p-44, least) + hn::Set(d, 0x1p-98 * now + 0x1p-1000);
  // Every key but the least must be later than that. Keys differ, since their places do.
  const auto is_clear = [&](V keys) HWY_ATTR { return hn::Or(keys == least, keys > close); };
  const auto decided = hn::And(second > close, hn::And(is_clear(best), is_clear(limit)));
  if (!approaches.are_reliable || !hn::AllTrue(d, decided)) return {};
  const std::uint64_t place = exact::bits_of(hn::GetLane(least)) & last;
  return {delays[place], query.list->partners[place]};
}

/// Each half of a query is a long chain of dependent operations. In loops of their own, the
/// processor overlaps those of several discs.
inline void earliest_bounces(const world::WorldState& state,
                             std::span<const world::BounceQuery> queries,
                             world::EarliestBounce* out) {
  Approaches approaches[world::BounceQuery::most_at_once];
  for (std::size_t k = 0; k < queries.size(); ++k)
    find_approaches(state, queries[k], approaches[k]);
  for (std::size_t k = 0; k < queries.size(); ++k) {
    out[k] = earliest_of(approaches[k], queries[k], state.now.high);
  }
}

#endif

}  // namespace carom::HWY_NAMESPACE::world_kernels
HWY_AFTER_NAMESPACE();

#endif
