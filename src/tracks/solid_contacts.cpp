// Between two contacts with a solid's outline, the centre stays inside the solid or stays outside.
// So one point of each such interval tells whether it joins the contacts on either side.
#include "tracks/solid_contacts.hpp"

namespace carom::tracks {
namespace {

using exact::Big;

/// A point whose coordinates are fractions with one positive denominator.
struct RationalPoint {
  Vector<Big> numerators;
  Big denominator;

  /// Its offset from a place, times the denominator.
  [[nodiscard]] Vector<Big> offset_from(double x, double y) const {
    return numerators - Vector<Big>{Big(x), Big(y)} * denominator;
  }
  /// The sign of its x (axis 0) or y, less a value.
  [[nodiscard]] int side_of(std::size_t axis, double value) const {
    return ((axis == 0 ? numerators.x : numerators.y) - Big(value) * denominator).sign();
  }
};

/// For a point that is not on the outline. The rounded point decides, unless it is very near an
/// edge. Then this counts the edges that cross a ray along x.
bool is_inside(const index::Outline& outline, const RationalPoint& point) {
  const auto rough = [&](const Big& numerator) {
    return math::clamp(to_double(numerator.approximate() / point.denominator.approximate()),
                       -math::largest, math::largest);
  };
  const Place place{rough(point.numerators.x), rough(point.numerators.y)};
  const double gap = outline.gap_to({place.x, place.y});
  if (math::abs(gap) > rough_error(taxicab_length(place))) return gap < 0;
  const auto is_under = [&](double corner) { return point.side_of(1, corner) < 0; };
  bool is_odd = false;
  for (const Wall& edge : outline.edges) {
    if (is_under(edge.y1) == is_under(edge.y2)) continue;
    const Vector<Big> along{Big(edge.x2) - Big(edge.x1), Big(edge.y2) - Big(edge.y1)};
    is_odd ^= (cross(along, point.offset_from(edge.x1, edge.y1)).sign() > 0) == (edge.y2 > edge.y1);
  }
  return is_odd;
}

/// For a point that is not on the outline, so that all the tiles that it touches are alike.
bool is_inside(const index::TileView& tiles, const RationalPoint& point) {
  index::Tile tile{};
  for (const std::size_t axis : {0, 1}) {
    // A bisection for the last line that is not beyond the point. -1 is outside the map.
    std::int64_t low = -1;
    for (std::int64_t high = tiles.map.extent(axis); low < high;) {
      const std::int64_t middle = low + (high - low + 1) / 2;
      const bool is_beyond = point.side_of(axis, tiles.map.line(axis, middle)) < 0;
      (is_beyond ? high : low) = is_beyond ? middle - 1 : middle;
    }
    tile[axis] = low;
  }
  return tiles.is_solid(tile);
}

class SolidSweep {
 public:
  SolidSweep(const index::SolidView& solid, Leg leg, double r)
      : solid_(solid), leg_(leg), sweep_(solid.level, leg, r) {}

  /// The contacts in which the centre is within first + second of the outline.
  [[nodiscard]] std::vector<WallContact> near_outline(double first, double second) const {
    std::vector<WallContact> contacts;
    const Big margin = Big(first) + Big(second);
    index::each_primitive_near(solid_, shot_around(leg_, first + second), 2,
                               [&](const index::Primitive& primitive) {
                                 sweep_.add_contacts(primitive, margin, first + second, contacts);
                               });
    merge(contacts);
    return contacts;
  }

  /// Of the intervals before, between and after those contacts, the ones that are inside.
  [[nodiscard]] std::vector<WallContact> inside_between(
      const std::vector<WallContact>& contacts) const {
    std::vector<WallContact> inside;
    for (std::size_t k = 0; k <= contacts.size(); ++k) {
      const bool is_first = k == 0;
      const bool is_last = k == contacts.size();
      if ((is_first && !around(*leg_.from)) || (is_last && !around(*leg_.to))) continue;
      const ExactReal enter = is_first ? exact_real(Big(leg_.from->t)) : contacts[k - 1].exit;
      const ExactReal exit = is_last ? exact_real(Big(leg_.to->t)) : contacts[k].enter;
      const bool is_empty = !contacts.empty() && order_of(enter, exit) == 0;
      if (!is_empty && (is_first || is_last || is_inside_between(enter, exit)))
        inside.push_back({enter, exit, std::nullopt});
    }
    return inside;
  }

  [[nodiscard]] std::optional<Target> around(const Waypoint& at) const {
    return index::target_around(solid_, {at.x, at.y});
  }

 private:
  [[nodiscard]] bool is_inside_between(const ExactReal& from, const ExactReal& to) const {
    const Motion<Big> motion = sweep_.motion_from(0, 0);
    const RationalPoint centre{motion.offset + motion.velocity * time_between(from, to),
                               sweep_.duration()};
    if (solid_.type() == index::SolidType::tiles) return is_inside(solid_.tiles(), centre);
    std::array<Wall, 4> storage;
    return is_inside(solid_.outline(storage), centre);
  }

  /// A time strictly between two on the leg, by bisection.
  [[nodiscard]] Big time_between(const ExactReal& from, const ExactReal& to) const {
    exact::BigStage stage;
    Big low(leg_.from->t);
    Big high(leg_.to->t);
    while (true) {
      Big middle = (low + high) * Big(0.5);
      const bool is_early = compare(stage, from, middle) >= 0;
      if (!is_early && compare(stage, to, middle) > 0) return middle;
      (is_early ? low : high) = middle;
    }
  }

  const index::SolidView& solid_;
  Leg leg_;
  LegSweep sweep_;
};

}  // namespace

MovingCircle shot_around(Leg leg, double margin) {
  return index::shot_along(
      {{leg.from->x, leg.from->y, margin * (1 + 0x1p-50)}, {leg.to->x, leg.to->y}});
}

std::vector<WallContact> contacts_with(const index::SolidView& solid, Leg leg, double r,
                                       double tolerance) {
  const SolidSweep sweep(solid, leg, r);
  std::vector<WallContact> contacts = sweep.near_outline(r, tolerance);
  if (solid.type() == index::SolidType::wall || solid.type() == index::SolidType::ring)
    return contacts;

  std::vector<WallContact> inside = sweep.inside_between(contacts);
  // The least gap stops at -r, so it cannot show that a circle no larger than the tolerance
  // overlaps. That takes a centre which is inside by more than their difference.
  if (r > 0 && r <= tolerance) inside = sweep.inside_between(sweep.near_outline(tolerance, -r));
  for (WallContact& interval : inside) interval.is_deep = true;
  contacts.insert(contacts.end(), inside.begin(), inside.end());
  // A centre that is inside at any time started there, or has crossed the outline before.
  if (const std::optional<Target> target = sweep.around(*leg.from)) {
    const ExactReal start = exact_real(Big(leg.from->t));
    contacts.push_back({start, start, LeastGap{exact_real(Big(-r)), start, target->index}});
  }
  merge(contacts);
  return contacts;
}

}  // namespace carom::tracks
