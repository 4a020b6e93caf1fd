// Conservative advancement, a vector of rows at a time. Rows need different numbers of steps, so
// after each step those that go on are packed together. It follows a pair until one of them stops.
#include "curved/kernel.hpp"

#include <utility>

#include "support/highway.hpp"
#include "support/math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "curved/kernel.cpp"
#include <hwy/foreach_target.h>

#include "exact/lanes-inl.hpp"
#include "input/rows-inl.hpp"
#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {
namespace curved_kernel {
namespace {

#include "curved/advancement-generic.hpp"

using curved::RowBlock;
using Doubles = hn::ScalableTag<double>;
using V = hn::Vec<Doubles>;
using Mask = hn::Mask<Doubles>;
using RowValues = double[RowBlock::capacity + RowBlock::slack];

/// After so many steps, the few rows that are left are grazes.
constexpr int most_passes = 16;

/// Stores the chosen lanes side by side, and perhaps the rest of a vector after them.
HWY_INLINE void store_packed(V values, Mask chosen, double* to) {
  const Doubles d;
#if HWY_TARGET <= HWY_AVX3 || HWY_TARGET == HWY_SCALAR
  hn::StoreU(hn::Compress(values, chosen), d, to);
#else
  const hn::Repartition<std::uint32_t, Doubles> halves;
  const auto both = hn::MaskFromVec(hn::BitCast(halves, hn::VecFromMask(d, chosen)));
  hn::StoreU(hn::BitCast(d, pack(halves, hn::BitCast(halves, values), both)), d, to);
#endif
}

struct TrajectoryLanes {
  /// `at(k)` is the trajectory for lane k.
  template <class At>
  static HWY_INLINE TrajectoryLanes load(const At& at) {
    const auto two_from = [&](double Trajectory::*member) HWY_ATTR {
      return load_each_two(Doubles(), [&](std::size_t k) HWY_ATTR { return &(at(k)->*member); });
    };
    const auto [x, y] = two_from(&Trajectory::x);
    const auto [r, vx] = two_from(&Trajectory::r);
    const auto [vy, ax] = two_from(&Trajectory::vy);
    const auto [ay, growth] = two_from(&Trajectory::ay);
    return {x,  y,      r,
            vx, vy,     ax,
            ay, growth, load_each(Doubles(), [&](std::size_t k) HWY_ATTR { return &at(k)->stop; })};
  }

  [[nodiscard]] HWY_INLINE Mask rests() const {
    return Abs(vx) + Abs(vy) + Abs(ax) + Abs(ay) + Abs(growth) == constant(x, 0);
  }

  V x, y, r, vx, vy, ax, ay, growth, stop;
};

/// A row that is still advancing. `row` is its number, and `limit` the last time that counts.
struct Progress {
  Arc<V> arc;
  V time, limit, row;
};

class Advancement {
 public:
  Advancement(RowBlock& rows, double until, HitOptions options)
      : rows_(rows), until_(until), options_(options) {}

  HWY_INLINE void run() {
    const Doubles d;
    for (std::size_t i = 0; i < rows_.count; i += hn::Lanes(d)) start(i);
    for (int pass = 0; pass < most_passes && active_ > 0; ++pass) {
      const std::size_t count = std::exchange(active_, 0);
      for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const auto at = [&](std::size_t k) HWY_ATTR { return hn::LoadU(d, columns_[k] + i); };
        const Progress progress{
            {at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)}, at(8), at(9), at(10)};
        sort_out(progress, step_apart(progress.arc, sizes_of(progress.arc), progress.time),
                 hn::FirstN(d, count - i));
      }
    }
    for (std::size_t i = 0; i < active_; ++i) time_of(columns_[10][i]) = math::nan;
    for (std::size_t i = 0; i < doubts_; ++i) time_of(doubtful_[i]) = math::nan;
    for (std::size_t i = near_; i < near_ + hn::Lanes(d); ++i) near_rows_[i] = near_times_[i] = 0;
    for (std::size_t i = 0; i < near_; i += hn::Lanes(d)) finish(i);
  }

 private:
  HWY_INLINE double& time_of(double row) { return rows_.times[static_cast<int>(row)]; }

  /// Takes the first step, and gives each row the time that it keeps if it reaches its limit.
  HWY_INLINE void start(std::size_t i) {
    const Doubles d;
    const V zero = hn::Zero(d);
    const V until = hn::Set(d, until_);
    const auto a = TrajectoryLanes::load([&](std::size_t k) HWY_ATTR { return rows_.a[i + k]; });
    const auto b = TrajectoryLanes::load([&](std::size_t k) HWY_ATTR { return rows_.b[i + k]; });
    Arc<V> arc{b.x - a.x,
               b.y - a.y,
               b.vx - a.vx,
               b.vy - a.vy,
               b.ax - a.ax,
               b.ay - a.ay,
               a.r + b.r + hn::Set(d, options_.tolerance),
               a.growth + b.growth};
    // A NaN or an infinity fails the test of the sizes.
    const Mask is_usable =
        And(And(are_moderate(sizes_of(arc)), And(a.stop >= zero, b.stop >= zero)),
            Min(Min(a.r, b.r), Min(a.growth, b.growth)) >= zero);
    arc.hx = times(0.5, arc.hx);
    arc.hy = times(0.5, arc.hy);
    const V stop = Min(a.stop, b.stop);
    const Mask is_final = Or(Or(stop > until, a.stop == b.stop),
                             Or(And(a.stop < b.stop, b.rests()), And(b.stop < a.stop, a.rests())));

    const Sizes<V> sizes = sizes_of(arc);
    const Step<V> step = step_apart(arc, sizes, zero);
    const Mask overlaps = And(step.margin < times(-2 * advancement_margin, sizes.place),
                              hn::FirstN(d, options_.start == Start::report ? hn::Lanes(d) : 0));
    const V otherwise = IfThenElse(is_final, hn::Set(d, forever), hn::Set(d, math::nan));
    hn::StoreU(IfThenElse(is_usable, IfThenZeroElse(overlaps, otherwise), hn::Set(d, math::nan)), d,
               rows_.times + i);
    const V limit = Min(Min(stop, until), hn::Set(d, math::largest));
    sort_out({arc, zero, limit, hn::Iota(d, 0) + hn::Set(d, static_cast<double>(i))}, step,
             And(AndNot(overlaps, is_usable), hn::FirstN(d, rows_.count - i)));
  }

