// Rough tests dismiss the parts that are clearly out of reach. The rest are solved exactly.
#include "tracks/wall_contacts.hpp"

#include "support/sort.hpp"

namespace carom::tracks {
namespace {

using exact::Big;

Fraction<Big> exact_fraction(double value) { return {Big(value), Big(1.0)}; }

bool is_within(const Fraction<Big>& squared_distance, const Big& reach) {
  exact::BigStage stage;
  return compare_distance(stage, squared_distance, reach) <= 0;
}

/// When the distance is within the reach, during a window in which it is at some time.
WallContact contact_during(const Motion<Big>& motion, const Big& reach, const Fraction<Big>& from,
                           const Fraction<Big>& to) {
  const auto end = [&](const Fraction<Big>& time, int side) {
    return is_within(squared_distance_at(motion, time), reach)
               ? surd_of(time)
               : time_at_distance(motion, reach, side);
  };
  return {end(from, -1), end(to, 1), std::nullopt};
}

bool comes_before(const LeastGap& a, const LeastGap& b) {
  if (const int order = order_of(a.gap, b.gap); order != 0) return order < 0;
  const int order = order_of(a.time, b.time);
  return order != 0 ? order < 0 : a.target < b.target;
}

}  // namespace

int order_of(const ExactReal& a, const ExactReal& b) {
  exact::BigStage stage;
  return compare(stage, a, b);
}

void WallContact::absorb(const WallContact& later) {
  if (order_of(later.exit, exit) > 0) exit = later.exit;
  if (later.least && (!least || comes_before(*later.least, *least))) least = later.least;
  is_deep |= later.is_deep;
}

void merge(std::vector<WallContact>& contacts) {
  if (contacts.size() < 2) return;
  std::vector<const WallContact*> sorted;
  sorted.reserve(contacts.size());
  for (const WallContact& contact : contacts) sorted.push_back(&contact);
  compact_sort(sorted.begin(), sorted.end(), [](const WallContact* a, const WallContact* b) {
    return order_of(a->enter, b->enter) < 0;
  });
  std::vector<WallContact> merged;
  for (const WallContact* next : sorted) {
    if (!merged.empty() && order_of(next->enter, merged.back().exit) <= 0) {
      merged.back().absorb(*next);
    } else {
      merged.push_back(*next);
    }
  }
  contacts = std::move(merged);
}

Motion<Big> LegSweep::motion_from(double x, double y) const {
  exact::BigStage stage;
  const Waypoint point{0, x, y};
  return relative_motion(stage, {&point, &point}, leg_, 0);
}

Big LegSweep::duration() const {
  return leg_.stands() ? Big(1.0) : Big(leg_.to->t) - Big(leg_.from->t);
}

bool LegSweep::misses_point(Place point, double reach) const {
  const Estimate distance{
      distance_to_segment(place_of(*leg_.from) - point, place_of(*leg_.to) - point),
      rough_error(leg_.magnitude() + taxicab_length(point) + reach)};
  return distance.is_above(reach);
}

/// Whether the whole leg lies beyond one side of the rectangle around the face.
bool LegSweep::misses_face(const Wall& wall, double reach) const {
  const Place start{wall.x1, wall.y1};
  const Place end{wall.x2, wall.y2};
  const double span = length(end - start);
  if (!(span > 0x1p-400)) return wall.x1 == wall.x2 && wall.y1 == wall.y2;
  const Place along = (end - start) / span;
  const double error =
      rough_error(leg_.magnitude() + taxicab_length(start) + taxicab_length(end) + reach);
  const auto lies_outside = [&](Place axis, double low, double high) {
    const Estimate from{dot(place_of(*leg_.from) - start, axis), error};
    const Estimate to{dot(place_of(*leg_.to) - start, axis), error};
    return (from.is_below(low) && to.is_below(low)) || (from.is_above(high) && to.is_above(high));
  };
  return lies_outside(along, 0, span) || lies_outside(perpendicular(along), -reach, reach);
}

void LegSweep::add_contacts(const index::Primitive& primitive, const Big& margin,
                            double rough_margin, std::vector<WallContact>& out) const {
  using Form = index::Primitive::Form;
  const Wall& wall = primitive.wall;
  if (primitive.form == Form::ring) return add_ring(primitive, margin, out);
  const double rough_reach = rough_margin + wall.r;
  const auto add_end = [&](double x, double y) {
    if (misses_point({x, y}, rough_reach)) return;
    add_part(primitive, motion_from(x, y), margin + Big(wall.r), exact_fraction(leg_.from->t),
             exact_fraction(leg_.to->t), out);
  };
  add_end(wall.x1, wall.y1);
  if (primitive.form != Form::edge) add_end(wall.x2, wall.y2);
  if (!misses_face(wall, rough_reach)) add_face(primitive, margin + Big(wall.r), out);
}

/// The face counts while the centre is abreast of it. The distance is then that to its line.
void LegSweep::add_face(const index::Primitive& primitive, const Big& reach,
                        std::vector<WallContact>& out) const {
  exact::BigStage stage;
  const Wall& wall = primitive.wall;
  const Motion<Big> centre = motion_from(wall.x1, wall.y1);
  const Vector<Big> edge =
      lift_place(stage, wall.x2, wall.y2) - lift_place(stage, wall.x1, wall.y1);
  // The centre is abreast while 0 <= place + rate·t <= end.
  const Big place = dot(edge, centre.offset);
  const Big rate = dot(edge, centre.velocity);
  const Big end = dot(edge, edge) * duration();
  Time from = exact_fraction(leg_.from->t);
  Time to = exact_fraction(leg_.to->t);
  if (rate.sign() == 0) {
    if (place.sign() < 0 || (end - place).sign() < 0) return;
  } else {
    const Time arrives = rate.sign() > 0 ? Time{-place, rate} : Time{place - end, -rate};
    const Time leaves = rate.sign() > 0 ? Time{end - place, rate} : Time{place, -rate};
    if (compare(stage, arrives, from) > 0) from = arrives;
    if (compare(stage, leaves, to) < 0) to = leaves;
    if (compare(stage, from, to) > 0) return;
  }
  const Motion<Big> across{{cross(edge, centre.offset), {}},
                           {cross(edge, centre.velocity), {}},
                           centre.scale * dot(edge, edge)};
  add_part(primitive, across, reach, from, to, out);
}

Target LegSweep::target_at(const index::Primitive& primitive, const Time& time) const {
  if (level_.items()[primitive.id.owner.index].type != index::SolidType::tiles)
    return primitive.id.owner;
  // A place on the line between two tiles counts as the lower one's, so to round up changes
  // nothing.
  const auto rounded_up = [&](const Big& numerator) {
    exact::BigStage stage;
    const ExactReal value = surd_of(Fraction<Big>{numerator, duration() * time.denominator});
    const double nearest = rounded(stage, value);
    return compare(stage, value, Big(nearest)) > 0
               ? exact::from_ordinal(exact::ordinal_of(nearest) + 1)
               : nearest;
  };
  const Motion<Big> motion = motion_from(0, 0);
  const Vector<Big> centre = motion.offset * time.denominator + motion.velocity * time.numerator;
  const bool is_along_x = primitive.wall.y1 == primitive.wall.y2;
  const double along = rounded_up(is_along_x ? centre.x : centre.y);
  return index::target_at(level_, primitive, is_along_x ? Vec2{along, 0} : Vec2{0, along});
}

void LegSweep::add_part(const index::Primitive& primitive, const Motion<Big>& motion,
                        const Big& reach, const Time& from, const Time& to,
                        std::vector<WallContact>& out) const {
  exact::BigStage stage;
  const LeastDistance<Big> least = least_distance(stage, motion, from, to);
  if (!is_within(least.squared, reach)) return;
  out.push_back(contact_during(motion, reach, from, to));
  out.back().least = {root_plus(1, least.squared, -Big(r_) - Big(primitive.wall.r)),
                      surd_of(least.time), target_at(primitive, least.time).index};
}

/// The centre is within the margin of a ring while it is in a disc, but not in a smaller, open one.
void LegSweep::add_ring(const index::Primitive& ring, const Big& margin,
                        std::vector<WallContact>& out) const {
  exact::BigStage stage;
  const Big radius(ring.wall.r);
  const Big inner = radius - margin;
  const Motion<Big> motion = motion_from(ring.wall.x1, ring.wall.y1);
  const Time from = exact_fraction(leg_.from->t);
  const Time to = exact_fraction(leg_.to->t);
  const LeastDistance<Big> least = least_distance(stage, motion, from, to);
  if (!is_within(least.squared, radius + margin)) return;
  const auto is_in_hole = [&](const Time& time) {
    return inner.sign() > 0 &&
           compare_distance(stage, squared_distance_at(motion, time), inner) < 0;
  };
  const WallContact disc = contact_during(motion, radius + margin, from, to);
  if (!is_in_hole(least.time)) {
    out.push_back(disc);
  } else {
    const WallContact hole = contact_during(motion, inner, from, to);
    if (!is_in_hole(from)) out.push_back({disc.enter, hole.enter, std::nullopt});
    if (!is_in_hole(to)) out.push_back({hole.exit, disc.exit, std::nullopt});
  }

  // The gap is least where the centre crosses the ring, or else where it is nearest to the ring's
  // centre, or else at an end of the leg. Each of those is added as a contact of one instant.
  const auto add_instant = [&](const ExactReal& time, const ExactReal& gap) {
    out.push_back({time, time, LeastGap{gap, time, ring.id.owner.index}});
  };
  for (const Time* time : {&from, &least.time, &to}) {
    const Fraction<Big> squared = squared_distance_at(motion, *time);
    if (is_in_hole(*time) || !is_within(squared, radius + margin)) continue;
    add_instant(surd_of(*time), is_within(squared, radius)
                                    ? root_plus(-1, squared, radius - Big(r_))
                                    : root_plus(1, squared, -radius - Big(r_)));
  }
  for (const auto& [time, side] : {std::pair{&from, -1}, std::pair{&to, 1}}) {
    if (is_within(least.squared, radius) && !is_within(squared_distance_at(motion, *time), radius))
      add_instant(time_at_distance(motion, radius, side), exact_real(Big(-r_)));
  }
}

}  // namespace carom::tracks
