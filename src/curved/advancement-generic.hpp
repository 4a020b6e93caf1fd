// The floating-point search for a root of a curved pair's clearance. Conservative advancement
// takes steps that are proved free of roots, and then a Newton step in double-doubles is proved to
// round correctly. What neither can prove is left to the exact code. u is 2^-53.
//
// `V` is a double or a Highway vector of doubles. As exact/error_free-generic.hpp explains, this
// file has no include guard and is included inside a namespace.

/// One piece of the relative motion. At time t the offset is (x, y) + (vx, vy)·t + (hx, hy)·t²,
/// and the two collide while its length is at most reach + growth·t.
template <class Number>
struct Arc {
  Number x, y, vx, vy, hx, hy, reach, growth;
};

/// Sums of magnitudes, for each power of t. Rounding errors are measured against these.
template <class V>
struct Sizes {
  V place, speed, bend;

  [[nodiscard]] CAROM_ALWAYS_INLINE V place_at(V t) const {
    return MulAdd(MulAdd(bend, t, speed), t, place);
  }
  [[nodiscard]] CAROM_ALWAYS_INLINE V speed_at(V t) const { return MulAdd(bend + bend, t, speed); }
};

template <class V>
CAROM_ALWAYS_INLINE Sizes<V> sizes_of(const Arc<V>& arc) {
  return {Abs(arc.x) + Abs(arc.y) + Abs(arc.reach), Abs(arc.vx) + Abs(arc.vy) + Abs(arc.growth),
          Abs(arc.hx) + Abs(arc.hy)};
}

/// The bounds below hold for such sizes, up to this time. Nothing then overflows, and whatever
/// underflows is far below a margin.
inline constexpr double latest_time = 0x1p100;

template <class V>
CAROM_ALWAYS_INLINE auto are_moderate(const Sizes<V>& sizes) {
  const V zero = constant(sizes.place, 0);
  const V least = constant(zero, 0x1p-150);
  return And(And(sizes.place + sizes.speed + sizes.bend<constant(zero, 0x1p64), sizes.place> least),
             And(Or(sizes.speed > least, sizes.speed == zero),
                 Or(sizes.bend > least, sizes.bend == zero)));
}

/// The arc with its time measured from t.
template <class V>
CAROM_ALWAYS_INLINE Arc<V> arc_from(const Arc<V>& arc, V t) {
  const V mean_x = MulAdd(arc.hx, t, arc.vx);
  const V mean_y = MulAdd(arc.hy, t, arc.vy);
  return {MulAdd(mean_x, t, arc.x),
          MulAdd(mean_y, t, arc.y),
          MulAdd(arc.hx, t, mean_x),
          MulAdd(arc.hy, t, mean_y),
          arc.hx,
          arc.hy,
          MulAdd(arc.growth, t, arc.reach),
          arc.growth};
}

template <class V>
CAROM_ALWAYS_INLINE V clearance_of(const Arc<V>& now) {
  return MulAdd(now.x, now.x, now.y * now.y) - now.reach * now.reach;
}

/// Half the clearance's rate of change.
template <class V>
CAROM_ALWAYS_INLINE V half_slope_of(const Arc<V>& now) {
  return MulAdd(now.x, now.vx, now.y * now.vy) - now.reach * now.growth;
}

/// The least positive root of c + b·h + a·h², for c > 0, or infinity.
template <class V>
CAROM_ALWAYS_INLINE V first_root(V c, V b, V a) {
  const V zero = constant(c, 0);
  const V discriminant = b * b - times(4, a * c);
  const V sum = Abs(b) + Sqrt(Abs(discriminant));
  const auto falls = b < zero;
  const V root = IfThenElse(falls, c + c, sum) / IfThenElse(falls, sum, Neg(a + a));
  return IfThenElse(Or(a < zero, And(falls, discriminant >= zero)), root, constant(c, forever));
}

/// 128u. An arc's numbers are within 8u of their sizes, and the sums and the root below add less
/// than 32u.
inline constexpr double advancement_margin = 0x1p-46;

template <class V>
struct Step {
  /// How surely they are on their side of touching now. Unless it is positive, the rest means
  /// nothing.
  V margin;
  /// There is no root until then.
  V next;
  /// If it is positive, Newton's method is likely to reach a root from `next`.
  V nearness;
};

/// Newton's method roughly squares the ratio of its step to slope ÷ curvature. From 1/32, this
/// step and two more take that to 2^-40.
template <class V>
CAROM_ALWAYS_INLINE V nearness_of(V step, V half_slope, V distance, V speed, V bend) {
  return times(0x1p-5, half_slope) - step * MulAdd(speed, speed, (distance + distance) * bend);
}

