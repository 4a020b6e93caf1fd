// The time of impact of two discs in free flight: the first root of |d + v·t|² = R², for their
// offset d, relative velocity v and reach R, the sum of their radii. This is the one place where
// that formula is written, for doubles and for Highway vectors.
//
// It is included inside a namespace, for the reason that exact/error_free-generic.hpp gives: by
// time_of_impact.hpp for doubles, and by earliest_bounce-inl.hpp for each instruction set. Both
// must give the same bits, so nothing here may fuse operations. Nothing here branches.
//
// The thresholds choose between plain doubles and the exact calls, which round differently. So to
// change one changes results.

/// The motion of b relative to a, from the later of the starts of their flights.
template <class Real>
struct RelativeMotion {
  exact::Vector<Real> offset;
  exact::Vector<Real> velocity;
};

/// How long a disc has flown when a second starts its flight, `lead` after it: max(lead, 0).
template <class Real>
CAROM_ALWAYS_INLINE Real flown_by_first(Real lead) {
  return times(0.5, Abs(lead) + lead);
}

/// `AnyFlight` is a `Flight`, or a struct that has a vector of each of these fields.
/// `between_starts` is b.start - a.start, plus the shift of b's periodic image.
///
/// Swapping the discs negates every step exactly, so both discs predict the same time.
template <class AnyFlight, class Real>
CAROM_ALWAYS_INLINE RelativeMotion<Real> relative_motion_from(
    const exact::Vector<Real>& between_starts, const AnyFlight& a, const AnyFlight& b) {
  // The disc that started first has flown for the difference, and the other for no time.
  const Real lead = b.start_time - a.start_time;
  const Real flown_by_a = flown_by_first(lead);
  const Real flown_by_b = flown_by_a - lead;
  return {between_starts + (b.velocity * flown_by_b - a.velocity * flown_by_a),
          b.velocity - a.velocity};
}

/// True only if the discs are parting, or miss by far more than the rounding error of the
/// discriminant (d·v)² - v²(d² - R²), which is under 2^-50·v²(d² + R²). The term 2^-900 makes it
/// false after an underflow, and it is false after an overflow.
template <class Real>
CAROM_ALWAYS_INLINE auto surely_misses(const RelativeMotion<Real>& motion, Real reach) {
  const Real a = dot(motion.velocity, motion.velocity);
  const Real b = dot(motion.offset, motion.velocity);
  const Real c = times(1 - 0x1p-40, dot(motion.offset, motion.offset)) - reach * reach;
  return Or(b >= constant(b, 0), b * b + constant(b, 0x1p-900) < a * c);
}

/// Whether the discs are within 2^10 reaches. Plain doubles then give their offset at contact to
/// 2^-40 of a reach.
template <class Real>
CAROM_ALWAYS_INLINE auto is_near(const RelativeMotion<Real>& motion, Real reach) {
  return dot(motion.offset, motion.offset) < times(0x1p20, reach * reach);
}

/// The terms of the root, before its square root and its division.
template <class Real>
struct ImpactTerms {
  /// d² - R².
  Real clearance;
  Real discriminant;
  /// d·v.
  Real parting;
};

template <class Real>
struct ImpactEstimate {
  ImpactTerms<Real> terms;
  /// False for a graze, a long shot or an extreme speed, which the exact calls must decide.
  decltype(std::declval<Real>() < std::declval<Real>()) is_reliable;
};

/// For discs that approach. The discriminant is taken as R²v² - (d × v)².
///
/// If the discs are near, d × v is off by at most 2^-42·R|v|, so the discriminant of a hit is off
/// by about 2^-41·R²v². Above 2^-30·R²v² its sign is therefore sure. The bounds of 2^±600 are a
/// judgement: they keep the squares far from underflow and overflow.
template <class Real>
CAROM_ALWAYS_INLINE ImpactEstimate<Real> estimate_impact(const RelativeMotion<Real>& motion,
                                                         Real reach) {
  const Real head_on = reach * reach * dot(motion.velocity, motion.velocity);
  const Real aside = cross(motion.offset, motion.velocity);
  const Real discriminant = head_on - aside * aside;
  const auto is_reliable = And(And(is_near(motion, reach), head_on < constant(reach, 0x1p600)),
                               discriminant > times(0x1p-30, head_on) + constant(reach, 0x1p-600));
  const Real clearance = dot(motion.offset, motion.offset) - reach * reach;
  return {{clearance, discriminant, dot(motion.offset, motion.velocity)}, is_reliable};
}

/// The root, in the form that has no cancellation. It counts from the later start of the two
/// flights, and is 0 for discs that overlap.
template <class Real>
CAROM_ALWAYS_INLINE Real delay_of(const ImpactTerms<Real>& terms) {
  const Real root = terms.clearance / (Sqrt(Abs(terms.discriminant)) - terms.parting);
  return IfThenElseZero(root > constant(root, 0), root);
}
