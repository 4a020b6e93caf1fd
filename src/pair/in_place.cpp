// Runs the quick filter and the roots on the caller's own structs or columns.
#include "pair/in_place.hpp"

#include <cstdint>

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pair/in_place.cpp"
#include <hwy/foreach_target.h>

#include "pair/roots-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace {

/// As `ColumnRows`, for structs that begin as a `MovingCircle` does.
struct StructRows {
  [[nodiscard]] HWY_INLINE CircleLanes<DoubleLanes> from(std::size_t i) const {
    return transposed([i](std::size_t k) HWY_ATTR { return i + k; });
  }

  [[nodiscard]] HWY_INLINE CircleLanes<DoubleLanes> gather(const std::uint8_t* rows) const {
    return transposed([rows](std::size_t k) HWY_ATTR { return rows[k]; });
  }

  template <class RowOf>
  [[nodiscard]] HWY_INLINE CircleLanes<DoubleLanes> transposed(const RowOf& row_of) const {
    const auto two_fields = [&](std::size_t field) HWY_ATTR {
      return load_each_two(Doubles(), [&](std::size_t k) HWY_ATTR {
        return reinterpret_cast<const double*>(first +
                                               static_cast<std::ptrdiff_t>(row_of(k)) * stride) +
               field;
      });
    };
    const auto centre = two_fields(0);
    const auto velocity = two_fields(3);
    return {centre.first, centre.second, two_fields(1).second, velocity.first, velocity.second};
  }

  const std::byte* first;
  std::ptrdiff_t stride;
};

/// The quick filter and the roots for a whole block. A number that is not finite leaves its lane
/// undecided, so only the radii need a check.
template <class Rows>
HWY_INLINE bool all_hit_times(const Rows a, const Rows b, double until, HitOptions options,
                              double* out) {
  const Doubles d;
  const DoubleLanes tolerance = hn::Set(d, options.tolerance);
  const QuickHitFilter quick(until, options.start);
  DoubleLanes least_radius = hn::Zero(d);
  std::uint8_t rows[input::Block::capacity + 8];
  std::uint8_t* end = rows;
  for (std::size_t i = 0; i < input::Block::capacity; i += hn::Lanes(d)) {
    const PairLanes<DoubleLanes> pair{a.from(i), b.from(i), tolerance};
    FilteredHit<DoubleLanes> filtered;
    if (!quick.decides(pair, filtered)) return false;
    least_radius = hn::Min(least_radius, hn::Min(pair.a.r, pair.b.r));
    hn::StoreU(filtered.time, d, out + i);
    end = list_rows(d, i, filtered.needs_root, end);
  }
  return hn::AllTrue(d, least_radius >= hn::Zero(d)) &&
         find_roots(a, b, rows, end, {-1, options.tolerance, until}, out);
}

}  // namespace

bool hit_times_in_place(const input::View& a, const input::View& b, std::size_t first, double until,
                        HitOptions options, double* out) {
  if (a.packed && b.packed) {
    return all_hit_times<StructRows>({a.x.at(first), a.x.stride}, {b.x.at(first), b.x.stride},
                                     until, options, out);
  }
  bool are_columns = true;
  const auto column = [&](const input::Source<double>& source) HWY_ATTR {
    const bool is_column = source.width == sizeof(double) && source.stride == sizeof(double) &&
                           reinterpret_cast<std::uintptr_t>(source.first) % alignof(double) == 0;
    are_columns &= is_column;
    return is_column ? reinterpret_cast<const double*>(source.first) + first : nullptr;
  };
  const ColumnRows of_a{column(a.x), column(a.y), column(a.r), column(a.vx), column(a.vy)};
  const ColumnRows of_b{column(b.x), column(b.y), column(b.r), column(b.vx), column(b.vy)};
  return are_columns && all_hit_times(of_a, of_b, until, options, out);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(hit_times_in_place);

bool pair::hit_times_in_place(const input::View& a, const input::View& b, std::size_t first,
                              double until, HitOptions options, double* out) {
  // WebAssembly does without, for the size of its download.
  return !HWY_ARCH_WASM &&
         HWY_DYNAMIC_DISPATCH(hit_times_in_place)(a, b, first, until, options, out);
}

}  // namespace carom
#endif