/// A step for circles that are apart. Any fixed direction is a separating axis for as long as the
/// offset along it exceeds the reach, and that is a quadratic in time. It takes the offset's own
/// direction, so a miss needs only a few steps.
template <class V>
CAROM_ALWAYS_INLINE Step<V> step_apart(const Arc<V>& arc, const Sizes<V>& sizes, V t) {
  const Arc<V> now = arc_from(arc, t);
  const V distance = Sqrt(MulAdd(now.x, now.x, now.y * now.y));
  const V speed = sizes.speed_at(t);
  const V margin = constant(t, advancement_margin);
  const V gap = distance - MulAdd(margin, sizes.place_at(t), now.reach);
  const V rate =
      MulAdd(now.x, now.vx, now.y * now.vy) - distance * MulAdd(margin, speed, arc.growth);
  const V bend = MulAdd(now.x, arc.hx, now.y * arc.hy) - distance * (margin * sizes.bend);
  const V step = first_root(distance * gap, rate, bend);
  return {gap, t + step, nearness_of(step, Neg(rate), distance, speed, sizes.bend)};
}

/// Two plain Newton steps.
template <class V>
CAROM_ALWAYS_INLINE V improved_guess(const Arc<V>& arc, V t) {
  for (int steps = 0; steps < 2; ++steps) {
    const Arc<V> now = arc_from(arc, t);
    t = t - clearance_of(now) / times(2, half_slope_of(now));
  }
  return t;
}

template <class V>
CAROM_ALWAYS_INLINE Arc<V> heads_of(const Arc<Split<V>>& arc) {
  return {arc.x.head,  arc.y.head,  arc.vx.head,    arc.vy.head,
          arc.hx.head, arc.hy.head, arc.reach.head, arc.growth.head};
}

/// a·t + b, as one step of the compensated Horner scheme. The tail is not renormalised.
template <class V>
CAROM_ALWAYS_INLINE Split<V> horner_step(Split<V> a, V t, Split<V> b) {
  const Split<V> product = two_product(a.head, t);
  const Split<V> sum = two_sum(product.head, b.head);
  return {sum.head, MulAdd(a.tail, t, (product.tail + sum.tail) + b.tail)};
}

/// A bound on half the clearance's second derivative, within `window` of a time at which the
/// offset and the reach add up to `distance`.
template <class V>
CAROM_ALWAYS_INLINE V most_curvature(V distance, V speed, V bend, V window) {
  const V fastest = MulAdd(bend + bend, window, speed);
  return MulAdd(fastest, fastest, MulAdd(fastest, window, distance) * (bend + bend));
}

template <class V>
struct ProvedRoot {
  /// The arc at the guess, with its offset and its reach right to the last place.
  Arc<V> now;
  /// The root is within `error` of the guess plus `correction`. The error is NaN unless the
  /// clearance is monotonic from there to the time that was given as `safe`.
  V correction, error;
  /// The nearest double, or NaN if that is in doubt.
  V time;
};

// With M for the size of the place at the guess, each coordinate is within 32u²M, and so the
// clearance is within 2^-96·M² and its own rounding. By Taylor's theorem, what is left of the
// clearance after the correction is at most `residual`. The slope throughout the window is at
// least half of that at the guess, which turns the residual into a distance.
template <class V>
CAROM_ALWAYS_INLINE ProvedRoot<V> prove_root(const Arc<Split<V>>& arc, const Sizes<V>& sizes,
                                             V safe, V guess) {
  const Split<V> x = horner_step(horner_step(arc.hx, guess, arc.vx), guess, arc.x);
  const Split<V> y = horner_step(horner_step(arc.hy, guess, arc.vy), guess, arc.y);
  const Split<V> reach = horner_step(arc.growth, guess, arc.reach);
  Arc<V> now = arc_from(heads_of(arc), guess);
  now.x = x.head + x.tail;
  now.y = y.head + y.tail;
  now.reach = reach.head + reach.tail;

  const Split<V> xx = two_product(x.head, x.head);
  const Split<V> yy = two_product(y.head, y.head);
  const Split<V> rr = two_product(reach.head, reach.head);
  const Split<V> sum = two_sum(xx.head, yy.head);
  const V cross_terms = MulAdd(x.tail, x.head + now.x, y.tail * (y.head + now.y)) -
                        reach.tail * (reach.head + now.reach);
  const V clearance =
      (sum.head - rr.head) + (((sum.tail + xx.tail) + (yy.tail - rr.tail)) + cross_terms);

  const V half_slope = half_slope_of(now);
  const V correction = clearance / times(-2, half_slope);
  const V shift = Abs(correction);
  const V place = sizes.place_at(Abs(guess));
  const V speed = sizes.speed_at(Abs(guess));
  const V distance = Abs(now.x) + Abs(now.y) + Abs(now.reach) + times(0x1p-40, place);
  const V window = Abs(guess - safe) + (shift + shift) + times(0x1p-50, Abs(guess));
  const V curvature = most_curvature(distance, speed, sizes.bend, window);
  const V slope_error = times(0x1p-48, distance * speed);
  const V residual =
      MulAdd(MulAdd(curvature, shift, times(2, slope_error)), shift, times(0x1p-96, place * place));
  const V error = residual / Abs(half_slope);
  const auto is_monotonic =
      And(times(2, MulAdd(curvature, window, slope_error)) < Abs(half_slope),
          And(error < times(0x1p-51, guess), guess < constant(guess, latest_time)));
  const V early = guess + (correction - error);
  const V late = guess + (correction + error);
  const V nan = constant(guess, math::nan);
  return {now, correction, IfThenElse(is_monotonic, error, nan),
          IfThenElse(And(is_monotonic, early == late), early, nan)};
}