  /// Lists each of the `present` rows as in doubt, near a root or still advancing, or drops it.
  HWY_INLINE void sort_out(const Progress& progress, const Step<V>& step, Mask present) {
    const Doubles d;
    const V zero = hn::Zero(d);
    const Mask is_sure = And(step.margin > zero, progress.time < hn::Set(d, latest_time));
    if (const Mask in_doubt = AndNot(is_sure, present); HWY_UNLIKELY(!hn::AllFalse(d, in_doubt))) {
      store_packed(progress.row, in_doubt, doubtful_ + doubts_);
      doubts_ += hn::CountTrue(d, in_doubt);
    }
    const Mask is_early = And(And(present, is_sure), step.next <= progress.limit);
    const Mask is_near = And(is_early, step.nearness > zero);
    const std::size_t near = near_;
    store_packed(step.next, is_near, near_times_ + near);
    store_packed(progress.row, is_near, near_rows_ + near);
    near_ = near + hn::CountTrue(d, is_near);

    const Mask goes_on = AndNot(is_near, is_early);
    const std::size_t at = active_;
    const auto& [x, y, vx, vy, hx, hy, reach, growth] = progress.arc;
    std::size_t k = 0;
    const auto keep = [&](auto... values)
                          HWY_ATTR { (store_packed(values, goes_on, columns_[k++] + at), ...); };
    keep(x, y, vx, vy, hx, hy, reach, growth, step.next, progress.limit, progress.row);
    active_ = at + hn::CountTrue(d, goes_on);
  }

  /// Rounds the roots of a vector of the rows that are near one.
  HWY_INLINE void finish(std::size_t i) {
    const Doubles d;
    const auto row = [&](std::size_t k) HWY_ATTR { return static_cast<int>(near_rows_[i + k]); };
    const auto a = TrajectoryLanes::load([&](std::size_t k) HWY_ATTR { return rows_.a[row(k)]; });
    const auto b = TrajectoryLanes::load([&](std::size_t k) HWY_ATTR { return rows_.b[row(k)]; });
    const auto half = [](Split<V> whole) HWY_ATTR {
      return Split<V>{times(0.5, whole.head), times(0.5, whole.tail)};
    };
    const Split<V> radii = two_sum(a.r, b.r);
    const Split<V> reach = two_sum(radii.head, hn::Set(d, options_.tolerance));
    const Arc<Split<V>> arc{two_difference(b.x, a.x),
                            two_difference(b.y, a.y),
                            two_difference(b.vx, a.vx),
                            two_difference(b.vy, a.vy),
                            half(two_difference(b.ax, a.ax)),
                            half(two_difference(b.ay, a.ay)),
                            {reach.head, reach.tail + radii.tail},
                            two_sum(a.growth, b.growth)};
    const Arc<V> rough = heads_of(arc);
    const V safe = hn::LoadU(d, near_times_ + i);
    const ProvedRoot<V> root = prove_root(arc, sizes_of(rough), safe, improved_guess(rough, safe));
    const Mask is_entry =
        And(half_slope_of(root.now) < hn::Zero(d), root.time < Min(a.stop, b.stop));
    const V in_window = IfThenElse(root.time <= hn::Set(d, until_), root.time, hn::Set(d, forever));
    double found[RowBlock::slack];
    hn::StoreU(IfThenElse(is_entry, in_window, hn::Set(d, math::nan)), d, found);
    for (std::size_t k = 0; k < math::min(hn::Lanes(d), near_ - i); ++k)
      rows_.times[row(k)] = found[k];
  }

  RowBlock& rows_;
  double until_;
  HitOptions options_;
  /// The members of `Progress`, for the first `active_` rows.
  RowValues columns_[11];
  std::size_t active_ = 0;
  RowValues near_rows_, near_times_;
  std::size_t near_ = 0;
  RowValues doubtful_;
  std::size_t doubts_ = 0;
};

}  // namespace
}  // namespace curved_kernel

void try_curved_hit_times(curved::RowBlock& rows, double until, HitOptions options) {
  for (std::size_t i = rows.count; i < rows.count + curved::RowBlock::slack; ++i) {
    rows.a[i] = rows.a[0];
    rows.b[i] = rows.b[0];
  }
  curved_kernel::Advancement(rows, until, options).run();
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom {

HWY_EXPORT(try_curved_hit_times);

void curved::try_hit_times(RowBlock& rows, double until, HitOptions options) {
  HWY_DYNAMIC_DISPATCH(try_curved_hit_times)(rows, until, options);
}

}  // namespace carom
#endif
